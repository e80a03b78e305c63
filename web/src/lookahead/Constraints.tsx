import { AlarmClock, Check, Plus, X } from "lucide-react";
import { useState } from "react";
import { useAct, useMay, useRead, useSelection } from "../api";
import {
  Badge,
  Button,
  type Column,
  Empty,
  Facts,
  Form,
  humanize,
  IconButton,
  ItemLink,
  Loaded,
  Notice,
  optionsOf,
  ReasonDialog,
  Section,
  Segmented,
  Table,
  TextField,
  useFormat,
} from "../ui";
import { EditConstraint, NewConstraint } from "./ConstraintForm";
import { AsKnownOn, PackageLinks, PastNotice } from "./parts";
import { scopeInWords } from "./ScopeField";
import { type Constraint, shortDay } from "./words";

const statuses = ["open", "resolved", "all"] as const;

function Status({ constraint: { status, alarm, advisory } }: { constraint: Constraint }) {
  return (
    <div className="lookahead-marks">
      {status === "open" ? (
        <Badge tone="warn">Not acknowledged</Badge>
      ) : (
        <Badge tone={status === "resolved" ? "ok" : "neutral"}>{humanize(status)}</Badge>
      )}
      {alarm && (
        <Badge tone="danger" icon={AlarmClock}>
          {humanize(alarm)}
        </Badge>
      )}
      {advisory && <Badge>Does not block</Badge>}
    </div>
  );
}

const columns: Column<Constraint>[] = [
  {
    header: "Constraint",
    sort: ({ id }) => id,
    cell: ({ id, title }) => (
      <>
        <strong>{title}</strong>
        <div className="muted small">{id}</div>
      </>
    ),
  },
  { header: "Owner", sort: ({ owner }) => owner, cell: ({ owner }) => owner },
  {
    header: "Needed by",
    sort: (row) => row.needed_by ?? "",
    cell: (row) => <span className="nowrap">{shortDay(row.needed_by)}</span>,
  },
  { header: "Promised", cell: (row) => <span className="nowrap">{shortDay(row.promised)}</span> },
  { header: "Status", sort: (row) => row.alarm ?? row.status, cell: (row) => <Status constraint={row} /> },
  { header: "Covers", cell: (row) => <PackageLinks ids={row.packages} more={row.more_packages} /> },
];

export function ConstraintLog() {
  const [on] = useSelection("on");
  const [chosen, choose] = useSelection("status");
  const [selected, select] = useSelection("constraint");
  const [raising, setRaising] = useState(false);
  const [cursor, setCursor] = useState<string>();
  const may = useMay();
  const status = statuses.find((one) => one === chosen) ?? "open";
  const read = useRead("list_constraints", { on, status, limit: 500, cursor }, { keepPrevious: true });
  function show(next: string) {
    setCursor(undefined);
    choose(next);
  }
  return (
    <>
      <div className="page-toolbar">
        <Segmented label="Show" value={status} onChange={show} options={optionsOf(statuses)} />
        {may("raise_constraint") && !on && (
          <Button icon={Plus} onClick={() => setRaising(true)}>
            Raise a constraint
          </Button>
        )}
        <span className="grow" />
        <AsKnownOn />
      </div>
      <div className="lookahead-view">
        <PastNotice />
        <Loaded read={read}>
          {({ constraints, next_cursor }) => (
            <>
              <Table
                label="Constraint log"
                columns={columns}
                rows={constraints}
                rowKey={({ id }) => id}
                selected={selected}
                onSelect={({ id }) => select(id)}
                empty={
                  <Empty title="No constraints here">Raise one, or import your log under Registers.</Empty>
                }
              />
              {(next_cursor || cursor) && (
                <Button onClick={() => setCursor(next_cursor)}>
                  {next_cursor ? "Show the next 500" : "Back to the first"}
                </Button>
              )}
            </>
          )}
        </Loaded>
      </div>
      {raising && <NewConstraint onClose={() => setRaising(false)} />}
    </>
  );
}

function Acknowledge({ constraint, version }: { constraint: Constraint; version: number }) {
  const acknowledge = useAct("acknowledge_constraint");
  const [promised, setPromised] = useState(constraint.promised ?? "");
  return (
    <Form
      act={acknowledge}
      submitLabel={constraint.status === "open" ? "Acknowledge" : "Change the promise"}
      onSubmit={() =>
        acknowledge.run({
          constraint: constraint.id,
          expected_version: version,
          promised: promised || undefined,
        })
      }
    >
      <TextField label="It will be cleared by" type="date" value={promised} onChange={setPromised} />
    </Form>
  );
}

function Controls({ constraint }: { constraint: Constraint }) {
  const resolve = useAct("resolve_constraint");
  const [open, setOpen] = useState<"edit" | "resolve">();
  const { id, detail } = constraint;
  const close = () => setOpen(undefined);
  if (!detail) return null;
  return (
    <>
      {detail.may_acknowledge && <Acknowledge constraint={constraint} version={detail.version} />}
      <div className="row end">
        {detail.may_edit && <Button onClick={() => setOpen("edit")}>Edit</Button>}
        {detail.may_resolve && (
          <Button icon={Check} onClick={() => setOpen("resolve")}>
            Resolve
          </Button>
        )}
      </div>
      {open === "edit" && <EditConstraint constraint={constraint} onClose={close} />}
      {open === "resolve" && (
        <ReasonDialog
          title={`Resolve ${id}`}
          submitLabel="Resolve"
          label="How it was cleared"
          act={resolve}
          onClose={close}
          onSubmit={(reason) => resolve.run({ constraint: id, expected_version: detail.version, reason })}
        />
      )}
    </>
  );
}

export function ConstraintPanel({ id }: { id: string }) {
  const [on] = useSelection("on");
  const [, select] = useSelection("constraint");
  const read = useRead("list_constraints", { on, constraint: id, status: "all", detail: true });
  const format = useFormat();
  const stamp = (at?: string, by?: string) => at && `${format.dateTime(at)}, ${by}`;
  return (
    <Loaded read={read}>
      {({ constraints: [constraint] }) => {
        if (!constraint?.detail)
          return <Notice>There is no constraint {id} that you can see on this day.</Notice>;
        const { detail } = constraint;
        return (
          <Section
            title={id}
            actions={<IconButton icon={X} label="Close" onClick={() => select(undefined)} />}
          >
            <div className="stack">
              <strong>{constraint.title}</strong>
              <Status constraint={constraint} />
              <Facts
                facts={[
                  ["Owner", constraint.owner],
                  ["Kind", detail.kind && humanize(detail.kind)],
                  ["Holds up", detail.scopes.map(scopeInWords).join("; ")],
                  ["Comes from", detail.origin && <ItemLink item={detail.origin} />],
                  ["Evidence", detail.evidence],
                  ["Raised", format.dateTime(detail.raised)],
                  ["Needed by", constraint.needed_by && format.date(constraint.needed_by)],
                  ["Acknowledged", stamp(detail.acknowledged, detail.acknowledged_by)],
                  ["Resolved", stamp(detail.resolved, detail.resolved_by)],
                  ["How", detail.resolution],
                ]}
              />
              <Controls constraint={constraint} />
            </div>
          </Section>
        );
      }}
    </Loaded>
  );
}
