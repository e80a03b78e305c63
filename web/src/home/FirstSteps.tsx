import { ArrowRight } from "lucide-react";
import { Link } from "wouter";
import { placeUrl, useProject } from "../api";
import { type PageId, pageLooks } from "../shell/pageList";
import { Card, Empty } from "../ui";

interface FirstStep {
  page: PageId;
  title: string;
  text: string;
  tab?: string;
}

const sources: readonly FirstStep[] = [
  { page: "models", title: "Add the models", text: "Drop in IFC files and see where they clash." },
  { page: "schedule", title: "Add the schedule", text: "Import it from Primavera P6 or Microsoft Project." },
];

const people: readonly FirstStep[] = [
  {
    page: "settings",
    tab: "people",
    title: "Invite the team",
    text: "Give each person a role and a company.",
  },
  {
    page: "settings",
    tab: "contract",
    title: "Enter the contract",
    text: "Its sum, markups and notice periods, and your own rate book.",
  },
  { page: "agents", title: "Connect an agent", text: "Let an AI agent investigate. You still decide." },
];

const jobs: readonly FirstStep[] = [
  { page: "decisions", title: "Open a decision", text: "Start from a clash, or describe a field issue." },
  {
    page: "lookahead",
    title: "Plan the next weeks",
    text: "Make work packages from the schedule, a spreadsheet or by hand.",
  },
  {
    page: "logistics",
    title: "Order a day’s deliveries",
    text: "Import the delivery list, or try a training shift.",
  },
  {
    page: "rooms",
    title: "Furnish a room",
    text: "Start from a space of the model, a sample or four bare walls.",
  },
  {
    page: "assets",
    title: "Register the equipment",
    text: "Take it from the models, a COBie file or a spreadsheet.",
  },
];

function StepList({ title, steps }: { title: string; steps: readonly FirstStep[] }) {
  const project = useProject();
  const offered = steps.filter(({ page }) => project.pages.includes(page));
  if (offered.length === 0) return null;
  return (
    <Card title={title}>
      <ul className="plain-list link-list">
        {offered.map((step) => {
          const Icon = pageLooks[step.page].icon;
          return (
            <li key={step.title}>
              <Link href={placeUrl(project.id, step.page, "", { tab: step.tab ?? "" })}>
                <Icon />
                <span className="grow">
                  <strong>{step.title}</strong>
                  <br />
                  <span className="muted">{step.text}</span>
                </span>
                <ArrowRight />
              </Link>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

/** What a new project still lacks. It goes once the models and the schedule are in. */
export function FirstSteps({ inUse }: { inUse: (page: PageId) => boolean }) {
  const { roles } = useProject();
  const unused = (steps: readonly FirstStep[]) => steps.filter(({ page }) => !inUse(page));
  if (!roles.includes("manager")) {
    return (
      ![...sources, ...jobs].some(({ page }) => inUse(page)) && (
        <Empty title="Nothing to show yet">Figures appear here as the team adds work that you may see.</Empty>
      )
    );
  }
  if (unused(sources).length === 0) return null;
  return (
    <div className="columns">
      <StepList title="Set up the project" steps={[...unused(sources), ...people]} />
      <StepList title="Or go straight to a job" steps={unused(jobs)} />
    </div>
  );
}
