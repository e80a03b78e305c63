import { FileUp, GraduationCap, Plus, Truck } from "lucide-react";
import { useState } from "react";
import { type Result, useOpen, useRead } from "../api";
import {
  ActionButton,
  Button,
  Card,
  Empty,
  ItemLink,
  Loaded,
  Page,
  plural,
  Section,
  Table,
  useFormat,
} from "../ui";
import { Grades, PhaseBadge } from "./Badges";
import { ImportDialog } from "./builder/ImportDialog";
import { NewBoardDialog } from "./builder/NewBoardDialog";

type Summary = Result<"get_shifts">["shifts"][number];

function link({ id, title }: Summary) {
  return <ItemLink item={{ id, title, page: "logistics" }} />;
}

export function ShiftList() {
  const read = useRead("get_shifts", {});
  const [dialog, setDialog] = useState<"new" | "import">();
  const close = () => setDialog(undefined);
  const actions = read.data?.may_dispatch && (
    <>
      <Button icon={FileUp} onClick={() => setDialog("import")}>
        Import board
      </Button>
      <Button variant="primary" icon={Plus} onClick={() => setDialog("new")}>
        New board
      </Button>
    </>
  );
  return (
    <Page title="Logistics" subtitle="A running order for each shift’s deliveries" actions={actions}>
      <Loaded read={read}>
        {({ shifts, may_dispatch }) => (
          <>
            <Boards shifts={shifts.filter((shift) => !shift.training)} />
            <Training shifts={shifts.filter((shift) => shift.training).reverse()} mayAdd={may_dispatch} />
          </>
        )}
      </Loaded>
      {dialog === "new" && <NewBoardDialog onClose={close} />}
      {dialog === "import" && <ImportDialog onClose={close} />}
    </Page>
  );
}

function Boards({ shifts }: { shifts: readonly Summary[] }) {
  const open = useOpen();
  const format = useFormat();
  return (
    <Section title="Shifts">
      <Table
        label="Shifts"
        rows={shifts}
        rowKey={(shift) => shift.id}
        onSelect={(shift) => open("logistics", shift.id)}
        columns={[
          { header: "Shift", cell: (shift) => <span className="nowrap">{shift.id}</span>, width: 100 },
          { header: "Title", cell: link, sort: (shift) => shift.title },
          {
            header: "Date",
            cell: ({ date }) => date && format.date(date),
            sort: (shift) => shift.date ?? "",
          },
          { header: "Deliveries", cell: (shift) => shift.deliveries, numeric: true },
          { header: "Phase", cell: (shift) => <PhaseBadge phase={shift.phase} /> },
          { header: "Grade", cell: (shift) => <Grades grades={shift.grades} /> },
        ]}
        empty={
          <Empty icon={Truck} title="No boards yet">
            Import the day’s delivery list from a spreadsheet, or build a board here.
          </Empty>
        }
      />
    </Section>
  );
}

function Training({ shifts, mayAdd }: { shifts: readonly Summary[]; mayAdd: boolean }) {
  const add = mayAdd && shifts.length === 0 && (
    <ActionButton small icon={GraduationCap} action="add_training_shifts" input={{}}>
      Add the training shifts
    </ActionButton>
  );
  return (
    <Section title="Training" actions={add}>
      <p className="muted">
        Three small shifts, each with one thing that goes wrong. Find an order that survives it.
      </p>
      <div className="columns">
        {shifts.map((shift) => (
          <Card key={shift.id} item={shift.id} title={link(shift)} actions={<Grades grades={shift.grades} />}>
            <p className="grow">{shift.objective}</p>
            <div className="row spread">
              <span className="muted small">
                {shift.id} · {plural(shift.deliveries, "delivery", "deliveries")}
              </span>
              <PhaseBadge phase={shift.phase} />
            </div>
          </Card>
        ))}
      </div>
    </Section>
  );
}
