import { MessageSquareText } from "lucide-react";
import { plural, useSize } from "../ui";
import { ComponentSymbol } from "./ComponentSymbol";
import { joined } from "./labels";
import type { Component } from "./types";

interface EquipmentProps {
  components: readonly Component[];
  selected?: string;
  /** Gets undefined when the selected component is pressed again. */
  onSelect: (id: string | undefined) => void;
  /** How many observations a component has. */
  noted?: (id: string) => number;
}

function Part({ component, selected, onSelect, noted }: EquipmentProps & { component: Component }) {
  const pressed = component.id === selected;
  const notes = noted?.(component.id ?? "") ?? 0;
  return (
    <button
      type="button"
      className="assets-part"
      style={{ gridColumn: component.column, gridRow: component.row }}
      aria-pressed={pressed}
      onClick={() => onSelect(pressed ? undefined : component.id)}
    >
      {component.column && <ComponentSymbol symbol={component.symbol} />}
      <strong>{component.name}</strong>
      <span className="muted small">
        {component.column ? component.state : joined(" · ", component.state, component.part_number)}
      </span>
      {notes > 0 && (
        <span className="assets-noted small" role="img" aria-label={plural(notes, "observation")}>
          <MessageSquareText /> {notes}
        </span>
      )}
    </button>
  );
}

type Spot = readonly [x: number, y: number];

/**
 * A line between two cells, in cell units, with the place and heading of its arrow. Cells that
 * are not neighbours are joined along the gutters, so that the line crosses no other component.
 */
function run([x1, y1]: Spot, [x2, y2]: Spot): { points: Spot[]; arrow: Spot; angle: number } {
  const [dx, dy] = [x2 - x1, y2 - y1];
  if (Math.abs(dx) + Math.abs(dy) === 1) {
    const angle = (Math.atan2(dy, dx) * 180) / Math.PI;
    return {
      points: [
        [x1, y1],
        [x2, y2],
      ],
      arrow: [x1 + dx / 2, y1 + dy / 2],
      angle,
    };
  }
  const gutterY = y1 + (dy < 0 ? -0.5 : 0.5);
  const gutterX = x2 + (dx < 0 ? 0.5 : -0.5);
  return {
    points: [
      [x1, y1],
      [x1, gutterY],
      [gutterX, gutterY],
      [gutterX, y2],
      [x2, y2],
    ],
    arrow: [(x1 + gutterX) / 2, gutterY],
    angle: gutterX > x1 ? 0 : 180,
  };
}

function Diagram(props: EquipmentProps) {
  const { components } = props;
  const [ref, { width, height }] = useSize();
  const columns = Math.max(...components.map((component) => component.column ?? 1));
  const rows = Math.max(...components.map((component) => component.row ?? 1));
  const centre = ({ column = 1, row = 1 }: Component): Spot => [column - 0.5, row - 0.5];
  const onScreen = ([x, y]: Spot) => `${(x * width) / columns} ${(y * height) / rows}`;
  const runs = components.flatMap((from) =>
    components
      .filter((to) => to !== from && from.feeds?.includes(to.id ?? ""))
      .map((to) => ({ key: `${from.id} ${to.id}`, ...run(centre(from), centre(to)) })),
  );
  const inReadingOrder = components.toSorted(
    (a, b) => centre(a)[1] - centre(b)[1] || centre(a)[0] - centre(b)[0],
  );
  return (
    <fieldset className="assets-diagram" aria-label="Equipment diagram">
      <div ref={ref} style={{ gridTemplateColumns: `repeat(${columns}, minmax(84px, 1fr))` }}>
        <svg className="assets-runs" aria-hidden="true">
          {runs.map(({ key, points, arrow, angle }) => (
            <g key={key}>
              <polyline points={points.map(onScreen).join(" ")} />
              <path d="M-4 -5L5 0L-4 5z" transform={`translate(${onScreen(arrow)}) rotate(${angle})`} />
            </g>
          ))}
        </svg>
        {inReadingOrder.map((component) => (
          <Part key={component.id} {...props} component={component} />
        ))}
      </div>
    </fieldset>
  );
}

function Tree({ level, ...props }: EquipmentProps & { level: readonly Component[] }) {
  if (level.length === 0) return null;
  return (
    <ul className="assets-tree plain-list">
      {level.map((component) => (
        <li key={component.id}>
          <Part {...props} component={component} />
          <Tree {...props} level={props.components.filter(({ parent }) => parent === component.id)} />
        </li>
      ))}
    </ul>
  );
}

/** The components that have a place, as a diagram, and the others as a tree. */
export function Equipment(props: EquipmentProps) {
  const drawn = props.components.filter((component) => component.column);
  const listed = props.components.filter((component) => !component.column);
  const tops = listed.filter((component) => !listed.some(({ id }) => id === component.parent));
  return (
    <>
      {drawn.length > 0 && <Diagram {...props} components={drawn} />}
      {listed.length > 0 && (
        <fieldset className="assets-parts" aria-label="Component tree">
          <Tree {...props} components={listed} level={tops} />
        </fieldset>
      )}
    </>
  );
}
