import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useOpen } from "../api";
import { Badge, type Column, humanize, IconButton, plural, Table, useFormat } from "../ui";
import { Due, OrderBadge, PriorityBadge, priorities, To } from "./labels";
import { MaintenanceDialog } from "./MaintenanceDialog";
import type { CaseLine, OrderLine, Task } from "./types";

interface ListProps<Row> {
  rows: readonly Row[];
  empty: ReactNode;
  /** Leaves out the asset's column, on the asset's own page. */
  ofOneAsset?: boolean;
}

function Id({ id }: { id: string }) {
  return (
    <span className="nowrap">
      <To id={id} />
    </span>
  );
}

function assetColumn<Row extends { tag: string }>(ofOneAsset?: boolean): Column<Row>[] {
  const cell = (row: Row) => <span className="nowrap">{row.tag}</span>;
  return ofOneAsset ? [] : [{ header: "Asset", cell, sort: (row) => row.tag }];
}

export function CaseTable({ rows, empty, ofOneAsset }: ListProps<CaseLine>) {
  const open = useOpen();
  const columns: Column<CaseLine>[] = [
    { header: "Case", cell: (row) => <Id id={row.id} />, sort: (row) => row.id },
    {
      header: "Incident",
      cell: (row) => (
        <>
          {row.title}
          {row.resolution && <p className="muted small">{row.resolution}</p>}
        </>
      ),
    },
    ...assetColumn<CaseLine>(ofOneAsset),
    {
      header: "Status",
      cell: (row) =>
        row.status === "open" ? <PriorityBadge priority={row.priority} /> : <Badge>Closed</Badge>,
      sort: (row) =>
        row.status === "open" ? priorities.findIndex(({ value }) => value === row.priority) : -1,
    },
    { header: "Assigned to", cell: (row) => row.assignee ?? "–", sort: (row) => row.assignee ?? "" },
    { header: "Due", cell: (row) => <Due due={row.due} overdue={row.overdue} />, sort: (row) => row.due },
  ];
  return (
    <Table
      label="Cases"
      {...{ columns, rows, empty }}
      rowKey={(row) => row.id}
      onSelect={(row) => open("assets", row.id)}
    />
  );
}

export function OrderTable({ rows, empty, ofOneAsset }: ListProps<OrderLine>) {
  const open = useOpen();
  const columns: Column<OrderLine>[] = [
    { header: "Order", cell: (row) => <Id id={row.id} />, sort: (row) => row.id },
    { header: "Work", cell: (row) => row.title },
    ...assetColumn<OrderLine>(ofOneAsset),
    { header: "Kind", cell: (row) => humanize(row.kind), sort: (row) => row.kind },
    { header: "Status", cell: (row) => <OrderBadge status={row.status} />, sort: (row) => row.status },
    { header: "Assigned to", cell: (row) => row.assignee ?? "–", sort: (row) => row.assignee ?? "" },
    { header: "Due", cell: (row) => <Due due={row.due} overdue={row.overdue} />, sort: (row) => row.due },
  ];
  return (
    <Table
      label="Work orders"
      {...{ columns, rows, empty }}
      rowKey={(row) => row.id}
      onSelect={(row) => open("assets", row.id)}
    />
  );
}

export function TaskTable({ rows, empty, ofOneAsset }: ListProps<Task>) {
  const format = useFormat();
  const [editing, setEditing] = useState<Task>();
  const columns: Column<Task>[] = [
    {
      header: "Task",
      cell: (row) => (ofOneAsset ? row.task : <To id={row.asset}>{row.task}</To>),
      sort: (row) => row.task,
    },
    ...assetColumn<Task>(ofOneAsset),
    { header: "Every", cell: ({ every }) => plural(every.count, every.unit) },
    {
      header: "Next due",
      cell: (row) => (
        <span className="row">
          {row.paused ? <Badge>Paused</Badge> : format.date(row.due)}
          {row.overdue && <Badge tone="danger">Overdue</Badge>}
        </span>
      ),
      sort: (row) => row.due,
    },
    { header: "Latest order", cell: (row) => (row.order ? <Id id={row.order} /> : "–") },
  ];
  if (ofOneAsset) {
    columns.push({
      header: "Edit",
      hideHeader: true,
      width: 40,
      cell: (row) => (
        <IconButton
          small
          icon={Pencil}
          label={`Edit ${row.task}`}
          needs="edit_maintenance"
          onClick={() => setEditing(row)}
        />
      ),
    });
  }
  return (
    <>
      <Table label="Recurring maintenance" {...{ columns, rows, empty }} rowKey={(row) => row.id} />
      {editing && (
        <MaintenanceDialog asset={editing.asset} task={editing} onClose={() => setEditing(undefined)} />
      )}
    </>
  );
}
