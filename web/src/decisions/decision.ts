import type { Api, useMay } from "../api";
import type { Tone } from "../ui";
import type { Ink } from "../viewer";

export type Phase = Api.DecisionContext["phase"];
export type Option = Api.DecisionOptionView;
export type Corner = [number, number, number];

/** A decision as its page holds it. */
export interface Decision extends Api.DecisionContext {
  full: Api.DecisionBoard;
  /** The arguments that every write starts with. */
  at: { decision: string; expected_version: number };
  /** Whether the viewer may edit the issue and its options now. The server has the last word. */
  editable: boolean;
  /** Whether the viewer may draw constraints now. */
  drawable: boolean;
  role: string;
}

const inWork: readonly Phase[] = [
  "investigating",
  "options_available",
  "option_selected",
  "impact_simulated",
];

export function decisionOf(
  context: Api.DecisionContext,
  full: Api.DecisionBoard,
  version: number,
  { role = "", may }: { role?: string; may: ReturnType<typeof useMay> },
): Decision {
  return {
    ...context,
    full,
    at: { decision: context.decision, expected_version: version },
    editable: may("add_resolution_option") && inWork.includes(context.phase),
    drawable:
      may("draw_constraint") && context.phase !== "change_order_drafted" && context.phase !== "closed",
    role,
  };
}

export const phases: Record<Phase, { label: string; tone: Tone }> = {
  investigating: { label: "Investigating", tone: "neutral" },
  options_available: { label: "Options ready", tone: "accent" },
  option_selected: { label: "Option selected", tone: "accent" },
  impact_simulated: { label: "Impact simulated", tone: "accent" },
  ready_for_approval: { label: "Ready for approval", tone: "warn" },
  approved: { label: "Approved", tone: "ok" },
  change_order_drafted: { label: "Ordered", tone: "ok" },
  closed: { label: "Closed", tone: "neutral" },
};

const inks: readonly Ink[] = ["series-1", "series-3", "series-4", "series-2", "series-5", "series-6"];

export function inkOf(optionId: string): Ink {
  return inks[(optionId.charCodeAt(0) - "A".charCodeAt(0)) % inks.length] ?? "accent";
}

export function selectedOption(decision: Decision): Option | undefined {
  return decision.full.options.find((option) => option.status === "selected");
}

/** An option with the price and dates on which it is judged: the selected one's include its mitigation. */
export function asJudged(decision: Decision, option: Option): Option {
  if (option.status !== "selected" || !decision.impact) return option;
  const { cost, estimated, delay_days, float_left, price, time, schedule } = decision.impact;
  return { ...option, cost, estimated, delay_days, float_left, price, time, schedule };
}

export function delayWords(days: number | undefined): string {
  if (days === undefined) return "Delay not checked";
  if (days === 0) return "No delay";
  const count = `${Math.abs(days)} ${Math.abs(days) === 1 ? "day" : "days"}`;
  return days > 0 ? `${count} later` : `${count} sooner`;
}
