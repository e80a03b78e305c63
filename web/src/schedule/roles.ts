import { useProject } from "../api";

/** Which buttons to offer. The server decides who may use them. */
export function useMay() {
  const { roles } = useProject();
  const is = (...wanted: string[]) => roles.some((role) => role === "manager" || wanted.includes(role));
  return { manage: is(), plan: is("superintendent"), propose: is("superintendent", "engineer", "operator") };
}
