import { CalendarRange, ChevronLeft, ChevronRight, Ghost } from "lucide-react";
import { useState } from "react";
import { useMay, useRead, useSelection } from "../api";
import { Badge, Button, Empty, humanize, IconButton, Loaded, optionsOf, Segmented, Select } from "../ui";
import { BoardTable, type Grouping } from "./BoardTable";
import { DraftStrip } from "./Draft";
import { AsKnownOn, OutageNotice, PackageLink, PastNotice } from "./parts";
import { addDays, type Board, type State, states } from "./words";

const pageSize = 500;
const allStates = Object.keys(states) as State[];

/** The board's filters, which live in the address and also shape the handout. */
export function useBoardQuery() {
  const [on] = useSelection("on");
  const [from] = useSelection("from");
  const [weeks] = useSelection("weeks");
  const [trade] = useSelection("trade");
  const [location] = useSelection("location");
  const [state] = useSelection("state");
  const [by] = useSelection("by");
  return {
    query: {
      on,
      from,
      trade,
      location,
      weeks: Number(weeks) || 3,
      state: allStates.find((one) => one === state),
    },
    by: (by === "trade" ? "trade" : "location") as Grouping,
  };
}

function Toolbar({ board }: { board: Board }) {
  const { query, by } = useBoardQuery();
  const [, setBy] = useSelection("by");
  const [, setWeeks] = useSelection("weeks");
  const [, setFrom] = useSelection("from");
  const [, setTrade] = useSelection("trade");
  const [, setLocation] = useSelection("location");
  return (
    <div className="page-toolbar">
      <Segmented label="Group by" value={by} onChange={setBy} options={optionsOf(["location", "trade"])} />
      <IconButton
        icon={ChevronLeft}
        label="A week earlier"
        onClick={() => setFrom(addDays(board.from, -7))}
      />
      <Select
        label="Weeks"
        hideLabel
        value={String(query.weeks)}
        onChange={setWeeks}
        options={["3", "4", "5", "6"].map((value) => ({ value, label: `${value} weeks` }))}
      />
      <IconButton icon={ChevronRight} label="A week later" onClick={() => setFrom(addDays(board.from, 7))} />
      <Select
        label="Trade"
        hideLabel
        placeholder="All trades"
        value={query.trade}
        onChange={setTrade}
        options={optionsOf(board.trades)}
      />
      <Select
        label="Location"
        hideLabel
        placeholder="All locations"
        value={query.location}
        onChange={setLocation}
        options={optionsOf(board.locations)}
      />
      <span className="grow" />
      <AsKnownOn />
    </div>
  );
}

/** What starts within three days and is not ready, wherever on the board it lies. */
function Imminent({ board }: { board: Board }) {
  const soon = board.packages.filter(
    ({ start = "", reasons }) => reasons && start >= board.on && start <= addDays(board.on, 3),
  );
  if (soon.length === 0) return null;
  return (
    <div className="lookahead-links lookahead-imminent">
      <strong>Starts within three days and is not ready:</strong>
      {soon.slice(0, 3).map(({ id, title }) => (
        <PackageLink key={id} id={id}>
          {title}
        </PackageLink>
      ))}
      {soon.length > 3 && <span className="muted">and {soon.length - 3} more</span>}
    </div>
  );
}

function Counts({ board }: { board: Board }) {
  const [chosen, choose] = useSelection("state");
  return (
    <div className="row">
      {allStates.map((state) => {
        const { tone, icon: Icon } = states[state];
        return (
          <button
            key={state}
            type="button"
            className="lookahead-count"
            data-tone={tone}
            aria-pressed={chosen === state}
            onClick={() => choose(chosen === state ? undefined : state)}
          >
            <Icon />
            <strong>{board.counts[state]}</strong> {humanize(state)}
          </button>
        );
      })}
      {board.shadow && <Badge icon={Ghost}>Shadow mode: drafts only</Badge>}
      <Imminent board={board} />
    </div>
  );
}

function NoWork({ board }: { board: Board }) {
  const may = useMay();
  const [, setView] = useSelection("view");
  if (board.locations?.length || board.trades?.length || !may("add_package")) {
    return (
      <Empty icon={CalendarRange} title="No work matches">
        Try other weeks, or clear a filter.
      </Empty>
    );
  }
  return (
    <Empty
      icon={CalendarRange}
      title="No work packages in these weeks"
      actions={<Button onClick={() => setView("registers")}>Import registers</Button>}
    >
      Make them from the schedule or by hand with Add packages, or import a table of them.
    </Empty>
  );
}

export function BoardView() {
  const { query, by } = useBoardQuery();
  const may = useMay();
  // A cursor holds only for the filters that gave it.
  const filters = JSON.stringify(query);
  const [page, setPage] = useState<{ filters: string; cursor?: string }>();
  const cursor = page?.filters === filters ? page.cursor : undefined;
  const read = useRead(
    "get_lookahead",
    { ...query, detail: true, order: "start", limit: pageSize, cursor },
    { keepPrevious: true },
  );
  return (
    <Loaded read={read}>
      {(board) => (
        <>
          <Toolbar board={board} />
          <div className="lookahead-above stack">
            <PastNotice />
            <OutageNotice warnings={board.warnings ?? []} />
            {may("get_lookahead_draft") && !query.on && board.packages.length > 0 && <DraftStrip />}
            <Counts board={board} />
          </div>
          {board.packages.length > 0 ? <BoardTable board={board} by={by} /> : <NoWork board={board} />}
          <div className="lookahead-above row">
            {cursor && <Button onClick={() => setPage(undefined)}>Back to the first {pageSize}</Button>}
            {board.next_cursor && (
              <Button onClick={() => setPage({ filters, cursor: board.next_cursor })}>
                Show the next {pageSize}
              </Button>
            )}
          </div>
        </>
      )}
    </Loaded>
  );
}
