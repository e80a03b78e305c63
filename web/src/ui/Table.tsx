import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import { type KeyboardEvent, type MouseEvent, type ReactNode, useState } from "react";
import { useTouched } from "../api";
import { Button } from "./Button";
import { ScrollRegion } from "./Page";

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** Aligns figures on the right. */
  numeric?: boolean;
  /** Makes the column sortable by this value. */
  sort?: (row: Row) => string | number;
  width?: number | string;
  /** For a column of buttons: only screen readers get the header. */
  hideHeader?: boolean;
}

interface TableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  /** A row whose key is an item's id lights up when an agent changes that item. */
  rowKey: (row: Row) => string;
  selected?: string;
  onSelect?: (row: Row) => void;
  /** Shown in place of a table with no rows. */
  empty?: ReactNode;
}

interface Order {
  header: string;
  direction: "ascending" | "descending";
}

const rowsAtATime = 200;
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

function sorted<Row>(rows: readonly Row[], columns: readonly Column<Row>[], order?: Order): readonly Row[] {
  const value = columns.find((column) => column.header === order?.header)?.sort;
  if (!value) return rows;
  const sign = order?.direction === "descending" ? -1 : 1;
  return rows.toSorted((first, second) => {
    const [a, b] = [value(first), value(second)];
    return sign * (typeof a === "number" && typeof b === "number" ? a - b : collator.compare(`${a}`, `${b}`));
  });
}

/** Makes a row answer to the mouse, Enter and the arrow keys, leaving its own controls alone. */
function selectable(select: () => void, tabStop: boolean) {
  return {
    tabIndex: tabStop ? 0 : -1,
    onClick({ target, currentTarget }: MouseEvent) {
      // React also reports clicks in a menu or dialog that a cell has opened.
      if (!(target instanceof Element) || !currentTarget.contains(target)) return;
      if (!target.closest("a, button, input, select, label")) select();
    },
    onKeyDown(event: KeyboardEvent) {
      const row = event.currentTarget;
      if (event.target !== row || !["Enter", " ", "ArrowDown", "ArrowUp"].includes(event.key)) return;
      event.preventDefault();
      if (!event.key.startsWith("Arrow")) return select();
      const neighbour = event.key === "ArrowDown" ? row.nextElementSibling : row.previousElementSibling;
      if (neighbour instanceof HTMLElement) neighbour.focus();
    },
  };
}

function Header<Row>({
  column,
  order,
  onOrder,
}: {
  column: Column<Row>;
  order?: Order;
  onOrder: (order: Order) => void;
}) {
  const { header } = column;
  const direction = order?.header === header ? order.direction : undefined;
  const Arrow = direction ? { ascending: ArrowUp, descending: ArrowDown }[direction] : ChevronsUpDown;
  const reversed = direction === "ascending" ? "descending" : "ascending";
  return (
    <th scope="col" aria-sort={direction} data-numeric={column.numeric} style={{ width: column.width }}>
      {column.sort ? (
        <button type="button" className="table-sort" onClick={() => onOrder({ header, direction: reversed })}>
          {header}
          <Arrow />
        </button>
      ) : (
        <span className={column.hideHeader ? "visually-hidden" : undefined}>{header}</span>
      )}
    </th>
  );
}

export function Table<Row>({ label, columns, rows, rowKey, selected, onSelect, empty }: TableProps<Row>) {
  const [order, setOrder] = useState<Order>();
  const [limit, setLimit] = useState(rowsAtATime);
  const touched = useTouched();
  if (rows.length === 0 && empty) return empty;

  const ordered = sorted(rows, columns, order);
  const selectedIndex = ordered.findIndex((row) => rowKey(row) === selected);
  const shown = ordered.slice(0, Math.max(limit, selectedIndex + 1));
  return (
    <ScrollRegion className="table-frame" label={`${label} table`}>
      <table className="table" aria-label={label} data-stacks={columns.length > 2}>
        <thead>
          <tr>
            {columns.map((column) => (
              <Header key={column.header} column={column} order={order} onOrder={setOrder} />
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row, index) => (
            <tr
              key={rowKey(row)}
              aria-current={index === selectedIndex || undefined}
              data-touched={touched.has(rowKey(row))}
              {...(onSelect && selectable(() => onSelect(row), index === Math.max(selectedIndex, 0)))}
            >
              {columns.map((column) => (
                <td
                  key={column.header}
                  data-numeric={column.numeric}
                  data-label={column.hideHeader ? undefined : column.header}
                >
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < rows.length && (
        <div className="table-more row">
          <span className="muted small">
            {shown.length.toLocaleString()} of {rows.length.toLocaleString()}
          </span>
          <Button small onClick={() => setLimit(shown.length + rowsAtATime)}>
            Show more
          </Button>
        </div>
      )}
    </ScrollRegion>
  );
}
