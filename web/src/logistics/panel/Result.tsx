import { Check, RotateCcw, X } from "lucide-react";
import { useSelection } from "../../api";
import { ActionButton, Section, useFormat } from "../../ui";
import { gradeTone } from "../Badges";
import type { PanelProps } from "./Panel";

/** A closed shift's card. */
export function Result({ shift, quoted }: Pick<PanelProps, "shift" | "quoted">) {
  const format = useFormat();
  const [focus] = useSelection("focus");
  const card = shift.results.at(-1);
  if (!card) return null;
  const { score, late_jobs: late } = card.figures;
  const again = shift.board.unit === "slots" && shift.may_dispatch && (
    <ActionButton small icon={RotateCcw} action="replay_shift" input={quoted}>
      Play again
    </ActionButton>
  );
  return (
    <Section title="Result" actions={again}>
      <div className="row" data-pointed={focus === "result"}>
        <span
          className="logistics-grade"
          data-tone={gradeTone(card.grade)}
          role="img"
          aria-label={`Grade ${card.grade}`}
        >
          {card.grade}
        </span>
        <div className="stack tight grow">
          <strong>
            Score {score}, {late ? `late: ${late.join(", ")}` : "none late"}
          </strong>
          <span className="muted small">
            Closed by {card.closed_by}, {format.dateTime(card.closed_at)}
          </span>
        </div>
      </div>
      <ul className="plain-list stack tight">
        {card.marks.map(({ outcome, met }) => {
          const Mark = met ? Check : X;
          return (
            <li key={outcome} className="logistics-card-line" data-tone={met ? "ok" : "danger"}>
              <Mark className="logistics-status" role="img" aria-label={met ? "Met:" : "Not met:"} />
              {outcome}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
