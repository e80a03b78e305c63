import { ChevronRight, FolderPlus, Plus } from "lucide-react";
import { useEffect, useState } from "react";
import { Link, Redirect } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { placeUrl, useAct, useRead } from "../api";
import { noProject } from "../api/project";
import { Button, Card, Empty, FieldRow, FormDialog, Loaded, Select, TextField, useFields } from "../ui";
import { Doorway } from "./Brand";
import type { User } from "./session";
import { UserMenu } from "./UserMenu";

function asOptions(values: readonly string[]) {
  return [...new Set(values)].map((value) => ({ value, label: value.replaceAll("_", " ") }));
}

function NewProject({ onClose }: { onClose: () => void }) {
  const create = useAct("create_project");
  const { currency, timeZone, units } = noProject;
  const fields = useFields({ name: "", company: "", currency, time_zone: timeZone, units });
  async function submit() {
    const reply = await create.run(fields.values);
    if (reply.ok) navigate(placeUrl(reply.result.project, "home"));
    return reply;
  }
  return (
    <FormDialog
      title="New project"
      act={create}
      submitLabel="Create project"
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField label="Name" required autoFocus {...fields.bind("name")} />
      <TextField label="Your company" hint="It heads the project's documents." {...fields.bind("company")} />
      <FieldRow>
        <Select
          label="Currency"
          options={asOptions(Intl.supportedValuesOf("currency"))}
          {...fields.bind("currency")}
        />
        <Select
          label="Units"
          options={[
            { value: "metric", label: "Metric" },
            { value: "imperial", label: "Feet and inches" },
          ]}
          {...fields.bind("units")}
        />
      </FieldRow>
      <Select
        label="Time zone of the site"
        options={asOptions([...Intl.supportedValuesOf("timeZone"), "UTC", timeZone])}
        {...fields.bind("time_zone")}
      />
    </FormDialog>
  );
}

export function ProjectList({ user }: { user: User }) {
  const list = useRead("list_projects", {});
  const [creating, setCreating] = useState(false);
  useEffect(() => {
    document.title = "Projects · Holdpoint";
  }, []);

  const [first, second] = list.data?.projects.filter((project) => !project.expires) ?? [];
  // Someone who has just signed in to their only project has nothing to choose.
  if (first && !second && history.state?.signedIn)
    return <Redirect to={placeUrl(first.id, "home")} replace />;

  const create = list.data?.may_create && (
    <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
      New project
    </Button>
  );
  return (
    <Doorway wide corner={<UserMenu user={user} />}>
      <Card>
        <div className="row spread">
          <h1>Projects</h1>
          {Boolean(list.data?.projects.length) && create}
        </div>
        <Loaded read={list}>
          {({ projects }) =>
            projects.length === 0 ? (
              <Empty icon={FolderPlus} title="No projects yet" actions={create}>
                {create
                  ? "Start one, then drop in its IFC models and its schedule."
                  : "Ask a project's manager to invite you."}
              </Empty>
            ) : (
              <ul className="plain-list link-list">
                {projects.map((project) => (
                  <li key={project.id}>
                    <Link href={placeUrl(project.id, "home")}>
                      <strong className="grow">{project.name}</strong>
                      <ChevronRight />
                    </Link>
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
      </Card>
      {creating && <NewProject onClose={() => setCreating(false)} />}
    </Doorway>
  );
}
