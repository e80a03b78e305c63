import { useAct } from "../api";
import {
  Checkbox,
  FieldRow,
  FormDialog,
  linesOf,
  NumberField,
  Select,
  TextField,
  useFields,
  useFormat,
} from "../ui";
import type { Closable, Task } from "./types";

const units = (["day", "week", "month", "year"] as const).map((value) => ({ value, label: `${value}s` }));

export function MaintenanceDialog({ asset, task, onClose }: Closable & { asset: string; task?: Task }) {
  const plan = useAct("plan_maintenance");
  const edit = useAct("edit_maintenance");
  const today = useFormat().today();
  const fields = useFields({
    task: task?.task ?? "",
    steps: task?.steps?.join("\n") ?? "",
    count: (task?.every.count ?? 3) as number | undefined,
    unit: task?.every.unit ?? "month",
    next: task?.next ?? today,
    lead_days: (task?.lead_days ?? 7) as number | undefined,
    assignee: task?.assignee ?? "",
    paused: task?.paused ?? false,
  });
  function submit() {
    const { count = 1, unit, steps, ...rest } = fields.values;
    const input = { ...rest, every: { count, unit }, steps: linesOf(steps) };
    return task
      ? edit.run({ maintenance: task.id, expected_version: task.version, ...input })
      : plan.run({ asset, ...input });
  }
  return (
    <FormDialog
      title={task ? `Edit ${task.id}` : "Plan maintenance"}
      submitLabel="Save"
      act={task ? edit : plan}
      onClose={onClose}
      onSubmit={submit}
    >
      <TextField label="Task" required autoFocus maxLength={200} {...fields.bind("task")} />
      <TextField
        label="Steps"
        hint="One to a line. They go on each work order."
        rows={4}
        {...fields.bind("steps")}
      />
      <FieldRow>
        <NumberField label="Every" min={1} required {...fields.bind("count")} />
        <Select label="Period" options={units} {...fields.bind("unit")} />
      </FieldRow>
      <FieldRow>
        <TextField label="Next due" type="date" required {...fields.bind("next")} />
        <NumberField
          label="Open its order ahead by"
          unit="days"
          min={0}
          max={90}
          {...fields.bind("lead_days")}
        />
      </FieldRow>
      <TextField
        label="Assign to"
        placeholder="Whoever services the asset"
        maxLength={120}
        {...fields.bind("assignee")}
      />
      {task && <Checkbox label="Paused" {...fields.bind("paused")} />}
    </FormDialog>
  );
}
