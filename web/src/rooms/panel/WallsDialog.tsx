import { type Api, useAct } from "../../api";
import {
  Checkbox,
  FieldRow,
  FormDialog,
  humanize,
  RowsField,
  Segmented,
  Select,
  TextField,
  useFields,
} from "../../ui";
import { CmField } from "../CmField";
import { pathOf } from "../geometry";
import type { Point, Rect, Room } from "../types";
import type { Desk } from "../useDesk";

type Opening = Api.RoomOpeningInput;

function openingsOf(drawn: Room["doors"]): Opening[] {
  return drawn.map(({ wall, offset, width, swing, hinge, to }) => ({
    to,
    wall,
    offset,
    width,
    swing: swing as Opening["swing"],
    hinge: hinge as Opening["hinge"],
  }));
}

function rectangle(w: number, d: number): Point[] {
  return [
    { x: 0, y: 0 },
    { x: w, y: 0 },
    { x: w, y: d },
    { x: 0, y: d },
  ];
}

/** The room's shape and everything that is built into it. */
export function WallsDialog({ desk, onClose }: { desk: Desk; onClose: () => void }) {
  const { room } = desk;
  const save = useAct("set_room");
  const square = JSON.stringify(room.outline) === JSON.stringify(rectangle(room.bounds.w, room.bounds.d));
  const built = {
    doors: openingsOf(room.doors),
    windows: openingsOf(room.windows),
    sockets: room.sockets,
    columns: room.columns,
  };
  const { values, bind, set } = useFields({
    name: room.name,
    shape: square ? "rectangle" : "corners",
    width: room.bounds.w as number | undefined,
    depth: room.bounds.d as number | undefined,
    height: room.height as number | undefined,
    imperial: room.imperial,
    outline: room.outline,
    ...built,
  });
  const walls = room.walls.map(({ name }) => ({ value: name, label: humanize(name) }));

  function submit() {
    const { name, shape, width, depth, height, imperial, outline } = values;
    // A list that was not edited is left out, so that it follows the walls.
    const edited = Object.fromEntries(
      (["doors", "windows", "sockets", "columns"] as const)
        .filter((list) => JSON.stringify(values[list]) !== JSON.stringify(built[list]))
        .map((list) => [list, values[list]]),
    );
    const size = shape === "rectangle" ? { width, depth } : { outline };
    return save.run({
      ...desk.at,
      name,
      height,
      drawn_in: imperial ? "imperial" : "metric",
      ...size,
      ...edited,
    });
  }

  const place = (opening: Opening, change: (to: Partial<Opening>) => void) => (
    <>
      <Select label="Wall" options={walls} value={opening.wall} onChange={(wall) => change({ wall })} />
      <Figures
        row={opening}
        change={change}
        labels={{
          offset: /^(east|west)/.test(opening.wall) ? "From the north" : "From the west",
          width: "Width",
        }}
      />
    </>
  );
  const position = { x: "From the west", y: "From the north" };
  const fresh = { wall: walls[0]?.value ?? "north", offset: 20 };

  return (
    <FormDialog
      wide
      title="Walls and doors"
      submitLabel="Save"
      act={save}
      onClose={onClose}
      onSubmit={submit}
    >
      <FieldRow>
        <TextField label="Name" required maxLength={80} {...bind("name")} />
        <CmField label="Ceiling height" required min={100} {...bind("height")} />
      </FieldRow>
      <div className="row spread">
        <Segmented
          label="Shape"
          options={[
            { value: "rectangle", label: "Rectangle" },
            { value: "corners", label: "Any shape" },
          ]}
          {...bind("shape")}
        />
        <Checkbox label="Drawn in feet and inches" {...bind("imperial")} />
      </div>
      {values.shape === "rectangle" ? (
        <FieldRow>
          <CmField label="West to east" required min={60} {...bind("width")} />
          <CmField label="North to south" required min={60} {...bind("depth")} />
        </FieldRow>
      ) : (
        <>
          <OutlinePreview outline={values.outline} />
          <RowsField<Point>
            label="Corners"
            noun="corner"
            blank={values.outline.at(-1) ?? { x: 0, y: 0 }}
            ordered
            {...bind("outline")}
          >
            {(row, change) => <Figures row={row} change={change} labels={position} />}
          </RowsField>
        </>
      )}
      <RowsField<Opening>
        label="Doors"
        noun="door"
        blank={{ ...fresh, width: 90 }}
        value={values.doors}
        onChange={(doors) => set({ doors })}
      >
        {(door, change) => (
          <>
            {place(door, change)}
            <Select
              label="Opens"
              options={[
                { value: "in", label: "Inward" },
                { value: "out", label: "Outward" },
                { value: "slide", label: "Slides" },
              ]}
              value={door.swing ?? "in"}
              onChange={(swing) => change({ swing })}
            />
            <Select
              label="Hinge"
              options={[
                { value: "start", label: "Near end" },
                { value: "end", label: "Far end" },
              ]}
              value={door.hinge ?? "start"}
              onChange={(hinge) => change({ hinge })}
            />
          </>
        )}
      </RowsField>
      <RowsField<Opening> label="Windows" noun="window" blank={{ ...fresh, width: 120 }} {...bind("windows")}>
        {place}
      </RowsField>
      <RowsField<Point> label="Sockets" noun="socket" blank={{ x: 0, y: 100 }} {...bind("sockets")}>
        {(row, change) => <Figures row={row} change={change} labels={position} />}
      </RowsField>
      <RowsField<Rect>
        label="Columns"
        noun="column"
        blank={{ x: 100, y: 100, w: 30, d: 30 }}
        {...bind("columns")}
      >
        {(row, change) => (
          <Figures row={row} change={change} labels={{ ...position, w: "Width", d: "Depth" }} />
        )}
      </RowsField>
    </FormDialog>
  );
}

function Figures<Key extends string>(props: {
  row: Record<NoInfer<Key>, number>;
  labels: Record<Key, string>;
  change: (to: Partial<Record<NoInfer<Key>, number>>) => void;
}) {
  return (Object.keys(props.labels) as Key[]).map((key) => (
    <CmField
      key={key}
      required
      label={props.labels[key]}
      value={props.row[key]}
      onChange={(cm) => props.change({ [key]: cm } as Record<Key, number>)}
    />
  ));
}

function OutlinePreview({ outline }: { outline: readonly Point[] }) {
  const corners = outline.filter(({ x, y }) => Number.isFinite(x + y));
  if (corners.length < 3) return null;
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [w, d] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const margin = Math.max(w, d) / 10;
  return (
    <svg
      className="rooms-outline"
      role="img"
      aria-label={`An outline of ${corners.length} corners`}
      viewBox={`${left - margin} ${top - margin} ${w + 2 * margin} ${d + 2 * margin}`}
      style={{ fontSize: margin * 0.8 }}
    >
      <path className="rooms-ink-body" d={pathOf(corners)} />
      {corners.map((corner, index) => (
        <text key={index} {...corner}>
          {index + 1}
        </text>
      ))}
    </svg>
  );
}
