import { navigate } from "wouter/use-browser-location";
import {
  type ActionName,
  call,
  callAction,
  type Refusal,
  type Reply,
  type Result,
  refusalOf,
} from "../../api";
import { onLiveEvent } from "../../api/events";
import { placeUrl } from "../../api/place";
import { Store } from "../../api/store";
import type { Computed, Script, ScriptContext, Step } from "../script";
import { pageCaughtUp, pageDrawn, type View } from "../view";
import { type Bookmark, saveBookmark } from "./bookmark";

export interface Moment {
  /** "waiting" is for the viewer's own click; "done" is a step that has played. */
  state: "running" | "waiting" | "done" | "failed" | "finished";
  index: number;
  say: string;
  call?: { action: string; input: unknown; reply?: Reply };
  problem?: string;
}

/** Plays one script, a step at a time, with real calls. It keeps its place across a reload. */
export class Playback {
  readonly moment: Store<Moment>;
  readonly #life = new AbortController();
  /** The viewer's actions that no step has waited for yet: a quick viewer may be ahead of the script. */
  readonly #clicked = new Set<string>();
  /** Actions sent by "Do it for me", whose live events are not further clicks. */
  readonly #echoes = new Set<string>();
  #turn: { action: string; end: () => void } | undefined;

  constructor(
    readonly script: Script,
    private readonly bookmark: Bookmark,
    private readonly view: View,
  ) {
    this.moment = new Store<Moment>({ state: "running", index: bookmark.next, say: "" });
  }

  /** Starts at the bookmark, and returns the function that stops. */
  start(): () => void {
    const stopListening = onLiveEvent(({ type, action, by_agent }) => {
      if (type !== "change" || by_agent || !action) return;
      if (this.#echoes.delete(action)) return;
      if (this.#turn?.action === action) this.#turn.end();
      else this.#clicked.add(action);
    });
    void this.#play();
    return () => {
      stopListening();
      this.#life.abort();
    };
  }

  /** Goes on after a step that has played, or tries a failed one again. */
  next(): void {
    if (["done", "failed"].includes(this.moment.get().state)) void this.#play();
  }

  /** Goes on although the awaited action was not seen: the viewer did it some other way. */
  skipTurn(): void {
    this.#turn?.end();
  }

  /** Makes the viewer's move for them. It is their own click that sends it, as the person. */
  async takeTurn(): Promise<void> {
    const { index, state } = this.moment.get();
    const step = this.script.steps[index];
    if (!step || state !== "waiting") return;
    const turn = this.#turn;
    this.#show({ state: "running" });
    try {
      if ("person" in step) {
        this.#echoes.add(step.person);
        const reply = await callAction(
          this.view.project,
          step.person,
          await this.#compute<unknown>(step.input),
        );
        if (!reply.ok) throw new Error(reply.refusal.message);
        this.#remember(step.person, reply);
        turn?.end();
      } else if ("tool" in step) {
        await this.#answer(step.answer === "yes");
      }
    } catch (error) {
      this.#echoes.clear();
      this.#show({ state: "failed", problem: refusalOf(error).message });
    }
  }

  async #answer(allow: boolean): Promise<void> {
    const { project } = this.view;
    const [ask] = (await call(project, "list_asks", { status: "waiting" })).result.asks;
    if (!ask) throw new Error("The agent has asked nothing.");
    await call(project, "answer_ask", { ask: ask.id, allow });
  }

  #show(changes: Partial<Moment>): void {
    this.moment.set({ ...this.moment.get(), ...changes });
  }

  async #play(): Promise<void> {
    const index = this.bookmark.next;
    const step = this.script.steps[index];
    if (!step) return this.moment.set({ state: "finished", index: index - 1, say: "" });
    try {
      this.#show({ state: "running" });
      this.moment.set({ state: "running", index, say: await this.#compute(step.say) });
      await this.#perform(step);
      if (this.#life.signal.aborted) return;
      this.bookmark.next++;
      saveBookmark(this.bookmark);
      // The viewer has read a step that they have just carried out.
      if ("person" in step) await this.#play();
      else this.#show({ state: "done" });
    } catch (error) {
      this.#show({ state: "failed", problem: refusalOf(error).message });
    }
  }

  async #perform(step: Step): Promise<void> {
    if ("tool" in step) {
      await this.#callTool(step.tool, await this.#compute<unknown>(step.input), step);
    } else if ("fix" in step) {
      const [fix] = this.#context.refusal().fixes ?? [];
      if (!fix) throw new Error("The refusal carried no fix.");
      await this.#callTool(fix.action, fix.arguments, {});
    } else if ("person" in step) {
      await this.#awaitTurn(step.person);
    } else if ("open" in step) {
      const { page, item, selection } = await this.#compute(step.open);
      navigate(placeUrl(this.view.project, page, item, selection));
      await pageDrawn();
    }
  }

  async #awaitTurn(action: string): Promise<void> {
    if (!this.#clicked.has(action)) {
      this.#show({ state: "waiting" });
      await new Promise<void>((end) => {
        this.#turn = { action, end };
      });
      this.#turn = undefined;
      this.#show({ state: "running" });
    }
    await pageCaughtUp();
    this.#clicked.delete(action);
  }

  async #callTool(
    action: string,
    input: unknown,
    expected: { refused?: string; answer?: string },
  ): Promise<void> {
    this.#show({ call: { action, input } });
    const stopListening = onLiveEvent(({ type, by_agent }) => {
      if (expected.answer && type === "change" && by_agent) {
        stopListening();
        this.#show({ state: "waiting" });
      }
    });
    let reply: Reply;
    do {
      // Silence is not an answer: the same call collects it later.
      reply = await this.view.callTool(action, input, this.#life.signal);
    } while (expected.answer && !reply.ok && reply.refusal.code === "nobody_answered");
    stopListening();

    this.#show({ call: { action, input, reply } });
    this.#remember(action, reply);
    // The viewer may give either answer.
    if (expected.answer && (reply.ok || reply.refusal.code === "declined")) return;
    if (!reply.ok && reply.refusal.code !== expected.refused) throw new Error(reply.refusal.message);
    if (reply.ok && expected.refused) throw new Error("The script expected this call to be refused.");
  }

  #remember(action: string, reply: Reply): void {
    if (reply.ok) this.bookmark.results[action] = reply.result ?? {};
    else this.bookmark.refusal = reply.refusal;
  }

  async #compute<Value>(computed: Computed<Value>): Promise<Value> {
    return computed instanceof Function ? computed(this.#context) : computed;
  }

  readonly #context: ScriptContext = {
    result: <Name extends ActionName>(tool: Name) => {
      if (!(tool in this.bookmark.results)) throw new Error(`No earlier step has called ${tool}.`);
      return this.bookmark.results[tool] as Result<Name>;
    },
    refusal: (): Refusal => {
      if (!this.bookmark.refusal) throw new Error("No earlier step was refused.");
      return this.bookmark.refusal;
    },
    read: async (action, input) => {
      const { result, version = 0 } = await call(this.view.project, action, input);
      return { result, version };
    },
  };
}
