import { Box, Footprints, LampCeiling, type LucideIcon, Map as MapIcon, Ruler, Sun } from "lucide-react";
import { lazy, Suspense } from "react";
import { IconButton, Loading, Segmented, Select } from "../ui";
import { CmField } from "./CmField";
import { type Layers, layerNames, type Plan, type Room } from "./types";
import { nameOf } from "./words";

const Scene = lazy(() => import("./three/Scene"));

export const allLayers: Layers = { dimensions: true, walkways: true, sunlight: true, overhead: true };

const layerLooks: Record<keyof Layers, { label: string; icon: LucideIcon }> = {
  dimensions: { label: "Dimensions", icon: Ruler },
  walkways: { label: "Walkways and turning circles", icon: Footprints },
  sunlight: { label: "Sunlight", icon: Sun },
  overhead: { label: "Overhead fixtures", icon: LampCeiling },
};

/** How the room is looked at. */
export interface Look {
  in3d: boolean;
  seat: string | undefined;
  eye: number;
  set: (changes: { view?: string; seat?: string; eye?: string }) => void;
}

interface Props {
  plan: Plan;
  room: Room;
  look: Look;
  layers: Layers;
  onLayers: (layers: Layers) => void;
  onEnter: (room: string) => void;
}

/** The tools that change only what is shown. */
export function ViewTools({ plan, room, look, layers, onLayers, onEnter }: Props) {
  const seats = room.pieces.filter((piece) => !piece.aside && (piece.seat || piece.id === look.seat));
  return (
    <>
      {plan.rooms.length > 1 && (
        <Select
          label="Room"
          hideLabel
          options={plan.rooms.map(({ id, name }) => ({ value: id, label: name }))}
          value={room.id}
          onChange={onEnter}
        />
      )}
      <Segmented
        label="View"
        options={[
          { value: "2d", label: "Plan", icon: MapIcon },
          { value: "3d", label: "3D", icon: Box },
        ]}
        value={look.in3d ? "3d" : "2d"}
        onChange={(view) => look.set({ view: view === "3d" ? view : undefined })}
      />
      {look.in3d ? (
        <>
          <Select
            label="Look from"
            hideLabel
            placeholder="From above"
            options={seats.map((piece) => ({ value: piece.id, label: `From: ${nameOf(room, piece)}` }))}
            value={look.seat ?? ""}
            onChange={(seat) => look.set({ seat })}
          />
          {look.seat && (
            <div className="rooms-eye">
              <CmField
                label="Eye height"
                min={30}
                value={look.eye}
                onChange={(eye) => eye && eye >= 30 && look.set({ eye: String(eye) })}
              />
            </div>
          )}
        </>
      ) : (
        <div className="rooms-tools">
          {layerNames.map((name) => (
            <IconButton
              key={name}
              {...layerLooks[name]}
              aria-pressed={layers[name]}
              onClick={() => onLayers({ ...layers, [name]: !layers[name] })}
            />
          ))}
        </div>
      )}
    </>
  );
}

/** The room in 3D. Its code is fetched when this is first shown. */
export function View3d({
  room,
  look,
  highlight = [],
}: {
  room: Room;
  look: Look;
  highlight?: readonly string[];
}) {
  return (
    <Suspense fallback={<Loading />}>
      <Scene room={room} seat={look.seat} eye={look.eye} highlight={highlight} />
    </Suspense>
  );
}
