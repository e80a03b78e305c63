// The one place that speaks HTTP to the server.
import type { Actions } from "./generated";
import { PasskeyError, signWithPasskey } from "./passkey";

export type ActionName = keyof Actions;
export type Input<Name extends ActionName> = Actions[Name]["input"];
export type Result<Name extends ActionName> = Actions[Name]["result"];

/** A call that the server has checked would work, ready to send. */
export interface Fix {
  action: string;
  arguments?: unknown;
  label?: string;
}

/** A "no" that the caller can act on. Programs match on `code`; people read the rest. */
export interface Refusal {
  code: string;
  message: string;
  next?: string;
  fixes?: readonly Fix[];
  details?: unknown;
}

export interface Accepted<Value> {
  ok: true;
  result: Value;
  /** The version of the item that the call was about. */
  version?: number;
  /** The tools now valid for that item. */
  tools?: readonly string[];
  replayed?: boolean;
}

export interface Refused {
  ok: false;
  refusal: Refusal;
}

export type Reply<Value = unknown> = Accepted<Value> | Refused;

export class RefusalError extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

export const unreachable: Refusal = {
  code: "unreachable",
  message: "The server did not answer.",
  next: "Check the connection and try again.",
};

export const cancelled: Refusal = { code: "cancelled", message: "Cancelled." };

/** Whether a refusal tells of the server's state for now, and nothing about what was asked for. */
export function isPassing({ code }: Refusal): boolean {
  return [unreachable.code, "failed", "rate_limited", "source_unavailable"].includes(code);
}

/** Any failure as something to show. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof RefusalError) return error.refusal;
  if (error instanceof DOMException && error.name === "AbortError") return cancelled;
  if (error instanceof PasskeyError) return { code: "passkey", message: error.message, next: error.next };
  return { code: "failed", message: error instanceof Error ? error.message : String(error) };
}

/** What marks a call as this person's, from this tab. The shell fills it in. */
export const caller = {
  csrf: "",
  view: "",
  onSignedOut: () => {},
};

export function personHeaders(): Record<string, string> {
  return {
    ...(caller.csrf && { "X-CSRF-Token": caller.csrf }),
    ...(caller.view && { "X-Holdpoint-View": caller.view }),
  };
}

export interface SendOptions {
  signal?: AbortSignal;
  /** Call as the agent that holds this token. The person's cookie stays behind. */
  token?: string;
  /** A passkey's answer, as JSON, to go with the call. */
  assertion?: string;
}

/** What a proxy answers while the server behind it is down. */
const gatewayStatuses = [502, 503, 504];

/** The body of a good answer; a RefusalError for any other. */
export function readAnswer<Body>(status: number, text: string): Body {
  let body: { refusal?: Refusal } | undefined;
  try {
    body = JSON.parse(text || "{}");
  } catch {
    // A proxy's error page, say. The status tells the story.
  }
  if (status < 300 && body && !body.refusal) return body as Body;
  if (!body?.refusal && gatewayStatuses.includes(status)) throw new RefusalError(unreachable);
  throw new RefusalError(
    body?.refusal ?? {
      code: "failed",
      message: `The server failed (status ${status}).`,
      next: "Try again. If it keeps failing, the server's log has the cause.",
    },
  );
}

/** Sends JSON to a path under /api/v1. Throws a RefusalError unless the answer is good. */
export async function send<Body>(
  method: string,
  path: string,
  body?: unknown,
  { signal, token, assertion }: SendOptions = {},
): Promise<Body> {
  const identity = token ? { Authorization: `Bearer ${token}` } : personHeaders();
  let status: number;
  let text: string;
  try {
    const response = await fetch(`/api/v1${path}`, {
      method,
      headers: {
        "Content-Type": "application/json",
        ...identity,
        ...(assertion && { "X-Holdpoint-Passkey": btoa(assertion) }),
      },
      credentials: token ? "omit" : "same-origin",
      body: JSON.stringify(body),
      signal,
    });
    status = response.status;
    text = await response.text();
  } catch {
    throw new RefusalError(signal?.aborted ? cancelled : unreachable);
  }
  if (status === 401 && !token && path !== "/session") caller.onSignedOut();
  return readAnswer(status, text);
}

/** The API path of a project; "" stands for none. */
export function projectPath(project: string): string {
  return project && `/projects/${encodeURIComponent(project)}`;
}

/** What the server wants signed, if that is all that it refused for. */
function statementIn({ details }: Refusal): string | undefined {
  return (details as { passkey_statement?: string } | undefined)?.passkey_statement;
}

/** Sends a call, and sends it again with the person's passkey if the server asks for it. */
async function sendSigned<Body>(path: string, input: unknown, options?: SendOptions): Promise<Body> {
  try {
    return await send<Body>("POST", path, input, options);
  } catch (error) {
    const statement = statementIn(refusalOf(error));
    if (!statement || options?.token) throw error;
    const challenge = await send<PublicKeyCredentialRequestOptionsJSON>(
      "POST",
      "/passkey/challenge",
      { statement },
      options,
    );
    const assertion = JSON.stringify(await signWithPasskey(challenge, options?.signal));
    return send<Body>("POST", path, input, { ...options, assertion });
  }
}

/** Calls an action whose name is known only at run time. Never throws. */
export async function callAction<Value = unknown>(
  project: string,
  action: string,
  input: unknown,
  options?: SendOptions,
): Promise<Reply<Value>> {
  const path = `${projectPath(project)}/actions/${encodeURIComponent(action)}`;
  try {
    return await sendSigned<Accepted<Value>>(path, input ?? {}, options);
  } catch (error) {
    return { ok: false, refusal: refusalOf(error) };
  }
}

/** Calls an action outside React. Throws a RefusalError when it is refused. */
export async function call<Name extends ActionName>(
  project: string,
  action: Name,
  input: Input<Name>,
  options?: SendOptions,
): Promise<Accepted<Result<Name>>> {
  const reply = await callAction<Result<Name>>(project, action, input, options);
  if (!reply.ok) throw new RefusalError(reply.refusal);
  return reply;
}
