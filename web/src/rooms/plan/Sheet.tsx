import { Maximize, Minus, Plus } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { IconButton } from "../../ui";
import { extentOf, grown, pathOf } from "../geometry";
import type { Layers, Plan, Point, Room } from "../types";
import { useWords } from "../words";
import { Dimensions, Floor, Strokes } from "./Fabric";
import { inDrawingOrder, PieceShape } from "./PieceShape";
import { asButton } from "./pressable";
import { type Camera, useCamera } from "./useCamera";

interface Props {
  plan: Plan;
  room: Room;
  layers: Layers;
  onEnter: (room: string) => void;
  onTap?: () => void;
  onDrop?: (text: string, at: Point) => void;
  /** Draws what stands in the entered room, in its coordinates. */
  children: (camera: Camera) => ReactNode;
  /** HTML over the drawing. */
  overlay?: (camera: Camera) => ReactNode;
}

/** The drawing: one room in full, and the rest of its home around it. */
export function Sheet({ plan, room, layers, onEnter, onTap = () => {}, onDrop, children, overlay }: Props) {
  const words = useWords();
  // From the hall, the whole home is in view.
  const overview = plan.rooms.length > 1 && room === plan.rooms[0];
  const dimensioned = layers.dimensions && !overview;
  const focus = grown(
    extentOf(overview ? plan.rooms : [room]),
    dimensioned ? 12 + 2.8 * room.step : overview ? 70 : 30,
  );
  const { camera, size, measure, surface, gestures, move, reset } = useCamera(focus, onTap);
  const { origin } = room;
  const inRoom: Camera = {
    ...camera,
    toScreen: ({ x, y }) => camera.toScreen({ x: x + origin.x, y: y + origin.y }),
    under: (event) => ({ x: camera.under(event).x - origin.x, y: camera.under(event).y - origin.y }),
  };
  const still = { x: 0, y: 0 };

  function pan(event: KeyboardEvent) {
    const by = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] }[event.key];
    if (event.target !== event.currentTarget || !by) return;
    event.preventDefault();
    move({ x: by[0] ?? 0, y: by[1] ?? 0 });
  }

  return (
    <div className="rooms-sheet" ref={measure}>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot draw */}
      <svg
        ref={surface}
        role="group"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it
        tabIndex={0}
        aria-label={`Plan. ${room.description}`}
        viewBox={camera.viewBox}
        style={{ fontSize: 11.5 / camera.scale, visibility: size.width > 0 ? "visible" : "hidden" }}
        onKeyDown={pan}
        onDragOver={onDrop && ((event) => event.preventDefault())}
        onDrop={(event) => {
          event.preventDefault();
          onDrop?.(event.dataTransfer.getData("text/plain"), inRoom.under(event));
        }}
        {...gestures}
      >
        {plan.rooms
          .filter((other) => other !== room)
          .map((other) => (
            <g
              key={other.id}
              className="rooms-neighbour"
              data-faded={!overview}
              transform={`translate(${other.origin.x} ${other.origin.y})`}
              {...asButton(`Go into ${other.name}. ${other.description}`, () => onEnter(other.id))}
            >
              <path className="rooms-floor" d={pathOf(other.outline)} />
              {inDrawingOrder(other.pieces, false).map((piece) => (
                <PieceShape key={piece.id} piece={piece} />
              ))}
              <Strokes strokes={other.shell} />
              <text className="rooms-name" {...other.open_floor}>
                {other.name}
                <tspan x={other.open_floor.x} dy="1.3em">
                  {words.area(other.m2)}
                </tspan>
              </text>
            </g>
          ))}
        <g transform={`translate(${origin.x} ${origin.y})`}>
          <Floor room={room} />
          {dimensioned && <Dimensions room={room} scale={camera.scale} />}
          {children(inRoom)}
        </g>
      </svg>
      {size.width > 0 && overlay?.(inRoom)}
      <Legend north={room.sun.north} scale={camera.scale} />
      <div className="rooms-float rooms-zoom">
        <IconButton small icon={Plus} label="Zoom in" onClick={() => move(still, 1.3)} />
        <IconButton small icon={Minus} label="Zoom out" onClick={() => move(still, 1 / 1.3)} />
        <IconButton small icon={Maximize} label="Fit the plan" onClick={reset} />
      </div>
    </div>
  );
}

function Legend({ north, scale }: { north: number; scale: number }) {
  const words = useWords();
  const unit = words.length(100).endsWith("cm") ? 50 : 30.48;
  const bar = [1, 2, 4, 10, 20, 40].map((count) => count * unit).find((cm) => cm * scale >= 44) ?? 40 * unit;
  return (
    <div className="rooms-legend">
      <svg
        viewBox="-16 -16 32 32"
        role="img"
        aria-label={`North is ${Math.round(north)} degrees clockwise from the top`}
      >
        <g transform={`rotate(${north})`}>
          <circle r="14.5" />
          <path d="M0 -3 4.5 10 0 7 -4.5 10Z" />
          <text y="-5">N</text>
        </g>
      </svg>
      <span className="rooms-scale" style={{ width: bar * scale }} />
      {words.length(bar)}
    </div>
  );
}
