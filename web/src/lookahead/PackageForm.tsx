import { Plus } from "lucide-react";
import { useState } from "react";
import { toast, useAct, useOpen, useRead, useSelection } from "../api";
import { FieldRow, FormDialog, ItemLink, Menu, Notice, plural, Select, TextField, useFields } from "../ui";
import { NameField } from "./parts";
import { filled, type Package, splitList } from "./words";

function usePackageFields(known?: Package) {
  const fields = useFields({
    title: known?.title ?? "",
    location: known?.location ?? "",
    trade: known?.trade ?? "",
    company: known?.company ?? "",
    activity: known?.activity ?? "",
    drawings: known?.approved_design.map(({ drawing, planned }) => `${drawing}:${planned}`).join("; ") ?? "",
    inspections: known?.inspections?.join("; ") ?? "",
    submittals: known?.submittals?.join("; ") ?? "",
    predecessors: known?.predecessors?.join("; ") ?? "",
    start: "",
    finish: "",
    rate: known?.rate ?? "",
  });
  const { drawings, inspections, submittals, predecessors, start, finish, rate, ...texts } = fields.values;
  const input = {
    ...texts,
    ...filled({ start, finish }),
    // A role that is not shown the rate must not empty it.
    ...(rate !== (known?.rate ?? "") && { rate }),
    drawings: splitList(drawings),
    inspections: splitList(inspections),
    submittals: splitList(submittals),
    predecessors: splitList(predecessors),
  };
  return { ...fields, input };
}

function Fields({
  fields: { bind },
  dated,
}: {
  fields: ReturnType<typeof usePackageFields>;
  dated?: boolean;
}) {
  return (
    <>
      <TextField label="Title" required autoFocus {...bind("title")} />
      <FieldRow>
        <TextField label="Location" placeholder="Tower/L4/East" {...bind("location")} />
        <TextField label="Trade" {...bind("trade")} />
        <NameField label="Company" among="companies" {...bind("company")} />
      </FieldRow>
      <FieldRow>
        <TextField
          label="Schedule activity"
          hint="It gives the dates, unless the package has its own."
          {...bind("activity")}
        />
        {!dated && <TextField label="Start" type="date" {...bind("start")} />}
        {!dated && <TextField label="Finish" type="date" {...bind("finish")} />}
      </FieldRow>
      <TextField
        label="Drawings"
        placeholder="S-301:B; S-510"
        hint="With no revision, the current one is taken."
        {...bind("drawings")}
      />
      <TextField label="Required inspections" placeholder="Rebar; Embeds" {...bind("inspections")} />
      <FieldRow>
        <TextField label="Required submittals" {...bind("submittals")} />
        <TextField label="Predecessors" placeholder="WP-001; WP-002" {...bind("predecessors")} />
        <TextField label="Rate" hint="No other subcontractor sees it." {...bind("rate")} />
      </FieldRow>
    </>
  );
}

export function EditPackage({
  work,
  version,
  onClose,
}: {
  work: Package;
  version: number;
  onClose: () => void;
}) {
  const update = useAct("update_package");
  const fields = usePackageFields(work);
  // The version that the form was filled from, so that an edit made meanwhile is not overwritten.
  const [expected_version] = useState(version);
  const submit = () => update.run({ package: work.id, expected_version, ...fields.input });
  return (
    <FormDialog
      title={`Edit ${work.id}`}
      submitLabel="Save"
      wide
      act={update}
      onClose={onClose}
      onSubmit={submit}
    >
      <Fields fields={fields} dated={Boolean(work.start)} />
    </FormDialog>
  );
}

function NewPackage({ onClose }: { onClose: () => void }) {
  const add = useAct("add_package");
  const fields = usePackageFields();
  const open = useOpen();
  async function submit() {
    const reply = await add.run(fields.input);
    if (reply.ok) open("lookahead", reply.result.id);
    return reply;
  }
  return (
    <FormDialog
      title="New work package"
      submitLabel="Add package"
      wide
      act={add}
      onClose={onClose}
      onSubmit={submit}
    >
      <Fields fields={fields} />
    </FormDialog>
  );
}

function FromSchedule({ onClose }: { onClose: () => void }) {
  const add = useAct("add_packages_from_schedule");
  const unscheduled = useRead("get_schedule", {}).data?.imported === false;
  const { values, bind } = useFields({ weeks: "6", matching: "", trade: "", company: "" });
  async function submit() {
    const reply = await add.run({ ...filled(values), weeks: Number(values.weeks) });
    if (reply.ok)
      toast(
        `Added ${plural(reply.result.added.length, "package")}; ${reply.result.existing} had one already.`,
      );
    return reply;
  }
  const weeks = ["3", "6", "12"].map((value) => ({ value, label: `The next ${value} weeks` }));
  return (
    <FormDialog
      title="Packages from the schedule"
      submitLabel="Add packages"
      disabled={unscheduled}
      act={add}
      onClose={onClose}
      onSubmit={submit}
    >
      {unscheduled && (
        <Notice tone="warn" title="The project has no schedule yet">
          <ItemLink item={{ id: "", page: "schedule" }}>Import the schedule</ItemLink> first, or add packages
          from a table or by hand.
        </Notice>
      )}
      <p className="muted">
        Each unfinished activity without a package gets one. Add its drawings and inspections afterwards.
      </p>
      <FieldRow>
        <Select label="Activities in" options={weeks} {...bind("weeks")} />
        <TextField label="Matching the words" placeholder="level 5 duct" {...bind("matching")} />
      </FieldRow>
      <FieldRow>
        <TextField label="Trade" {...bind("trade")} />
        <NameField label="Company" among="companies" {...bind("company")} />
      </FieldRow>
    </FormDialog>
  );
}

export function AddPackages() {
  const [way, setWay] = useState<"hand" | "schedule">();
  const [, setView] = useSelection("view");
  const close = () => setWay(undefined);
  return (
    <>
      <Menu
        label="Add packages"
        icon={Plus}
        choices={[
          { label: "From the schedule", onSelect: () => setWay("schedule") },
          { label: "From a table", onSelect: () => setView("registers") },
          { label: "By hand", onSelect: () => setWay("hand") },
        ]}
      />
      {way === "hand" && <NewPackage onClose={close} />}
      {way === "schedule" && <FromSchedule onClose={close} />}
    </>
  );
}
