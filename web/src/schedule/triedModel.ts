import { useState } from "react";
import type { Api } from "../api";
import { amount, listOf, oneOf, recordOf, type Shape, text, useDraft, writeDraft } from "./draft";

interface TriedModel {
  model: Api.RiskModel;
  date?: string;
}

const count: Shape<number> = (given) => amount(given) ?? 0;

const shape: Shape<TriedModel> = recordOf({
  model: recordOf({
    optimistic_percent: count,
    pessimistic_percent: count,
    correlation: amount,
    shape: oneOf("triangular", "pert", "uniform"),
    ranges: listOf(recordOf({ activity: text, low_days: count, likely_days: count, high_days: count })),
    events: listOf(
      recordOf({ name: text, activities: listOf(text), probability: count, days: amount, percent: amount }),
    ),
  }),
  date: (given) => text(given) || undefined,
});

/** A model with hundreds of estimates would make an address that proxies refuse. */
const longestDraft = 3000;

/** The risk model that was last simulated in place of the project's. */
export function useTriedModel(): [TriedModel | undefined, (tried: TriedModel | undefined) => void] {
  const [kept, keep] = useDraft("model", shape);
  const [tried, setTried] = useState(kept);
  function set(next: TriedModel | undefined) {
    setTried(next);
    keep((writeDraft(next) ?? "").length <= longestDraft ? next : undefined);
  }
  return [tried, set];
}
