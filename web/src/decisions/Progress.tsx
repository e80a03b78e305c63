import { Check } from "lucide-react";
import type { Decision, Phase } from "./decision";

const steps = ["Options", "Select", "Impact", "Approve", "Order"];

const stepsDone: Record<Phase, number> = {
  investigating: 0,
  options_available: 1,
  option_selected: 2,
  impact_simulated: 3,
  ready_for_approval: 3,
  approved: 4,
  change_order_drafted: 5,
  closed: 0,
};

export function Progress({ decision }: { decision: Decision }) {
  if (decision.phase === "closed") return null;
  const done = stepsDone[decision.phase];
  return (
    <div className="stack tight">
      <ol className="decisions-progress" aria-label="Progress">
        {steps.map((step, index) => (
          <li key={step} data-done={index < done} aria-current={index === done ? "step" : undefined}>
            {index < done && <Check role="img" aria-label="Done:" />}
            {step}
          </li>
        ))}
      </ol>
      <p className="muted small" role="status">
        {decision.next}
      </p>
    </div>
  );
}
