import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import type { Accepted, ActionName, Input, Reply, Result } from "../../src/api/client";

export const demoProject = "riverside";

export function binary(): string {
  if (!process.env.HOLDPOINT) throw new Error("HOLDPOINT does not name the binary");
  return process.env.HOLDPOINT;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** The reply of a call that has to work. */
export function accepted<Value>(action: string, reply: Reply<Value>): Accepted<Value> {
  if (!reply.ok) throw new Error(`${action} was refused: ${JSON.stringify(reply.refusal)}`);
  return reply;
}

/** Calls actions over HTTP, as an agent or a person, with no browser. */
export class Caller {
  constructor(
    private readonly address: string,
    private readonly headers: Record<string, string>,
  ) {}

  async try<Name extends ActionName>(action: Name, input: Input<Name>): Promise<Reply<Result<Name>>> {
    const response = await fetch(`${this.address}/actions/${action}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...this.headers },
      body: JSON.stringify(input),
    });
    return response.json();
  }

  /** Throws if the call is refused. */
  async call<Name extends ActionName>(action: Name, input: Input<Name>): Promise<Accepted<Result<Name>>> {
    return accepted(action, await this.try(action, input));
  }
}

/** A Holdpoint server on a free port, with a data folder of its own. */
export class Server {
  readonly url: string;
  #process: ChildProcess | undefined;
  #log = "";

  private constructor(
    readonly port: number,
    readonly data: string,
    private readonly flags: readonly string[],
  ) {
    this.url = `http://localhost:${port}`;
  }

  static async start(flags: readonly string[] = ["--demo"]): Promise<Server> {
    const server = new Server(await freePort(), await mkdtemp(path.join(tmpdir(), "holdpoint-")), flags);
    await server.resume();
    return server;
  }

  /** What the server has printed. */
  get log(): string {
    return this.#log;
  }

  /** Starts the process on the same port and data, and waits until it is ready. */
  async resume(): Promise<void> {
    const address = `127.0.0.1:${this.port}`;
    const child = spawn(binary(), ["serve", "--addr", address, "--data", this.data, ...this.flags]);
    this.#process = child;
    for (const output of [child.stdout, child.stderr]) {
      output.on("data", (text) => {
        this.#log += text;
      });
    }
    while (child.exitCode === null && child.signalCode === null) {
      const health = await fetch(`http://${address}/healthz`).catch(() => undefined);
      if (health?.ok) return;
      await sleep(100);
    }
    throw new Error(`the server stopped before it was ready:\n${this.#log}`);
  }

  /** Kills the process, as a crash would, and keeps its data. */
  async kill(): Promise<void> {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async stop(): Promise<void> {
    await this.kill();
    await rm(this.data, { recursive: true, force: true });
  }

  /** Runs a command of the binary on this server's data, and gives what it prints. */
  async command(...args: string[]): Promise<string> {
    const { stdout } = await promisify(execFile)(binary(), [...args, "--data", this.data]);
    return stdout.trim();
  }

  async signInCode(user: string): Promise<string> {
    const link = await this.command("login-link", "--as", user);
    return link.slice(link.lastIndexOf("code=") + "code=".length);
  }

  token(user = "manager", project = demoProject): Promise<string> {
    return this.command("token", "create", "--project", project, "--as", user);
  }

  /** An agent outside the browser that acts for this user. */
  async agent(user = "manager", project = demoProject): Promise<Caller> {
    const headers = { Authorization: `Bearer ${await this.token(user, project)}` };
    return new Caller(`${this.url}/api/v1/projects/${project}`, headers);
  }

  /** This user in person, for setting a scene without clicks. */
  async person(user = "manager", project = demoProject): Promise<Caller> {
    const response = await fetch(`${this.url}/api/v1/session`, {
      method: "POST",
      headers: { "Content-Type": "application/json", Origin: this.url },
      body: JSON.stringify({ code: await this.signInCode(user) }),
    });
    const { csrf } = await response.json();
    const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
    const headers = { Cookie: cookies.join("; "), "X-CSRF-Token": csrf, Origin: this.url };
    return new Caller(`${this.url}/api/v1/projects/${project}`, headers);
  }
}
