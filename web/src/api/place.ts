// A place is a page, the item open on it and what is selected there. The URL holds all three,
// so every view survives a reload and can be sent to a colleague.
import { useCallback } from "react";
import { useSearch } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { useProject } from "./project";

export type Selection = Readonly<Record<string, string>>;

export interface Place {
  page: string;
  item: string;
  selection: Selection;
}

export function placeUrl(project: string, page: string, item = "", selection: Selection = {}): string {
  const path = [project, page, item].filter(Boolean).map(encodeURIComponent).join("/");
  const query = new URLSearchParams(Object.entries(selection).filter(([, value]) => value));
  query.sort();
  return `/p/${path}${query.size > 0 ? `?${query}` : ""}`;
}

/** A hand-typed URL may hold a bare percent sign. */
function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** The place that the address bar shows now. */
export function currentPlace(): Place & { project: string } {
  const [, , project = "", page = "", item = ""] = location.pathname.split("/").map(decode);
  const selection = Object.fromEntries(new URLSearchParams(location.search));
  return { project, page: page || "home", item, selection };
}

/** A function that opens a page of this project, or an item on it. */
export function useOpen(): (page: string, item?: string, selection?: Selection) => void {
  const project = useProject().id;
  return useCallback(
    (page, item, selection) => navigate(placeUrl(project, page, item, selection)),
    [project],
  );
}

/**
 * One selected thing, such as "option" or "tab". It is kept in the URL and shared with the
 * person's agents, which can read it and, through a tool, change it.
 */
export function useSelection(key: string): [string | undefined, (value: string | undefined) => void] {
  useSearch();
  const select = useCallback(
    (value: string | undefined) => {
      const query = new URLSearchParams(location.search);
      if (value) query.set(key, value);
      else query.delete(key);
      query.sort();
      navigate(location.pathname + (query.size > 0 ? `?${query}` : ""), { replace: true });
    },
    [key],
  );
  return [new URLSearchParams(location.search).get(key) ?? undefined, select];
}
