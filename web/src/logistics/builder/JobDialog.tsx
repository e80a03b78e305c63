import { FieldRow, NumberField, RowsField, Select, TextField, useFields } from "../../ui";
import { ClockField } from "../ClockField";
import type { Job } from "../types";
import { EditDialog, type EditProps, jobOptions, resourceOptions, unitOf } from "./EditDialog";
import { nextJobId, putJob } from "./edits";

const priorities = (["critical", "high", "normal", "low"] as const).map((value) => ({
  value,
  label: value.charAt(0).toUpperCase() + value.slice(1),
}));

interface StepDraft {
  resource: string;
  duration?: number;
}

export function JobDialog({ board, job, ...edit }: EditProps & { job?: Job }) {
  const usualSteps = board.jobs.at(-1)?.steps ?? board.resources.map(({ name }) => ({ resource: name }));
  const { values, bind } = useFields({
    id: job?.id ?? nextJobId(board),
    name: job?.name ?? "",
    company: job?.company ?? "",
    contact: job?.contact ?? "",
    vehicle: job?.vehicle ?? "",
    destination: job?.destination ?? "",
    package: job?.package ?? "",
    priority: job?.priority || "normal",
    arrival: (job?.arrival ?? board.start) as number | undefined,
    arrive_by: job?.arrive_by || undefined,
    deadline: job?.deadline || undefined,
    steps: (job?.steps ?? usualSteps) as StepDraft[],
    after: (job?.after ?? []).map((id) => ({ id })),
  });
  const result = () =>
    putJob(board, job, {
      ...values,
      id: values.id.trim(),
      arrival: values.arrival ?? board.start,
      steps: values.steps.map(({ resource, duration = 0 }) => ({ resource, duration })),
      after: values.after.map(({ id }) => id),
    });
  const others = jobOptions(board.jobs.filter((other) => other !== job));

  return (
    <EditDialog title={job ? `Delivery ${job.id}` : "Add a delivery"} result={result} {...edit}>
      <FieldRow>
        <TextField label="ID" required {...bind("id")} />
        <TextField label="Load" autoFocus {...bind("name")} />
        <Select label="Priority" options={priorities} {...bind("priority")} />
      </FieldRow>
      <FieldRow>
        <ClockField board={board} label="Arrives from" required {...bind("arrival")} />
        <ClockField board={board} label="Arrives by" hint="Closes its window" {...bind("arrive_by")} />
        <ClockField board={board} label="Deadline" hint="The shift's end if empty" {...bind("deadline")} />
      </FieldRow>
      <RowsField<StepDraft>
        label="Steps, in order"
        noun="step"
        ordered
        blank={{ resource: "" }}
        {...bind("steps")}
      >
        {(step, change) => (
          <>
            <Select
              label="Resource"
              hideLabel
              required
              options={resourceOptions(board)}
              value={step.resource}
              onChange={(resource) => change({ resource })}
            />
            <NumberField
              label={`Time at ${step.resource || "it"}`}
              hideLabel
              required
              min={1}
              unit={unitOf(board)}
              value={step.duration}
              onChange={(duration) => change({ duration })}
            />
          </>
        )}
      </RowsField>
      <RowsField label="Must follow" noun="earlier delivery" blank={{ id: "" }} {...bind("after")}>
        {(row, change) => (
          <Select
            label="Earlier delivery"
            hideLabel
            required
            options={others}
            value={row.id}
            onChange={(id) => change({ id })}
          />
        )}
      </RowsField>
      <FieldRow>
        <TextField label="Company" {...bind("company")} />
        <TextField label="Contact" {...bind("contact")} />
        <TextField label="Vehicle" {...bind("vehicle")} />
      </FieldRow>
      <FieldRow>
        <TextField label="Destination" {...bind("destination")} />
        <TextField
          label="Work package"
          hint="A missed delivery raises a constraint on it"
          {...bind("package")}
        />
      </FieldRow>
    </EditDialog>
  );
}
