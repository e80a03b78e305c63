import { refreshReads } from "./cache";
import { projectPath } from "./client";
import { Store } from "./store";
import { markTouched } from "./touched";

/** Something that happened in the project: a write, a traced call, or a move of a view. */
export interface LiveEvent {
  type: "change" | "trace" | "view";
  action?: string;
  actor?: string;
  by_agent?: boolean;
  items?: readonly { kind: string; id: string; version: number }[] | null;
}

const retryMilliseconds = 2000;
const listeners = new Set<(event: LiveEvent) => void>();

/** False while live updates are interrupted. */
export const connected = new Store(true);

/** Calls the listener for each live event, until the returned function is called. */
export function onLiveEvent(listener: (event: LiveEvent) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function announce(event: LiveEvent) {
  if (event.type === "change") {
    void refreshReads();
    if (event.by_agent) markTouched((event.items ?? []).map((item) => item.id));
  }
  for (const listener of listeners) listener(event);
}

/** Keeps the page in step with a project, until the returned function is called. */
export function followProject(project: string): () => void {
  let source: EventSource | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function disconnect() {
    clearTimeout(retry);
    source?.close();
  }

  function connect() {
    disconnect();
    // A browser has six connections to a host, so tabs in the background give theirs up.
    if (document.hidden) return;
    source = new EventSource(`/api/v1${projectPath(project)}/events`);
    source.onmessage = (message) => announce(JSON.parse(message.data));
    source.onopen = () => {
      connected.set(true);
      // Anything may have changed while nobody was listening.
      announce({ type: "change" });
    };
    source.onerror = () => {
      // The browser gives up for good after an error status, such as a proxy's during a restart.
      const refused = source?.readyState === EventSource.CLOSED;
      disconnect();
      connected.set(false);
      retry = setTimeout(connect, retryMilliseconds);
      // A read finds out whether the session has ended.
      if (refused) void refreshReads();
    };
  }

  connect();
  document.addEventListener("visibilitychange", connect);
  return () => {
    document.removeEventListener("visibilitychange", connect);
    disconnect();
    connected.set(true);
  };
}
