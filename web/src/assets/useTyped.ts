import { useReducer } from "react";
import { useProject } from "../api";

/**
 * What a person has typed and not yet submitted, or undefined. It stays in this browser under
 * its key, so a reload, another page or another component does not lose it.
 */
export function useTyped(key: string): [string | undefined, (text: string | undefined) => void] {
  const project = useProject();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const name = `holdpoint.typed.${project.user.id}.${project.id}.${key}`;
  function type(text: string | undefined) {
    if (text === undefined) localStorage.removeItem(name);
    else localStorage.setItem(name, text);
    redraw();
  }
  return [localStorage.getItem(name) ?? undefined, type];
}
