import { useState } from "react";
import { type Api, type Reply, useAct, useRead } from "../api";
import {
  Badge,
  Checkbox,
  type Column,
  FormDialog,
  humanize,
  Loading,
  Notice,
  RefusalNotice,
  Table,
  useFormat,
} from "../ui";
import { type Decision, delayWords } from "./decision";

type Suggestion = Api.DecisionSuggestion;

function Blocked({ blocked }: { blocked: Api.RouteBlocked }) {
  return (
    <Notice tone="warn" title="No route was found">
      <p>{blocked.message}</p>
      {blocked.relaxations?.map(({ message }) => (
        <p key={message}>{message}</p>
      ))}
    </Notice>
  );
}

function Remarks({ suggestion }: { suggestion: Suggestion }) {
  return (
    <span className="row">
      {suggestion.needs_engineer && <Badge tone="warn">Needs engineer</Badge>}
      {suggestion.warnings?.map((rule) => (
        <Badge key={rule} tone="warn">
          {humanize(rule)}
        </Badge>
      ))}
    </span>
  );
}

/** The routes that the server finds, to be taken as options. */
export function SuggestDialog({ decision, onClose }: { decision: Decision; onClose: () => void }) {
  const format = useFormat();
  const read = useRead("suggest_routes", { decision: decision.decision, limit: 20 });
  const add = useAct("add_resolution_option");
  const [unwanted, setUnwanted] = useState<readonly string[]>([]);
  const found = read.data?.routes ?? [];
  const isNew = ({ title }: Suggestion) =>
    !decision.full.options.some((option) => option.title === title && option.status !== "needs_revision");
  const wanted = (suggestion: Suggestion) => isNew(suggestion) && !unwanted.includes(suggestion.title);

  async function submit() {
    let reply: Reply | undefined;
    for (const { title, points, section, twin, through, moves } of found.filter(wanted)) {
      const expected_version = (reply?.ok && reply.version) || decision.at.expected_version;
      reply = await add.run({
        ...decision.at,
        expected_version,
        title,
        route: points,
        section,
        twin,
        through,
        moves,
      });
      if (!reply.ok) break;
    }
    return reply;
  }

  const columns: Column<Suggestion>[] = [
    {
      header: "Route",
      cell: (suggestion) => (
        <>
          <Checkbox
            label={suggestion.title}
            value={wanted(suggestion)}
            disabled={!isNew(suggestion)}
            onChange={(on) =>
              setUnwanted(
                on ? unwanted.filter((title) => title !== suggestion.title) : [...unwanted, suggestion.title],
              )
            }
          />
          <Remarks suggestion={suggestion} />
        </>
      ),
    },
    { header: "Cost", numeric: true, cell: ({ cost }) => format.money(cost) },
    { header: "Finish", cell: ({ delay_days }) => delayWords(delay_days) },
    {
      header: "Added loss",
      numeric: true,
      cell: ({ added_loss_pa }) => added_loss_pa && `${format.number(added_loss_pa, 1)} Pa`,
    },
  ];

  return (
    <FormDialog
      title="Routes that pass"
      submitLabel="Add as options"
      wide
      act={add}
      disabled={!found.some(wanted)}
      onClose={onClose}
      onSubmit={submit}
    >
      <RefusalNotice refusal={read.refusal} />
      {!read.data && !read.refusal && <Loading label="Searching…" />}
      {found.length > 0 && (
        <Table label="Routes" columns={columns} rows={found} rowKey={({ title }) => title} />
      )}
      {read.data?.blocked && <Blocked blocked={read.data.blocked} />}
      {read.data?.ruled_out?.map((reason) => (
        <p key={reason} className="muted small">
          Ruled out. {reason}
        </p>
      ))}
      {read.data && <p className="muted small">Tried {read.data.searched}</p>}
    </FormDialog>
  );
}
