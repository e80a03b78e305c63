import { CalendarDays, Download, FileSpreadsheet, LayoutGrid, Pencil, Printer } from "lucide-react";
import { Link } from "wouter";
import { downloadUrl, placeUrl, useProject, useRead, useSelection } from "../api";
import { Button, Loaded, Menu, Page, saveFile, useFormat } from "../ui";
import { Grades, PhaseBadge } from "./Badges";
import { BoardView } from "./BoardView";
import { Builder } from "./builder/Builder";
import { clock } from "./clock";
import { Panel } from "./panel/Panel";
import type { Shift } from "./types";
import { useShownOrder } from "./useShownOrder";

export function ShiftPage({ shift, version }: { shift: Shift; version: number }) {
  const { board } = shift;
  const [view, setView] = useSelection("view");
  const format = useFormat();
  const shown = useShownOrder(shift);
  const quoted = { shift: shift.id, expected_version: version };
  const mayEdit = shift.may_dispatch && shift.phase !== "closed";
  const hours =
    board.unit === "slots"
      ? `${board.end - board.start} slots`
      : `${clock(board, board.start)}–${clock(board, board.end)}`;
  const frame = {
    title: board.title,
    back: "logistics",
    subtitle: [shift.id, board.date && format.date(board.date), hours].filter(Boolean).join(" · "),
    badges: <PhaseBadge phase={shift.phase} />,
  };

  if (view === "edit" && mayEdit) {
    const done = (
      <Button variant="primary" icon={LayoutGrid} onClick={() => setView(undefined)}>
        Show the board
      </Button>
    );
    return (
      <Page {...frame} layout="narrow" actions={done}>
        <Builder board={board} quoted={quoted} />
      </Page>
    );
  }
  const actions = (
    <>
      {mayEdit && (
        <Button icon={Pencil} onClick={() => setView("edit")}>
          Edit board
        </Button>
      )}
      <Exports shift={shift} />
    </>
  );
  return (
    <Page
      {...frame}
      layout="fill"
      actions={actions}
      toolbar={<ShiftRail open={shift.id} />}
      panel={shown.read.data && <Panel {...{ shift, quoted, shown }} preview={shown.read.data} />}
    >
      <Loaded read={shown.read}>{(preview) => <BoardView {...{ shift, shown, preview }} />}</Loaded>
    </Page>
  );
}

function Exports({ shift }: { shift: Shift }) {
  const project = useProject().id;
  const save = (action: "print_gate_sheet" | "export_shift_calendar" | "export_board") => () =>
    saveFile(downloadUrl(project, action, { shift: shift.id }));
  return (
    <Menu
      label="Export"
      icon={Download}
      choices={[
        { label: "Gate sheet (PDF)", icon: Printer, onSelect: save("print_gate_sheet") },
        {
          label: "Calendar (.ics)",
          icon: CalendarDays,
          onSelect: save("export_shift_calendar"),
          disabled: shift.board.unit === "slots",
        },
        { label: "Board (.xlsx)", icon: FileSpreadsheet, onSelect: save("export_board") },
      ]}
    />
  );
}

/** The open shift among its like, with their results: the training shifts, or the latest real ones. */
function ShiftRail({ open }: { open: string }) {
  const project = useProject().id;
  const [focus] = useSelection("focus");
  const shifts = useRead("get_shifts", {}).data?.shifts ?? [];
  const training = shifts.find(({ id }) => id === open)?.training;
  const alike = shifts.filter((shift) => shift.training === training);
  const shown = alike.filter((shift, index) => index < 5 || shift.id === open).reverse();
  if (shown.length < 2 && focus !== "shifts") return null;
  return (
    <nav className="logistics-shifts" aria-label="Shifts" data-pointed={focus === "shifts"}>
      {shown.map(({ id, title, grades }) => (
        <Link
          key={id}
          href={placeUrl(project, "logistics", id)}
          aria-current={id === open ? "page" : undefined}
        >
          {title}
          <Grades grades={grades} />
        </Link>
      ))}
    </nav>
  );
}
