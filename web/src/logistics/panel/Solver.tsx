import { WandSparkles } from "lucide-react";
import { useState } from "react";
import { useAct, useSelection } from "../../api";
import { Author, Button, Checkbox, Progress, RefusalNotice, Section, Select } from "../../ui";
import type { PanelProps } from "./Panel";

const limits = ["2", "10", "30"].map((value) => ({ value, label: `Up to ${value} s` }));

/** The solver's button, and the orders that anyone has compared at this version. */
export function Solver({ shift, shown }: Pick<PanelProps, "shift" | "shown">) {
  const solve = useAct("optimize_schedule");
  const [picked, pick] = useSelection("comparison");
  const [seconds, setSeconds] = useState("2");
  const [choices, setChoices] = useState<Record<string, boolean>>({});
  const feared = (shift.board.disruptions ?? [])
    .map(({ name }) => name)
    .filter((name) => !shift.struck.includes(name));
  const isChosen = (name: string) => choices[name] ?? !shift.recorded;

  function show(comparison: string) {
    shown.reset();
    pick(comparison);
  }
  async function search() {
    const chosen = feared.filter(isChosen);
    const reply = await solve.run({
      shift: shift.id,
      seconds: Number(seconds),
      disruptions: chosen.length > 0 ? chosen : ["none"],
    });
    if (reply.ok) show(reply.result.comparison);
  }

  return (
    <Section title="Solver">
      {feared.length > 0 && (
        <fieldset className="field-group">
          <legend>Plan for the worst of</legend>
          {feared.map((name) => (
            <Checkbox
              key={name}
              label={name}
              value={isChosen(name)}
              onChange={(on) => setChoices({ ...choices, [name]: on })}
            />
          ))}
        </fieldset>
      )}
      <div className="row">
        <Button icon={WandSparkles} pending={solve.pending} onClick={search}>
          Find the best order
        </Button>
        <Select label="Time limit" hideLabel options={limits} value={seconds} onChange={setSeconds} />
      </div>
      {solve.pending && <Progress label="Searching…" onCancel={solve.cancel} />}
      <RefusalNotice refusal={solve.refusal} />
      {shift.comparisons.length > 0 && (
        <ul className="plain-list stack tight small" aria-label="Compared orders">
          {shift.comparisons.slice(0, 6).map(({ id, order, by }) => (
            <li key={id} className="logistics-card-line">
              <Button small variant="quiet" aria-pressed={id === picked} onClick={() => show(id)}>
                {id}
              </Button>
              <span className="truncate grow">{order.slice(0, 20).join(", ")}</span>
              <span className="muted nowrap">
                <Author author={by} />
              </span>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
