// The only module that touches WebMCP, which is experimental and changes between browser releases.

/** A tool as the server describes it. */
export interface Tool {
  name: string;
  title?: string;
  description: string;
  inputSchema?: object;
  annotations?: object;
}

/** Runs a tool. It must give refusals as values: the browser loses a thrown error's message. */
export type RunTool = (name: string, input: unknown, signal?: AbortSignal) => Promise<unknown>;

export interface ModelContext {
  registerTool(
    tool: Tool & { execute(input: unknown, call?: { signal?: AbortSignal }): Promise<unknown> },
    options: { signal: AbortSignal },
  ): Promise<void> | void;
  getTools?(): Promise<readonly { name: string }[]>;
  addEventListener?(type: "toolchange", listener: () => void, options: { signal: AbortSignal }): void;
}

export function browserModelContext(): ModelContext | undefined {
  return (document as { modelContext?: ModelContext }).modelContext;
}

/** A cut-down host turns WebMCP off, without a word, after ten changes of the list in one page load. */
const changesAllowedByLimitedHost = 10;

/** Keeps the browser's tool list equal to the one that the server offers. */
export class ToolList {
  readonly #registered = new Map<string, { descriptor: string; life: AbortController }>();
  #changes = 0;
  #withdrawals = 0;

  constructor(private readonly context: ModelContext) {}

  /** Whether this is a host that limits changes. Such hosts have nothing but `registerTool`. */
  get limited(): boolean {
    return !this.context.getTools;
  }

  get names(): string[] {
    return [...this.#registered.keys()];
  }

  /**
   * Makes the list hold exactly these tools, touching only those that differ. It returns false, and
   * changes nothing, if the host would not take another change. If one registration fails, every
   * tool is withdrawn and the error is thrown: half a list would mislead an agent.
   */
  async replace(tools: readonly Tool[], run: RunTool): Promise<boolean> {
    const wanted = new Map(tools.map((tool) => [tool.name, JSON.stringify(tool)]));
    const gone = this.names.filter((name) => this.#registered.get(name)?.descriptor !== wanted.get(name));
    const added = tools.filter(({ name }) => !this.#registered.has(name) || gone.includes(name));
    if (gone.length + added.length === 0) return true;
    if (this.limited && this.#changes >= changesAllowedByLimitedHost) return false;
    this.#changes++;

    this.withdraw(gone);
    // A name is free again one tick after its tool is withdrawn.
    if (gone.some((name) => wanted.has(name))) {
      const withdrawals = this.#withdrawals;
      await new Promise((resolve) => setTimeout(resolve));
      if (this.#withdrawals !== withdrawals) return true; // the view has ended meanwhile
    }
    const outcomes = await Promise.allSettled(added.map((tool) => this.#register(tool, run)));
    const failure = outcomes.find((outcome) => outcome.status === "rejected");
    if (failure) {
      this.withdraw();
      throw failure.reason;
    }
    return true;
  }

  withdraw(names = this.names): void {
    this.#withdrawals++;
    for (const name of names) {
      this.#registered.get(name)?.life.abort();
      this.#registered.delete(name);
    }
  }

  async #register(tool: Tool, run: RunTool): Promise<void> {
    const life = new AbortController();
    this.#registered.set(tool.name, { descriptor: JSON.stringify(tool), life });
    await this.context.registerTool(
      { ...tool, execute: (input, call) => run(tool.name, input, call?.signal) },
      { signal: life.signal },
    );
  }

  /** What the browser says is registered, by anyone. Undefined if it will not say. */
  async observe(): Promise<string[] | undefined> {
    const tools = await this.context.getTools?.().catch(() => undefined);
    return tools?.map((tool) => tool.name).sort();
  }

  /** Calls the listener at each change of the browser's list, until the signal fires. */
  watch(listener: () => void, signal: AbortSignal): void {
    this.context.addEventListener?.("toolchange", listener, { signal });
  }
}
