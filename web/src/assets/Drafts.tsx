import { Check, Pencil, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { type Reply, useAct, useMay } from "../api";
import { ActionButton, Author, Button, Card, Form, linesOf, Quote, TextField, useFormat } from "../ui";
import type { FormProps } from "../ui/Form";
import { DraftBadge } from "./labels";
import type { Case, CaseProps, Draft } from "./types";
import { useTyped } from "./useTyped";

interface DraftCardProps extends CaseProps {
  /** What `review_case_draft` calls it. */
  name: string;
  title: string;
  draft?: Draft;
  hint?: string;
  maxLength?: number;
  act: FormProps["act"];
  save: (text: string) => Promise<Reply>;
  /** What to say while there is no draft. */
  empty?: string;
  children?: ReactNode;
}

/** One draft, for the person to edit, keep or discard. */
function DraftCard(props: DraftCardProps) {
  const { incident, version, name, title, draft } = props;
  const format = useFormat();
  const [typed, type] = useTyped(`${incident.id}.${name}`);
  const may = useMay();
  const open = incident.status === "open" && may("review_case_draft");
  const editing = open && typed !== undefined;
  const review = { case: incident.id, expected_version: version, draft: name };
  const wording = draft?.steps?.join("\n") ?? draft?.text ?? "";
  async function submit() {
    if ((await props.save(typed ?? "")).ok) type(undefined);
  }
  return (
    <Card
      title={title}
      standing={draft?.state === "prepared" ? "prepared" : undefined}
      actions={draft && <DraftBadge draft={draft} />}
    >
      {draft?.steps && (
        <ol className="assets-steps">
          {draft.steps.map((step, index) => (
            <li key={index}>{step}</li>
          ))}
        </ol>
      )}
      {draft?.text && <Quote>{draft.text}</Quote>}
      {!draft && !editing && <p className="muted">{props.empty}</p>}
      {draft && (
        <div className="row muted small">
          <Author author={draft.by} /> {format.dateTime(draft.at)}
        </div>
      )}
      {editing && (
        <Form act={props.act} submitLabel="Keep this text" onSubmit={submit} onCancel={() => type(undefined)}>
          <TextField
            label="Your text"
            hint={props.hint}
            rows={6}
            required
            maxLength={props.maxLength}
            value={typed}
            onChange={type}
          />
        </Form>
      )}
      {open && !editing && (
        <div className="row">
          {draft?.state === "prepared" && (
            <ActionButton
              small
              icon={Check}
              action="review_case_draft"
              input={{ ...review, verdict: "keep" }}
            >
              Keep
            </ActionButton>
          )}
          <Button small icon={draft ? Pencil : Plus} onClick={() => type(wording)}>
            {draft ? "Edit" : "Write"}
          </Button>
          {draft && (
            <ActionButton
              small
              variant="quiet"
              icon={Trash2}
              action="review_case_draft"
              input={{ ...review, verdict: "discard" }}
            >
              Discard
            </ActionButton>
          )}
          {props.children}
        </div>
      )}
    </Card>
  );
}

export function WorkPlan({ incident, version }: CaseProps) {
  const write = useAct("create_work_plan");
  return (
    <DraftCard
      {...{ incident, version }}
      name="work_plan"
      title="Work plan"
      draft={incident.plan}
      empty="The steps for the technician. They go on the work order."
      hint="One step to a line, up to eight."
      act={write}
      save={(text) => write.run({ case: incident.id, expected_version: version, steps: linesOf(text) })}
    />
  );
}

export function CustomerUpdate({ incident, version }: CaseProps) {
  const write = useAct("prepare_customer_update");
  const quoted = { case: incident.id, expected_version: version };
  return (
    <DraftCard
      {...{ incident, version }}
      name="customer_update"
      title="Customer update"
      draft={incident.update}
      empty="A message to the customer. Nothing is sent until it is approved and applied."
      maxLength={1500}
      act={write}
      save={(message) => write.run({ ...quoted, message })}
    >
      {incident.update && (
        <ActionButton
          small
          action="request_sensitive_action"
          input={{ ...quoted, action: "send_customer_update", reason: "To keep the customer informed." }}
        >
          Propose sending
        </ActionButton>
      )}
    </DraftCard>
  );
}

type Observation = NonNullable<Case["observations"]>[number];

export function ObservationCard({
  incident,
  version,
  observation,
}: CaseProps & { observation: Observation }) {
  const write = useAct("write_observation");
  const component = incident.components.find(({ id }) => id === observation.component);
  return (
    <DraftCard
      {...{ incident, version }}
      name={observation.id}
      title={`${observation.id} · ${component?.name ?? observation.component ?? incident.equipment.tag}`}
      draft={observation}
      maxLength={1000}
      act={write}
      save={(text) => write.run({ case: incident.id, observation: observation.id, text })}
    />
  );
}
