// Solids for the 2.5D floor, in an oblique view: x runs right, y back and z up.
import type { Look } from "./site";

const slant = { x: 0.45, y: 0.55 };

export function project(x: number, y: number, z = 0): [number, number] {
  return [x + y * slant.x, -y * slant.y - z];
}

function points(...corners: [number, number, number][]): string {
  return corners.map((corner) => project(...corner).join()).join(" ");
}

interface Footprint {
  x: number;
  y: number;
  width: number;
  depth: number;
  className?: string;
}

/** A rectangle on the ground. */
export function Slab({ x, y, width, depth, className }: Footprint) {
  const [right, back] = [x + width, y + depth];
  return (
    <polygon
      className={className}
      points={points([x, y, 0], [right, y, 0], [right, back, 0], [x, back, 0])}
    />
  );
}

/** The three faces of a box that the viewer can see. */
function Block(props: Footprint & { z?: number; height: number }) {
  const { x, y, z = 0, className = "logistics-built" } = props;
  const [right, back, top] = [x + props.width, y + props.depth, z + props.height];
  return (
    <g className={`logistics-block ${className}`}>
      <polygon points={points([x, y, z], [right, y, z], [right, y, top], [x, y, top])} />
      <polygon points={points([right, y, z], [right, back, z], [right, back, top], [right, y, top])} />
      <polygon points={points([x, y, top], [right, y, top], [right, back, top], [x, back, top])} />
    </g>
  );
}

/** What stands on one lane of a station, whose pad is `width` by 64. */
export function Plant({ look, x, width }: { look: Look; x: number; width: number }) {
  const middle = x + width / 2;
  switch (look) {
    case "gate":
      return (
        <>
          <Block x={x + 3} y={36} width={4} depth={6} height={34} />
          <Block x={x + width - 7} y={36} width={4} depth={6} height={34} />
          <Block
            x={x + 7}
            y={38}
            z={12}
            width={width - 14}
            depth={2}
            height={3}
            className="logistics-plant"
          />
          <Block x={x} y={28} z={34} width={width} depth={22} height={5} />
        </>
      );
    case "dock":
      return (
        <>
          <Block x={x} y={52} width={width} depth={12} height={38} />
          <Block
            x={x + 7}
            y={51}
            z={10}
            width={width - 14}
            depth={1}
            height={22}
            className="logistics-door"
          />
          <Block x={x} y={34} width={width} depth={17} height={10} />
        </>
      );
    case "hoist":
      return (
        <>
          <Block x={middle - 4} y={48} width={8} depth={8} height={64} />
          <Block
            x={middle - 11}
            y={30}
            z={18}
            width={22}
            depth={18}
            height={22}
            className="logistics-plant"
          />
        </>
      );
    case "crane":
      return (
        <>
          <Block x={x + 2} y={34} width={18} depth={18} height={5} />
          <Block x={x + 8} y={40} z={5} width={6} depth={6} height={58} className="logistics-plant" />
          <Block x={x + width - 8} y={42} z={38} width={1} depth={1} height={25} />
          <Block x={x + width - 15} y={38} z={31} width={15} depth={8} height={7} />
          <Block x={x - 6} y={40} z={63} width={width + 8} depth={6} height={4} className="logistics-plant" />
        </>
      );
    case "yard":
      return (
        <>
          <Block x={x + 5} y={40} width={width - 14} depth={16} height={16} />
          <Block x={x + 9} y={16} width={width - 22} depth={14} height={8} />
        </>
      );
  }
}

/** A truck that faces left, `length` long, standing at the origin. */
export function Truck({ length }: { length: number }) {
  return (
    <>
      <Block x={0} y={0} z={4} width={14} depth={20} height={17} />
      <rect className="logistics-window" x={2} y={-19} width={8} height={6} rx={1} />
      <Block x={15} y={0} z={4} width={length - 15} depth={20} height={25} className="logistics-load" />
      {[8, length - 19, length - 9].map((x) => (
        <circle key={x} className="logistics-wheel" cx={x} cy={-3} r={4} />
      ))}
    </>
  );
}
