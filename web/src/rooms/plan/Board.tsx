import { useRead } from "../../api";
import { useDebounced } from "../../ui";
import { centreOf, grid } from "../geometry";
import type { Layers } from "../types";
import { type Desk, type Shown, useAgentsPieces } from "../useDesk";
import { ruleTitle, useWords } from "../words";
import { Contents } from "./Contents";
import { PieceShape } from "./PieceShape";
import { Claims, Remarks } from "./Remarks";
import { Sheet } from "./Sheet";
import { useHandling } from "./useHandling";

interface Props {
  desk: Desk;
  shown: Shown;
  layers: Layers;
  pointed: readonly string[];
  onEnter: (room: string) => void;
  onFitting: () => void;
}

/** The plan as the planner works on it. */
export function Board({ desk, shown, layers, pointed, onEnter, onFitting }: Props) {
  const { room, view } = desk;
  const words = useWords();
  const handle = useHandling(desk);
  const touched = useAgentsPieces(desk);
  const preview = usePreview(desk);
  const catalogue = useRead("get_room_catalogue", {}, { live: false }).data;
  const ghosts = view.proposals
    .filter((proposal) => proposal.room === room.id)
    .flatMap((proposal) => proposal.pieces);
  const worst = preview?.problems[0];

  async function addAt(name: string, at: { x: number; y: number }) {
    const kind = catalogue?.kinds.find((candidate) => candidate.name === name);
    if (!kind) return;
    const onGrid = (cm: number) => Math.round(cm / grid) * grid;
    const reply = await desk.write("add_item", {
      kind: name,
      x: onGrid(at.x - kind.width / 2),
      y: onGrid(at.y - kind.depth / 2),
    });
    if (reply.ok) desk.select(reply.result.items?.map(({ id }) => id) ?? []);
  }

  return (
    <Sheet
      plan={view}
      room={room}
      layers={layers}
      onEnter={onEnter}
      onTap={() => {
        desk.select([]);
        shown.set({ highlight: undefined, route: undefined });
      }}
      onDrop={view.may_edit ? addAt : undefined}
      overlay={(camera) => (
        <>
          <Remarks desk={desk} camera={camera} />
          <p
            className="rooms-float rooms-verdict"
            role="status"
            data-tone={worst && (worst.severity === "error" ? "danger" : "warn")}
          >
            {preview && <strong>Score here: {preview.score}. </strong>}
            {worst && `${ruleTitle(worst.rule)}: ${words.sentence(room, worst.message)}`}
          </p>
          {view.may_edit && (
            <p id="rooms-keys" className="rooms-float rooms-keys">
              Arrows move, with Shift by 1 cm. R turns, P pins, Delete removes. Shift and Enter selects
              several.
            </p>
          )}
        </>
      )}
    >
      {(camera) => (
        <Contents
          room={room}
          layers={layers}
          scale={camera.scale}
          selected={desk.selected.map(({ id }) => id)}
          highlight={[...shown.highlight, ...pointed]}
          touched={touched}
          poses={desk.poses}
          clashing={preview?.problems.flatMap(
            (problem) => (problem.severity === "error" && problem.pieces) || [],
          )}
          route={shown.route}
          handlers={(piece) => handle(piece, camera)}
          onFitting={onFitting}
        >
          <g className="rooms-ghosts rooms-passive">
            {ghosts.map((ghost, index) => {
              const from = centreOf(room.pieces.find(({ id, aside }) => id === ghost.id && !aside) ?? ghost);
              return (
                <g key={index}>
                  <path d={`M${from.x} ${from.y}L${centreOf(ghost).x} ${centreOf(ghost).y}`} />
                  <PieceShape piece={ghost} />
                </g>
              );
            })}
          </g>
          <Claims desk={desk} />
        </Contents>
      )}
    </Sheet>
  );
}

/** The server's verdict on the pieces that are being held, while they are. */
function usePreview({ id, poses }: Desk) {
  const held = Object.entries(poses).map(([item, pose]) => ({ item, ...pose }));
  const settled = useDebounced(JSON.stringify(held), 70);
  const moves: typeof held = JSON.parse(settled);
  const read = useRead(
    "preview_room_moves",
    held.length > 0 && moves.length > 0 ? { room: id, moves } : null,
    { keepPrevious: true },
  );
  return held.length > 0 ? read.data : undefined;
}
