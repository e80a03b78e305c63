import { DrawingView } from "./drawing/DrawingView";
import { Marks, RouteLine, Zone } from "./drawing/Overlay";
import { stationOf, stretchesInside } from "./geometry";
import type { PlanViewProps } from "./PlanView";
import type { Drawing, PrismOverlay } from "./types";

/** How far off the section's line a mark may be and still show, in metres. */
const markReach = 1;

function zonesOf({ path = [], window }: Drawing, prism: PrismOverlay) {
  const bottom = Math.max(prism.bottom ?? -Infinity, window.min.y);
  const top = Math.min(prism.top ?? Infinity, window.max.y);
  if (top <= bottom) return [];
  return stretchesInside(path, prism.outline).map(([left, right]) => ({
    ...prism,
    id: `${prism.id} ${left}`,
    outline: [
      { x: left, y: bottom },
      { x: right, y: bottom },
      { x: right, y: top },
      { x: left, y: top },
    ],
  }));
}

/** A section, in distance along its line and height. It takes the same overlays as a plan. */
export function SectionView({ overlays = {}, onMark, children, ...rest }: PlanViewProps) {
  const { path = [] } = rest.drawing;
  const zones = (overlays.prisms ?? []).flatMap((prism) => zonesOf(rest.drawing, prism));
  const marks = (overlays.marks ?? [])
    .map((mark) => ({ mark, at: stationOf(path, mark.point) }))
    .filter(({ at }) => at.away <= markReach);
  return (
    <DrawingView {...rest}>
      {(view) => (
        <>
          {zones.map(({ id, outline, ink, label }) => (
            <Zone key={id} view={view} outline={outline} ink={ink} label={label} />
          ))}
          {overlays.routes?.map((route) => (
            <RouteLine
              key={route.id}
              view={view}
              route={route}
              points={route.points.map((point) => stationOf(path, point))}
              breadth={route.height}
            />
          ))}
          <Marks view={view} onMark={onMark} marks={marks} />
          {children?.(view)}
        </>
      )}
    </DrawingView>
  );
}
