import type { Api } from "../api";
import { useCompanyName } from "../contract/companies";
import { rateWords, unitWords } from "../contract/words";
import { Badge, humanize, plural, type Tone, useFormat } from "../ui";

const sourceTones: Record<Api.CostPriced["source"], Tone> = {
  measured: "neutral",
  quoted: "ok",
  estimate: "agent",
};

interface SumProps {
  label: string;
  amount: string;
  percent?: string;
  strong?: boolean;
}

/** A row with a label and an amount alone. One of nothing is left out. */
function Sum({ label, amount, percent, strong }: SumProps) {
  const { money } = useFormat();
  if (Number(amount) === 0 && !strong) return null;
  return (
    <tr data-strong={strong}>
      <th scope="row" colSpan={4}>
        {label}
        {Number(percent) > 0 && `, ${percent}%`}
      </th>
      <td className="num">{money(amount)}</td>
    </tr>
  );
}

function Share({ share, percents }: { share: Api.CostShare; percents?: Api.CostPercents }) {
  const format = useFormat();
  const companyName = useCompanyName();
  const lines = share.lines.map((line, place) => ({ line, place }));
  return (
    <tbody>
      {lines.map(({ line, place }) => (
        <tr key={place}>
          <th scope="row">{line.description}</th>
          <td>
            <Badge tone={sourceTones[line.source]}>{humanize(line.source)}</Badge>{" "}
            <span className="muted small">{line.basis}</span>
          </td>
          <td className="num">
            {line.quantity} {unitWords(line.unit)}
          </td>
          <td className="num">{rateWords(format, { rate: line.rate })}</td>
          <td className="num">{format.money(line.amount)}</td>
        </tr>
      ))}
      <Sum label="Burden on wages" amount={share.burden} percent={percents?.burden} />
      <Sum label="Tax on material" amount={share.tax} percent={percents?.tax} />
      <Sum label="Overhead" amount={share.overhead} percent={percents?.overhead} />
      <Sum label="Profit" amount={share.profit} percent={percents?.profit} />
      <Sum label={companyName(share.company)} amount={share.total} strong />
    </tbody>
  );
}

export function PriceTable({ price }: { price: Api.CostEstimate }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: arrow keys scroll only what has the focus
    <section className="decisions-sheet" aria-label="Itemised price" tabIndex={0}>
      <table className="decisions-price">
        <thead>
          <tr>
            <th scope="col">Item</th>
            <th scope="col">Source</th>
            {["Quantity", "Rate", "Amount"].map((header) => (
              <th key={header} scope="col" className="num">
                {header}
              </th>
            ))}
          </tr>
        </thead>
        {price.shares.map((share) => (
          <Share key={share.company ?? ""} share={share} percents={price.percents} />
        ))}
        <tfoot>
          <Sum label="Fee on subcontracted work" amount={price.fee} percent={price.percents?.fee} />
          <Sum
            label={`General conditions, ${plural(price.delay_days, "day")}`}
            amount={price.general_conditions}
          />
          <Sum
            label={`Liquidated damages, ${plural(price.late_days ?? 0, "day")}`}
            amount={price.damages ?? "0"}
          />
          <Sum label="Insurance" amount={price.insurance} percent={price.percents?.insurance} />
          <Sum label="Bond" amount={price.bond} percent={price.percents?.bond} />
          <Sum label="Total" amount={price.total} strong />
        </tfoot>
      </table>
    </section>
  );
}
