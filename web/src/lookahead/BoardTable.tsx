import { Flag, History, Play } from "lucide-react";
import type { CSSProperties } from "react";
import { useTouched } from "../api";
import { Badge } from "../ui";
import { PackageLink, StateBadge } from "./parts";
import { addDays, type Board, type BoardRow, daysBetween, shortDay, states } from "./words";

export type Grouping = "location" | "trade";

const mostHolds = 3;
const collator = new Intl.Collator(undefined, { numeric: true });

function groupsOf(rows: readonly BoardRow[], by: Grouping): [string, BoardRow[]][] {
  const groups = new Map<string, BoardRow[]>();
  for (const row of rows) {
    const name =
      (by === "trade" ? row.trade : row.location?.split("/").slice(0, 2).join(" / ")) || `No ${by}`;
    groups.set(name, [...(groups.get(name) ?? []), row]);
  }
  return [...groups].sort(([a], [b]) => collator.compare(a, b));
}

function Bar({ row, board }: { row: BoardRow; board: Board }) {
  if (!row.start) return <span className="lookahead-dates muted small">No dates</span>;
  const days = board.weeks * 7;
  const first = Math.max(0, daysBetween(board.from, row.start));
  const last = Math.min(days, daysBetween(board.from, row.finish ?? row.start) + 1);
  const dates =
    row.finish === row.start ? shortDay(row.start) : `${shortDay(row.start)} – ${shortDay(row.finish)}`;
  if (last <= 0)
    return (
      <span className="lookahead-dates muted small">
        {row.state === "accepted" ? "Ended" : "Was due"} {shortDay(row.finish)}
      </span>
    );
  const place = { "--first": first, "--days": last - first } as CSSProperties;
  return (
    <span
      className="lookahead-bar"
      data-tone={states[row.state].tone}
      data-state={row.state}
      style={place}
      title={dates}
    >
      <span>{dates}</span>
    </span>
  );
}

function Marks({ row }: { row: BoardRow }) {
  return (
    <div className="lookahead-marks">
      <StateBadge state={row.state} />
      {row.permission === "released" && (
        <Badge tone="accent" icon={Play}>
          Released
        </Badge>
      )}
      {(row.permission === "lapsed" || row.permission === "expired") && (
        <Badge tone="warn">Release {row.permission}</Badge>
      )}
      {row.late_news && (
        <Badge tone="warn" icon={Flag}>
          Late news
        </Badge>
      )}
      {row.hindsight && (
        <Badge tone="warn" icon={History}>
          In fact {row.hindsight}
        </Badge>
      )}
    </div>
  );
}

function Row({ row, board, by }: { row: BoardRow; board: Board; by: Grouping }) {
  const touched = useTouched().has(row.id);
  const progress = row.reported_percent !== undefined && `reported ${row.reported_percent}%`;
  const details = row.details?.map(({ detail }) => detail) ?? [];
  return (
    <tr data-touched={touched}>
      <th scope="row">
        <PackageLink id={row.id}>{row.title}</PackageLink>
        <div className="muted small">
          {[row.id, by === "trade" ? row.location : row.trade, progress].filter(Boolean).join(" · ")}
        </div>
      </th>
      <td>
        <Marks row={row} />
      </td>
      <td className="lookahead-track">
        <Bar row={row} board={board} />
      </td>
      <td className="lookahead-holds small">
        {details.slice(0, mostHolds).map((detail) => (
          <p key={detail}>{detail}.</p>
        ))}
        {details.length > mostHolds && <p className="muted">and {details.length - mostHolds} more</p>}
      </td>
    </tr>
  );
}

export function BoardTable({ board, by }: { board: Board; by: Grouping }) {
  const mondays = Array.from({ length: board.weeks }, (_, week) => addDays(board.from, 7 * week));
  const scale = { "--span": board.weeks * 7, "--today": daysBetween(board.from, board.on) } as CSSProperties;
  return (
    <table className="lookahead-board" aria-label="Work packages" style={scale}>
      <thead>
        <tr>
          <th scope="col">Package</th>
          <th scope="col">State</th>
          <th scope="col" className="lookahead-weeks">
            <div>
              {mondays.map((monday) => (
                <span key={monday}>{shortDay(monday)}</span>
              ))}
            </div>
          </th>
          <th scope="col">What holds it</th>
        </tr>
      </thead>
      {groupsOf(board.packages, by).map(([name, rows]) => (
        <tbody key={name}>
          <tr className="lookahead-group">
            <th scope="rowgroup" colSpan={4}>
              {name}
            </th>
          </tr>
          {rows.map((row) => (
            <Row key={row.id} row={row} board={board} by={by} />
          ))}
        </tbody>
      ))}
    </table>
  );
}
