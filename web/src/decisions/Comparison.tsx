import { Columns3 } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { ImpactReport } from "../schedule/ImpactReport";
import { Author, Badge, Empty, type Format, humanize, Notice, Section, useFormat } from "../ui";
import { CheckTable, VerdictBadge } from "./Checks";
import { asJudged, type Decision, delayWords, type Option } from "./decision";
import { Choice, Letter, StatusBadge } from "./OptionParts";
import { PriceTable } from "./PriceTable";
import { TradeOff } from "./TradeOff";

function List({ lines }: { lines: readonly string[] | undefined }) {
  return (
    <ul className="decisions-lines">
      {lines?.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

/** Each row gives nothing for an option of which it has nothing to say. */
function rowsOf(format: Format, mitigation: string | undefined): [string, (option: Option) => ReactNode][] {
  return [
    [
      "Cost",
      ({ cost, estimated }) => (
        <>
          <strong className="decisions-figure">{format.money(cost)}</strong>{" "}
          {estimated && <Badge>Estimate</Badge>}
        </>
      ),
    ],
    [
      "Finish",
      ({ time, delay_days }) => (
        <>
          <strong>{delayWords(delay_days)}</strong>
          {time && <p className="muted">{format.date(time.finish.after)}</p>}
        </>
      ),
    ],
    ["Mitigation", ({ status }) => status === "selected" && mitigation],
    [
      "Float used",
      ({ time }) => time?.float.map(({ code, used }) => `${format.number(used, 1)} d on ${code}`).join(", "),
    ],
    [
      "Checks",
      ({ verdict, needs_engineer, report }) => (
        <div className="stack tight">
          <span className="row">
            <VerdictBadge verdict={verdict} />
            {needs_engineer && <Badge tone="warn">Needs engineer</Badge>}
          </span>
          <List
            lines={report?.checks.filter((check) => check.verdict !== "pass").map(({ message }) => message)}
          />
        </div>
      ),
    ],
    ["New length", ({ report }) => report?.pieces && format.length(report.quantities.length_m)],
    ["Added loss", ({ report }) => report?.air && `${format.number(report.air.added_loss_pa, 1)} Pa`],
    ["Risk", ({ risk }) => risk && humanize(risk)],
    ["Confidence", ({ confidence }) => confidence !== undefined && format.percent(confidence)],
    ["Why", ({ rationale }) => rationale],
    ["Assumptions", ({ assumptions }) => assumptions && <List lines={assumptions} />],
    ["Risks", ({ risks }) => risks && <List lines={risks} />],
    ["By", ({ author }) => <Author author={author} />],
  ];
}

interface ComparisonProps {
  decision: Decision;
  focused: Option | undefined;
  onFocus: (id: string) => void;
}

function SideBySide({ decision, focused, onFocus }: ComparisonProps) {
  const options = decision.full.options.map((option) => asJudged(decision, option));
  const rows = rowsOf(useFormat(), decision.full.mitigation?.title).filter(([, cell]) =>
    options.some((option) => cell(option)),
  );
  const sheet = useRef<HTMLElement>(null);
  const column = options.findIndex(({ id }) => id === focused?.id);
  // scrollIntoView would move the page too.
  useEffect(() => {
    const heading = sheet.current?.querySelectorAll("thead th")[column]?.getBoundingClientRect();
    const frame = sheet.current?.getBoundingClientRect();
    if (heading && frame && (heading.right > frame.right || heading.left < frame.left))
      sheet.current?.scrollBy(heading.right - frame.right, 0);
  }, [column]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: arrow keys scroll only what has the focus
    <section ref={sheet} className="decisions-sheet" aria-label="Options side by side" tabIndex={0}>
      <table className="decisions-compare">
        <thead>
          <tr>
            <td />
            {options.map((option) => (
              <th key={option.id} scope="col" data-focused={option.id === focused?.id}>
                <button
                  type="button"
                  className="decisions-option"
                  data-status={option.status}
                  onClick={() => onFocus(option.id)}
                >
                  <Letter id={option.id} />
                  <span className="decisions-option-title">{option.title}</span>
                  <span className="decisions-option-figures">
                    <StatusBadge status={option.status} />
                  </span>
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, cell]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {options.map((option) => (
                <td key={option.id} data-focused={option.id === focused?.id}>
                  {cell(option)}
                </td>
              ))}
            </tr>
          ))}
          {decision.editable && (
            <tr>
              <th scope="row">Decide</th>
              {options.map((option) => (
                <td key={option.id} data-focused={option.id === focused?.id}>
                  <div className="row">
                    <Choice decision={decision} option={option} />
                  </div>
                </td>
              ))}
            </tr>
          )}
        </tbody>
      </table>
    </section>
  );
}

export function Comparison(props: ComparisonProps) {
  const { decision, focused } = props;
  if (!focused) {
    return (
      <Empty icon={Columns3} title="Nothing to compare yet">
        Options appear here side by side, with their cost, finish date, checks and risks.
      </Empty>
    );
  }
  const { price, time, schedule } = asJudged(decision, focused);
  return (
    <div className="stack loose">
      {decision.role !== "subcontractor" && <TradeOff decision={decision} />}
      <SideBySide {...props} />
      <Section title={`Option ${focused.id}: price`}>{price && <PriceTable price={price} />}</Section>
      <Section title={`Option ${focused.id}: time`}>
        {time ? <ImpactReport analysis={time} /> : <Notice>{schedule}</Notice>}
      </Section>
      {focused.report && (
        <Section title={`Option ${focused.id}: checks`}>
          <CheckTable findings={focused.report.checks} />
        </Section>
      )}
    </div>
  );
}
