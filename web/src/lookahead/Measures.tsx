import { type Result, toast, useAct, useMay, useRead } from "../api";
import {
  type Bar,
  BarChart,
  Card,
  type ChartMark,
  Checkbox,
  Form,
  humanize,
  Loaded,
  Notice,
  NumberField,
  plural,
  Table,
  useFields,
  useFormat,
} from "../ui";
import { percentOf, type Share, shortDay } from "./words";

type All = Result<"get_lookahead_measures">;
type Figures = All["total"];

interface Measure {
  title: string;
  /** The figure for all the weeks, and what it counts. */
  headline: (total: Figures) => [value: string, note: string];
  value: (week: Figures) => number | undefined;
  unit?: string;
  marks?: ChartMark[];
}

const percent = ({ part, whole }: Share) => (whole === 0 ? undefined : (100 * part) / whole);
const amount = (value: number | undefined, unit: string) => (value === undefined ? "–" : `${value} ${unit}`);

const measures: Measure[] = [
  {
    title: "Discovery to acknowledgment",
    headline: (total) => [
      amount(total.hours_to_acknowledge, "h"),
      `The median; ${plural(total.unacknowledged, "constraint")} not acknowledged yet`,
    ],
    value: (week) => week.hours_to_acknowledge,
    unit: " h",
  },
  {
    title: "Preparing a lookahead",
    headline: (total) => [amount(total.minutes_preparing, "min"), "The median, as given in each review"],
    value: (week) => week.minutes_preparing,
    unit: " min",
  },
  {
    title: "Blocking constraints found",
    headline: ({ blocks_found: found }) => [
      percentOf(found),
      `${found.part} of the reviewer’s ${found.whole} were in the draft`,
    ],
    value: (week) => percent(week.blocks_found),
    unit: "%",
  },
  {
    title: "False blocks",
    headline: ({ false_blocks: wrong }) => [
      percentOf(wrong),
      `${wrong.part} of the drafts’ ${wrong.whole} were thrown out`,
    ],
    value: (week) => percent(week.false_blocks),
    unit: "%",
  },
  {
    title: "Unsupported promotions",
    headline: ({ unsupported_promotions: { part, whole } }) => [
      `${part}`,
      `Of ${plural(whole, "release")}, blocked in hindsight`,
    ],
    value: (week) => week.unsupported_promotions.part,
  },
  {
    title: "Unauthorised changes",
    headline: ({ unauthorised_changes: { part, whole } }) => [
      `${part}`,
      `Of ${plural(whole, "change")}, without a person’s matching word`,
    ],
    value: (week) => week.unauthorised_changes.part,
  },
  {
    title: "Percent plan complete",
    headline: ({ ppc }) => [
      percentOf(ppc),
      `${ppc.part} of ${plural(ppc.whole, "promise")} kept, in weeks that are over`,
    ],
    value: (week) => percent(week.ppc),
    unit: "%",
    marks: [{ label: "Usual target", y: 80 }],
  },
];

function MeasureCard({ measure, all }: { measure: Measure; all: All }) {
  const format = useFormat();
  const [value, note] = measure.headline(all.total);
  // A week with nothing to measure gets no bar, since it is not a zero.
  const bars = (all.weeks ?? []).flatMap((week): Bar[] => {
    const figure = measure.value(week);
    return figure === undefined ? [] : [{ label: shortDay(week.week), value: figure }];
  });
  const write = (figure: number) =>
    measure.unit || Number.isInteger(figure) ? format.number(figure, 1) + (measure.unit ?? "") : "";
  const label = `${measure.title}, by week: ${bars.map((bar) => `${bar.label} ${write(bar.value)}`).join(", ")}`;
  return (
    <Card title={measure.title} actions={<span className="stat-value">{value}</span>}>
      <p className="muted small">{note}</p>
      {bars.length > 0 ? (
        <BarChart label={label} bars={bars} height={120} formatY={write} marks={measure.marks} />
      ) : (
        <p className="muted">Nothing to measure yet.</p>
      )}
    </Card>
  );
}

function Rollout({ all: { policy, trades = [] } }: { all: All }) {
  const save = useAct("set_lookahead_policy");
  const may = useMay();
  const { values, set, bind } = useFields({
    shadow: policy.shadow,
    live_trades: policy.live_trades ?? [],
    release_days: policy.release_days,
  });
  const turn = (trade: string, live: boolean) =>
    set({
      live_trades: live
        ? [...values.live_trades, trade]
        : values.live_trades.filter((other) => other !== trade),
    });
  async function submit() {
    if ((await save.run(values)).ok) toast("Saved.");
  }
  return (
    <Card title="Rollout">
      <Form act={save} submitLabel="Save" disabled={!may("set_lookahead_policy")} onSubmit={submit}>
        <Checkbox
          label="Shadow mode: proposals stay drafts"
          disabled={!may("set_lookahead_policy")}
          {...bind("shadow")}
        />
        {values.shadow && (
          <fieldset className="lookahead-trades">
            <legend className="field-label">Except that approved changes take effect for</legend>
            {trades.map((trade) => (
              <Checkbox
                key={trade}
                label={trade}
                disabled={!may("set_lookahead_policy")}
                value={values.live_trades.includes(trade)}
                onChange={(live) => turn(trade, live)}
              />
            ))}
          </fieldset>
        )}
        <NumberField
          label="Days that a release lasts"
          min={1}
          max={42}
          disabled={!may("set_lookahead_policy")}
          {...bind("release_days")}
        />
      </Form>
    </Card>
  );
}

export function Measures() {
  const read = useRead("get_lookahead_measures", { detail: true });
  return (
    <Loaded read={read}>
      {(all) => (
        <div className="lookahead-view">
          {all.findings?.map((finding) => (
            <Notice key={finding} tone="warn">
              {finding}
            </Notice>
          ))}
          <div className="lookahead-measures">
            {measures.map((measure) => (
              <MeasureCard key={measure.title} measure={measure} all={all} />
            ))}
            <Card title="Reasons for variance">
              <Table
                label="Reasons for variance"
                rows={all.variances}
                rowKey={({ reason }) => reason}
                columns={[
                  { header: "Reason", cell: ({ reason }) => humanize(reason) },
                  { header: "Missed promises", numeric: true, cell: ({ count }) => count },
                ]}
                empty={<p className="muted">No promise has been missed.</p>}
              />
            </Card>
            <Rollout all={all} />
          </div>
          <p className="muted small">
            The last six weeks. No measure is kept for a person or a company, and safety observations feed
            none.
          </p>
        </div>
      )}
    </Loaded>
  );
}
