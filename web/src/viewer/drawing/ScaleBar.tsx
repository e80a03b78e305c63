import { useProject } from "../../api";
import { useFormat } from "../../ui";

const foot = 0.3048;
const longest = 130;
const metricSteps = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000];
const imperialSteps = [1 / 24, 1 / 12, 0.25, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000].map(
  (feet) => feet * foot,
);

/** A round length in the project's units. `scale` is pixels to a metre. */
export function ScaleBar({ scale }: { scale: number }) {
  const format = useFormat();
  const steps = useProject().units === "imperial" ? imperialSteps : metricSteps;
  const metres = steps.findLast((step) => step * scale <= longest) ?? 0.01;
  return (
    <div className="viewer-scale">
      <span className="viewer-scale-bar" style={{ width: metres * scale }} />
      {format.length(metres)}
    </div>
  );
}
