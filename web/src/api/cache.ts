import { QueryClient } from "@tanstack/react-query";
import { refusalOf, unreachable } from "./client";

/** Reads stay fresh until something changes; live updates say when. */
export const cache = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: Number.POSITIVE_INFINITY,
      networkMode: "always",
      retry: (failures, error) =>
        failures < 2 && [unreachable.code, "rate_limited"].includes(refusalOf(error).code),
    },
  },
});

let running: Promise<void> = Promise.resolve();
let queued: Promise<void> | undefined;

/** Resolves once no live read is under way. */
export function readsSettled(): Promise<void> {
  return new Promise((resolve) => {
    const check = () => {
      if (cache.isFetching({ queryKey: ["read"] }) > 0) return;
      stop();
      resolve();
    };
    const stop = cache.getQueryCache().subscribe(check);
    check();
  });
}

/**
 * Reads again whatever is on screen, and resolves when the answers are in. A burst of changes
 * costs two rounds at most: the one under way, and one that starts after the last change.
 */
export function refreshReads(): Promise<void> {
  queued ??= running.then(async () => {
    // A first load under way cannot be restarted, and its answer may predate the change.
    await readsSettled();
    queued = undefined;
    await cache.invalidateQueries({ queryKey: ["read"] });
  });
  running = queued;
  return queued;
}
