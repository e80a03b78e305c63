// Field notes go through this device's own database, so that none is lost to a dead spot, a closed tab
// or a flat battery. Each is sent under its own key, so a retry never doubles it.
import { useEffect } from "react";
import { call, type Input, refreshReads, refusalOf, upload, useProject } from "../api";
import { Store, useStore } from "../api/store";

export interface HeldNote {
  key: string;
  project: string;
  user: string;
  note: Omit<Input<"record_observation">, "photos" | "idempotency_key">;
  photos: File[];
  /** Why the server will not take it. Such a note waits for its author. */
  refused?: string;
}

const held = new Store<readonly HeldNote[]>([]);
const retryMilliseconds = 15_000;
const finalRefusals = ["invalid_input", "not_found", "too_large"];

function finished<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Makes a change, if one is given, and reads the outbox again. */
async function transact(change?: (notes: IDBObjectStore) => void): Promise<void> {
  const opening = indexedDB.open("holdpoint-field-notes");
  opening.onupgradeneeded = () => opening.result.createObjectStore("notes", { keyPath: "key" });
  const database = await finished(opening);
  try {
    const transaction = database.transaction("notes", "readwrite");
    const notes = transaction.objectStore("notes");
    change?.(notes);
    const all: IDBRequest<HeldNote[]> = notes.getAll();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    held.set(all.result);
  } finally {
    database.close();
  }
}

/** Sorts by time, so that notes go in the order written. randomUUID is missing on plain http. */
export function newKey(): string {
  return `${Date.now()}-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
}

export const hold = (note: HeldNote) => transact((notes) => notes.put(note));
export const discard = (key: string) => transact((notes) => notes.delete(key));

export async function sendNote({ key, project, note, photos }: HeldNote): Promise<void> {
  const stored: string[] = [];
  for (const photo of photos) stored.push((await upload(project, photo)).file);
  await call(project, "record_observation", { ...note, photos: stored, idempotency_key: key });
}

async function sendAll(project: string, user: string): Promise<void> {
  await transact();
  for (const note of held.get()) {
    if (note.project !== project || note.user !== user || note.refused) continue;
    try {
      await sendNote(note);
      await discard(note.key);
      void refreshReads();
    } catch (error) {
      const refusal = refusalOf(error);
      if (!finalRefusals.includes(refusal.code)) return;
      await hold({ ...note, refused: refusal.message });
    }
  }
}

let sending: Promise<void> = Promise.resolve();

/** Sends what this person has waiting. Never throws: what fails stays for the next try. */
export function deliver(project: string, user: string): Promise<void> {
  sending = sending.then(() => sendAll(project, user)).catch(() => {});
  return sending;
}

export function useHeldNotes(): readonly HeldNote[] {
  const { id, user } = useProject();
  return useStore(held).filter((note) => note.project === id && note.user === user.id);
}

export function useOutboxDelivery(): void {
  const { id, user } = useProject();
  useEffect(() => {
    const send = () => void deliver(id, user.id);
    const timer = setInterval(() => held.get().length > 0 && send(), retryMilliseconds);
    addEventListener("online", send);
    send();
    return () => {
      clearInterval(timer);
      removeEventListener("online", send);
    };
  }, [id, user.id]);
}
