import { type Result, toast, useAct, useMay, useRead } from "../api";
import { Card, Facts, FieldRow, Form, Loaded, Select, TextField, useFields } from "../ui";

type Project = Result<"get_project">;

const units = [
  { value: "metric", label: "Metric" },
  { value: "imperial", label: "Feet and inches" },
] as const;

function choices(known: readonly string[], current: string) {
  return [...new Set([current, ...known])].sort().map((value) => ({ value, label: value }));
}

function ProjectForm({ project }: { project: Project }) {
  const update = useAct("update_project");
  const { name, currency, time_zone } = project;
  const fields = useFields({ name, currency, time_zone, units: project.units });
  async function submit() {
    if ((await update.run(fields.values)).ok) toast("The project's settings are saved.");
  }
  return (
    <Form act={update} submitLabel="Save" onSubmit={submit}>
      <TextField label="Name" required maxLength={120} {...fields.bind("name")} />
      <FieldRow>
        <Select label="Units" options={units} {...fields.bind("units")} />
        <Select
          label="Currency"
          hint="Amounts are not converted."
          options={choices(Intl.supportedValuesOf("currency"), currency)}
          {...fields.bind("currency")}
        />
        <Select
          label="Time zone"
          options={choices(["UTC", ...Intl.supportedValuesOf("timeZone")], time_zone)}
          {...fields.bind("time_zone")}
        />
      </FieldRow>
    </Form>
  );
}

export default function ProjectTab() {
  const read = useRead("get_project", {});
  const may = useMay();
  return (
    <Loaded read={read}>
      {(project) => (
        <Card title="Project">
          {may("update_project") ? (
            <ProjectForm project={project} />
          ) : (
            <Facts
              facts={[
                ["Name", project.name],
                ["Units", units.find(({ value }) => value === project.units)?.label],
                ["Currency", project.currency],
                ["Time zone", project.time_zone],
              ]}
            />
          )}
        </Card>
      )}
    </Loaded>
  );
}
