import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ActionName, call, type Input, isPassing, type Refusal, type Result, refusalOf } from "./client";
import { useProject } from "./project";

export interface Read<Value> {
  data: Value | undefined;
  /** The item's version, for a write's `expected_version`. It is 0 until the read is in. */
  version: number;
  /** The tools now valid for the item. */
  tools: readonly string[];
  refusal: Refusal | undefined;
  /** Whether a request is under way, even if older data is showing. */
  fetching: boolean;
  refetch: () => Promise<unknown>;
}

export interface ReadOptions {
  /** Keep showing the last result while a changed input loads, as a filter should. */
  keepPrevious?: boolean;
  /** False for a costly read that changes to the project should not repeat. */
  live?: boolean;
  /** For a read that is not live: it is repeated when this changes. */
  revision?: string;
}

/** Reads an action's result and keeps it up to date. A null input waits. */
export function useRead<Name extends ActionName>(
  action: Name,
  input: Input<Name> | null,
  { keepPrevious = false, live = true, revision }: ReadOptions = {},
): Read<Result<Name>> {
  const project = useProject().id;
  const query = useQuery({
    queryKey: [live ? "read" : "snapshot", project, action, input, revision],
    queryFn: ({ signal }) => call(project, action, input as Input<Name>, { signal }),
    enabled: input !== null,
    placeholderData: keepPrevious && input !== null ? keepPreviousData : undefined,
  });
  const refusal = query.error ? refusalOf(query.error) : undefined;
  // Old data outlasts an outage, and so does a form drawn from it, but not a "no" from the server.
  const reply = refusal && !isPassing(refusal) ? undefined : query.data;
  return {
    data: reply?.result,
    version: reply?.version ?? 0,
    tools: reply?.tools ?? [],
    refusal,
    get fetching() {
      return query.isFetching;
    },
    refetch: query.refetch,
  };
}
