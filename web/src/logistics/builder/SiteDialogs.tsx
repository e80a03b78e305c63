import { FieldRow, NumberField, RowsField, Select, TextField, useFields } from "../../ui";
import { ClockField } from "../ClockField";
import type { Disruption, Resource, Span } from "../types";
import { EditDialog, type EditProps, jobOptions, resourceOptions, unitOf } from "./EditDialog";
import { putDisruption, putResource } from "./edits";

export function ShiftDialog({ board, ...edit }: EditProps) {
  const { values, bind } = useFields({
    title: board.title,
    objective: board.objective ?? "",
    date: board.date ?? "",
    start: board.start as number | undefined,
    end: board.end as number | undefined,
  });
  const result = () => ({ ...board, ...values, start: values.start ?? 0, end: values.end ?? 0 });
  return (
    <EditDialog title="Shift" result={result} {...edit}>
      <TextField label="Title" required autoFocus {...bind("title")} />
      <FieldRow>
        {board.unit === "minutes" && <TextField label="Date" type="date" {...bind("date")} />}
        <ClockField board={board} label="Starts" required {...bind("start")} />
        <ClockField board={board} label="Ends" required {...bind("end")} />
      </FieldRow>
      <TextField label="Objective" rows={2} {...bind("objective")} />
    </EditDialog>
  );
}

export function ResourceDialog({ board, resource, ...edit }: EditProps & { resource?: Resource }) {
  const { values, bind } = useFields({
    name: resource?.name ?? "",
    stage: resource?.stage ?? "",
    capacity: (resource?.capacity ?? 1) as number | undefined,
    changeover: resource?.changeover,
    hours: (resource?.hours ?? []) as Partial<Span>[],
  });
  const result = () =>
    putResource(board, resource, {
      ...values,
      name: values.name.trim(),
      capacity: values.capacity ?? 1,
      hours: values.hours.map(({ from = 0, until = 0 }) => ({ from, until })),
    });
  return (
    <EditDialog title={resource?.name ?? "Add a resource"} result={result} {...edit}>
      <FieldRow>
        <TextField label="Name" required autoFocus {...bind("name")} />
        <TextField label="Stage" hint="Groups it with others on the floor" {...bind("stage")} />
      </FieldRow>
      <FieldRow>
        <NumberField
          label="Capacity"
          hint="Deliveries served at once"
          required
          min={1}
          {...bind("capacity")}
        />
        <NumberField
          label="Changeover"
          hint="Kept empty after each"
          min={0}
          unit={unitOf(board)}
          {...bind("changeover")}
        />
      </FieldRow>
      <RowsField<Partial<Span>>
        label="Opening hours (none means always open)"
        noun="period"
        blank={{ from: board.start, until: board.end }}
        {...bind("hours")}
      >
        {(span, change) => (
          <>
            <ClockField
              board={board}
              label="Opens"
              required
              value={span.from}
              onChange={(from) => change({ from })}
            />
            <ClockField
              board={board}
              label="Closes"
              required
              value={span.until}
              onChange={(until) => change({ until })}
            />
          </>
        )}
      </RowsField>
    </EditDialog>
  );
}

interface OutageDraft extends Partial<Span> {
  resource: string;
  lanes?: number;
}

interface DelayDraft {
  job: string;
  by?: number;
}

export function DisruptionDialog({ board, disruption, ...edit }: EditProps & { disruption?: Disruption }) {
  const { values, bind } = useFields({
    name: disruption?.name ?? "",
    outages: (disruption?.outages ?? []) as OutageDraft[],
    delays: (disruption?.delays ?? []) as DelayDraft[],
  });
  const result = () =>
    putDisruption(board, disruption, {
      name: values.name.trim(),
      outages: values.outages.map((outage) => ({ ...outage, lanes: outage.lanes ?? 1 })),
      delays: values.delays.map(({ job, by = 0 }) => ({ job, by })),
    });
  return (
    <EditDialog title={disruption?.name ?? "Add a disruption to plan for"} result={result} {...edit}>
      <TextField label="Name" required autoFocus {...bind("name")} />
      <RowsField<OutageDraft>
        label="What is lost"
        noun="outage"
        blank={{ resource: "", lanes: 1 }}
        {...bind("outages")}
      >
        {(outage, change) => (
          <>
            <Select
              label="Resource"
              required
              options={resourceOptions(board)}
              value={outage.resource}
              onChange={(resource) => change({ resource })}
            />
            <NumberField
              label="Lanes lost"
              required
              min={1}
              value={outage.lanes}
              onChange={(lanes) => change({ lanes })}
            />
            <ClockField
              board={board}
              label="From"
              value={outage.from}
              onChange={(from) => change({ from })}
            />
            <ClockField
              board={board}
              label="Until"
              value={outage.until}
              onChange={(until) => change({ until })}
            />
          </>
        )}
      </RowsField>
      <RowsField<DelayDraft> label="What is late" noun="delay" blank={{ job: "" }} {...bind("delays")}>
        {(delay, change) => (
          <>
            <Select
              label="Delivery"
              required
              options={jobOptions(board.jobs)}
              value={delay.job}
              onChange={(job) => change({ job })}
            />
            <NumberField
              label="Late by"
              required
              min={1}
              unit={unitOf(board)}
              value={delay.by}
              onChange={(by) => change({ by })}
            />
          </>
        )}
      </RowsField>
    </EditDialog>
  );
}
