// Each edit gives a new board. A rename follows the name to wherever it is used; whether the
// result makes sense is the server's to say.
import type { Board, Disruption, Job, Resource } from "../types";

function put<Item>(items: readonly Item[], old: Item | undefined, item: Item): Item[] {
  return old ? items.map((each) => (each === old ? item : each)) : [...items, item];
}

function withoutEmpty(disruptions: Disruption[] | undefined): Disruption[] | undefined {
  return disruptions?.filter(({ outages, delays }) => outages?.length || delays?.length);
}

export function putResource(board: Board, old: Resource | undefined, resource: Resource): Board {
  const follow = <Use extends { resource: string }>(use: Use): Use =>
    use.resource === old?.name ? { ...use, resource: resource.name } : use;
  return {
    ...board,
    resources: put(board.resources, old, resource),
    jobs: board.jobs.map((job) => ({ ...job, steps: job.steps.map(follow) })),
    disruptions: board.disruptions?.map((each) => ({ ...each, outages: each.outages?.map(follow) })),
  };
}

export function removeResource(board: Board, { name }: Resource): Board {
  const kept = (use: { resource: string }) => use.resource !== name;
  return {
    ...board,
    resources: board.resources.filter((resource) => resource.name !== name),
    jobs: board.jobs.map((job) => ({ ...job, steps: job.steps.filter(kept) })),
    disruptions: withoutEmpty(
      board.disruptions?.map((each) => ({ ...each, outages: each.outages?.filter(kept) })),
    ),
  };
}

export function putJob(board: Board, old: Job | undefined, job: Job): Board {
  const follow = (id: string) => (id === old?.id ? job.id : id);
  return {
    ...board,
    jobs: put(board.jobs, old, job).map((each) => ({ ...each, after: each.after?.map(follow) })),
    disruptions: board.disruptions?.map((each) => ({
      ...each,
      delays: each.delays?.map((delay) => ({ ...delay, job: follow(delay.job) })),
    })),
  };
}

export function removeJob(board: Board, { id }: Job): Board {
  const others = board.jobs.filter((job) => job.id !== id);
  return {
    ...board,
    jobs: others.map((job) => ({ ...job, after: job.after?.filter((before) => before !== id) })),
    disruptions: withoutEmpty(
      board.disruptions?.map((each) => ({ ...each, delays: each.delays?.filter(({ job }) => job !== id) })),
    ),
  };
}

export function putDisruption(board: Board, old: Disruption | undefined, disruption: Disruption): Board {
  return { ...board, disruptions: put(board.disruptions ?? [], old, disruption) };
}

export function removeDisruption(board: Board, { name }: Disruption): Board {
  return { ...board, disruptions: board.disruptions?.filter((each) => each.name !== name) };
}

export function nextJobId(board: Board): string {
  const taken = new Set(board.jobs.map((job) => job.id.toUpperCase()));
  let number = board.jobs.length + 1;
  while (taken.has(`D${number}`)) number += 1;
  return `D${number}`;
}
