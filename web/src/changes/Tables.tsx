import { AlarmClock, FileSignature, GitFork } from "lucide-react";
import { useState } from "react";
import { type Api, useRead } from "../api";
import { useCompanyName } from "../contract/companies";
import { type Phase, phases } from "../decisions/decision";
import {
  Badge,
  Button,
  Empty,
  humanize,
  ItemLink,
  Loaded,
  Section,
  Segmented,
  Table,
  useFormat,
} from "../ui";
import { ClockBadge, ClockNotice } from "./Clocks";
import { PaperBadge } from "./PaperBadge";
import { kindNames, payerNames } from "./words";

const filters = [
  { value: "all", label: "All" },
  { value: "open", label: "Waiting" },
] as const;
const waiting = ["draft", "issued", "revise", "proceeding", "accepted", "acknowledged"];

export function PaperTable() {
  const format = useFormat();
  const companyName = useCompanyName();
  const [filter, setFilter] = useState<"all" | "open">("all");
  const [cursor, setCursor] = useState<string>();
  const read = useRead("list_papers", {
    limit: 200,
    cursor,
    status: filter === "open" ? waiting : undefined,
  });
  return (
    <div className="stack">
      <div className="row">
        <Segmented
          label="Show"
          options={filters}
          value={filter}
          onChange={(next) => {
            setFilter(next);
            setCursor(undefined);
          }}
        />
      </div>
      <Loaded read={read}>
        {({ papers, next_cursor }) => (
          <>
            <Table
              label="Papers"
              rows={papers}
              rowKey={(paper) => paper.id}
              empty={
                <Empty icon={FileSignature} title="No papers here">
                  Draft an RFI or a notice, or approve a decision to get its change order.
                </Empty>
              }
              columns={[
                {
                  header: "Number",
                  sort: (paper) => paper.number,
                  cell: (paper) => <span className="nowrap">{paper.number}</span>,
                },
                { header: "Title", cell: (paper) => <ItemLink item={{ ...paper, page: "changes" }} /> },
                {
                  header: "Kind",
                  sort: (paper) => paper.kind,
                  cell: ({ kind, company }) => (
                    <>
                      {kindNames[kind]}
                      {company && <p className="muted small">{companyName(company)}</p>}
                    </>
                  ),
                },
                {
                  header: "Status",
                  sort: (paper) => paper.status,
                  cell: ({ status }) => <PaperBadge status={status} />,
                },
                { header: "Held by", cell: (paper) => paper.held_by?.map(humanize).join(", ") },
                {
                  header: "Due",
                  sort: (paper) => paper.due ?? "9",
                  cell: ({ due, overdue }) =>
                    due && (
                      <span className="nowrap">
                        {format.date(due)} {overdue && <Badge tone="danger">Overdue</Badge>}
                      </span>
                    ),
                },
                {
                  header: "Amount",
                  numeric: true,
                  sort: (paper) => Number(paper.amount ?? 0),
                  cell: ({ amount }) => amount && format.money(amount),
                },
              ]}
            />
            <div className="row end">
              {cursor && <Button onClick={() => setCursor(undefined)}>Newest</Button>}
              {next_cursor && <Button onClick={() => setCursor(next_cursor)}>Older</Button>}
            </div>
          </>
        )}
      </Loaded>
    </div>
  );
}

export function ChangeLog({ log: { decisions, other_changes: others } }: { log: Api.PaperLog }) {
  return (
    <div className="stack loose">
      {(decisions.length > 0 || !others) && <DecisionTable decisions={decisions} />}
      {others && (
        <Section title="Changes with no decision">
          <OtherChangeTable others={others} />
        </Section>
      )}
    </div>
  );
}

function OtherChangeTable({ others }: { others: Api.PaperOtherChange[] }) {
  const format = useFormat();
  return (
    <Table
      label="Changes with no decision"
      rows={others}
      rowKey={(change) => change.id}
      columns={[
        {
          header: "Paper",
          sort: (change) => change.number,
          cell: (change) => (
            <ItemLink item={{ ...change, kind: "paper", page: "changes" }}>
              <span className="muted nowrap">{change.number}</span> {change.title}
            </ItemLink>
          ),
        },
        { header: "Status", cell: ({ status }) => <PaperBadge status={status} /> },
        {
          header: "Amount",
          numeric: true,
          sort: (change) => Number(change.amount),
          cell: (change) => format.money(change.amount),
        },
        { header: "Days", numeric: true, cell: (change) => change.days ?? "Reserved" },
      ]}
    />
  );
}

function DecisionTable({ decisions }: { decisions: Api.ChangesDecision[] }) {
  const format = useFormat();
  return (
    <Table
      label="Change log"
      rows={decisions}
      rowKey={(entry) => entry.id}
      empty={
        <Empty icon={GitFork} title="No changes yet">
          Each decision appears here with its price, and so does each priced paper with no decision.
        </Empty>
      }
      columns={[
        {
          header: "Decision",
          sort: (entry) => entry.id,
          cell: (entry) => (
            <ItemLink item={entry}>
              <span className="muted nowrap">{entry.id}</span> {entry.title}
            </ItemLink>
          ),
        },
        { header: "Phase", cell: (entry) => phases[entry.phase as Phase].label },
        { header: "Paid by", cell: ({ payer }) => payer && payerNames[payer] },
        { header: "Estimated", numeric: true, cell: (entry) => format.money(entry.estimated) },
        {
          header: "Current",
          numeric: true,
          sort: (entry) => Number(entry.cost ?? 0),
          cell: (entry) => format.money(entry.cost),
        },
        { header: "Days", numeric: true, cell: (entry) => (entry.cost ? (entry.days ?? "Reserved") : "") },
        { header: "Change order", cell: (entry) => entry.order },
      ]}
    />
  );
}

export function ClockTable({ clocks }: { clocks: Api.ChangesClock[] }) {
  const format = useFormat();
  return (
    <Table
      label="Notice clocks"
      rows={clocks}
      rowKey={(clock) => `${clock.about.id} ${clock.period}`}
      empty={
        <Empty icon={AlarmClock} title="No clock is running">
          One starts on the day that a condition is found, for each notice period in the contract.
        </Empty>
      }
      columns={[
        { header: "Condition", cell: (clock) => <ItemLink item={clock.about} /> },
        { header: "Notice", cell: ({ period, clause }) => (clause ? `${period} (${clause})` : period) },
        { header: "First seen", cell: (clock) => format.date(clock.found) },
        { header: "Last day", sort: (clock) => clock.due, cell: (clock) => format.date(clock.due) },
        { header: "State", cell: (clock) => <ClockBadge clock={clock} /> },
        { header: "Paper", cell: (clock) => <ClockNotice clock={clock} /> },
      ]}
    />
  );
}
