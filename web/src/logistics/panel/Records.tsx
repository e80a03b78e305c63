// The dialogs in which a dispatcher records what happens during a shift.
import { useState } from "react";
import { useAct, useSelection } from "../../api";
import { Checkbox, FieldRow, FormDialog, NumberField, Select, useFields } from "../../ui";
import { jobOptions, resourceOptions } from "../builder/EditDialog";
import { ClockField } from "../ClockField";
import type { Quoted, Shift } from "../types";

interface RecordProps {
  shift: Shift;
  quoted: Quoted;
  onClose: () => void;
}

const freezes = "Work that the order starts before then is frozen.";

/** The selected delivery, or else the next that is to start. */
function useLikelyJob(shift: Shift): string {
  const [selected] = useSelection("job");
  return selected ?? shift.order[shift.started] ?? "";
}

export function Arrival({ shift, quoted, onClose }: RecordProps) {
  const act = useAct("record_arrival");
  const { values, bind } = useFields({
    job: useLikelyJob(shift),
    at: undefined as number | undefined,
    expected: false,
  });
  const submit = () => act.run({ ...quoted, ...values, at: values.at ?? shift.now });
  return (
    <FormDialog title="Record an arrival" submitLabel="Record" {...{ act, onClose }} onSubmit={submit}>
      <Select label="Delivery" required options={jobOptions(shift.board.jobs)} {...bind("job")} />
      <ClockField
        board={shift.board}
        label="Time"
        required
        autoFocus
        hint={values.expected ? "The clock stays where it is." : freezes}
        {...bind("at")}
      />
      <Checkbox label="It has not come yet: this is when it is expected" {...bind("expected")} />
    </FormDialog>
  );
}

export function NoShow({ shift, quoted, onClose }: RecordProps) {
  const act = useAct("record_no_show");
  const [job, setJob] = useState(useLikelyJob(shift));
  return (
    <FormDialog
      title="Record a no-show"
      submitLabel="Record"
      {...{ act, onClose }}
      onSubmit={() => act.run({ ...quoted, job })}
    >
      <Select
        label="Delivery"
        hint="Its work package gets a constraint. If it comes after all, record its arrival."
        required
        autoFocus
        options={jobOptions(shift.board.jobs)}
        value={job}
        onChange={setJob}
      />
    </FormDialog>
  );
}

export function Breakdown({ shift, quoted, onClose }: RecordProps) {
  const { board } = shift;
  const act = useAct("record_breakdown");
  const { values, bind } = useFields({
    resource: "",
    lanes: 1 as number | undefined,
    at: shift.now as number | undefined,
    until: undefined as number | undefined,
  });
  const submit = () => act.run({ ...quoted, ...values, at: values.at ?? shift.now });
  return (
    <FormDialog title="Record a breakdown" submitLabel="Record" {...{ act, onClose }} onSubmit={submit}>
      <FieldRow>
        <Select label="Resource" required autoFocus options={resourceOptions(board)} {...bind("resource")} />
        <NumberField label="Lanes lost" required min={1} {...bind("lanes")} />
      </FieldRow>
      <FieldRow>
        <ClockField board={board} label="From" required hint={freezes} {...bind("at")} />
        <ClockField board={board} label="Expected back" hint="Empty if not this shift." {...bind("until")} />
      </FieldRow>
    </FormDialog>
  );
}

export function Repair({ shift, quoted, onClose }: RecordProps) {
  const act = useAct("record_repair");
  const { values, bind } = useFields({ resource: "", at: undefined as number | undefined });
  const submit = () => act.run({ ...quoted, ...values, at: values.at ?? shift.now });
  return (
    <FormDialog title="Record a repair" submitLabel="Record" {...{ act, onClose }} onSubmit={submit}>
      <Select
        label="Resource"
        required
        autoFocus
        options={resourceOptions(shift.board)}
        {...bind("resource")}
      />
      <ClockField board={shift.board} label="Back in service at" required hint={freezes} {...bind("at")} />
    </FormDialog>
  );
}

export function Strike({ shift, quoted, onClose }: RecordProps) {
  const act = useAct("record_disruption");
  const names = (shift.board.disruptions ?? [])
    .map(({ name }) => name)
    .filter((name) => !shift.struck.includes(name));
  const [disruption, setDisruption] = useState(names[0] ?? "");
  const submit = () => act.run({ ...quoted, disruption });
  return (
    <FormDialog title="A disruption strikes" submitLabel="Record" {...{ act, onClose }} onSubmit={submit}>
      <Select
        label="Disruption"
        required
        autoFocus
        options={names.map((name) => ({ value: name, label: name }))}
        value={disruption}
        onChange={setDisruption}
      />
    </FormDialog>
  );
}

export function ClockMove({ shift, quoted, onClose }: RecordProps) {
  const act = useAct("advance_shift");
  const [at, setAt] = useState<number>();
  const submit = () => act.run({ ...quoted, at: at ?? shift.now });
  return (
    <FormDialog title="Move the clock" submitLabel="Move" {...{ act, onClose }} onSubmit={submit}>
      <ClockField
        board={shift.board}
        label="It is now"
        required
        autoFocus
        hint={freezes}
        value={at}
        onChange={setAt}
      />
    </FormDialog>
  );
}

export function Close({ shift, quoted, onClose }: RecordProps) {
  const act = useAct("close_shift");
  return (
    <FormDialog
      title={`Close ${shift.id}?`}
      submitLabel="Close and grade"
      {...{ act, onClose }}
      onSubmit={() => act.run(quoted)}
    >
      <p>
        {shift.board.unit === "slots"
          ? "The current order is graded under the shift's disruption. You can play it again afterwards."
          : "What is left is taken to have gone as planned, and late deliveries raise constraints on their packages. It cannot be reopened."}
      </p>
    </FormDialog>
  );
}
