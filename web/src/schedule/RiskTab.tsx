import { useState } from "react";
import { type Api, useRead } from "../api";
import {
  BarChart,
  Button,
  LineChart,
  Loaded,
  Notice,
  Progress,
  Section,
  Stat,
  Stats,
  Table,
  useFormat,
} from "../ui";
import { ActivityLink } from "./ActivityLink";
import { usePendingChanges } from "./PendingChanges";
import { RiskModelForm } from "./RiskModelForm";
import { daysBetween, signedDays, toMinutes, writeDayAndMonth } from "./time";
import { useTriedModel } from "./triedModel";

export function RiskTab({ summary, version }: { summary: Api.ScheduleSummary; version: number }) {
  // A simulation is costly, so it is repeated only for another forecast or setup.
  return <Risk key={summary.stamp} version={version} stamp={`${summary.stamp} ${version}`} />;
}

function Risk({ version, stamp }: { version: number; stamp: string }) {
  const [tried, setTried] = useTriedModel();
  const [initial, setInitial] = useState<Api.RiskModel>();
  const { ticked, list } = usePendingChanges();
  const read = useRead(
    "simulate_schedule_risk",
    { ...tried, changes: ticked, chart: true },
    { live: false, revision: stamp, keepPrevious: true },
  );
  if (!initial && read.data) setInitial(read.data.model);
  return (
    <div className="schedule-sheet schedule-split">
      <div className="schedule-form">
        {list}
        {initial && (
          <RiskModelForm
            initial={initial}
            date={tried?.date}
            version={version}
            onRun={(model, date) => setTried({ model, date })}
          />
        )}
      </div>
      <div className="schedule-form">
        {read.data && read.fetching && <Progress label="Simulating" />}
        <Loaded read={read}>
          {({ report, own }) => (
            <>
              {!own && (
                <Notice title="These ranges are a starting assumption, and not an estimate for this project. Set your own." />
              )}
              <Outcome report={report} />
              <Drivers drivers={report.drivers} />
            </>
          )}
        </Loaded>
        {read.refusal && tried && (
          <div className="row">
            <Button onClick={() => setTried(undefined)}>Use the project's model</Button>
          </div>
        )}
      </div>
    </div>
  );
}

function Outcome({ report }: { report: Api.RiskReport }) {
  const format = useFormat();
  const against = (date: string) => `${signedDays(daysBetween(report.planned, date))} on the forecast`;
  const midnight = (date: string) => toMinutes(`${date.slice(0, 10)}T00:00`) * 60_000;
  const date = report.date ?? report.planned;
  return (
    <Section title="When it may finish">
      <Stats>
        <Stat
          label="Forecast"
          value={format.date(report.planned)}
          note={`met in ${format.percent(report.chance_of_planned)} of runs`}
        />
        <Stat label="P50" value={format.date(report.p50)} note={against(report.p50)} />
        <Stat label="P80" value={format.date(report.p80)} note={against(report.p80)} />
        {report.date && (
          <Stat
            label={`Chance of ${format.date(date)}`}
            value={format.percent(report.chance_of_date)}
            tone={report.chance_of_date < 0.5 ? "danger" : "ok"}
          />
        )}
      </Stats>
      <p role="status">{[report.summary, ...(report.notes ?? [])].join(" ")}</p>
      <div className="columns schedule-charts">
        <div>
          <h3>Runs by finish date</h3>
          <BarChart
            label="Runs by finish date"
            height={220}
            bars={report.bins.map((bin) => ({
              label: writeDayAndMonth(toMinutes(bin.last)),
              value: bin.runs,
            }))}
          />
        </div>
        <div>
          <h3>Chance of having finished</h3>
          <LineChart
            label="Chance of having finished by each date"
            height={220}
            fromZero
            formatX={(time) => writeDayAndMonth(time / 60_000)}
            formatY={format.percent}
            series={[
              {
                name: "Finished",
                points: report.bins.map((bin) => [midnight(bin.last), bin.cumulative] as const),
              },
            ]}
            marks={[
              { label: "P50", x: midnight(report.p50) },
              { label: "P80", x: midnight(report.p80) },
            ]}
          />
        </div>
      </div>
    </Section>
  );
}

function Drivers({ drivers }: { drivers: readonly Api.RiskDriver[] }) {
  const format = useFormat();
  return (
    <Section title="What drives it">
      <Table
        label="Drivers"
        rows={drivers}
        rowKey={(driver) => driver.code ?? driver.name}
        empty={<p className="muted">Nothing varies.</p>}
        columns={[
          {
            header: "Activity or event",
            cell: (driver) => <ActivityLink code={driver.code} name={driver.name} />,
          },
          {
            header: "On the longest path",
            numeric: true,
            cell: (driver) => `${driver.code ? "" : "happens in "}${format.percent(driver.criticality)}`,
          },
          {
            header: "Correlation with the finish",
            numeric: true,
            cell: (driver) => driver.correlation.toFixed(2),
          },
        ]}
      />
    </Section>
  );
}
