import { useQuery } from "@tanstack/react-query";
import { scripts } from "../../pages";
import { type PageId, pageIds } from "../../shell/pageList";
import type { Script } from "../script";

export interface ListedScript {
  page: PageId;
  script: Script;
}

async function loadScripts(): Promise<ListedScript[]> {
  const perPage = pageIds.map(async (page) => {
    const loaded = await scripts[page]?.();
    return (loaded?.default ?? []).map((script) => ({ page, script }));
  });
  return (await Promise.all(perPage)).flat();
}

/** Every workspace's scripts, in the rail's order. Undefined while they load. */
export function useScripts(): readonly ListedScript[] | undefined {
  return useQuery({ queryKey: ["scripts"], queryFn: loadScripts, throwOnError: true }).data;
}
