import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { refusalOf, send } from "../api";
import { Doorway, Logo } from "../shell/Brand";
import { Checkbox, Loading, RefusalNotice, ScrollRegion, Section } from "../ui";
import { ProblemList, Score } from "./panel/Problems";
import { Contents } from "./plan/Contents";
import { pressable } from "./plan/pressable";
import { Sheet } from "./plan/Sheet";
import type { Plan, Room } from "./types";
import { allLayers, type Look, View3d, ViewTools } from "./ViewTools";
import { Imperial, nameOf, useWords } from "./words";
import "./plan.css";
import "./rooms.css";

function onHashChange(notify: () => void) {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

/** The plan that a link carries. The server judges and draws it, and keeps nothing. */
export default function SharedRoomPage() {
  const fragment = useSyncExternalStore(onHashChange, () => location.hash);
  const { data: plan, error } = useQuery({
    queryKey: ["shared room", fragment],
    queryFn: () => send<Plan>("POST", "/open/room", { fragment }),
  });
  const [entered, enter] = useState<string>();
  const [imperial, setImperial] = useState<boolean>();
  const room = plan?.rooms.find(({ id }) => id === entered) ?? plan?.rooms[0];
  if (error) {
    return (
      <Doorway>
        <h1>This plan cannot be opened</h1>
        <RefusalNotice refusal={refusalOf(error)} />
      </Doorway>
    );
  }
  if (!plan || !room) return <Loading />;
  const inFeet = imperial ?? room.imperial;
  return (
    <Imperial value={inFeet}>
      <Shared
        plan={plan}
        room={room}
        onEnter={enter}
        units={<Checkbox label="Feet and inches" value={inFeet} onChange={setImperial} />}
      />
    </Imperial>
  );
}

interface SharedProps {
  plan: Plan;
  room: Room;
  onEnter: (room: string) => void;
  units: ReactNode;
}

function Shared({ plan, room, onEnter, units }: SharedProps) {
  const words = useWords();
  const [layers, setLayers] = useState(allLayers);
  const [chosen, choose] = useState("");
  const [pointed, setPointed] = useState<readonly string[]>([]);
  const [seen, setSeen] = useState<Parameters<Look["set"]>[0]>({});
  const look: Look = {
    in3d: seen.view === "3d",
    seat: seen.seat,
    eye: Number(seen.eye) || 115,
    set: (changes) => setSeen({ ...seen, ...changes }),
  };
  useEffect(() => {
    document.title = `${plan.name} · Holdpoint`;
  }, [plan.name]);

  return (
    <main className="page rooms-shared">
      <div className="page-header">
        <Logo />
        <div className="page-heading">
          <h1>{plan.name}</h1>
          <div className="muted small">
            A shared plan. It is a planning aid, and no certificate of compliance.
          </div>
        </div>
        {units}
      </div>
      <div className="page-body">
        <div className="page-centre">
          <div className="page-toolbar">
            <ViewTools
              plan={plan}
              room={room}
              look={look}
              layers={layers}
              onLayers={setLayers}
              onEnter={onEnter}
            />
          </div>
          <div className="page-stage" data-layout="fill">
            {look.in3d ? (
              <div className="rooms-sheet">
                <View3d room={room} look={look} />
              </div>
            ) : (
              <Sheet plan={plan} room={room} layers={layers} onEnter={onEnter} onTap={() => choose("")}>
                {({ scale }) => (
                  <Contents
                    room={room}
                    layers={layers}
                    scale={scale}
                    selected={[chosen]}
                    highlight={[...pointed, chosen]}
                    onFitting={choose}
                    handlers={({ id }) => pressable(() => choose(id))}
                  />
                )}
              </Sheet>
            )}
          </div>
        </div>
        <ScrollRegion className="page-panel" label="Review">
          <Score plan={plan} room={room} />
          <ProblemList room={room} onPoint={setPointed} />
          <Section title={`${room.name}, ${words.area(room.m2)}`}>
            {room.pieces.map((piece) => (
              <div key={piece.id} className="row spread">
                {nameOf(room, piece)}
                <span className="muted small num">
                  {piece.aside ? "Set aside" : words.size(piece.width, piece.depth)}
                </span>
              </div>
            ))}
          </Section>
        </ScrollRegion>
      </div>
    </main>
  );
}
