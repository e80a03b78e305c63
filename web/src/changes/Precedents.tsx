import { useState } from "react";
import { type Api, placeUrl, useRead } from "../api";
import { Empty, Loaded, Table, TextField, useDebounced, useFormat } from "../ui";

/** A plain link, because the decision may be in another project. */
export function PrecedentLink({ past }: { past: Api.DecisionPrecedent }) {
  return <a href={placeUrl(past.project, "decisions", past.decision)}>{past.title}</a>;
}

export function PrecedentSearch() {
  const format = useFormat();
  const [text, setText] = useState("");
  const query = useDebounced(text.trim(), 250);
  const read = useRead("search_past_decisions", query.length > 1 ? { query, limit: 50 } : null, {
    keepPrevious: true,
  });
  return (
    <div className="stack">
      <TextField
        label="Search the decisions of all your projects"
        type="search"
        placeholder="duct beam"
        maxLength={200}
        value={text}
        onChange={setText}
      />
      {query.length > 1 && (
        <Loaded read={read}>
          {({ decisions }) => (
            <Table
              label="Past decisions"
              rows={decisions}
              rowKey={(past) => `${past.project} ${past.decision}`}
              empty={<Empty title="No decision has all of those words">Try fewer words.</Empty>}
              columns={[
                { header: "Decision", cell: (past) => <PrecedentLink past={past} /> },
                { header: "Project", cell: (past) => past.project_name ?? "This one" },
                { header: "Chosen", cell: (past) => past.outcome },
                {
                  header: "Estimated",
                  numeric: true,
                  cell: ({ estimated, currency }) => format.money(estimated, { currency }),
                },
                {
                  header: "Final",
                  numeric: true,
                  cell: ({ final, currency }) => format.money(final, { currency }),
                },
              ]}
            />
          )}
        </Loaded>
      )}
    </div>
  );
}
