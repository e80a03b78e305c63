import { Store, useStore } from "./store";

const highlightMilliseconds = 6000;
const timers = new Map<string, ReturnType<typeof setTimeout>>();
const touched = new Store<ReadonlySet<string>>(new Set());

/** Highlights the items with these ids for a few seconds. */
export function markTouched(ids: readonly string[]): void {
  for (const id of ids) {
    clearTimeout(timers.get(id));
    const fade = () => {
      timers.delete(id);
      touched.set(new Set(timers.keys()));
    };
    timers.set(id, setTimeout(fade, highlightMilliseconds));
  }
  touched.set(new Set(timers.keys()));
}

/** The ids of the items that an agent has just changed. Put `data-touched` on what shows them. */
export function useTouched(): ReadonlySet<string> {
  return useStore(touched);
}
