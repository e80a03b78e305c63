// What is open over the page. It is no part of a link, but the drawers survive a reload of their tab.
import { Store } from "../api/store";

function remembered<Value>(key: string, initial: Value): Store<Value> {
  const store = new Store<Value>(JSON.parse(sessionStorage.getItem(key) ?? "null") ?? initial);
  store.subscribe(() => sessionStorage.setItem(key, JSON.stringify(store.get())));
  return store;
}

export const sheet = remembered<"inbox" | "agent" | null>("holdpoint.sheet", null);
export const recorderOpen = remembered("holdpoint.recorder", false);
export const dialog = new Store<"search" | "scripts" | null>(null);
