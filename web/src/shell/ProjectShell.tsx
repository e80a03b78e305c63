import { useQuery } from "@tanstack/react-query";
import { MapPinOff } from "lucide-react";
import { lazy, Suspense, useMemo } from "react";
import { Link, useLocation } from "wouter";
import { call, type OpenProject, placeUrl, refusalOf } from "../api";
import { currentPlace } from "../api/place";
import { ProjectContext } from "../api/project";
import { pages } from "../pages";
import { Empty, LinkButton, Loading, RefusalNotice } from "../ui";
import { Doorway, Logo } from "./Brand";
import { ErrorBoundary } from "./ErrorBoundary";
import { pageIds } from "./pageList";
import { Rail } from "./Rail";
import type { User } from "./session";
import { UserMenu } from "./UserMenu";

const lazyPages = new Map(Object.entries(pages).map(([id, load]) => [id, lazy(load)]));

function Workspace({ project }: { project: OpenProject }) {
  useLocation();
  const { page, item } = currentPlace();
  const Page = lazyPages.get(page);
  return (
    <div className="shell">
      <header className="top-bar">
        <Link href="/" aria-label="All projects">
          <Logo />
        </Link>
        <strong className="grow truncate">{project.name}</strong>
        <UserMenu user={project.user} />
      </header>
      <Rail offered={pageIds.filter((id) => lazyPages.has(id))} current={page} />
      <main className="shell-main">
        <ErrorBoundary key={page}>
          <Suspense fallback={<Loading />}>
            {Page ? (
              <Page id={item || undefined} />
            ) : (
              <Empty
                icon={MapPinOff}
                title="There is no such page"
                actions={<LinkButton href={placeUrl(project.id, "home")}>Project home</LinkButton>}
              />
            )}
          </Suspense>
        </ErrorBoundary>
      </main>
    </div>
  );
}

/** Everything around a project's pages. */
export function ProjectShell({ id, user }: { id: string; user: User }) {
  const { data, error } = useQuery({
    queryKey: ["read", id, "get_project", {}],
    queryFn: () => call(id, "get_project", {}),
  });
  const settings = data?.result;
  const project = useMemo<OpenProject | undefined>(
    () =>
      settings && {
        id,
        user,
        name: settings.name,
        currency: settings.currency,
        timeZone: settings.time_zone,
        units: settings.units === "imperial" ? "imperial" : "metric",
        roles: settings.roles ?? [],
      },
    [id, user, settings],
  );

  if (project) {
    return (
      <ProjectContext value={project}>
        <Workspace project={project} />
      </ProjectContext>
    );
  }
  if (!error) return <Loading />;
  return (
    <Doorway corner={<UserMenu user={user} />}>
      <RefusalNotice refusal={refusalOf(error)} />
      <LinkButton href="/">All projects</LinkButton>
    </Doorway>
  );
}
