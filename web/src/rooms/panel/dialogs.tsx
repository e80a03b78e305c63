import { useState } from "react";
import { type Api, useAct, useRead } from "../../api";
import {
  Badge,
  Button,
  Checkbox,
  CodeBlock,
  Dialog,
  FieldRow,
  FormDialog,
  Loaded,
  NumberField,
  Table,
  Tabs,
  TextField,
  useFields,
} from "../../ui";
import type { Desk } from "../useDesk";
import { ruleTitle, useWords } from "../words";
import { namesIn } from "./Setup";

interface Props {
  desk: Desk;
  onClose: () => void;
}

export function HomeDialog({ desk, onClose }: Props) {
  const define = useAct("define_flat");
  const counts: Record<"bedrooms" | "people" | "couples", number | undefined> = {
    bedrooms: 2,
    people: 3,
    couples: 1,
  };
  const fields = useFields({ ...counts, who: "", wheelchair: false, furnish: true });
  const { bedrooms = 1, who } = fields.values;
  return (
    <FormDialog
      title="Make a home"
      submitLabel="Make it"
      act={define}
      onClose={onClose}
      onSubmit={() => define.run({ ...desk.at, ...fields.values, bedrooms, who: namesIn(who) })}
    >
      <p className="muted">
        A hall, bedrooms, a kitchen and a bathroom take the place of this plan. Undo brings it back.
      </p>
      <FieldRow>
        <NumberField label="Bedrooms" required min={1} max={6} {...fields.bind("bedrooms")} />
        <NumberField label="People" required min={1} max={18} {...fields.bind("people")} />
        <NumberField label="Couples" min={0} max={6} {...fields.bind("couples")} />
      </FieldRow>
      <TextField label="Names" hint="Couples first, with commas between." {...fields.bind("who")} />
      <Checkbox label="Someone uses a wheelchair" {...fields.bind("wheelchair")} />
      <Checkbox label="Furnish it" {...fields.bind("furnish")} />
    </FormDialog>
  );
}

export function ShareDialog({ desk, onClose }: Props) {
  const read = useRead("share", { room: desk.id });
  return (
    <Dialog title="Share this plan" dismissable onClose={onClose}>
      <p>
        The link holds the whole plan as it is now, with the names in its brief. It opens without an account.
        Nothing is stored for it, so it cannot be withdrawn.
      </p>
      <Loaded read={read}>
        {({ url }) => {
          const link = new URL(url, location.origin).href;
          return (
            <div className="stack rooms-link">
              <CodeBlock label="the link" text={link} />
              <a href={link} target="_blank" rel="noreferrer">
                Open it in a new tab
              </a>
            </div>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

export function RulesDialog({ desk, onClose }: Props) {
  const read = useRead("get_room_rules", { room: desk.id });
  const words = useWords();
  const [editing, setEditing] = useState<Api.RoomLimitView>();
  const change = (limit: Api.RoomLimitView) => (
    <Button
      small
      variant="quiet"
      aria-label={`Change ${limit.title}`}
      needs="set_room_threshold"
      onClick={() => setEditing(limit)}
    >
      Change
    </Button>
  );
  return (
    <Dialog wide title="Rules in force" dismissable onClose={onClose}>
      <p className="muted">
        These follow the room's goal. They are a planning aid, and no certificate of compliance with any code.
      </p>
      <Loaded read={read}>
        {({ rules, thresholds }) => (
          <Tabs
            label="Rules and thresholds"
            tabs={[
              {
                id: "rules",
                label: "Rules",
                count: rules.length,
                content: (
                  <Table
                    label="Rules"
                    rows={rules}
                    rowKey={(rule) => rule.name}
                    columns={[
                      { header: "Rule", cell: (rule) => ruleTitle(rule.name) },
                      {
                        header: "Costs",
                        cell: (rule) => (
                          <Badge tone={rule.severity === "error" ? "danger" : "warn"}>{rule.severity}</Badge>
                        ),
                      },
                      { header: "Broken when", cell: (rule) => words.sentence(desk.room, rule.broken_when) },
                    ]}
                  />
                ),
              },
              {
                id: "thresholds",
                label: "Thresholds and sources",
                content: (
                  <Table
                    label="Thresholds"
                    rows={thresholds}
                    rowKey={(limit) => limit.name}
                    columns={[
                      { header: "Threshold", cell: (limit) => limit.title },
                      {
                        header: "Value",
                        numeric: true,
                        cell: (limit) => words.sentence(desk.room, limit.spelt),
                      },
                      { header: "Source", cell: (limit) => limit.source },
                      { header: "Change", hideHeader: true, cell: change },
                    ]}
                  />
                ),
              },
            ]}
          />
        )}
      </Loaded>
      {editing && <ThresholdDialog limit={editing} onClose={() => setEditing(undefined)} />}
    </Dialog>
  );
}

function ThresholdDialog({ limit, onClose }: { limit: Api.RoomLimitView; onClose: () => void }) {
  const set = useAct("set_room_threshold");
  const fields = useFields({ value: limit.value as number | undefined, source: "" });
  return (
    <FormDialog
      title={limit.title}
      submitLabel="Set for the project"
      act={set}
      onClose={onClose}
      onSubmit={() => set.run({ name: limit.name, ...fields.values })}
    >
      <NumberField
        label="Value"
        unit={limit.unit}
        hint="It holds in every room of the project. Empty it to go back to the standard's."
        {...fields.bind("value")}
      />
      <TextField
        label="Source"
        maxLength={120}
        hint="Such as a clause of the specification. Each problem cites it."
        {...fields.bind("source")}
      />
    </FormDialog>
  );
}
