import { PackagePlus, Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, type Column, Facts, IconButton, Section, Table, useFormat } from "../../ui";
import type { Board, Disruption, Job, Quoted, Resource } from "../types";
import { between, describe, jobColumns, resourceColumns } from "./columns";
import { EditDialog, type EditProps } from "./EditDialog";
import { removeDisruption, removeJob, removeResource } from "./edits";
import { JobDialog } from "./JobDialog";
import { PackagesDialog } from "./PackagesDialog";
import { DisruptionDialog, ResourceDialog, ShiftDialog } from "./SiteDialogs";

/** The board as tables. Each change is saved at once. */
export function Builder({ board, quoted }: { board: Board; quoted: Quoted }) {
  // A dialog keeps the board and version that it opened on, so it cannot undo another's change unseen.
  const [dialog, open] = useState<ReactNode>();
  const format = useFormat();
  const edit: EditProps = { board, quoted, onClose: () => open(undefined) };

  function buttons<Row>(
    name: (row: Row) => string,
    editor: (row: Row) => ReactNode,
    without: (board: Board, row: Row) => Board,
  ): Column<Row> {
    const remover = (row: Row) => (
      <EditDialog
        danger
        title={`Remove ${name(row)}?`}
        submitLabel="Remove"
        result={() => without(board, row)}
        {...edit}
      >
        <p>Steps, links and disruptions that name it go too. The history keeps the board as it was.</p>
      </EditDialog>
    );
    return {
      header: "Change",
      hideHeader: true,
      width: 84,
      cell: (row) => (
        <div className="row end">
          <IconButton small icon={Pencil} label={`Edit ${name(row)}`} onClick={() => open(editor(row))} />
          <IconButton small icon={Trash2} label={`Remove ${name(row)}`} onClick={() => open(remover(row))} />
        </div>
      ),
    };
  }
  const opener = (label: string, dialog: ReactNode, icon = Plus) => (
    <Button small icon={icon} onClick={() => open(dialog)}>
      {label}
    </Button>
  );

  return (
    <>
      <Section title="Shift" actions={opener("Edit shift", <ShiftDialog {...edit} />, Pencil)}>
        <Facts
          facts={[
            ["Date", board.date && format.date(board.date)],
            ["Hours", between(board, board.start, board.end)],
            ["Objective", board.objective],
          ]}
        />
      </Section>
      <Section title="Resources" actions={opener("Add resource", <ResourceDialog {...edit} />)}>
        <Table
          label="Resources"
          rows={board.resources}
          rowKey={(resource) => resource.name}
          columns={[
            ...resourceColumns(board),
            buttons<Resource>(
              (row) => row.name,
              (row) => <ResourceDialog resource={row} {...edit} />,
              removeResource,
            ),
          ]}
        />
      </Section>
      <Section
        title="Deliveries"
        actions={
          <>
            {board.unit === "minutes" &&
              opener("From released packages", <PackagesDialog {...edit} />, PackagePlus)}
            {opener("Add delivery", <JobDialog {...edit} />)}
          </>
        }
      >
        <Table
          label="Deliveries"
          rows={board.jobs}
          rowKey={(job) => job.id}
          empty={
            <p className="muted">
              Add deliveries by hand, or book them from the Lookahead's released packages.
            </p>
          }
          columns={[
            ...jobColumns(board),
            buttons<Job>(
              (row) => row.id,
              (row) => <JobDialog job={row} {...edit} />,
              removeJob,
            ),
          ]}
        />
      </Section>
      <Section
        title="Disruptions to plan for"
        actions={opener("Add disruption", <DisruptionDialog {...edit} />)}
      >
        <Table
          label="Disruptions"
          rows={board.disruptions ?? []}
          rowKey={(disruption) => disruption.name}
          empty={<p className="muted">Name what could go wrong, and every order is tested against it.</p>}
          columns={[
            { header: "Disruption", cell: (disruption) => <strong>{disruption.name}</strong> },
            { header: "What happens", cell: (disruption) => describe(board, disruption) },
            buttons<Disruption>(
              (row) => row.name,
              (row) => <DisruptionDialog disruption={row} {...edit} />,
              removeDisruption,
            ),
          ]}
        />
      </Section>
      {dialog}
    </>
  );
}
