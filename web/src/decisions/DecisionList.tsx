import { Boxes, GitFork, Plus } from "lucide-react";
import { useState } from "react";
import { type Api, placeUrl, useAct, useMay, useOpen, useProject, useRead } from "../api";
import {
  Badge,
  Button,
  type Column,
  Empty,
  FormDialog,
  ItemLink,
  LinkButton,
  Loaded,
  Page,
  Table,
  TextField,
  useFields,
  useFormat,
} from "../ui";
import { delayWords, phases } from "./decision";

const pageSize = 200;

function NewDecision({ onClose }: { onClose: () => void }) {
  const create = useAct("open_decision");
  const open = useOpen();
  const fields = useFields({ title: "", brief: "", found: useFormat().today() });
  async function submit() {
    const reply = await create.run(fields.values);
    if (reply.ok) open("decisions", reply.result.decision);
    return reply;
  }
  return (
    <FormDialog
      title="New decision"
      submitLabel="Open decision"
      act={create}
      onClose={onClose}
      onSubmit={submit}
    >
      <TextField label="Title" required autoFocus maxLength={150} {...fields.bind("title")} />
      <TextField label="What was found" rows={4} maxLength={4000} {...fields.bind("brief")} />
      <TextField label="First seen" type="date" required {...fields.bind("found")} />
    </FormDialog>
  );
}

function useColumns(): Column<Api.DecisionEntry>[] {
  const format = useFormat();
  return [
    {
      header: "Decision",
      sort: (entry) => entry.decision,
      cell: (entry) => (
        <ItemLink item={{ id: entry.decision, page: "decisions" }}>
          <span className="muted nowrap">{entry.decision}</span> {entry.title}
        </ItemLink>
      ),
    },
    { header: "Phase", cell: ({ phase }) => <Badge tone={phases[phase].tone}>{phases[phase].label}</Badge> },
    { header: "Next", cell: (entry) => <span className="muted">{entry.next}</span> },
    { header: "Storey", cell: (entry) => entry.storey, sort: (entry) => entry.storey ?? "" },
    { header: "First seen", cell: (entry) => format.date(entry.found), sort: (entry) => entry.found },
    {
      header: "Cost",
      numeric: true,
      cell: (entry) => format.money(entry.cost),
      sort: (entry) => Number(entry.cost ?? 0),
    },
    { header: "Finish", cell: (entry) => (entry.cost === undefined ? "" : delayWords(entry.delay_days)) },
  ];
}

export function DecisionList() {
  const project = useProject();
  const [cursor, setCursor] = useState<string>();
  const read = useRead("list_decisions", { limit: pageSize, cursor });
  const [creating, setCreating] = useState(false);
  const columns = useColumns();
  const actions = useMay()("open_decision") && (
    <>
      <LinkButton href={placeUrl(project.id, "models")} icon={Boxes}>
        From a clash
      </LinkButton>
      <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
        New decision
      </Button>
    </>
  );

  return (
    <Page title="Decisions" subtitle="From a clash or a field issue to a change order" actions={actions}>
      <Loaded read={read}>
        {({ decisions, next_cursor }) => (
          <>
            <Table
              label="Decisions"
              columns={columns}
              rows={decisions}
              rowKey={(entry) => entry.decision}
              empty={
                <Empty icon={GitFork} title="No decisions yet">
                  Drop in the trades’ IFC models and open one from a clash, or start from a plain brief.
                </Empty>
              }
            />
            <div className="row end">
              {cursor && <Button onClick={() => setCursor(undefined)}>Newest</Button>}
              {next_cursor && <Button onClick={() => setCursor(next_cursor)}>Older</Button>}
            </div>
          </>
        )}
      </Loaded>
      {creating && <NewDecision onClose={() => setCreating(false)} />}
    </Page>
  );
}
