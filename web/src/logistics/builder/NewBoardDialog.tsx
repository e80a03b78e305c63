import { useAct, useOpen, useRead } from "../../api";
import { FieldRow, FormDialog, Select, TextField, useFields, useFormat } from "../../ui";
import { ClockField } from "../ClockField";

const unit = "minutes";
const usualResources = [
  { name: "Gate", capacity: 1 },
  { name: "Dock", capacity: 2, changeover: 5 },
  { name: "Hoist", capacity: 1 },
];

export function NewBoardDialog({ onClose }: { onClose: () => void }) {
  const create = useAct("create_board");
  const open = useOpen();
  const earlier = useRead("get_shifts", {}).data?.shifts.filter((shift) => !shift.training) ?? [];
  const { values, bind } = useFields({
    title: "",
    date: useFormat().today(),
    start: 420 as number | undefined,
    end: 960 as number | undefined,
    site: "",
  });
  const copied = useRead("get_board", values.site ? { shift: values.site } : null);

  async function submit() {
    const { title, date, start = 0, end = 0 } = values;
    const resources = copied.data?.board.resources ?? usualResources;
    const reply = await create.run({ board: { title, date, start, end, unit, resources, jobs: [] } });
    if (reply.ok) open("logistics", reply.result.shift, { view: "edit" });
    return reply;
  }

  return (
    <FormDialog
      title="New board"
      submitLabel="Create"
      act={create}
      disabled={Boolean(values.site) && !copied.data}
      onClose={onClose}
      onSubmit={submit}
    >
      <TextField label="Title" required autoFocus {...bind("title")} />
      <FieldRow>
        <TextField label="Date" type="date" {...bind("date")} />
        <ClockField board={{ unit }} label="Starts" required {...bind("start")} />
        <ClockField board={{ unit }} label="Ends" required {...bind("end")} />
      </FieldRow>
      <Select
        label="Resources"
        hint="You can change them next."
        placeholder="A gate, two docks and a hoist"
        options={earlier.map(({ id, title }) => ({ value: id, label: `As in ${id} · ${title}` }))}
        {...bind("site")}
      />
    </FormDialog>
  );
}
