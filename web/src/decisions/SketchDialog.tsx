import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { type Api, useAct } from "../api";
import {
  Button,
  Checkbox,
  FieldRow,
  FormDialog,
  humanize,
  IconButton,
  LengthField,
  Select,
  TextField,
} from "../ui";
import { type Rect, rectAround } from "../viewer";
import type { Corner, Decision } from "./decision";
import { cornersOf, outlineOf } from "./sketch";

type Run = Api.DecisionSketchRun;
type Shape = Api.DecisionSketchShape;

const services: readonly Run["service"][] = ["duct", "pipe", "drain", "tray"];
const kinds: readonly Shape["kind"][] = ["beam", "column", "wall", "slab", "equipment", "room"];

const firstRun: Run = {
  label: "Duct",
  service: "duct",
  from: [0, 0, 3],
  to: [10, 0, 3],
  section: { shape: "rectangular", width: 0.6, height: 0.3 },
};

const firstShape: Shape = {
  label: "Beam",
  kind: "beam",
  polygon: cornersOf({ min: { x: 4.85, y: -1.5 }, max: { x: 5.15, y: 1.5 } }),
  bottom: 2.9,
  top: 3.5,
};

function optionsOf<Value extends string>(values: readonly Value[]) {
  return values.map((value) => ({ value, label: humanize(value) }));
}

/** A length that keeps its last good value while the field is being typed in. */
function Length({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange: (value: number) => void;
}) {
  return (
    <LengthField
      label={label}
      required
      value={value}
      onChange={(next) => next !== undefined && onChange(next)}
    />
  );
}

function CornerFields({
  label,
  value,
  onChange,
}: {
  label: string;
  value: Corner;
  onChange: (value: Corner) => void;
}) {
  const [x, y, z] = value;
  return (
    <FieldRow>
      <Length label={`${label} x`} value={x} onChange={(next) => onChange([next, y, z])} />
      <Length label={`${label} y`} value={y} onChange={(next) => onChange([x, next, z])} />
      <Length label={`${label} height`} value={z} onChange={(next) => onChange([x, y, next])} />
    </FieldRow>
  );
}

function RunFields({ run, onChange }: { run: Run; onChange: (run: Run) => void }) {
  const set = (changes: Partial<Run>) => onChange({ ...run, ...changes });
  const round = run.section.shape === "round";
  const { width, height } = run.section;
  const size = (isRound: boolean, across: number, up: number) =>
    set({
      section: { shape: isRound ? "round" : "rectangular", width: across, height: isRound ? across : up },
    });
  return (
    <fieldset className="decisions-fieldset">
      <legend>The run that would move</legend>
      <FieldRow>
        <TextField label="Name of the run" required value={run.label} onChange={(label) => set({ label })} />
        <Select
          label="Service"
          options={optionsOf(services)}
          value={run.service}
          onChange={(service) => set({ service })}
        />
        <Length
          label={round ? "Diameter" : "Width"}
          value={width}
          onChange={(next) => size(round, next, height)}
        />
        {!round && <Length label="Depth" value={height} onChange={(next) => size(round, width, next)} />}
      </FieldRow>
      <Checkbox label="Round" value={round} onChange={(next) => size(next, width, height)} />
      <CornerFields label="From" value={run.from} onChange={(from) => set({ from })} />
      <CornerFields label="To" value={run.to} onChange={(to) => set({ to })} />
    </fieldset>
  );
}

function ShapeFields(props: { shape: Shape; onChange: (shape: Shape) => void; onRemove: () => void }) {
  const { shape } = props;
  const set = (changes: Partial<Shape>) => props.onChange({ ...shape, ...changes });
  const { min, max } = rectAround(outlineOf(shape.polygon));
  const place = (rect: Rect) => set({ polygon: cornersOf(rect) });
  const size = { x: max.x - min.x, y: max.y - min.y };
  const moveTo = (x: number, y: number) => place({ min: { x, y }, max: { x: x + size.x, y: y + size.y } });
  return (
    <fieldset className="decisions-fieldset">
      <legend>{shape.label || "Shape"}</legend>
      <FieldRow>
        <TextField label="Name" required value={shape.label} onChange={(label) => set({ label })} />
        <Select
          label="Kind"
          options={optionsOf(kinds)}
          value={shape.kind}
          onChange={(kind) => set({ kind })}
        />
        <Length label="Underside" value={shape.bottom} onChange={(bottom) => set({ bottom })} />
        <Length label="Top" value={shape.top} onChange={(top) => set({ top })} />
      </FieldRow>
      <FieldRow>
        <Length label="Corner x" value={min.x} onChange={(x) => moveTo(x, min.y)} />
        <Length label="Corner y" value={min.y} onChange={(y) => moveTo(min.x, y)} />
        <Length
          label="Size in x"
          value={size.x}
          onChange={(x) => place({ min, max: { ...max, x: min.x + x } })}
        />
        <Length
          label="Size in y"
          value={size.y}
          onChange={(y) => place({ min, max: { ...max, y: min.y + y } })}
        />
      </FieldRow>
      <div className="row end">
        <IconButton
          label={`Remove ${shape.label}`}
          icon={Trash2}
          variant="quiet"
          small
          onClick={props.onRemove}
        />
      </div>
    </fieldset>
  );
}

/** Stands in for a model: the run, and the things around it as boxes. */
export function SketchDialog({ decision, onClose }: { decision: Decision; onClose: () => void }) {
  const { sketch } = decision.full.issue;
  const configure = useAct("configure_decision_context");
  const [run, setRun] = useState(sketch?.run ?? firstRun);
  const [rows, setRows] = useState(() =>
    (sketch?.shapes ?? [firstShape]).map((shape, key) => ({ shape, key })),
  );
  const nextKey = (rows.at(-1)?.key ?? 0) + 1;
  return (
    <FormDialog
      title="Sketch the plan"
      submitLabel="Save sketch"
      wide
      act={configure}
      onClose={onClose}
      onSubmit={() =>
        configure.run({ ...decision.at, sketch: { run, shapes: rows.map(({ shape }) => shape) } })
      }
    >
      <p className="muted">
        Routes are searched and checked against the sketch as against a model. Heights are above the floor.
      </p>
      <RunFields run={run} onChange={setRun} />
      {rows.map(({ shape, key }) => (
        <ShapeFields
          key={key}
          shape={shape}
          onChange={(next) => setRows(rows.map((row) => (row.key === key ? { key, shape: next } : row)))}
          onRemove={() => setRows(rows.filter((row) => row.key !== key))}
        />
      ))}
      <div className="row">
        <Button icon={Plus} onClick={() => setRows([...rows, { shape: firstShape, key: nextKey }])}>
          Add a shape
        </Button>
      </div>
    </FormDialog>
  );
}
