import { FlaskConical, Printer } from "lucide-react";
import { type Api, type Input, useRead, useSelection } from "../api";
import { DownloadLink, Empty, Loaded, ProposalCard, Section, useDebounced, useFormat } from "../ui";
import { ChangeForm } from "./ChangeForm";
import { useDraft } from "./draft";
import { ImpactReport } from "./ImpactReport";
import { usePendingChanges } from "./PendingChanges";
import { ProposeButton } from "./ProposeButton";
import { changeOf, newTrial, trialShape } from "./trial";

export function WhatIfTab({ summary: { proposals } }: { summary: Api.ScheduleSummary }) {
  const [activity] = useSelection("activity");
  const [trial = newTrial(activity), setTrial] = useDraft("trial", trialShape);
  const change = changeOf(trial);
  // A proposed change leaves the form, or once approved it would be tried on top of itself.
  const onProposed = () => setTrial(undefined);
  const { ticked, list } = usePendingChanges();
  const changes = change ? [...ticked, { ...change, name: "This trial" }] : ticked;
  const settled = useDebounced(JSON.stringify(changes), 250);
  const input: Input<"try_schedule_change"> = { changes: JSON.parse(settled), risk: true, path_limit: 40 };
  const read = useRead("try_schedule_change", input.changes.length > 0 ? input : null, {
    keepPrevious: true,
  });

  return (
    <div className="schedule-sheet schedule-split">
      <div className="schedule-form">
        {list}
        <ChangeForm value={trial} onChange={setTrial} />
      </div>
      <div className="schedule-form">
        {proposals.map((id) => (
          <ProposalCard key={id} id={id} />
        ))}
        {changes.length === 0 ? (
          <Empty icon={FlaskConical} title="Try a change without saving it">
            Choose an activity and give the days of added work or lead time. The whole network is scheduled
            again, so float and calendars count.
          </Empty>
        ) : (
          <Section
            title="Time impact"
            actions={
              read.data && (
                <>
                  <DownloadLink action="print_time_impact" input={{ changes: input.changes }} icon={Printer}>
                    PDF
                  </DownloadLink>
                  {change && <ProposeButton change={change} onProposed={onProposed} />}
                </>
              )
            }
          >
            <Loaded read={read}>
              {({ impact, risk }) => (
                <>
                  <ImpactReport analysis={impact} />
                  {risk && <RiskShift risk={risk} />}
                </>
              )}
            </Loaded>
          </Section>
        )}
      </div>
    </div>
  );
}

function RiskShift({ risk }: { risk: Api.ScheduleRiskShift }) {
  const { date, number } = useFormat();
  return (
    <p className="muted">
      Over {number(risk.runs)} simulated runs, P50 goes from {date(risk.p50_before)} to {date(risk.p50)}, and
      P80 from {date(risk.p80_before)} to {date(risk.p80)}.
    </p>
  );
}
