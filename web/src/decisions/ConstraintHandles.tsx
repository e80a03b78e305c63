import { useState } from "react";
import { type Api, useAct, useSelection } from "../api";
import type { Point, View } from "../viewer";
import type { Decision } from "./decision";
import { Handle, Knob } from "./Handle";
import { outlineOf } from "./sketch";

type Polygon = [number, number][];

function isRectangle(polygon: Polygon): boolean {
  return (
    polygon.length === 4 &&
    polygon.every(([x, y], index) => {
      const [nextX, nextY] = polygon[(index + 1) % 4] ?? [];
      return x === nextX || y === nextY;
    })
  );
}

/** Moves one corner, or all of them. A rectangle stays one. */
function moved(polygon: Polygon, by: Point, corner?: number): Polygon {
  const held = corner === undefined ? undefined : polygon[corner];
  const square = isRectangle(polygon);
  const shift = (value: number, change: number) => Math.round((value + change) * 1000) / 1000;
  return polygon.map(([x, y], index) => {
    const whole = !held || index === corner;
    return [
      whole || (square && x === held[0]) ? shift(x, by.x) : x,
      whole || (square && y === held[1]) ? shift(y, by.y) : y,
    ];
  });
}

interface ConstraintHandlesProps {
  view: View;
  decision: Decision;
  constraint: Api.DecisionConstraintView;
}

/** Lets a constraint be moved, and once it is selected, reshaped. */
export function ConstraintHandles({ view, decision, constraint }: ConstraintHandlesProps) {
  const edit = useAct("edit_constraint");
  const [selected, select] = useSelection("constraint");
  const [pending, setPending] = useState<Polygon>();
  const { id, label, reason, bottom, top } = constraint;
  const polygon = pending ?? constraint.polygon;

  async function save() {
    if (!pending) return;
    await edit.run({ ...decision.at, constraint: id, label, reason, bottom, top, polygon: pending });
    setPending((now) => (now === pending ? undefined : now));
  }

  const corners = outlineOf(polygon).map((at, index) => ({ at, index }));
  return (
    <>
      <Handle
        view={view}
        label={`Constraint ${label}`}
        onSelect={() => select(id)}
        onMove={(by) => setPending((now) => moved(now ?? polygon, by))}
        onEnd={save}
      >
        <path
          d={view.path(outlineOf(polygon), true)}
          className="decisions-constraint"
          data-active={selected === id || pending !== undefined}
        />
      </Handle>
      {selected === id &&
        corners.map(({ at, index }) => (
          <Handle
            key={index}
            view={view}
            label={`Corner ${index + 1} of ${label}`}
            onMove={(by) => setPending((now) => moved(now ?? polygon, by, index))}
            onEnd={save}
          >
            <Knob at={view.toScreen(at)} />
          </Handle>
        ))}
    </>
  );
}
