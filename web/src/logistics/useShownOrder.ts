// The board shows one order at a time: the person's own arrangement, else the proposal that waits,
// else a comparison that was picked, else the order that stands.
import { useEffect, useState } from "react";
import { useProject, useRead, useSelection } from "../api";
import type { Preview, Shift } from "./types";

export type Source = "draft" | "proposal" | "comparison" | "plan";

export interface ShownOrder {
  source: Source;
  order: readonly string[];
  /** The run that the cards, the floor and the explanation show. */
  run: "normal" | "disrupted";
  /** The last order that the server has worked out. It trails `order` for a moment after a move. */
  read: ReturnType<typeof useRead<"preview_order">>;
  comparison?: Shift["comparisons"][number];
  /** Why the server put the person's last move right. */
  problem?: Preview["problem"];
  arrange: (order: readonly string[]) => void;
  /** Goes back to the order that stands, or to the proposal that waits. */
  reset: () => void;
}

function same(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((id, place) => id === b[place]);
}

/** An arrangement that survives a reload of its tab. */
function useDraft(shift: string) {
  const key = `logistics draft ${useProject().id} ${shift}`;
  const [draft, setDraft] = useState<readonly string[] | undefined>(() =>
    sessionStorage.getItem(key)?.split("\0"),
  );
  useEffect(() => {
    if (draft) sessionStorage.setItem(key, draft.join("\0"));
    else sessionStorage.removeItem(key);
  }, [key, draft]);
  return [draft, setDraft] as const;
}

export function useShownOrder(shift: Shift): ShownOrder {
  const [kept, setDraft] = useDraft(shift.id);
  const [picked, pick] = useSelection("comparison");
  const [disruption] = useSelection("disruption");
  const [job] = useSelection("job");
  const [chosenRun] = useSelection("run");
  // On a real board, red cards should mean what is expected, not what is only feared.
  const usualRun = shift.recorded || shift.board.unit === "slots" ? "disrupted" : "normal";
  const run = chosenRun === "normal" || chosenRun === "disrupted" ? chosenRun : usualRun;
  const [problem, setProblem] = useState<string>();

  const standing = shift.pending_order ?? shift.order;
  const draft = shift.phase === "closed" || (kept && same(kept, standing)) ? undefined : kept;
  const comparison = shift.comparisons.find(({ id }) => id === picked);
  const order = draft ?? shift.pending_order ?? comparison?.order ?? shift.order;
  const input = { shift: shift.id, order: [...order], disruption, job, normal: run === "normal" };
  const read = useRead("preview_order", input, { keepPrevious: true });

  const answer = read.fetching ? undefined : read.data;
  useEffect(() => {
    if (kept && !draft) setDraft(undefined);
    if (!draft || !answer?.problem) return;
    setDraft(answer.order);
    setProblem(answer.problem);
  }, [kept, draft, answer, setDraft]);

  let source: Source = comparison ? "comparison" : "plan";
  if (shift.pending) source = "proposal";
  if (draft) source = "draft";
  function show(next: readonly string[] | undefined) {
    setDraft(next);
    setProblem(undefined);
    pick(undefined);
  }
  return { source, order, run, read, comparison, problem, arrange: show, reset: () => show(undefined) };
}
