import type { Point, Vec, View } from "../viewer";
import type { Corner } from "./decision";
import { Handle, Knob } from "./Handle";
import { pointOf } from "./overlays";
import { moveCorner, moveLeg, type RouteDraft } from "./routeDraft";

interface RouteHandlesProps {
  view: View;
  draft: RouteDraft;
  onChange: (draft: RouteDraft) => void;
  /** Where a corner falls on this drawing. */
  project: (corner: Vec) => Point;
  /** What a move on this drawing is in the building. */
  lift: (by: Point) => Corner;
}

/** Round handles move a corner. Square ones move a whole leg and keep the bends' angles. */
export function RouteHandles({ view, draft, onChange, project, lift }: RouteHandlesProps) {
  const { route } = draft;
  const places = route.map((corner, index) => ({ index, at: view.toScreen(project(pointOf(corner))) }));
  return places.map(({ index, at }) => {
    const next = places[index + 1]?.at;
    const inner = next && index > 0 && index === route.length / 2 - 1;
    return (
      <g key={index}>
        <Handle
          view={view}
          label={`Corner ${index + 1}`}
          onMove={(by) => onChange({ ...draft, route: moveCorner(route, index, lift(by)) })}
        >
          <Knob at={at} />
        </Handle>
        {inner && (
          <Handle
            view={view}
            label="Middle leg"
            onMove={(by) => onChange({ ...draft, route: moveLeg(route, index, lift(by)) })}
          >
            <Knob square at={{ x: (at.x + next.x) / 2, y: (at.y + next.y) / 2 }} />
          </Handle>
        )}
      </g>
    );
  });
}
