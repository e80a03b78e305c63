import type { Refusal } from "./client";
import { currentPlace } from "./place";
import { Store } from "./store";

export type Toast = { id: number } & ({ message: string } | { refusal: Refusal; project: string });

const mostShown = 3;
const messageMilliseconds = 5000;
let lastId = 0;

export const toasts = new Store<readonly Toast[]>([]);

export function dismissToast(id: number): void {
  toasts.set(toasts.get().filter((shown) => shown.id !== id));
}

/** Says briefly that something worked. */
export function toast(message: string): void {
  const id = ++lastId;
  toasts.set([...toasts.get(), { id, message }].slice(-mostShown));
  setTimeout(() => dismissToast(id), messageMilliseconds);
}

/**
 * Shows a refusal until it is dismissed or another replaces it. Its fixes are for the project that
 * refused, which the toast may outlast.
 */
export function toastRefusal(refusal: Refusal, project = currentPlace().project): void {
  toasts.set([...toasts.get().filter((shown) => "message" in shown), { id: ++lastId, refusal, project }]);
}
