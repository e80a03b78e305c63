import { Wand2 } from "lucide-react";
import { useState } from "react";
import { useAct, useRead } from "../api";
import { Button, RefusalNotice, Section, Stat, Stats, TextField, useDebounced, useFormat } from "../ui";
import { Findings, VerdictBadge } from "./Checks";
import { type Decision, delayWords } from "./decision";
import type { RouteDraft } from "./routeDraft";

interface RouteEditorProps {
  decision: Decision;
  draft: RouteDraft;
  onChange: (draft: RouteDraft | undefined) => void;
  onSaved: (option: string | undefined) => void;
}

const checkAfterMilliseconds = 150;

/** The checks and the price of a route, following its corners as they are moved. */
export function RouteEditor({ decision, draft, onChange, onSaved }: RouteEditorProps) {
  const format = useFormat();
  const { option, ...way } = draft;
  const { route, section, moves } = useDebounced(draft, checkAfterMilliseconds);
  const input = { decision: decision.decision, route, section, moves, detail: "full" } as const;
  const check = useRead("check_route", input, { keepPrevious: true });
  const origin = decision.full.options.find(({ id }) => id === option);
  const [title, setTitle] = useState(origin?.title ?? "Route drawn by hand");
  const revise = useAct("revise_resolution_option");
  const add = useAct("add_resolution_option");
  const judged = check.refusal ? undefined : check.data;
  const nearest = judged?.nearest?.route && { ...judged.nearest, route: judged.nearest.route };
  const passes = judged !== undefined && judged.verdict !== "fail";

  async function save(asNew: boolean) {
    const reply =
      option && !asNew
        ? await revise.run({ ...decision.at, option, title, ...way })
        : await add.run({ ...decision.at, title, ...way });
    if (!reply.ok) return;
    onSaved(reply.result.options[0]?.id);
    onChange(undefined);
  }

  return (
    <Section
      title={option ? `Route of option ${option}` : "New route"}
      actions={judged && <VerdictBadge verdict={judged.verdict} />}
    >
      <p className="muted small">
        Drag a corner on the plan or in section, or tab to it and use the arrow keys. The square handle moves
        the middle leg and keeps the bends.
      </p>
      <TextField label="Title" maxLength={100} value={title} onChange={setTitle} />
      <RefusalNotice refusal={check.refusal} />
      {judged && (
        <Stats>
          <Stat label="Cost" value={format.money(judged.cost)} />
          <Stat label="Finish" value={delayWords(judged.delay_days)} />
        </Stats>
      )}
      <div className="row">
        {option && (
          <Button variant="primary" disabled={!passes} pending={revise.pending} onClick={() => save(false)}>
            Save route
          </Button>
        )}
        <Button
          variant={option ? "plain" : "primary"}
          disabled={!passes}
          pending={add.pending}
          onClick={() => save(true)}
        >
          Save as new option
        </Button>
        <Button variant="quiet" onClick={() => onChange(undefined)}>
          Cancel
        </Button>
      </div>
      {nearest && !nearest.twin && (
        <div className="row">
          <Button
            icon={Wand2}
            onClick={() =>
              onChange({ option, route: nearest.route, section: nearest.section, moves: nearest.moves })
            }
          >
            Use the nearest route that passes
          </Button>
        </div>
      )}
      <div role="status">{judged?.report && <Findings findings={judged.report.checks} />}</div>
    </Section>
  );
}
