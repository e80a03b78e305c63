import type { Refusal } from "../../api";

/** How far a script has got in this tab, and what its steps have learned. */
export interface Bookmark {
  /** The scratch copy that it plays on. */
  project: string;
  /** The address to go back to afterwards. */
  origin: string;
  page: string;
  script: string;
  next: number;
  results: Record<string, unknown>;
  refusal?: Refusal;
}

const key = "holdpoint.player";

export function saveBookmark(bookmark: Bookmark): void {
  sessionStorage.setItem(key, JSON.stringify(bookmark));
}

export function loadBookmark(project: string): Bookmark | undefined {
  const bookmark: Bookmark | null = JSON.parse(sessionStorage.getItem(key) ?? "null");
  return bookmark?.project === project ? bookmark : undefined;
}
