import { ArrowRight, CirclePlay, TriangleAlert } from "lucide-react";
import { Link } from "wouter";
import { placeUrl, type Result, useProject, useRead } from "../api";
import { Inbox } from "../shell/Inbox";
import { dialog } from "../shell/overlays";
import { type PageId, pageIds, pageLooks } from "../shell/pageList";
import { Button, humanize, Loaded, Page, Section, useFormat } from "../ui";
import { FirstSteps } from "./FirstSteps";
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
    <Link href={placeUrl(useProject().id, page)} className="card home-card" data-wide={tiles.length > 1}>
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
          // A workspace with nothing in it shows no card of zeros, but a way to start.
          const inUse = (page: PageId) =>
            byPage.get(page)?.some((tile) => tile.value !== "0" || tile.detail) ?? false;
          return (
            <>
              <div className="home-cards">
                {pageIds.filter(inUse).map((page) => (
                  <WorkspaceCard key={page} page={page} tiles={byPage.get(page) ?? []} />
                ))}
              </div>
              <FirstSteps inUse={inUse} />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
