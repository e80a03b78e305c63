import type { ReactNode } from "react";
import type { Api } from "../api";
import { useCompanyName } from "../contract/companies";
import { ActivityLink } from "../schedule/ActivityLink";
import { Facts, ItemLink, plural, Related, Section, useFormat } from "../ui";
import type { Decision } from "./decision";

function ActivityLine({ activity }: { activity: Api.DecisionActivity }) {
  const format = useFormat();
  if (!activity.name) return <p>{activity.code} is no longer in the schedule.</p>;
  return (
    <p>
      <ActivityLink code={activity.code} name={activity.name} />
      <br />
      <span className="muted small">
        {format.date(activity.start)} to {format.date(activity.finish)}, {plural(activity.float_days, "day")}{" "}
        of float
      </span>
    </p>
  );
}

export function IssueSummary({ decision }: { decision: Decision }) {
  const format = useFormat();
  const companyName = useCompanyName();
  const { run, against, activities, full } = decision;
  const facts: [string, ReactNode][] = [];
  if (run) {
    const { section } = run;
    const size = section && `${format.length(section.width)} × ${format.length(section.height)}`;
    facts.push([
      "Run",
      [run.name, section?.shape === "round" ? `Ø ${format.length(section.width)}` : size]
        .filter(Boolean)
        .join(", "),
    ]);
  }
  if (against) facts.push(["Hits", against.join(", ")]);
  facts.push(
    ["First seen", format.date(full.issue.found)],
    ["Work by", companyName(full.issue.company)],
    [
      "Holds up",
      activities.length > 0
        ? activities.map((activity) => <ActivityLine key={activity.code} activity={activity} />)
        : "No activity yet",
    ],
  );
  if (full.issue.event) facts.push(["Change event", full.issue.event]);
  for (const { label, value } of decision.facts ?? []) facts.push([label, value]);
  if (full.links.length > 0) {
    const links = full.links.map((link) => (
      <p key={link.id}>
        <ItemLink item={link}>
          {link.id} {link.title}
        </ItemLink>
      </p>
    ));
    facts.push(["Linked", links]);
  }

  return (
    <Section title="The issue">
      {decision.brief && <p className="decisions-brief">{decision.brief}</p>}
      {run?.problem && <p className="muted small">{run.problem}</p>}
      <Facts facts={facts} />
      {full.issue.relationships?.map(({ from, relation, to }) => (
        <p key={`${from} ${relation} ${to}`} className="small">
          <strong>{from}</strong> {relation} <strong>{to}</strong>
        </p>
      ))}
      {full.issue.element?.system && (
        <Related
          title="Equipment on its system"
          system={full.issue.element.system}
          kinds={["asset"]}
          limit={8}
          folded
        />
      )}
    </Section>
  );
}
