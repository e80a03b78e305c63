import { DrawingView, type DrawingViewProps } from "./drawing/DrawingView";
import { Marks, RouteLine, Zone } from "./drawing/Overlay";
import type { Overlays } from "./types";

export interface PlanViewProps extends DrawingViewProps {
  overlays?: Overlays;
  /** A faint mark was clicked. Offer the keyboard another way to it, such as a list. */
  onMark?: (id: string) => void;
}

/** A plan, in world X and Y, with routes, constraints and marks laid over it. */
export function PlanView({ overlays = {}, onMark, children, ...rest }: PlanViewProps) {
  const { routes = [], prisms = [], marks = [] } = overlays;
  return (
    <DrawingView {...rest}>
      {(view) => (
        <>
          {prisms.map(({ id, outline, ink, label }) => (
            <Zone key={id} view={view} outline={outline} ink={ink} label={label} />
          ))}
          {routes.map((route) => (
            <RouteLine key={route.id} view={view} route={route} points={route.points} breadth={route.width} />
          ))}
          <Marks view={view} onMark={onMark} marks={marks.map((mark) => ({ mark, at: mark.point }))} />
          {children?.(view)}
        </>
      )}
    </DrawingView>
  );
}
