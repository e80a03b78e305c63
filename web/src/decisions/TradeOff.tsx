import { type Api, useRead } from "../api";
import { Loaded, Section, useFormat, useSize } from "../ui";
import { extent, linearScale, roundTicks } from "../ui/scale";
import { type Decision, inkOf } from "./decision";

type Contender = Api.DecisionContender;

const height = 260;
const margin = { top: 16, right: 44, bottom: 28, left: 76 };
const dayLength = 86_400_000;
const markGap = 23;

const dayOf = (time: string) => Date.parse(time.slice(0, 10)) / dayLength;
const dateOf = (day: number) => new Date(day * dayLength).toISOString().slice(0, 10);

interface Mark {
  option: Contender & { finish: string };
  point: Place;
  letter: Place;
}

type Place = { x: number; y: number };

/** A letter that would cover another goes in a row above or below, and a line leads to its point. */
function freePlace(point: Place, marks: readonly Mark[]): Place {
  const row = point.y + (point.y > height / 2 ? -2 : 2) * markGap;
  const covers = (place: Place) =>
    marks.some(({ letter }) => Math.hypot(letter.x - place.x, letter.y - place.y) < markGap - 1);
  let place = point;
  for (let step = 0; covers(place); step++) place = { x: point.x + step * markGap, y: row };
  return place;
}

function Chart({ options }: { options: Mark["option"][] }) {
  const format = useFormat();
  const [ref, { width }] = useSize();
  const [first, last] = extent(
    options.flatMap(({ finish, p10, p80 }) => [finish, p10 ?? finish, p80 ?? finish].map(dayOf)),
  );
  const x = linearScale(
    roundTicks(first - 3, last + 3, Math.max(2, Math.min(5, width / 170))),
    margin.left,
    width - margin.right,
  );
  const [least, most] = extent(options.map(({ cost }) => Number(cost)));
  const room = (most - least) / 8 || 100;
  const lowest = least < 0 ? least - room : Math.max(0, least - room);
  const y = linearScale(roundTicks(lowest, most + room, 4), height - margin.bottom, margin.top);
  const marks: Mark[] = [];
  for (const option of options) {
    const point = { x: x.at(dayOf(option.finish)), y: y.at(Number(option.cost)) };
    marks.push({ option, point, letter: freePlace(point, marks) });
  }
  return (
    <div ref={ref} className="decisions-chart">
      {width > 0 && (
        <svg
          width={width}
          height={height}
          role="img"
          aria-label="Each option’s cost against its finish date. The lines below give the figures."
        >
          {y.ticks.map((tick) => (
            <g key={tick}>
              <line x1={margin.left} x2={width - margin.right} y1={y.at(tick)} y2={y.at(tick)} />
              <text x={margin.left - 8} y={y.at(tick) + 4} textAnchor="end">
                {format.money(tick, { whole: true })}
              </text>
            </g>
          ))}
          {x.ticks.map((tick) => (
            <text key={tick} x={x.at(tick)} y={height - 8} textAnchor="middle">
              {format.day(dateOf(tick))}
            </text>
          ))}
          {marks.map(({ option: { id, finish, p10, p50, p80 }, point: { y: level }, letter }) => (
            <g key={id} style={{ color: `var(--${inkOf(id)})` }}>
              <path
                className="decisions-range"
                d={`M${x.at(dayOf(p10 ?? finish))} ${level}H${x.at(dayOf(p80 ?? finish))}`}
              />
              {p50 && <path className="decisions-median" d={`M${x.at(dayOf(p50))} ${level - 7}v14`} />}
              <path
                className="decisions-leader"
                d={`M${x.at(dayOf(finish))} ${level}L${letter.x} ${letter.y}`}
              />
            </g>
          ))}
          {marks.map(({ option, letter }) => (
            <g
              key={option.id}
              className="decisions-mark"
              data-dominated={option.dominated_by !== undefined}
              style={{ color: `var(--${inkOf(option.id)})` }}
              transform={`translate(${letter.x} ${letter.y})`}
            >
              <circle r={10} />
              <text y={4} textAnchor="middle">
                {option.id}
              </text>
            </g>
          ))}
        </svg>
      )}
    </div>
  );
}

export function TradeOff({ decision }: { decision: Decision }) {
  const format = useFormat();
  const read = useRead("compare_decision_options", { decision: decision.decision }, { keepPrevious: true });
  return (
    <Loaded read={read}>
      {({ options, cheapest, sensitivity, steady }) => {
        const dated = options.flatMap(({ finish, ...option }) => (finish ? [{ ...option, finish }] : []));
        if (options.length < 2) return null;
        return (
          <Section title="Cost against finish">
            {dated.length > 0 && <Chart options={dated} />}
            {dated.some(({ p80 }) => p80) && (
              <p className="muted small">
                A letter stands at the planned finish. Its bar runs from the day that 10% of simulated
                schedules meet to the day that 80% do, with a tick at half. A dashed letter is beaten by
                another option.
              </p>
            )}
            <div className="columns">
              <ul className="decisions-lines">
                {options.map(({ id, cost, finish, p80, dominated_by }) => (
                  <li key={id}>
                    <strong>{id}</strong>: {format.money(cost)},{" "}
                    {finish ? format.date(finish) : "delay not checked"}
                    {p80 && `, 80% by ${format.date(p80)}`}.{" "}
                    {id === cheapest && <strong>The cheapest. </strong>}
                    {dominated_by && `Beaten by ${dominated_by}, which costs no more and is no later.`}
                  </li>
                ))}
              </ul>
              {(sensitivity || steady) && (
                <div className="stack tight small">
                  <strong>What would change the order</strong>
                  {sensitivity?.map((line) => (
                    <p key={line}>{line}</p>
                  ))}
                  {steady && <p className="muted">No change, from nothing to double: {steady.join("; ")}.</p>}
                </div>
              )}
            </div>
          </Section>
        );
      }}
    </Loaded>
  );
}
