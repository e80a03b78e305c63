import { createContext, useContext } from "react";
import type { ActionName } from "./client";

/** How a project writes money, dates and lengths. */
export interface Locale {
  currency: string;
  timeZone: string;
  units: "metric" | "imperial";
}

/** The open project, and who is looking at it. */
export interface OpenProject extends Locale {
  id: string;
  name: string;
  user: { id: string; name: string; admin?: boolean };
  /** The viewer's role, as a list of one. */
  roles: readonly string[];
  /** The pages that the viewer has. */
  pages: readonly string[];
  /** The actions that the server would refuse to the viewer's role. */
  withheld: readonly string[];
}

/** What pages outside any project see. */
export const noProject: OpenProject = {
  id: "",
  name: "",
  currency: "USD",
  timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  units: "metric",
  user: { id: "", name: "" },
  roles: [],
  pages: [],
  withheld: [],
};

export const ProjectContext = createContext(noProject);

export function useProject(): OpenProject {
  return useContext(ProjectContext);
}

/** Whether the viewer's role may call an action. It only spares them a refusal: the server has the last word. */
export function useMay(): (action: ActionName) => boolean {
  const { withheld } = useProject();
  return (action) => !withheld.includes(action);
}
