import { useInfiniteQuery } from "@tanstack/react-query";
import { Eye, History, type LucideIcon, PenLine, Repeat, Wrench, X } from "lucide-react";
import { useEffect, useState } from "react";
import { call, type Result, refusalOf, useProject } from "../api";
import { onLiveEvent } from "../api/events";
import {
  Badge,
  Button,
  Checkbox,
  CodeBlock,
  Empty,
  Facts,
  IconButton,
  Loading,
  RefusalNotice,
  ScrollRegion,
  Segmented,
  type Tone,
  useFormat,
} from "../ui";
import { Author } from "../ui/Author";

type Line = Result<"read_flight_recorder">["lines"][number];

const outcomes: Record<Line["outcome"], { label: string; tone: Tone; icon: LucideIcon }> = {
  changed: { label: "Changed", tone: "ok", icon: PenLine },
  read: { label: "Read", tone: "neutral", icon: Eye },
  refused: { label: "Refused", tone: "danger", icon: X },
  replayed: { label: "Replayed", tone: "warn", icon: Repeat },
  tools: { label: "Tool list", tone: "accent", icon: Wrench },
};

const filters = {
  all: { label: "All", admits: () => true },
  changes: { label: "Changes", admits: (line: Line) => line.outcome === "changed" },
  agents: { label: "Agents", admits: (line: Line) => line.actor.agent === true },
  refusals: { label: "Refusals", admits: (line: Line) => line.outcome === "refused" },
};

type Filter = keyof typeof filters;

/** The newest lines, and older ones on request. Every event may have added a line. */
function useLines(item: string | undefined) {
  const project = useProject().id;
  const query = useInfiniteQuery({
    queryKey: ["recorder", project, item],
    queryFn: async ({ pageParam }) =>
      (
        await call(project, "read_flight_recorder", {
          item,
          cursor: pageParam || undefined,
          limit: 50,
          detail: "full",
        })
      ).result,
    initialPageParam: "",
    getNextPageParam: (page) => page.next_cursor || undefined,
    gcTime: 0,
  });
  const { refetch } = query;
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = onLiveEvent(({ action }) => {
      if (action === "read_flight_recorder") return;
      timer ??= setTimeout(() => {
        timer = undefined;
        void refetch();
      }, 250);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [refetch]);
  return query;
}

function RecorderLine({ line }: { line: Line }) {
  const format = useFormat();
  const { label, tone, icon } = outcomes[line.outcome];
  return (
    <details className="recorder-line">
      <summary>
        <time className="muted" dateTime={line.at}>
          {format.dateTime(line.at)}
        </time>
        <span>
          <Badge tone={tone} icon={icon}>
            {label}
          </Badge>
        </span>
        <Author author={line.actor} />
        <code className="truncate">{line.action}</code>
        <span className="truncate">
          {line.subject?.id}
          {line.version ? <span className="muted"> v{line.version}</span> : null}
        </span>
        <span className="muted truncate">{line.note}</span>
      </summary>
      <div className="stack recorder-detail">
        <Facts
          facts={[
            ["Ledger entry", line.seq ?? "None: nothing changed"],
            ["Through", line.via],
            ["Refusal", line.code && <code key="code">{line.code}</code>],
            ["Note", line.note],
          ]}
        />
        {line.input !== undefined && <CodeBlock label="the input" text={JSON.stringify(line.input)} />}
      </div>
    </details>
  );
}

/** The drawer that shows who did what: people's actions, tool calls, refusals and changes of the tool list. */
export default function Recorder({ item, onClose }: { item: string; onClose: () => void }) {
  const [filter, setFilter] = useState<Filter>("all");
  const [onlyItem, setOnlyItem] = useState(false);
  const query = useLines(onlyItem && item ? item : undefined);
  const lines = query.data?.pages.flatMap((page) => page.lines).filter(filters[filter].admits);

  return (
    <section className="recorder" aria-label="Flight recorder">
      <div className="drawer-header">
        <h2>Flight recorder</h2>
        <div className="row grow">
          <Segmented
            label="Lines to show"
            value={filter}
            onChange={setFilter}
            options={Object.entries(filters).map(([value, { label }]) => ({ value: value as Filter, label }))}
          />
          {item && <Checkbox label={`Only ${item}`} value={onlyItem} onChange={setOnlyItem} />}
        </div>
        <IconButton icon={X} label="Close the recorder" onClick={onClose} />
      </div>
      <ScrollRegion className="drawer-body" label="Recorded lines">
        {query.error && <RefusalNotice refusal={refusalOf(query.error)} />}
        {query.isPending && <Loading />}
        {lines?.map((line) => (
          <RecorderLine key={line.place} line={line} />
        ))}
        {lines?.length === 0 && (
          <Empty icon={History} title="No such lines among the latest">
            Each action and tool call appears here as it happens.
          </Empty>
        )}
        {query.hasNextPage && (
          <div className="table-more row">
            <Button small pending={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
              Show earlier
            </Button>
          </div>
        )}
      </ScrollRegion>
    </section>
  );
}
