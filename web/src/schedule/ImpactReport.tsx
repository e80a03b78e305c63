import type { Api } from "../api";
import { Badge, Notice, plural, Stat, Stats, Table, useFormat } from "../ui";
import { ImpactChart } from "./ImpactChart";
import { signedDays } from "./time";

/** A whole time impact analysis: in words, in figures and on the chart. */
export function ImpactReport({ analysis }: { analysis: Api.ImpactAnalysis }) {
  const format = useFormat();
  const { finish, mitigation } = analysis;
  const [float] = analysis.float;
  return (
    <div className="stack loose">
      <p role="status">{analysis.summary}</p>
      <Stats>
        <Stat
          label={finish.name}
          value={format.date(finish.after)}
          note={`was ${format.date(finish.before)}`}
        />
        <Stat
          label="Delay"
          value={signedDays(finish.calendar_days)}
          note={plural(finish.working_days, "working day")}
          tone={finish.calendar_days > 0 ? "danger" : "ok"}
        />
        {float && (
          <Stat
            label="Float used"
            value={float.before > 0 ? `${float.used} of ${float.before} days` : "None to use"}
            note={`on ${float.code}`}
          />
        )}
        {mitigation && (
          <Stat
            label="Mitigation"
            value={mitigation.buys_nothing ? "Buys nothing" : plural(mitigation.working_days, "working day")}
            tone={mitigation.buys_nothing ? "warn" : "ok"}
          />
        )}
      </Stats>
      {analysis.notes?.map((note) => (
        <Notice key={note} tone="warn" title={note} />
      ))}
      <ImpactChart analysis={analysis} />
      {analysis.alone && (
        <Table
          label="Each change alone"
          rows={analysis.alone}
          rowKey={(one) => `${one.id} ${one.name}`}
          columns={[
            { header: "Change", cell: (one) => one.name || one.id },
            { header: "Delay by itself", numeric: true, cell: (one) => signedDays(one.calendar_days) },
          ]}
        />
      )}
      {analysis.milestones.length > 0 && <MilestoneMoves moves={analysis.milestones} />}
    </div>
  );
}

function MilestoneMoves({ moves }: { moves: readonly Api.ImpactMove[] }) {
  const format = useFormat();
  return (
    <Table
      label="Milestones before and after"
      rows={moves}
      rowKey={(move) => move.code ?? move.name}
      columns={[
        {
          header: "Milestone",
          cell: (move) => (
            <>
              {move.name} {move.contract && <Badge>Contract</Badge>}
            </>
          ),
        },
        { header: "Before", cell: (move) => format.date(move.before) },
        { header: "After", cell: (move) => format.date(move.after) },
        { header: "Moves", numeric: true, cell: (move) => signedDays(move.calendar_days) },
        {
          header: "Required",
          cell: (move) => (
            <>
              {format.date(move.due)}{" "}
              {move.days_late ? <Badge tone="danger">{plural(move.days_late, "day")} late</Badge> : null}
            </>
          ),
        },
      ]}
    />
  );
}
