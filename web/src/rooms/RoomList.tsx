import { Box, Plus, Sofa } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import {
  type Api,
  type Input,
  placeUrl,
  toast,
  useAct,
  useOpen,
  useProject,
  useRead,
  useSelection,
  useTouched,
} from "../api";
import {
  Badge,
  Button,
  Empty,
  FieldRow,
  FormDialog,
  LinkButton,
  Loaded,
  Page,
  plural,
  Section,
  Select,
  Table,
  TextField,
  useDebounced,
  useFields,
} from "../ui";
import { CmField } from "./CmField";
import { extentOf, grown, pathOf } from "./geometry";
import { Strokes } from "./plan/Fabric";
import { inDrawingOrder, PieceShape } from "./plan/PieceShape";
import { useWords } from "./words";

const pictured = 12;

export function RoomList() {
  const read = useRead("list_room_plans", { limit: 500 });
  const [space] = useSelection("space");
  const [creating, setCreating] = useState(false);
  const create = (
    <Button variant="primary" icon={Plus} needs="create_room_plan" onClick={() => setCreating(true)}>
      New room
    </Button>
  );
  return (
    <Page title="Rooms" subtitle="Furnish a room or a home so that people can live in it" actions={create}>
      {!space && (
        <Loaded read={read}>
          {({ plans }) =>
            plans.length === 0 ? (
              <div>
                <Empty icon={Sofa} title="No room plans yet">
                  Start a room from its size or a sample scene, or open a space of the model below.
                </Empty>
              </div>
            ) : (
              <ul className="plain-list rooms-cards" aria-label="Room plans">
                {plans.map((plan, index) => (
                  <PlanCard key={plan.id} plan={plan} pictured={index >= plans.length - pictured} />
                ))}
              </ul>
            )
          }
        </Loaded>
      )}
      <Spaces />
      {creating && <CreateDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}

function PlanCard({ plan, pictured }: { plan: Api.RoomPlanLine; pictured: boolean }) {
  const words = useWords();
  const project = useProject().id;
  const rooms = useRead("get_room_page", pictured ? { room: plan.id } : null).data?.rooms;
  const box = rooms && grown(extentOf(rooms), 20);
  return (
    <li>
      <Link href={placeUrl(project, "rooms", plan.id)} data-touched={useTouched().has(plan.id)}>
        {pictured && (
          <svg viewBox={box && `${box.x} ${box.y} ${box.w} ${box.d}`} aria-hidden="true">
            {rooms?.map((room) => (
              <g key={room.id} transform={`translate(${room.origin.x} ${room.origin.y})`}>
                <path className="rooms-floor" d={pathOf(room.outline)} />
                {inDrawingOrder(room.pieces, false).map((piece) => (
                  <PieceShape key={piece.id} piece={piece} />
                ))}
                <Strokes strokes={room.shell} />
              </g>
            ))}
          </svg>
        )}
        <span className="row spread">
          <strong className="truncate">{plan.name}</strong>
          {plan.score === undefined ? (
            <Badge>Empty</Badge>
          ) : (
            <Badge tone={plan.score === 100 ? "ok" : "warn"}>Score {plan.score}</Badge>
          )}
        </span>
        <span className="muted small">
          {[
            plan.id,
            plan.rooms > 1 && plural(plan.rooms, "room"),
            words.area(plan.m2),
            plural(plan.pieces, "piece"),
          ]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </Link>
    </li>
  );
}

/** Creates a plan and opens it, passing on what the server had to assume. */
function useCreate() {
  const create = useAct("create_room_plan");
  const open = useOpen();
  async function run(input: Input<"create_room_plan">) {
    const reply = await create.run(input);
    if (!reply.ok) return reply;
    open("rooms", reply.result.room);
    for (const note of reply.result.notes ?? []) toast(note);
    return reply;
  }
  return { create, run };
}

function Spaces() {
  const [space, setSpace] = useSelection("space");
  const [query, setQuery] = useState("");
  const settled = useDebounced(query);
  const read = useRead("list_model_spaces", { query: space ?? settled, limit: 2000 }, { keepPrevious: true });
  const { run } = useCreate();
  const project = useProject().id;
  const opener = ({ guid, name, plan }: Api.RoomSpaceLine) =>
    plan ? (
      <LinkButton small href={placeUrl(project, "rooms", plan)}>
        {plan}
      </LinkButton>
    ) : (
      <Button
        small
        aria-label={`Open as a room: ${name}`}
        needs="create_room_plan"
        onClick={() => run({ space: guid })}
      >
        Open as a room
      </Button>
    );
  const filter = space ? (
    <Button onClick={() => setSpace(undefined)}>Show all rooms and spaces</Button>
  ) : (
    <TextField
      label="Find a space"
      hideLabel
      type="search"
      placeholder="Find a space"
      value={query}
      onChange={setQuery}
    />
  );
  return (
    <Section title="Spaces of the model" actions={filter}>
      <Loaded read={read}>
        {({ spaces, shapeless }) => (
          <>
            <Table
              label="Spaces of the model"
              rows={spaces}
              rowKey={(row) => row.guid}
              empty={
                <Empty
                  icon={Box}
                  title={query || space ? "No space matches" : "No model has spaces yet"}
                  actions={
                    !query &&
                    !space && <LinkButton href={placeUrl(project, "models")}>Go to the models</LinkButton>
                  }
                >
                  Each space of an architectural IFC model opens here as a room, with its doors and windows.
                </Empty>
              }
              columns={[
                { header: "Space", cell: (row) => row.name, sort: (row) => row.name },
                { header: "Storey", cell: (row) => row.storey, sort: (row) => row.storey ?? "" },
                { header: "Plan", width: 150, cell: opener },
              ]}
            />
            {shapeless && (
              <p className="muted small">
                Left out: {plural(shapeless, "space")} that the models give no shape.
              </p>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function CreateDialog({ onClose }: { onClose: () => void }) {
  const { create, run } = useCreate();
  const scenes = useRead("get_room_catalogue", {}, { live: false }).data?.scenes ?? [];
  const fields = useFields({
    name: "",
    scene: "",
    width: 450 as number | undefined,
    depth: 400 as number | undefined,
  });
  const { name, scene, width, depth } = fields.values;
  return (
    <FormDialog
      title="New room"
      submitLabel="Create"
      act={create}
      onClose={onClose}
      onSubmit={() =>
        run(scene ? { name, scene: scene as Input<"create_room_plan">["scene"] } : { name, width, depth })
      }
    >
      <TextField label="Name" autoFocus maxLength={80} {...fields.bind("name")} />
      <Select
        label="Start from"
        placeholder="Four bare walls"
        options={scenes.map((sample) => ({ value: sample.name, label: sample.title }))}
        {...fields.bind("scene")}
      />
      {!scene && (
        <FieldRow>
          <CmField label="West to east" required min={60} {...fields.bind("width")} />
          <CmField label="North to south" required min={60} {...fields.bind("depth")} />
        </FieldRow>
      )}
      {!scene && <p className="muted small">Doors, windows and other shapes come next, under Room.</p>}
    </FormDialog>
  );
}
