import { type Api, useRead } from "../api";
import {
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
import { Candidates } from "./Candidates";
import { amount, flag, listOf, recordOf, text, useDraft } from "./draft";
import { EntryList } from "./EntryList";
import { usePendingChanges } from "./PendingChanges";
import { ProposeButton } from "./ProposeButton";

const offerShape = recordOf({ activity: listOf(text), predecessor: listOf(text), days: amount, price: text });
const recoveryShape = recordOf({ days: amount, offers: listOf(offerShape), searched: flag });

type Offer = ReturnType<typeof offerShape>;
type Recovery = ReturnType<typeof recoveryShape>;

const blank = offerShape({});
const fresh: Recovery = { days: 5, offers: [blank], searched: false };

function leverOf(offer: Offer): Api.MitigationLever {
  return {
    activity: offer.activity[0] ?? "",
    predecessor: offer.predecessor[0],
    max_days: offer.days ?? 0,
    cost_per_day: offer.price,
  };
}

export function MitigationTab({ stamp }: { stamp?: string }) {
  const [recovery = fresh, setRecovery] = useDraft("recovery", recoveryShape);
  const { days, offers, searched } = recovery;
  const { ticked, list } = usePendingChanges();
  const search = useRead(
    "find_mitigation",
    searched ? { days: days ?? 0, levers: offers.map(leverOf), changes: ticked } : null,
    { live: false, revision: stamp },
  );
  // A plan stands only for the offers that it was found for.
  const edit = (part: Partial<Recovery>) => setRecovery({ ...recovery, searched: false, ...part });
  const stop = () => edit({});

  function offer({ activity, remaining_days }: Api.MitigationCandidate) {
    const others = offers.filter((other) => other.activity.length > 0);
    const most = Math.min(days ?? 1, Math.ceil(remaining_days) - 1);
    edit({ offers: [...others, { ...blank, activity: [activity], days: most }] });
  }

  return (
    <div className="schedule-sheet schedule-split">
      <div className="schedule-form">
        {list}
        <Section title="What can be bought">
          <Form
            act={{ pending: search.fetching, refusal: search.refusal, cancel: stop, clear: stop }}
            submitLabel="Find the cheapest way"
            disabled={offers.length === 0 || offers.some(({ activity }) => activity.length === 0)}
            onSubmit={() => (searched ? search.refetch() : edit({ searched: true }))}
          >
            <NumberField
              label="Working days to win back"
              required
              min={1}
              value={days}
              onChange={(days) => edit({ days })}
            />
            <EntryList noun="offer" blank={blank} value={offers} onChange={(offers) => edit({ offers })}>
              {(offer, change) => <OfferFields offer={offer} change={change} />}
            </EntryList>
          </Form>
        </Section>
      </div>
      <div className="schedule-form">
        {search.fetching && <Progress label="Searching" onCancel={stop} />}
        {search.data && <Plan plan={search.data} onProposed={() => setRecovery(undefined)} />}
        {!search.data?.reached && !search.fetching && (
          <Candidates
            days={days}
            changes={ticked}
            stamp={stamp}
            offered={offers.flatMap(({ activity }) => activity)}
            onOffer={offer}
          />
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

function Plan({ plan, onProposed }: { plan: Api.MitigationPlan; onProposed: () => void }) {
  const format = useFormat();
  if (plan.uses.length === 0) return <Notice tone="warn" title={plan.summary} />;
  return (
    <Section
      title="The cheapest way"
      actions={<ProposeButton change={plan.change} onProposed={onProposed} />}
    >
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
