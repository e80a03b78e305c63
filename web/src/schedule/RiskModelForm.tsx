import { useState } from "react";
import { type Api, toast, useAct, useMay } from "../api";
import { Button, FieldRow, NumberField, RefusalNotice, Section, Select, TextField, useFields } from "../ui";
import { ActivityPicker } from "./ActivityPicker";
import { EntryList } from "./EntryList";

interface RangeEntry {
  activity: string[];
  low_days?: number;
  likely_days?: number;
  high_days?: number;
}

interface EventEntry {
  name: string;
  activities: string[];
  chance?: number;
  days?: number;
  percent?: number;
}

interface Settings {
  shortest?: number;
  longest?: number;
  together?: number;
  shape: NonNullable<Api.RiskModel["shape"]>;
  date: string;
}

interface RiskModelFormProps {
  initial: Api.RiskModel;
  date?: string;
  version: number;
  onRun: (model: Api.RiskModel, date?: string) => void;
}

/** How uncertain the durations are. It can be run as it stands, or saved for the whole project. */
export function RiskModelForm({ initial, date = "", version, onRun }: RiskModelFormProps) {
  const may = useMay();
  const save = useAct("set_risk_model");
  const { values, bind } = useFields<Settings>({
    shortest: initial.optimistic_percent,
    longest: initial.pessimistic_percent,
    together: initial.correlation ?? 0,
    shape: initial.shape ?? "triangular",
    date,
  });
  const [ranges, setRanges] = useState<RangeEntry[]>(
    (initial.ranges ?? []).map((range) => ({ ...range, activity: [range.activity] })),
  );
  const [events, setEvents] = useState<EventEntry[]>(
    (initial.events ?? []).map(({ probability, ...event }) => ({
      ...event,
      chance: Math.round(probability * 1000) / 10,
    })),
  );
  const model: Api.RiskModel = {
    optimistic_percent: values.shortest ?? 100,
    pessimistic_percent: values.longest ?? 100,
    correlation: values.together,
    shape: values.shape,
    ranges: ranges.flatMap(({ activity: [activity], low_days = 0, likely_days = 0, high_days = 0 }) =>
      activity ? [{ activity, low_days, likely_days, high_days }] : [],
    ),
    events: events.map(({ name, activities, chance = 0, days, percent }) => ({
      name,
      activities,
      probability: chance / 100,
      days,
      percent,
    })),
  };

  async function keep() {
    const reply = await save.run({ schedule: "SCHEDULE", expected_version: version, model });
    if (!reply.ok) return;
    toast("Every option is now simulated under this model.");
    onRun(model, values.date || undefined);
  }

  return (
    <>
      <Section title="Every remaining duration">
        <FieldRow>
          <NumberField label="At best" unit="%" min={1} max={100} {...bind("shortest")} />
          <NumberField label="At worst" unit="%" min={100} max={1000} {...bind("longest")} />
        </FieldRow>
        <FieldRow>
          <Select
            label="Distribution"
            options={[
              { value: "triangular", label: "Triangular" },
              { value: "pert", label: "BetaPERT" },
              { value: "uniform", label: "Uniform" },
            ]}
            {...bind("shape")}
          />
          <NumberField label="Correlation" min={0} max={1} {...bind("together")} />
        </FieldRow>
        <TextField
          label="Date to meet"
          type="date"
          hint="By default, the required finish."
          {...bind("date")}
        />
      </Section>
      <Section title="Three-point estimates">
        <EntryList noun="estimate" value={ranges} onChange={setRanges} blank={{ activity: [] }}>
          {(range, change) => <RangeFields range={range} change={change} />}
        </EntryList>
      </Section>
      <Section title="Risk events">
        <EntryList noun="event" value={events} onChange={setEvents} blank={{ name: "", activities: [] }}>
          {(event, change) => <EventFields event={event} change={change} />}
        </EntryList>
      </Section>
      <RefusalNotice refusal={save.refusal} />
      <div className="row">
        <Button variant="primary" onClick={() => onRun(model, values.date || undefined)}>
          Simulate
        </Button>
        {may("set_risk_model") && (
          <Button pending={save.pending} onClick={keep}>
            Save for the project
          </Button>
        )}
      </div>
    </>
  );
}

function RangeFields({ range, change }: { range: RangeEntry; change: (part: Partial<RangeEntry>) => void }) {
  return (
    <>
      <ActivityPicker
        label="Activity"
        single
        value={range.activity}
        onChange={(activity) => change({ activity })}
      />
      <div className="schedule-three">
        <NumberField
          label="Low days"
          min={0}
          value={range.low_days}
          onChange={(low_days) => change({ low_days })}
        />
        <NumberField
          label="Likely"
          min={0}
          value={range.likely_days}
          onChange={(likely_days) => change({ likely_days })}
        />
        <NumberField
          label="High"
          min={0}
          value={range.high_days}
          onChange={(high_days) => change({ high_days })}
        />
      </div>
    </>
  );
}

function EventFields({ event, change }: { event: EventEntry; change: (part: Partial<EventEntry>) => void }) {
  return (
    <>
      <TextField label="Name" value={event.name} onChange={(name) => change({ name })} />
      <ActivityPicker
        label="Activities that it strikes"
        value={event.activities}
        onChange={(activities) => change({ activities })}
      />
      <div className="schedule-three">
        <NumberField
          label="Chance"
          unit="%"
          min={0}
          max={100}
          value={event.chance}
          onChange={(chance) => change({ chance })}
        />
        <NumberField label="Adds days" min={0} value={event.days} onChange={(days) => change({ days })} />
        <NumberField
          label="Adds"
          unit="%"
          min={0}
          value={event.percent}
          onChange={(percent) => change({ percent })}
        />
      </div>
    </>
  );
}
