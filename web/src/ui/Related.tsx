import { type Input, useRead } from "../api";
import { Badge } from "./Badge";
import { humanize } from "./format";
import { ItemLink } from "./ItemLink";
import { Section } from "./Page";

interface RelatedProps extends Input<"list_related"> {
  title?: string;
  /** Keeps the list behind its title until it is asked for. */
  folded?: boolean;
}

/** Links to what other workspaces hold on a package, activity, element or system. Nothing if there is none. */
export function Related({ title = "Linked", folded, ...query }: RelatedProps) {
  const found = useRead("list_related", query).data;
  if (!found || found.total === 0) return null;
  const { entries, total } = found;
  const list = (
    <>
      <ul className="plain-list related">
        {entries.map((entry) => (
          <li key={`${entry.kind} ${entry.id}`}>
            <Badge>{humanize(entry.kind)}</Badge>
            <span>
              <ItemLink item={entry} />
              <br />
              <span className="muted small">{[entry.id, entry.note].filter(Boolean).join(" · ")}</span>
            </span>
          </li>
        ))}
      </ul>
      {total > entries.length && <p className="muted small">And {total - entries.length} more.</p>}
    </>
  );
  if (!folded) return <Section title={title}>{list}</Section>;
  return (
    <details className="disclosure">
      <summary>
        {title} ({total})
      </summary>
      {list}
    </details>
  );
}
