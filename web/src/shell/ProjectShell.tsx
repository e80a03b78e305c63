import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { call, type OpenProject, refusalOf } from "../api";
import { ProjectContext } from "../api/project";
import { LinkButton, Loading, RefusalNotice } from "../ui";
import { Doorway } from "./Brand";
import type { User } from "./session";
import { UserMenu } from "./UserMenu";
import { Workspace } from "./Workspace";

/** Reads a project's settings, then shows its workspace. */
export function ProjectShell({ id, user }: { id: string; user: User }) {
  const { data, error } = useQuery({
    queryKey: ["read", id, "open_project", {}],
    queryFn: () => call(id, "open_project", {}),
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
        roles: [settings.role],
        pages: settings.pages,
        withheld: settings.withheld,
      },
    [id, user, settings],
  );

  if (project) {
    return (
      <ProjectContext value={project}>
        <Workspace scratch={Boolean(settings?.expires)} />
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
