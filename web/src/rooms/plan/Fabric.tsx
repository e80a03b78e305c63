// The parts of a room that do not move. The server draws them; these only ink them.
import { useId } from "react";
import { centreOf, pathOf } from "../geometry";
import type { Layers, Room, Stroke } from "../types";
import { useWords } from "../words";

export function Strokes({ strokes }: { strokes: readonly Stroke[] }) {
  return strokes.map(({ role, path }, index) => (
    <path key={index} className={`rooms-ink-${role}`} d={path} />
  ));
}

/** The floor with its grid of half metres. */
export function Floor({ room }: { room: Room }) {
  const id = useId();
  return (
    <>
      <pattern id={id} width="50" height="50" patternUnits="userSpaceOnUse">
        <path className="rooms-grid" d="M0 0H50M0 0V50" />
      </pattern>
      <path className="rooms-floor" d={pathOf(room.outline)} />
      <path d={pathOf(room.outline)} fill={`url(#${id})`} />
    </>
  );
}

export function Dimensions({ room, scale }: { room: Room; scale: number }) {
  const words = useWords();
  const fontSize = Math.min(11.5 / scale, room.step * 0.62);
  return (
    <g className="rooms-dimensions" style={{ fontSize }}>
      <Strokes strokes={room.dimensions} />
      {room.figures.map(({ at, degrees, room: length }, index) => {
        const text = words.figure(length);
        const fits = text.length * fontSize * 0.6 < length;
        return (
          fits && (
            <text key={index} transform={`translate(${at.x} ${at.y}) rotate(${degrees})`}>
              {text}
            </text>
          )
        );
      })}
    </g>
  );
}

/** What lies on the floor but is no furniture: sunlight, landings, walkways and turning circles. */
export function Clearances({ room, layers, route }: { room: Room; layers: Layers; route?: string }) {
  const id = useId();
  const words = useWords();
  const routes = room.pieces.filter((piece) =>
    route ? piece.id === route : layers.walkways && piece.needed,
  );
  const path = routes.map((piece) => piece.route ?? "").join("");
  // Pieces that stand together share a place to turn, which is drawn once.
  const circles = room.pieces
    .flatMap((piece) => (layers.walkways && piece.circle) || [])
    .filter((a, index, all) => all.findIndex((b) => Math.hypot(a.x - b.x, a.y - b.y) < a.w / 3) === index);
  return (
    <g className="rooms-clearances">
      <clipPath id={id}>
        <path d={pathOf(room.outline)} />
      </clipPath>
      <g clipPath={`url(#${id})`}>
        {layers.sunlight &&
          room.beams.map(({ air, patch }) => (
            <g key={patch} className="rooms-sun">
              <path d={air} />
              <path d={patch} />
            </g>
          ))}
        {layers.walkways &&
          room.landings.map((landing, index) => <path key={index} className="rooms-landing" d={landing} />)}
        {path && <path className="rooms-way" d={path} strokeWidth={room.route_width} />}
        {path && <path className="rooms-route" d={path} data-shown={route !== undefined} />}
        {layers.walkways && room.triangle && <path className="rooms-triangle" d={room.triangle} />}
      </g>
      {circles.map((square) => (
        <g key={`${square.x} ${square.y}`} className="rooms-circle">
          <circle cx={centreOf(square).x} cy={centreOf(square).y} r={square.w / 2} />
          <text x={centreOf(square).x} y={square.y + square.d * 0.3}>
            ⌀ {words.figure(square.w)}
          </text>
        </g>
      ))}
    </g>
  );
}
