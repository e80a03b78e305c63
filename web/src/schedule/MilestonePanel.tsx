import { useState } from "react";
import { type Api, useAct, useSelection } from "../api";
import { Badge, Button, Facts, FormDialog, plural, Section, useFormat } from "../ui";
import { ActivityPicker } from "./ActivityPicker";
import { useMay } from "./roles";
import { daysBetween, signedDays } from "./time";

interface Props {
  summary: Api.ScheduleSummary;
  version: number;
}

/** The forecast at a glance, while no activity is selected. */
export function MilestonePanel({ summary, version }: Props) {
  const format = useFormat();
  const may = useMay();
  const [choosing, setChoosing] = useState(false);
  const { finish, baseline_finish: planned } = summary;
  return (
    <>
      <Section title="Forecast">
        <Facts
          facts={[
            ["Finish", format.date(finish)],
            ["Baseline", planned ? format.date(planned) : "None. Name one under Updates."],
            ...(planned && finish ? [["Against it", signedDays(daysBetween(planned, finish))] as const] : []),
            [
              "Finished",
              `${format.number(summary.complete)} of ${plural(summary.activities, "activity", "activities")}`,
            ],
            ["Critical", format.number(summary.critical)],
          ]}
        />
      </Section>
      <Section
        title="Contract milestones"
        actions={
          may.manage && (
            <Button small variant="quiet" onClick={() => setChoosing(true)}>
              Choose
            </Button>
          )
        }
      >
        <ul className="plain-list schedule-list">
          {summary.milestones.map((milestone) => (
            <Milestone key={milestone.code} milestone={milestone} />
          ))}
        </ul>
        {summary.milestones.length === 0 && (
          <p className="muted">No milestone has a required date or ends the logic.</p>
        )}
      </Section>
      <p className="muted small">Select an activity to see why it falls on its dates.</p>
      {choosing && <ContractDialog summary={summary} version={version} onClose={() => setChoosing(false)} />}
    </>
  );
}

function Milestone({ milestone }: { milestone: Api.ScheduleContractMilestone }) {
  const format = useFormat();
  const [, select] = useSelection("activity");
  const late = milestone.due ? daysBetween(milestone.due, milestone.forecast) : 0;
  return (
    <li>
      <button type="button" className="schedule-jump grow" onClick={() => select(milestone.code)}>
        <strong>{milestone.name}</strong>
        <span className="muted activity-offer-detail">
          {format.date(milestone.forecast)}
          {milestone.due && ` · required ${format.date(milestone.due)}`}
        </span>
      </button>
      {late > 0 && <Badge tone="danger">{plural(late, "day")} late</Badge>}
      {late <= 0 && milestone.reached && <Badge tone="ok">Reached</Badge>}
      {late <= 0 && !milestone.reached && (
        <Badge tone={milestone.float_days > 0 ? "neutral" : "warn"}>
          {format.number(milestone.float_days, 1)} d float
        </Badge>
      )}
    </li>
  );
}

function ContractDialog({ summary, version, onClose }: Props & { onClose: () => void }) {
  const save = useAct("set_contract_milestones");
  const [completion, setCompletion] = useState(summary.completion ? [summary.completion] : []);
  const [milestones, setMilestones] = useState(summary.milestones.map(({ code }) => code));
  return (
    <FormDialog
      title="Contract milestones"
      submitLabel="Save"
      act={save}
      onClose={onClose}
      onSubmit={() =>
        save.run({ schedule: "SCHEDULE", expected_version: version, completion: completion[0], milestones })
      }
    >
      <ActivityPicker
        label="Completion"
        single
        value={completion}
        onChange={setCompletion}
        hint="Delay is measured here. With none, it is measured at the last activity."
      />
      <ActivityPicker
        label="Reported in every analysis"
        milestones
        value={milestones}
        onChange={setMilestones}
        hint="With none, every milestone that has a required date or no successor."
      />
    </FormDialog>
  );
}
