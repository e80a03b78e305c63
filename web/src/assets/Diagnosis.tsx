import { Plus, X } from "lucide-react";
import { useEffect } from "react";
import { useView } from "../agent/view";
import { useAct, useMay, useSelection } from "../api";
import { Button, Form, Section, TextField } from "../ui";
import { ObservationCard } from "./Drafts";
import { Equipment } from "./Equipment";
import { joined, To } from "./labels";
import type { Case, CaseProps, Component } from "./types";
import { useTyped } from "./useTyped";

/** The selected component. A selection whose two tools the browser would not take is undone. */
function useComponent(incident: Case) {
  const [id, select] = useSelection("component");
  const { status } = useView();
  useEffect(
    () => status.subscribe(() => status.get().fault && id && select(undefined)),
    [status, id, select],
  );
  return [incident.components.find((component) => component.id === id), select] as const;
}

function NewObservation({ incident, component }: { incident: Case; component?: Component }) {
  const write = useAct("write_observation");
  const [text, type] = useTyped(`${incident.id}.observation.${component?.id ?? ""}`);
  const label = `Observation on ${component?.name ?? incident.equipment.tag}`;
  async function submit() {
    const reply = await write.run({ case: incident.id, component: component?.id, text: text ?? "" });
    if (reply.ok) type(undefined);
  }
  if (text === undefined) {
    return (
      <div className="row">
        <Button small icon={Plus} onClick={() => type("")}>
          {label}
        </Button>
      </div>
    );
  }
  return (
    <Form act={write} submitLabel="Add observation" onSubmit={submit} onCancel={() => type(undefined)}>
      <TextField label={label} rows={3} required maxLength={1000} value={text} onChange={type} />
    </Form>
  );
}

/** The equipment's diagram, and what has been observed on it. */
export function Diagnosis({ incident, version }: CaseProps) {
  const [component, select] = useComponent(incident);
  const may = useMay();
  const observations = incident.observations ?? [];
  const shown = observations.filter((observation) => !component || observation.component === component.id);
  return (
    <Section
      title="Equipment"
      actions={
        component ? (
          <>
            <span className="muted small">
              {joined(" · ", `${component.name} is selected`, component.part_number)}
            </span>
            <Button small icon={X} onClick={() => select(undefined)}>
              Clear selection
            </Button>
          </>
        ) : (
          incident.components.length > 0 && (
            <span className="muted small assets-hint">Select a component to work on it</span>
          )
        )
      }
    >
      <Equipment
        components={incident.components}
        selected={component?.id}
        onSelect={select}
        noted={(id) => observations.filter((observation) => observation.component === id).length}
      />
      {incident.components.length === 0 && (
        <p className="muted">
          {incident.equipment.tag} has no components on record.{" "}
          <To id={incident.asset}>Add them in the inspector.</To>
        </p>
      )}
      {shown.length > 0 && (
        <div className="columns assets-charts">
          {shown.map((observation) => (
            <ObservationCard key={observation.id} {...{ incident, version, observation }} />
          ))}
        </div>
      )}
      {incident.status === "open" && may("write_observation") && (
        <NewObservation incident={incident} component={component} />
      )}
    </Section>
  );
}
