// Cutting a drawing is costly, so these read again only when a model changes, not on every update.
import { type Input, useRead } from "../api";

/** A text that changes whenever the geometry of the project's models does. */
export function useModelStamp(): string | undefined {
  return useRead("list_models", {}).data?.stamp;
}

const once = { live: false, keepPrevious: true };

/** A plan of a storey or a band of heights. A null input waits. */
export function usePlan(input: Input<"get_plan"> | null) {
  const stamp = useModelStamp();
  return useRead("get_plan", input && stamp !== undefined ? { ...input, stamp } : null, once);
}

/** A section along a line on the plan. A null input waits. */
export function useSection(input: Input<"get_section"> | null) {
  const stamp = useModelStamp();
  return useRead("get_section", input && stamp !== undefined ? { ...input, stamp } : null, once);
}
