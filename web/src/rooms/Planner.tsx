import { FileText, Link2, Redo2, Undo2, WandSparkles } from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import { type Api, placeUrl, toast, useProject, useRead, useSelection } from "../api";
import {
  Button,
  DownloadLink,
  Empty,
  IconButton,
  Loaded,
  Page,
  ProposalCard,
  Related,
  Select,
  type Tab,
  Tabs,
} from "../ui";
import { Checks } from "./panel/Checks";
import { HomeDialog, RulesDialog, ShareDialog } from "./panel/dialogs";
import { Furniture } from "./panel/Furniture";
import { Problems, Score } from "./panel/Problems";
import { Selection } from "./panel/Selection";
import { type DialogName, Setup } from "./panel/Setup";
import { Shelves } from "./panel/Shelves";
import { Transcript } from "./panel/Transcript";
import { WallsDialog } from "./panel/WallsDialog";
import { Board } from "./plan/Board";
import { Remarks } from "./plan/Remarks";
import type { Room } from "./types";
import { type Desk, useDesk, useShown } from "./useDesk";
import { allLayers, View3d, ViewTools } from "./ViewTools";
import { goals, standards, useWords } from "./words";

const dialogs = { walls: WallsDialog, home: HomeDialog, rules: RulesDialog, share: ShareDialog };

export function Planner({ id }: { id: string }) {
  const read = useRead("get_room_page", { room: id });
  // Someone who may not edit cannot move everyone else into another room, so they browse by themselves.
  const [browsed] = useSelection("in");
  return (
    <Loaded read={read}>
      {(view) => {
        const room =
          view.rooms.find((other) => other.id === ((!view.may_edit && browsed) || view.entered)) ??
          view.rooms[0];
        return room && <Open id={id} view={view} room={room} version={read.version} tools={read.tools} />;
      }}
    </Loaded>
  );
}

interface OpenProps {
  id: string;
  view: Api.RoomPageView;
  room: Room;
  version: number;
  tools: readonly string[];
}

function Open({ id, view, room, version, tools }: OpenProps) {
  const desk = useDesk(id, view, room, version, tools);
  const shown = useShown(desk);
  const project = useProject().id;
  const words = useWords();
  const [, browse] = useSelection("in");
  const [tab, setTab] = useSelection("tab");
  const [layers, setLayers] = useState(allLayers);
  const [pointed, setPointed] = useState<readonly string[]>([]);
  const [dialog, setDialog] = useState<DialogName>();
  const OpenDialog = dialog && dialogs[dialog];
  useUndoKeys(desk);

  function enter(to: string) {
    desk.select([]);
    if (view.may_edit) void desk.write("enter_room", { to });
    else browse(to);
  }

  const bare = room.pieces.length === 0 && view.may_edit && (
    <Empty
      title="The room is empty"
      actions={
        <Button variant="primary" onClick={() => setTab("furniture")}>
          Add furniture
        </Button>
      }
    >
      Add pieces yourself, load a scene under Saves, or ask your agent.
    </Empty>
  );
  const tabs: Tab[] = [
    {
      id: "checks",
      label: "Checks",
      count: room.problems.length || undefined,
      content: (
        <div className="stack loose">
          {bare}
          <Problems desk={desk} onPoint={setPointed} />
          <Checks desk={desk} />
        </div>
      ),
    },
    { id: "furniture", label: "Furniture", content: <Furniture desk={desk} /> },
    { id: "room", label: "Room", content: <Setup desk={desk} open={setDialog} /> },
    ...(view.may_edit ? [{ id: "saves", label: "Saves", content: <Shelves desk={desk} /> }] : []),
  ];

  return (
    <Page
      title={view.name}
      back="rooms"
      layout="fill"
      subtitle={[
        id,
        view.rooms.length > 1 && room.name,
        words.size(room.bounds.w, room.bounds.d),
        words.area(room.m2),
      ]
        .filter(Boolean)
        .join(" · ")}
      actions={
        tools.includes("plan_sheet") && (
          <>
            <Button icon={Link2} onClick={() => setDialog("share")}>
              Share
            </Button>
            <DownloadLink action="plan_sheet" input={{ room: id, format: "dxf" }}>
              DXF
            </DownloadLink>
            <DownloadLink action="plan_sheet" input={{ room: id }} icon={FileText}>
              Plan sheet
            </DownloadLink>
          </>
        )
      }
      badges={
        view.space && (
          <Link className="small" href={placeUrl(project, "models", "", { element: view.space })}>
            Show in the model
          </Link>
        )
      }
      toolbar={
        <>
          <ViewTools
            plan={view}
            room={room}
            look={shown}
            layers={layers}
            onLayers={setLayers}
            onEnter={enter}
          />
          <span className="grow" />
          {view.may_edit && <EditTools desk={desk} />}
        </>
      }
      panel={
        <>
          <div className="stack rooms-summary">
            <Score plan={view} room={room} />
            <Selection desk={desk} shown={shown} />
          </div>
          {view.proposals.map((proposal) => (
            <ProposalCard key={proposal.id} id={proposal.id} />
          ))}
          <Tabs label="Planner" tabs={tabs} value={tab} onChange={setTab} />
          {view.space && (
            <Related title="Work and equipment here" element={view.space} kinds={["package", "asset"]} />
          )}
          <Transcript desk={desk} />
        </>
      }
    >
      {shown.in3d ? (
        <div className="rooms-sheet">
          <View3d
            room={room}
            look={shown}
            highlight={[...shown.highlight, ...pointed, ...desk.selected.map((piece) => piece.id)]}
          />
          <Remarks desk={desk} />
        </div>
      ) : (
        <Board
          desk={desk}
          shown={shown}
          layers={layers}
          pointed={pointed}
          onEnter={enter}
          onFitting={() => (view.may_edit ? setDialog("walls") : setTab("room"))}
        />
      )}
      {OpenDialog && <OpenDialog desk={desk} onClose={() => setDialog(undefined)} />}
    </Page>
  );
}

function EditTools({ desk }: { desk: Desk }) {
  const { room, view } = desk;
  const words = useWords();
  const [arranging, setArranging] = useState(false);

  async function arrange() {
    setArranging(true);
    const reply = await desk.write("baseline", {});
    setArranging(false);
    if (reply.ok && reply.result.items === undefined) toast(reply.result.did);
  }

  const step = (verb: string, did?: string) => (did ? `${verb}: ${words.sentence(room, did)}` : verb);
  return (
    <>
      <Select
        label="Goal"
        hideLabel
        options={goals}
        value={room.goal}
        onChange={(profile) => desk.write("set_profile", { profile })}
      />
      {room.goal === "accessibility" && (
        <Select
          label="Standard"
          hideLabel
          options={standards}
          value={room.standard}
          onChange={(standard) => desk.write("set_profile", { standard })}
        />
      )}
      <div className="rooms-tools">
        <IconButton
          icon={Undo2}
          label={step("Undo", view.undo)}
          disabled={!view.undo}
          onClick={() => desk.write("undo", {})}
        />
        <IconButton
          icon={Redo2}
          label={step("Redo", view.redo)}
          disabled={!view.redo}
          onClick={() => desk.write("undo", { redo: true })}
        />
      </div>
      <Button
        icon={WandSparkles}
        pending={arranging}
        disabled={!desk.tools.includes("baseline")}
        onClick={arrange}
      >
        Arrange
      </Button>
    </>
  );
}

function useUndoKeys(desk: Desk) {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const key = event.key.toLowerCase();
      const typing =
        event.target instanceof Element && event.target.closest("input, textarea, [role=dialog]");
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || typing || !desk.view.may_edit)
        return;
      event.preventDefault();
      const redo = key === "y" || event.shiftKey;
      if (redo ? desk.view.redo : desk.view.undo || Object.keys(desk.poses).length > 0)
        void desk.write("undo", { redo });
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  });
}
