import { ArrowRight, Bot, Box, ChartGantt, CirclePlay, type LucideIcon, TriangleAlert } from "lucide-react";
import { Link } from "wouter";
import { placeUrl, type Result, useProject, useRead } from "../api";
import { Inbox } from "../shell/Inbox";
import { dialog } from "../shell/overlays";
import { type PageId, pageIds, pageLooks } from "../shell/pageList";
import { Button, Card, humanize, Loaded, Page, Section, useFormat } from "../ui";
import "./home.css";

type Tile = Result<"get_overview">["tiles"][number];

function Figure({ tile }: { tile: Tile }) {
  const format = useFormat();
  const written = { money: (amount: string) => format.money(amount, { whole: true }), date: format.date };
  return (
    <div className="home-figure">
      <span className="muted small">{tile.label}</span>
      <span className="stat-value" data-tone={tile.alert ? "warn" : undefined}>
        {tile.format ? written[tile.format](tile.value) : tile.value}
        {tile.alert && <TriangleAlert role="img" aria-label="Needs attention" />}
      </span>
      {tile.detail && <span className="muted small">{tile.detail}</span>}
    </div>
  );
}

function WorkspaceCard({ page, tiles }: { page: PageId; tiles: readonly Tile[] }) {
  const { title, icon: Icon } = pageLooks[page];
  return (
    <Link href={placeUrl(useProject().id, page)} className="card home-card">
      <span className="row">
        <Icon />
        <strong className="grow">{title}</strong>
        <ArrowRight />
      </span>
      <div className="home-figures">
        {tiles.map((tile) => (
          <Figure key={tile.label} tile={tile} />
        ))}
      </div>
    </Link>
  );
}

const firstSteps: readonly { page: PageId; icon: LucideIcon; title: string; text: string }[] = [
  { page: "models", icon: Box, title: "Add the models", text: "Drop in IFC files and see where they clash." },
  {
    page: "schedule",
    icon: ChartGantt,
    title: "Add the schedule",
    text: "Import it from Primavera P6 or Microsoft Project.",
  },
  {
    page: "agents",
    icon: Bot,
    title: "Connect an agent",
    text: "Let an AI agent investigate. You still decide.",
  },
];

function FirstSteps() {
  const project = useProject();
  return (
    <Card title="Set up the project">
      <ul className="plain-list link-list">
        {firstSteps
          .filter(({ page }) => project.pages.includes(page))
          .map(({ page, icon: Icon, title, text }) => (
            <li key={page}>
              <Link href={placeUrl(project.id, page)}>
                <Icon />
                <span className="grow">
                  <strong>{title}</strong>
                  <br />
                  <span className="muted">{text}</span>
                </span>
                <ArrowRight />
              </Link>
            </li>
          ))}
      </ul>
    </Card>
  );
}

/** Where the project stands, workspace by workspace, beside what waits for the viewer. */
export default function HomePage() {
  const project = useProject();
  const format = useFormat();
  const overview = useRead("get_overview", {});
  return (
    <Page
      title="Project home"
      subtitle={`${format.day(new Date())} · You are here as ${project.roles.map(humanize).join(", ").toLowerCase()}`}
      actions={
        <Button icon={CirclePlay} onClick={() => dialog.set("scripts")}>
          See how it works
        </Button>
      }
      panelLabel="What needs you"
      panel={
        <Section title="Needs you">
          <Inbox />
        </Section>
      }
    >
      <Loaded read={overview}>
        {({ tiles }) => {
          const byPage = Map.groupBy(tiles, (tile) => tile.page);
          const hasSources = tiles.some(
            (tile) => ["models", "schedule"].includes(tile.page) && tile.value !== "0",
          );
          return (
            <>
              {!hasSources && project.roles.includes("manager") && <FirstSteps />}
              <div className="home-cards">
                {pageIds
                  .filter((page) => byPage.has(page))
                  .map((page) => (
                    <WorkspaceCard key={page} page={page} tiles={byPage.get(page) ?? []} />
                  ))}
              </div>
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
