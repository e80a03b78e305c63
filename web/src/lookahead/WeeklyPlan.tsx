import { ChevronLeft, ChevronRight, ListPlus } from "lucide-react";
import { useState } from "react";
import { type Input, type Result, toast, useAct, useMay, useRead, useSelection } from "../api";
import {
  ActionButton,
  Badge,
  Button,
  type Column,
  Empty,
  FormDialog,
  humanize,
  IconButton,
  Loaded,
  optionsOf,
  plural,
  Section,
  Select,
  StandingBadge,
  Stat,
  Stats,
  Table,
  TextField,
  type Tone,
  useFields,
  useFormat,
} from "../ui";
import { PackageLink } from "./parts";
import { addDays, percentOf } from "./words";

type Plan = Result<"get_weekly_plan">;
type Line = Plan["commitments"][number];
type Variance = NonNullable<Input<"score_commitment">["variance"]>;

const variances: Variance[] = [
  "prerequisite work",
  "design information",
  "submittal",
  "material",
  "labour",
  "equipment",
  "space",
  "inspection or permit",
  "weather",
  "changed priority",
  "rework",
  "over-commitment",
  "safety stop",
];
const tones: Partial<Record<Line["status"], Tone>> = { promised: "accent", done: "ok", missed: "danger" };
const at = (line: Line) => ({ commitment: line.id, expected_version: line.version });

function Missed({ line, onClose }: { line: Line; onClose: () => void }) {
  const score = useAct("score_commitment");
  const { values, bind } = useFields({ variance: undefined as Variance | undefined, note: "" });
  const submit = () => score.run({ ...at(line), done: false, ...values });
  return (
    <FormDialog
      title={`Why ${line.package} was not finished`}
      submitLabel="Save"
      act={score}
      onClose={onClose}
      onSubmit={submit}
    >
      <Select label="Reason for variance" required options={optionsOf(variances)} {...bind("variance")} />
      <TextField label="Note" rows={2} {...bind("note")} />
    </FormDialog>
  );
}

function Controls({ line, over }: { line: Line; over?: boolean }) {
  const may = useMay();
  const [missing, setMissing] = useState(false);
  if (line.status === "drafted" || line.status === "declined") {
    if (!may("answer_commitment") || over) return null;
    return (
      <div className="row end">
        <ActionButton small action="answer_commitment" input={{ ...at(line), promise: true }}>
          Promise
        </ActionButton>
        {line.status === "declined" && (
          <ActionButton small variant="quiet" action="remove_weekly_draft" input={at(line)}>
            Remove
          </ActionButton>
        )}
        {line.status === "drafted" && (
          <ActionButton
            small
            variant="quiet"
            action="answer_commitment"
            input={{ ...at(line), promise: false }}
          >
            Decline
          </ActionButton>
        )}
      </div>
    );
  }
  if (!may("score_commitment")) return null;
  const variant = line.status === "promised" ? undefined : "quiet";
  return (
    <div className="row end">
      {line.status !== "done" && (
        <ActionButton small variant={variant} action="score_commitment" input={{ ...at(line), done: true }}>
          Mark done
        </ActionButton>
      )}
      {line.status !== "missed" && (
        <Button small variant={variant} onClick={() => setMissing(true)}>
          Mark missed
        </Button>
      )}
      {missing && <Missed line={line} onClose={() => setMissing(false)} />}
    </div>
  );
}

function columnsFor(plan: Plan): Column<Line>[] {
  return [
    {
      header: "Task",
      sort: (line) => line.trade ?? "",
      cell: (line) => (
        <>
          <PackageLink id={line.package}>{line.task}</PackageLink>
          <div className="muted small">{[line.package, line.trade].filter(Boolean).join(" · ")}</div>
        </>
      ),
    },
    {
      header: "Status and reason",
      cell: (line) => (
        <div className="lookahead-marks">
          {line.by_agent ? (
            <StandingBadge standing="prepared">Drafted by agent</StandingBadge>
          ) : (
            <Badge tone={tones[line.status]}>{humanize(line.status)}</Badge>
          )}
          {line.warning && <Badge tone="danger">Now {line.warning.split(" ")[0]}</Badge>}
          <span className="small">
            {[line.variance && humanize(line.variance), line.note].filter(Boolean).join(": ")}
          </span>
        </div>
      ),
    },
    { header: "Actions", hideHeader: true, cell: (line) => <Controls line={line} over={plan.over} /> },
  ];
}

function Scores({ plan: { score, unscored, constraints_removed: removed } }: { plan: Plan }) {
  const { complete, made_ready: ready, anticipated } = score;
  return (
    <Stats>
      <Stat
        label="Percent plan complete"
        value={unscored === complete.whole ? "–" : percentOf(complete)}
        note={`${complete.part} of ${plural(complete.whole, "promise")} kept${unscored ? `; ${unscored} not yet scored` : ""}`}
      />
      <Stat
        label="Tasks made ready"
        value={percentOf(ready)}
        note={`${ready.part} of the ${ready.whole} in the earlier lookahead were promised`}
      />
      <Stat
        label="Tasks anticipated"
        value={percentOf(anticipated)}
        note={`${anticipated.part} of ${plural(anticipated.whole, "promise")} had been in it`}
      />
      <Stat
        label="Constraints removed on time"
        value={percentOf(removed)}
        note={`${removed.part} of ${removed.whole} needed in this week`}
      />
    </Stats>
  );
}

function Backlog({ plan }: { plan: Plan }) {
  const may = useMay();
  if (plan.backlog.length === 0) return null;
  const add = (id: string) => (
    <ActionButton small action="draft_weekly_plan" input={{ week: plan.week, packages: [id] }}>
      Add to the plan
    </ActionButton>
  );
  return (
    <Section title="Workable backlog">
      <Table
        label="Workable backlog"
        rows={plan.backlog}
        rowKey={({ id }) => id}
        columns={[
          {
            header: "Reviewable, and not on this plan",
            cell: ({ id, title }) => <PackageLink id={id}>{`${title} (${id})`}</PackageLink>,
          },
          {
            header: "Actions",
            hideHeader: true,
            numeric: true,
            cell: ({ id }) => may("draft_weekly_plan") && add(id),
          },
        ]}
      />
    </Section>
  );
}

export function WeeklyPlan() {
  const [week, setWeek] = useSelection("week");
  const read = useRead("get_weekly_plan", { week }, { keepPrevious: true });
  const format = useFormat();
  const may = useMay();
  return (
    <Loaded read={read}>
      {(plan) => (
        <>
          <div className="page-toolbar">
            <IconButton
              icon={ChevronLeft}
              label="The week before"
              onClick={() => setWeek(addDays(plan.week, -7))}
            />
            <strong>Week of {format.date(plan.week)}</strong>
            <IconButton
              icon={ChevronRight}
              label="The week after"
              onClick={() => setWeek(addDays(plan.week, 7))}
            />
            {may("draft_weekly_plan") && !plan.over && (
              <ActionButton
                icon={ListPlus}
                action="draft_weekly_plan"
                input={{ week: plan.week }}
                onDone={({ added, left_out = [] }) =>
                  toast(`Drafted ${plural(added.length, "task")}; left out ${left_out.length} not ready.`)
                }
              >
                Draft from ready work
              </ActionButton>
            )}
          </div>
          <div className="lookahead-view">
            <Scores plan={plan} />
            <Table
              label="Weekly work plan"
              columns={columnsFor(plan)}
              rows={plan.commitments}
              rowKey={({ id }) => id}
              empty={
                <Empty title="Nothing is planned for this week">
                  Draft it from ready work. Each foreman then promises or declines.
                </Empty>
              }
            />
            <Backlog plan={plan} />
            <p className="muted small">
              A task counts only when it is wholly finished. These figures measure the plan, never a person.
            </p>
          </div>
        </>
      )}
    </Loaded>
  );
}
