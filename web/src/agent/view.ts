// A view is one browser tab as the server knows it: where the person is, and so which tools are valid.
import { createContext, useContext } from "react";
import { navigate } from "wouter/use-browser-location";
import { readsSettled, refreshReads } from "../api/cache";
import { callAction, caller, projectPath, type Reply, refusalOf, send } from "../api/client";
import { currentPlace, type Place, placeUrl } from "../api/place";
import { Store } from "../api/store";
import { browserModelContext, type Tool, ToolList } from "./webmcp";

interface ViewState extends Partial<Place> {
  tools: readonly Tool[] | null;
  fixed: readonly Tool[] | null;
}

/** Whether the tool list follows the work, or holds all of a page's tools. */
export type ToolMode = "contextual" | "fixed";

export interface ViewStatus {
  mode: ToolMode;
  /** Rises whenever the server's picture of this tab may have changed. */
  revision: number;
  /** The tools being called now. */
  calling: readonly string[];
  /** Why no tools are registered, if that is a fault. */
  fault?: string;
}

const modeKey = "holdpoint.tool-mode";
const renewMilliseconds = 24 * 60 * 60 * 1000;
const context = browserModelContext();

/** The browser's one tool list, or undefined without WebMCP. */
export const toolList = context && new ToolList(context);

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Waits for a drawn frame. A tab in the background draws none, hence the timer. */
function painted(): Promise<unknown> {
  return Promise.race([
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
    pause(150),
  ]);
}

/** Resolves once the page shows the project as it is now. */
export async function pageCaughtUp(): Promise<void> {
  await refreshReads();
  await pageDrawn();
}

/** Resolves once the page shows what it has asked for. Enough where nothing has changed. */
export async function pageDrawn(): Promise<void> {
  await painted();
  // What has just been drawn may have started reads of its own.
  await readsSettled();
  await painted();
}

export class View {
  readonly status = new Store<ViewStatus>({
    mode: toolList?.limited || localStorage.getItem(modeKey) === "fixed" ? "fixed" : "contextual",
    revision: 0,
    calling: [],
  });

  #grant: { view: string; token: string; renewAt: number } | undefined;
  #queue: Promise<void> = Promise.resolve();
  #waiting = false;
  readonly #life = new AbortController();
  #lastObserved = "";
  /** The tab's address when it last agreed with the server, and the server's own spelling of it. */
  #agreed = { here: "", there: "" };
  /** Where a tool has sent the page, until the page goes there. */
  #destination: string | undefined;

  constructor(readonly project: string) {}

  get #closed(): boolean {
    return this.#life.signal.aborted;
  }

  /** Starts to notice tools that others register, and returns the function that ends the view. */
  open(): () => void {
    toolList?.watch(() => {
      this.#queue = this.#queue.then(() => this.#reportObserved());
    }, this.#life.signal);
    return () => {
      this.#life.abort();
      this.#grant = undefined;
      caller.view = "";
      toolList?.withdraw();
    };
  }

  /** Tells the server if the person has moved, follows if a tool has, and updates the tool list. */
  sync(): Promise<void> {
    if (this.#waiting) return this.#queue;
    this.#waiting = true;
    this.#queue = this.#queue.then(async () => {
      this.#waiting = false;
      try {
        await this.#exchange();
      } catch (error) {
        this.#report({ fault: refusalOf(error).message });
      }
      await this.#reportObserved();
    });
    return this.#queue;
  }

  /** Calls a tool as this tab's agent. It returns once the page and the tool list show the outcome. */
  readonly callTool = async (name: string, input: unknown, signal?: AbortSignal): Promise<Reply> => {
    this.#follow();
    if (this.#outOfDate()) await this.sync();
    if (!this.#grant) {
      const message = this.status.get().fault ?? "The page has closed.";
      return { ok: false, refusal: { code: "source_unavailable", message, next: "Reload the page." } };
    }

    this.#report({ calling: [...this.status.get().calling, name] });
    const reply = await callAction(this.project, name, input, { token: this.#grant.token, signal });
    await this.sync();
    await pageCaughtUp();
    const { calling } = this.status.get();
    this.#report({ calling: calling.toSpliced(calling.indexOf(name), 1) });
    // A host may drop the result of a call during which the page navigates, so that comes after.
    if (this.#destination) setTimeout(() => this.#follow(), 50);
    return reply;
  };

  setMode(mode: ToolMode): void {
    localStorage.setItem(modeKey, mode);
    this.#report({ mode });
    void this.sync();
  }

  #report(changes: Partial<ViewStatus>): void {
    this.status.set({ ...this.status.get(), ...changes });
  }

  #address({ page = "home", item, selection }: Partial<Place>): string {
    return placeUrl(this.project, page, item, selection ?? {});
  }

  #here(): string {
    return this.#address(currentPlace());
  }

  /** Whether the server needs telling where the tab is: the person has moved, or the token is old. */
  #outOfDate(): boolean {
    return !this.#grant || Date.now() > this.#grant.renewAt || this.#here() !== this.#agreed.here;
  }

  async #exchange(): Promise<void> {
    const { project, ...place } = currentPlace();
    if (this.#closed || project !== this.project) return;
    const here = this.#address(place);
    const personMoved = this.#outOfDate();
    const state = await this.#request(personMoved ? place : undefined);
    if (this.#closed) return;

    const there = this.#address(state);
    if (personMoved) this.#destination = undefined;
    else if (there !== this.#agreed.there) this.#destination = there;
    this.#agreed = { here, there };
    const staysOnItem = this.#destination?.split("?")[0] === here.split("?")[0];
    if (staysOnItem || this.status.get().calling.length === 0) this.#follow();
    await this.#offer(state);
  }

  async #request(place: Place | undefined): Promise<ViewState> {
    const views = `${projectPath(this.project)}/views`;
    if (!this.#grant || (place && Date.now() > this.#grant.renewAt)) {
      const grant = await send<{ view: string; token: string }>("POST", views, {});
      if (this.#closed) throw new Error("The page has closed.");
      this.#grant = { ...grant, renewAt: Date.now() + renewMilliseconds };
      caller.view = grant.view;
    }
    return send(place ? "PUT" : "GET", `${views}/${this.#grant.view}`, place);
  }

  async #offer(state: ViewState): Promise<void> {
    const tools = (this.status.get().mode === "fixed" ? state.fixed : state.tools) ?? [];
    const taken = (await toolList?.replace(tools, this.callTool)) ?? true;
    this.#report({ fault: undefined, revision: this.status.get().revision + 1 });
    // A limited host counts changes per page load. Its list is fixed, so this is a change of page,
    // which has nothing typed on it yet.
    if (!taken && !this.#destination) location.reload();
  }

  /** Tells the server what is really registered, for the capability tree and the recorder. */
  async #reportObserved(): Promise<void> {
    if (!toolList || !this.#grant) return;
    const seen = await toolList.observe();
    const observation = seen
      ? { tools: seen }
      : { tools: toolList.names, failure: "The browser does not list its tools." };
    const key = JSON.stringify([this.#grant?.view, observation]);
    if (key === this.#lastObserved || this.#closed) return;
    if ((await callAction(this.project, "report_observed_tools", observation)).ok) this.#lastObserved = key;
    this.#report({ revision: this.status.get().revision + 1 });
  }

  #follow(): void {
    const destination = this.#destination;
    this.#destination = undefined;
    // The person's own move wins over an agent's.
    if (!destination || this.#closed || this.#here() !== this.#agreed.here) return;
    this.#agreed.here = destination;
    navigate(destination, { replace: destination.split("?")[0] === location.pathname });
  }
}

export const ViewContext = createContext<View | undefined>(undefined);

export function useView(): View {
  const view = useContext(ViewContext);
  if (!view) throw new Error("There is no view outside a project.");
  return view;
}
