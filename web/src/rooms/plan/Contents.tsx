import { Pin } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { centreOf, pathOf, posed } from "../geometry";
import type { Layers, Piece, Point, Poses, Rect, Room } from "../types";
import { facings, labelOf, nameOf, ruleTitle, useWords } from "../words";
import { Clearances, Strokes } from "./Fabric";
import { inDrawingOrder, PieceShape } from "./PieceShape";
import { asButton } from "./pressable";

interface Props {
  room: Room;
  layers: Layers;
  scale: number;
  selected: readonly string[];
  highlight?: readonly string[];
  touched?: ReadonlySet<string>;
  poses?: Poses;
  /** The held pieces that would make an error where they are. */
  clashing?: readonly string[];
  route?: string;
  handlers: (piece: Piece) => ComponentProps<"g">;
  onFitting: (id: string) => void;
  children?: ReactNode;
}

/** What stands in the entered room. Each shape is a button that says what it is. */
export function Contents(props: Props) {
  const {
    room,
    layers,
    scale,
    selected,
    highlight = [],
    touched,
    poses = {},
    clashing = [],
    handlers,
  } = props;
  const words = useWords();
  const pieces = inDrawingOrder(room.pieces, layers.overhead).map((piece) => posed(piece, poses[piece.id]));
  const faults = (piece: Piece) => room.problems.filter((problem) => problem.pieces?.includes(piece.id));

  function shape(piece: Piece) {
    const broken = faults(piece);
    const label = [
      `${nameOf(room, piece)}, ${words.size(piece.width, piece.depth)}`,
      `${words.length(piece.x)} from the west and ${words.length(piece.y)} from the north`,
      `facing ${labelOf(facings, piece.rotation).toLowerCase()}`,
      piece.pinned && "pinned",
      broken.length > 0 && `problems: ${broken.map((problem) => ruleTitle(problem.rule)).join(", ")}`,
    ];
    const held = piece.id in poses;
    return (
      <PieceShape
        key={piece.id}
        piece={piece}
        role="button"
        tabIndex={0}
        aria-label={label.filter(Boolean).join("; ")}
        aria-pressed={selected.includes(piece.id)}
        data-id={piece.id}
        data-held={held}
        data-error={held ? clashing.includes(piece.id) : broken[0]?.severity === "error"}
        data-pointed={highlight.includes(piece.id)}
        data-agent={touched?.has(piece.id)}
        {...handlers(piece)}
      />
    );
  }

  return (
    <>
      {pieces.filter((piece) => piece.level === "floor").map(shape)}
      <Clearances room={room} layers={layers} route={props.route} />
      {pieces.filter((piece) => piece.level !== "floor").map(shape)}
      <g className="rooms-passive">
        <Strokes strokes={room.shell} />
        {pieces.map((piece) => (
          <Marks
            key={piece.id}
            piece={piece}
            scale={scale}
            severity={piece.id in poses ? undefined : faults(piece)[0]?.severity}
          />
        ))}
        {pieces.map(
          (piece) =>
            selected.length === 1 &&
            selected[0] === piece.id && <Offsets key={piece.id} room={room} piece={piece} />,
        )}
      </g>
      <Fittings room={room} highlight={highlight} onPress={props.onFitting} />
      {props.children}
    </>
  );
}

/** A piece's flags, which keep their size at any zoom and differ in shape as well as colour. */
function Marks({ piece, scale, severity }: { piece: Piece; scale: number; severity?: string }) {
  const at = (x: number) => `translate(${x} ${piece.y}) scale(${1 / scale})`;
  return (
    <>
      {severity && (
        <g
          className="rooms-flag"
          data-tone={severity === "error" ? "danger" : "warn"}
          transform={at(piece.x + piece.w)}
        >
          {severity === "error" ? <circle r="8" /> : <path d="M0 -9 9 7H-9Z" />}
          <text y={severity === "error" ? 0.5 : 2}>!</text>
        </g>
      )}
      {piece.pinned && (
        <g className="rooms-flag" data-tone="accent" transform={at(piece.x)}>
          <circle r="9" />
          <Pin x={-6} y={-6} size={12} />
        </g>
      )}
    </>
  );
}

/** The distance from the selected piece to the wall on each side of it. */
function Offsets({ room, piece }: { room: Room; piece: Piece }) {
  const words = useWords();
  const centre = centreOf(piece);
  const sides = [
    { x: -1, y: 0 },
    { x: 1, y: 0 },
    { x: 0, y: -1 },
    { x: 0, y: 1 },
  ];
  return sides.map((side) => {
    const from = { x: centre.x + (side.x * piece.w) / 2, y: centre.y + (side.y * piece.d) / 2 };
    const distance = Math.min(...room.walls.map(({ a, b }) => reach(from, side, a, b)));
    if (distance < 1 || distance === Number.POSITIVE_INFINITY) return null;
    return (
      <g key={`${side.x} ${side.y}`} className="rooms-offset">
        <path d={`M${from.x} ${from.y}l${side.x * distance} ${side.y * distance}`} />
        <text x={from.x + (side.x * distance) / 2} y={from.y + (side.y * distance) / 2}>
          {words.figure(distance)}
        </text>
      </g>
    );
  });
}

/** How far a ray goes before it meets a segment. */
function reach(from: Point, along: Point, a: Point, b: Point): number {
  const cross = along.x * (b.y - a.y) - along.y * (b.x - a.x);
  const distance = ((a.x - from.x) * (b.y - a.y) - (a.y - from.y) * (b.x - a.x)) / cross;
  const share = ((a.x - from.x) * along.y - (a.y - from.y) * along.x) / cross;
  return distance >= -0.01 && share >= 0 && share <= 1 ? distance : Number.POSITIVE_INFINITY;
}

function Fittings({
  room,
  highlight,
  onPress,
}: {
  room: Room;
  highlight: readonly string[];
  onPress: (id: string) => void;
}) {
  const words = useWords();
  const boxPath = ({ x, y, w, d }: Rect) => `M${x} ${y}h${w}v${d}h${-w}Z`;
  const fittings = [
    ...[...room.doors, ...room.windows].map(({ id, a, b, wall, width }) => {
      const inward = room.walls.find(({ name }) => name === wall)?.inward ?? { x: 0, y: 0 };
      const outside = ({ x, y }: Point) => ({ x: x - 12 * inward.x, y: y - 12 * inward.y });
      return {
        id,
        about: `${wall} wall, ${words.length(width)} wide`,
        path: pathOf([a, b, outside(b), outside(a)]),
      };
    }),
    ...room.sockets.map(({ x, y }, index) => ({
      id: `socket-${index + 1}`,
      about: `at ${words.figure(x)}, ${words.figure(y)}`,
      path: boxPath({ x: x - 8, y: y - 8, w: 16, d: 16 }),
    })),
    ...room.columns.map((column, index) => ({
      id: `column-${index + 1}`,
      about: words.size(column.w, column.d),
      path: boxPath(column),
    })),
  ];
  return fittings.map(({ id, about, path }) => (
    <g
      key={id}
      className="rooms-fitting"
      data-pointed={highlight.includes(id)}
      {...asButton(`${words.sentence(room, id)}, ${about}`, () => onPress(id))}
    >
      <path d={path} />
    </g>
  ));
}
