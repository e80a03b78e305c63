import { Gauge } from "lucide-react";
import { useState } from "react";
import { type Api, useAct } from "../api";
import {
  Empty,
  FieldRow,
  Form,
  Notice,
  NumberField,
  Progress,
  plural,
  Section,
  Stat,
  Stats,
  Table,
  TextField,
  useFormat,
} from "../ui";
import { ActivityLink } from "./ActivityLink";
import { ActivityPicker } from "./ActivityPicker";
import { EntryList, useEntries } from "./EntryList";
import { usePendingChanges } from "./PendingChanges";
import { ProposeButton } from "./ProposeButton";

interface Offer {
  activity: string[];
  predecessor: string[];
  days?: number;
  price: string;
}

const blank: Offer = { activity: [], predecessor: [], price: "" };

export function MitigationTab() {
  const search = useAct("find_mitigation");
  const [days, setDays] = useState<number | undefined>(5);
  const [plan, setPlan] = useState<Api.MitigationPlan>();
  const offers = useEntries([blank]);
  const { ticked, list } = usePendingChanges();

  async function submit() {
    const levers = offers.all.map((offer) => ({
      activity: offer.activity[0] ?? "",
      predecessor: offer.predecessor[0],
      max_days: offer.days ?? 0,
      cost_per_day: offer.price,
    }));
    const reply = await search.run({ days: days ?? 0, levers, changes: ticked });
    setPlan(reply.ok ? reply.result : undefined);
  }

  const incomplete = offers.all.length === 0 || offers.all.some((offer) => offer.activity.length === 0);
  return (
    <div className="schedule-sheet schedule-split">
      <div className="schedule-form">
        {list}
        <Section title="What can be bought">
          <Form act={search} submitLabel="Find the cheapest way" disabled={incomplete} onSubmit={submit}>
            <NumberField label="Working days to win back" required min={1} value={days} onChange={setDays} />
            <EntryList noun="offer" entries={offers} blank={blank}>
              {(offer, change) => <OfferFields offer={offer} change={change} />}
            </EntryList>
          </Form>
        </Section>
      </div>
      <div className="schedule-form">
        {search.pending && <Progress label="Searching" onCancel={search.cancel} />}
        {plan ? (
          <Plan plan={plan} />
        ) : (
          <Empty icon={Gauge} title="Win back time at the least cost">
            List what may be shortened or overlapped, and its price a day. The search follows the critical
            path as it moves.
          </Empty>
        )}
      </div>
    </div>
  );
}

function OfferFields({ offer, change }: { offer: Offer; change: (part: Partial<Offer>) => void }) {
  return (
    <>
      <ActivityPicker
        label="Activity to shorten"
        single
        value={offer.activity}
        onChange={(activity) => change({ activity })}
      />
      <ActivityPicker
        label="Or to overlap with its predecessor"
        single
        value={offer.predecessor}
        onChange={(predecessor) => change({ predecessor })}
      />
      <FieldRow>
        <NumberField
          label="Days at most"
          required
          min={1}
          value={offer.days}
          onChange={(days) => change({ days })}
        />
        <TextField
          label="Price a day"
          required
          inputMode="decimal"
          value={offer.price}
          onChange={(price) => change({ price })}
        />
      </FieldRow>
    </>
  );
}

function Plan({ plan }: { plan: Api.MitigationPlan }) {
  const format = useFormat();
  if (plan.uses.length === 0) return <Notice tone="warn" title={plan.summary} />;
  return (
    <Section title="The cheapest way" actions={<ProposeButton change={plan.change} />}>
      <Stats>
        <Stat label="Won" value={plural(plan.days_won, "working day")} tone={plan.reached ? "ok" : "warn"} />
        <Stat label="Cost" value={format.money(plan.cost)} />
        <Stat
          label="Finish"
          value={format.date(plan.finish)}
          note={`was ${format.date(plan.finish_before)}`}
        />
      </Stats>
      <p role="status">{plan.summary}</p>
      <Table
        label="Mitigation"
        rows={plan.uses}
        rowKey={(use) => `${use.activity} ${use.predecessor}`}
        columns={[
          { header: "Activity", cell: (use) => <ActivityLink code={use.activity} name={use.name} /> },
          { header: "How", cell: (use) => (use.predecessor ? `Overlap with ${use.predecessor}` : "Shorten") },
          { header: "Days", numeric: true, cell: (use) => use.days },
          { header: "Cost", numeric: true, cell: (use) => format.money(use.cost) },
        ]}
      />
    </Section>
  );
}
