// These only spare people buttons that would be refused. The server has the last word.
import { useProject } from "../api";

const staff = ["manager", "superintendent", "engineer", "operator"];

export function useIsStaff(): boolean {
  return useProject().roles.some((role) => staff.includes(role));
}

export function useMayImport(): boolean {
  return useProject().roles.some((role) => staff.includes(role) || role === "subcontractor");
}
