import { useMemo } from "react";
import { Loaded } from "../ui";
import { PlanView, rectAround, usePlan } from "../viewer";
import type { Asset } from "./types";

const metresAround = 5;

/** The asset on its floor's plan, or its room if the models do not show it. */
export function Location({ tag, place }: { tag: string; place: NonNullable<Asset["place"]> }) {
  const { min, max } = place.box;
  const point = { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2, z: (min.z + max.z) / 2 };
  const plan = usePlan(place.storey ? { storey: place.storey } : { height: point.z });
  const highlights = useMemo(() => [{ guid: place.guid, ink: "accent" as const }], [place.guid]);
  const label = place.exact ? undefined : `${tag} is in this room`;
  return (
    <div className="assets-plan">
      <Loaded read={plan}>
        {(drawing) => (
          <PlanView
            label={`Plan showing ${tag}`}
            drawing={drawing}
            highlights={highlights}
            focus={rectAround([min, max], place.exact ? metresAround : 1)}
            overlays={{ marks: [{ id: place.guid, point, ink: "accent", label }] }}
          />
        )}
      </Loaded>
    </div>
  );
}
