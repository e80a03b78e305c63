import { useState } from "react";
import { type Api, useAct, useMay } from "../api";
import { Badge, Button, FormDialog, plural, Section, Stat, Stats, Table, useFormat } from "../ui";
import { ActivityLink } from "./ActivityLink";
import { ActivityPicker } from "./ActivityPicker";
import { daysBetween, signedDays } from "./time";

interface Props {
  summary: Api.ScheduleSummary;
  version: number;
}

/** The forecast against the baseline and the contract. */
export function MilestonesTab({ summary, version }: Props) {
  const format = useFormat();
  const may = useMay();
  const [choosing, setChoosing] = useState(false);
  const { finish, baseline_finish: planned } = summary;
  const slip = planned && finish ? daysBetween(planned, finish) : undefined;
  return (
    <div className="schedule-sheet">
      <Stats>
        <Stat label="Forecast finish" value={format.date(finish)} />
        <Stat
          label="Against the baseline"
          value={slip === undefined ? "No baseline" : signedDays(slip)}
          note={planned ? `which ends ${format.date(planned)}` : "Name one under Updates."}
          tone={slip && slip > 0 ? "warn" : undefined}
        />
        <Stat
          label="Finished"
          value={format.number(summary.complete)}
          note={`of ${plural(summary.activities, "activity", "activities")}`}
        />
        <Stat label="Critical" value={format.number(summary.critical)} />
      </Stats>
      <Section
        title="Contract milestones"
        actions={
          may("set_contract_milestones") && (
            <Button small onClick={() => setChoosing(true)}>
              Choose milestones
            </Button>
          )
        }
      >
        <Table
          label="Contract milestones"
          rows={summary.milestones}
          rowKey={(row) => row.code}
          empty={
            <p className="muted">
              No milestone has a required date or ends the logic. A manager can choose some.
            </p>
          }
          columns={[
            {
              header: "Milestone",
              cell: (row) => (
                <span className="row">
                  <ActivityLink code={row.code} name={row.name} />
                  {row.code === summary.completion && <Badge tone="accent">Completion</Badge>}
                </span>
              ),
            },
            { header: "Baseline", cell: (row) => format.date(row.baseline) },
            { header: "Forecast", cell: (row) => format.date(row.forecast) },
            { header: "Required", cell: (row) => format.date(row.due) },
            { header: "Standing", cell: (row) => <Standing milestone={row} /> },
          ]}
        />
      </Section>
      {choosing && <ContractDialog summary={summary} version={version} onClose={() => setChoosing(false)} />}
    </div>
  );
}

function Standing({ milestone }: { milestone: Api.ScheduleContractMilestone }) {
  const late = milestone.due ? daysBetween(milestone.due, milestone.forecast) : 0;
  if (late > 0) return <Badge tone="danger">{plural(late, "day")} late</Badge>;
  if (milestone.reached) return <Badge tone="ok">Reached</Badge>;
  return (
    <Badge tone={milestone.float_days > 0 ? "neutral" : "warn"}>
      {plural(milestone.float_days, "day")} of float
    </Badge>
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
