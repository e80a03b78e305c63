import type { Box } from "../types";

const sides = [
  ["West", "min", "x"],
  ["East", "max", "x"],
  ["South", "min", "y"],
  ["North", "max", "y"],
  ["Bottom", "min", "z"],
  ["Top", "max", "z"],
] as const;

const thinnest = 0.05;

/** Moves the six sides of a section box within the model's bounds. */
export function SectionBoxSliders(props: { box: Box; bounds: Box; onChange: (box: Box) => void }) {
  const { box, bounds, onChange } = props;
  return (
    <details className="viewer-box">
      <summary>Sides of the section box</summary>
      <div>
        {sides.map(([name, end, axis]) => (
          <label key={name}>
            {name}
            <input
              type="range"
              min={Math.floor(bounds.min[axis])}
              max={Math.ceil(bounds.max[axis])}
              step={0.05}
              value={box[end][axis]}
              onChange={({ target: { valueAsNumber: wanted } }) => {
                const value =
                  end === "min"
                    ? Math.min(wanted, box.max[axis] - thinnest)
                    : Math.max(wanted, box.min[axis] + thinnest);
                onChange({ ...box, [end]: { ...box[end], [axis]: value } });
              }}
            />
          </label>
        ))}
      </div>
    </details>
  );
}
