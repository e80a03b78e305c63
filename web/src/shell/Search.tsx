import { type KeyboardEvent, useEffect, useId, useState } from "react";
import { type Selection, useOpen, useRead } from "../api";
import { Badge, Dialog, humanize, RefusalNotice, useDebounced } from "../ui";
import { type PageId, pageLooks } from "./pageList";

interface Hit {
  kind: string;
  id: string;
  page: string;
  title: string;
  selection?: Selection;
}

/** The pages whose names match, then whatever the server finds. */
function useHits(text: string, offered: readonly PageId[]) {
  const query = useDebounced(text, 150);
  const search = useRead("search_project", query ? { query } : null, { keepPrevious: true });
  const pages = offered
    .map((page) => ({ kind: "page", id: "", page, title: pageLooks[page].title }))
    .filter(({ title }) => title.toLowerCase().startsWith(text.toLowerCase()));
  const found = text ? (search.data?.hits ?? []).filter((hit) => hit.page) : [];
  const hits: readonly Hit[] = [...pages, ...found];
  return { hits, refusal: search.refusal, searching: query !== text || search.fetching };
}

/** One box that finds any page or item of the project. */
export default function Search({ offered, onClose }: { offered: readonly PageId[]; onClose: () => void }) {
  const open = useOpen();
  const listId = useId();
  const [text, setText] = useState("");
  const [cursor, setCursor] = useState(0);
  const [entered, setEntered] = useState(false);
  const { hits, refusal, searching } = useHits(text.trim(), offered);
  const active = Math.min(cursor, hits.length - 1);

  function choose(hit: Hit | undefined) {
    if (!hit) return;
    onClose();
    open(hit.page, hit.id, hit.selection);
  }

  // Enter can come before the answer, while the hits of the search before are still showing.
  const answered = !searching || cursor > 0 || hits[active]?.kind === "page";
  useEffect(() => {
    if (!entered || !answered) return;
    setEntered(false);
    choose(hits[active]);
  });

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step && event.key !== "Enter") return;
    event.preventDefault();
    setEntered(!step);
    if (!step) return;
    const next = (active + step + hits.length) % (hits.length || 1);
    setCursor(next);
    document.getElementById(`${listId}-${next}`)?.scrollIntoView({ block: "nearest" });
  }

  return (
    <Dialog title="Search the project" onClose={onClose} dismissable>
      <input
        className="input"
        role="combobox"
        aria-label="Search"
        aria-expanded={hits.length > 0}
        aria-controls={listId}
        aria-activedescendant={active >= 0 ? `${listId}-${active}` : undefined}
        placeholder="A decision, package, activity, room, asset…"
        autoComplete="off"
        maxLength={100}
        autoFocus
        value={text}
        onChange={(event) => {
          setText(event.target.value);
          setCursor(0);
          setEntered(false);
        }}
        onKeyDown={onKeyDown}
      />
      <RefusalNotice refusal={refusal} />
      <div className="search-hits" id={listId} role="listbox" aria-label="Results" hidden={hits.length === 0}>
        {hits.map((hit, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the search box has the focus and takes the keys
          <div
            key={index}
            id={`${listId}-${index}`}
            className="menu-item"
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            data-focused={index === active || undefined}
            onPointerMove={() => setCursor(index)}
            onClick={() => choose(hit)}
          >
            <span className="grow truncate">{hit.title || hit.id}</span>
            <span className="muted small truncate">{hit.title && hit.title !== hit.id && hit.id}</span>
            <Badge>{humanize(hit.kind)}</Badge>
          </div>
        ))}
      </div>
      {hits.length === 0 && !refusal && (
        <p className="muted" role="status">
          {searching ? "Searching…" : "Nothing matches. Try an id, or a word from the title."}
        </p>
      )}
    </Dialog>
  );
}
