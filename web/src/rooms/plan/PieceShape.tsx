import type { ComponentProps } from "react";
import { centreOf } from "../geometry";
import type { Piece } from "../types";
import { Strokes } from "./Fabric";

const levels = ["floor", "solid", "overhead"];

/** The pieces that are in the room, from the floor up. */
export function inDrawingOrder(pieces: readonly Piece[], overhead = true): Piece[] {
  return pieces
    .filter((piece) => !piece.aside && (overhead || piece.level !== "overhead"))
    .toSorted((a, b) => levels.indexOf(a.level) - levels.indexOf(b.level));
}

/** A piece's symbol where it stands. */
export function PieceShape({ piece, ...rest }: { piece: Piece } & ComponentProps<"g">) {
  const { x, y } = centreOf(piece);
  const { width, depth } = piece;
  return (
    <g
      className="rooms-piece"
      data-level={piece.level}
      style={{ transform: `translate(${x}px, ${y}px)` }}
      {...rest}
    >
      <g transform={`rotate(${piece.angle})`}>
        <rect className="rooms-footprint" x={-width / 2} y={-depth / 2} width={width} height={depth} rx={2} />
        <Strokes strokes={piece.symbol} />
        {/* A fixture is taken by its lines, so that what is under it can be taken too. */}
        {piece.level === "overhead" && (
          <path className="rooms-grip" d={piece.symbol.map(({ path }) => path).join("")} />
        )}
      </g>
    </g>
  );
}
