import { X } from "lucide-react";
import { type Api, useOpen, useRead, useSelection } from "../api";
import {
  Badge,
  Button,
  Facts,
  humanize,
  IconButton,
  Loaded,
  plural,
  Related,
  Section,
  useFormat,
} from "../ui";
import { daysBetween, signedDays } from "./time";

/** Why an activity falls when it does. */
export function ActivityPanel({ code }: { code: string }) {
  const [of] = useSelection("of");
  const [, select] = useSelection("activity");
  const read = useRead("explain_date", { activity: code, of, limit: 100 }, { keepPrevious: true });
  return (
    <>
      <div className="row spread schedule-panel-title">
        <h2 className="grow">
          {read.data?.activity.code ?? code} {read.data?.activity.name}
        </h2>
        <IconButton
          label="Close the activity"
          icon={X}
          variant="quiet"
          small
          onClick={() => select(undefined)}
        />
      </div>
      <Loaded read={read}>{(why) => <Explanation why={why} />}</Loaded>
    </>
  );
}

function Explanation({ why }: { why: Api.ScheduleDateExplained }) {
  const open = useOpen();
  const { activity } = why;
  const finished = activity.status === "complete";
  return (
    <>
      <div className="stack">
        <div className="row">
          <Badge tone={finished ? "ok" : "neutral"}>{humanize(activity.status)}</Badge>
          {activity.critical && <Badge tone="danger">Critical</Badge>}
          <span className="muted small">{activity.wbs}</span>
        </div>
        <p>{why.summary}</p>
        <Dates why={why} />
        {!finished && (
          <div className="row">
            <Button small onClick={() => open("schedule", "", { tab: "whatif", activity: activity.code })}>
              Try a delay here
            </Button>
          </div>
        )}
      </div>
      <Related activity={activity.code} />
      {!finished && (
        <Section title="What holds it">
          <ul className="plain-list schedule-list">
            {why.causes.map((cause) => (
              <li key={cause.text}>
                <span className="grow">{cause.text.charAt(0).toUpperCase() + cause.text.slice(1)}.</span>
                {cause.driving && <Badge tone="accent">Drives</Badge>}
                {cause.slack_days > 0 && <span className="muted nowrap">{cause.slack_days} d slack</span>}
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Neighbours title="Driving work before it" all={why.path} />
      <Neighbours title="Successors" all={why.successors} />
      {why.downstream > 0 && (
        <p className="muted small">
          {plural(why.downstream, "activity follows", "activities follow")} it in all.
        </p>
      )}
    </>
  );
}

function Dates({ why }: { why: Api.ScheduleDateExplained }) {
  const format = useFormat();
  const { activity, baseline_finish: planned } = why;
  const facts: [string, string | false | undefined][] = [
    ["Start", format.dateTime(activity.start)],
    ["Finish", format.dateTime(activity.finish)],
    ["Late finish", why.late_finish && format.dateTime(why.late_finish)],
    ["Float", why.late_finish && `${activity.float_days} days total, ${why.free_float_days} free`],
    [
      "Baseline finish",
      planned &&
        `${format.date(planned)} (${signedDays(daysBetween(planned, activity.finish)).toLowerCase()})`,
    ],
    ["Calendar", why.calendar],
    ["Constraints", why.constraints?.join("; ")],
  ];
  return <Facts facts={facts.filter(([, value]) => value)} />;
}

function Neighbours({ title, all }: { title: string; all: readonly Api.ScheduleNeighbour[] }) {
  const [, select] = useSelection("activity");
  if (all.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="plain-list schedule-list">
        {all.map(({ code, name, link, lag_days: lag }) => (
          <li key={`${code} ${link}`}>
            <button type="button" className="schedule-jump grow" onClick={() => select(code)}>
              <strong>{code}</strong> {name}
            </button>
            <span className="muted nowrap">
              {link}
              {lag ? ` ${lag > 0 ? "+" : ""}${lag} d` : ""}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
