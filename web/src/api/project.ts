import { createContext, useContext } from "react";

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
};

export const ProjectContext = createContext(noProject);

export function useProject(): OpenProject {
  return useContext(ProjectContext);
}
