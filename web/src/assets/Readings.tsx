import { SlidersHorizontal, TriangleAlert } from "lucide-react";
import { useState } from "react";
import { useAct, useRead } from "../api";
import {
  Badge,
  Button,
  Card,
  type ChartMark,
  FieldRow,
  FormDialog,
  humanize,
  IconButton,
  LineChart,
  Loaded,
  NumberField,
  Section,
  Segmented,
  Select,
  TextField,
  useFields,
  useFormat,
} from "../ui";
import { joined, priorities, priorityOf } from "./labels";
import type { Closable, Component, Sensor } from "./types";

interface ReadingsProps {
  asset: string;
  components: readonly Component[];
}

const periods = [
  { value: "24", label: "Day" },
  { value: "168", label: "Week" },
  { value: "744", label: "Month" },
  { value: "8784", label: "Year" },
];

function LimitsDialog({ asset, components, sensor, onClose }: ReadingsProps & Closable & { sensor: Sensor }) {
  const set = useAct("set_reading_limits");
  const fields = useFields({
    low: sensor.limits.low,
    high: sensor.limits.high,
    minutes: sensor.limits.minutes as number | undefined,
    component: sensor.component ?? "",
    priority: priorityOf(sensor.priority, "high"),
  });
  return (
    <FormDialog
      title={`Limits of ${sensor.name}`}
      submitLabel="Set limits"
      act={set}
      onClose={onClose}
      onSubmit={() =>
        set.run({ asset, sensor: sensor.id, ...fields.values, minutes: fields.values.minutes ?? 0 })
      }
    >
      <FieldRow>
        <NumberField label="Lowest" unit={sensor.unit} autoFocus {...fields.bind("low")} />
        <NumberField label="Highest" unit={sensor.unit} {...fields.bind("high")} />
      </FieldRow>
      <FieldRow>
        <NumberField
          label="Open a case after"
          unit="min"
          min={0}
          hint="With 0, one reading is enough."
          {...fields.bind("minutes")}
        />
        <Select label="With priority" options={priorities} {...fields.bind("priority")} />
      </FieldRow>
      <Select
        label="Component"
        placeholder="The whole asset"
        options={components.map(({ id = "", name }) => ({ value: id, label: name }))}
        {...fields.bind("component")}
      />
    </FormDialog>
  );
}

function RecordDialog({ asset, sensors, onClose }: Closable & { asset: string; sensors: readonly Sensor[] }) {
  const record = useAct("record_readings");
  const [known, setKnown] = useState(sensors[0]?.id ?? "");
  const fields = useFields({ sensor: "", unit: "", value: undefined as number | undefined });
  const sensor = sensors.find(({ id }) => id === known);
  const { value = 0, ...fresh } = fields.values;
  return (
    <FormDialog
      title="Record a reading"
      submitLabel="Record"
      act={record}
      onClose={onClose}
      onSubmit={() =>
        record.run({ readings: [{ asset, value, ...(sensor ? { sensor: sensor.id } : fresh) }] })
      }
    >
      {sensors.length > 0 && (
        <Select
          label="Sensor"
          placeholder="A new one…"
          options={sensors.map(({ id, name }) => ({ value: id, label: name }))}
          value={known}
          onChange={setKnown}
        />
      )}
      {!sensor && (
        <FieldRow>
          <TextField label="What was measured" required maxLength={120} {...fields.bind("sensor")} />
          <TextField label="Unit" maxLength={40} {...fields.bind("unit")} />
        </FieldRow>
      )}
      <NumberField label="Value" unit={sensor?.unit} required {...fields.bind("value")} />
    </FormDialog>
  );
}

function SensorCard({ sensor, onLimits }: { sensor: Sensor; onLimits: () => void }) {
  const format = useFormat();
  const amount = (value: number) => joined(" ", format.number(value, 3), sensor.unit);
  const { latest, limits, standing } = sensor;
  const marks = (["high", "low"] as const).flatMap((side): ChartMark[] => {
    const y = limits[side];
    return y === undefined
      ? []
      : [{ y, label: `${humanize(side)} limit ${amount(y)}`, tone: "danger", labelAtStart: true }];
  });
  const points = sensor.readings.map(({ at, value }) => [Date.parse(at), value] as const);
  const hours = ((points.at(-1)?.[0] ?? 0) - (points[0]?.[0] ?? 0)) / 3_600_000;
  const outside = sensor.side !== "within";
  return (
    <Card
      title={sensor.name}
      item={sensor.id}
      actions={
        <IconButton
          icon={SlidersHorizontal}
          small
          label={`Limits of ${sensor.name}`}
          needs="set_reading_limits"
          onClick={onLimits}
        />
      }
    >
      {latest ? (
        <>
          <div className="row">
            <span className="stat-value">{amount(latest.value)}</span>
            <Badge
              tone={outside ? "danger" : standing ? "ok" : "neutral"}
              icon={outside ? TriangleAlert : undefined}
            >
              {humanize(standing ?? "no limits set")}
            </Badge>
            <span className="muted small">{format.dateTime(latest.at)}</span>
          </div>
          <LineChart
            label={`${sensor.name} against its limits. The latest reading is ${amount(latest.value)}.`}
            height={150}
            series={[{ name: sensor.name, points }]}
            marks={marks}
            formatX={(moment) => (hours > 36 ? format.day : format.time)(new Date(moment))}
          />
        </>
      ) : (
        <p className="muted">No readings yet.</p>
      )}
    </Card>
  );
}

/** Each sensor's readings, up to its latest, against its limits. */
export function Readings({ asset, components }: ReadingsProps) {
  const [hours, setHours] = useState("24");
  const [dialog, setDialog] = useState<Sensor | "record">();
  const read = useRead("chart_asset_readings", { asset, hours: Number(hours) }, { keepPrevious: true });
  const sensors = read.data?.sensors ?? [];
  const close = () => setDialog(undefined);
  return (
    <Section
      title="Readings"
      actions={
        <>
          {sensors.length > 0 && (
            <Segmented label="Period" options={periods} value={hours} onChange={setHours} />
          )}
          <Button small needs="record_readings" onClick={() => setDialog("record")}>
            Record a reading
          </Button>
        </>
      }
    >
      <Loaded read={read}>
        {() =>
          sensors.length === 0 ? (
            <p className="muted">
              None yet. Record one by hand, or import a logger’s file from the register.
            </p>
          ) : (
            <div className="columns assets-charts">
              {sensors.map((sensor) => (
                <SensorCard key={sensor.id} sensor={sensor} onLimits={() => setDialog(sensor)} />
              ))}
            </div>
          )
        }
      </Loaded>
      {dialog === "record" && <RecordDialog asset={asset} sensors={sensors} onClose={close} />}
      {typeof dialog === "object" && (
        <LimitsDialog asset={asset} components={components} sensor={dialog} onClose={close} />
      )}
    </Section>
  );
}
