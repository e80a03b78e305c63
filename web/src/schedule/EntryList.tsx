import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "../ui";

export type Keyed<Entry> = Entry & { key: number };

export interface Entries<Entry> {
  all: readonly Keyed<Entry>[];
  add: (entry: Entry) => void;
  change: (key: number, part: Partial<Entry>) => void;
  remove: (key: number) => void;
}

/** A list that a person edits, whose entries keep their keys. */
export function useEntries<Entry extends object>(initial: readonly Entry[]): Entries<Entry> {
  const [all, setAll] = useState(() => initial.map((entry, key) => ({ ...entry, key })));
  return {
    all,
    add: (entry) => setAll((list) => [...list, { ...entry, key: (list.at(-1)?.key ?? 0) + 1 }]),
    change: (key, part) =>
      setAll((list) => list.map((entry) => (entry.key === key ? { ...entry, ...part } : entry))),
    remove: (key) => setAll((list) => list.filter((entry) => entry.key !== key)),
  };
}

interface EntryListProps<Entry> {
  /** What one entry is, such as "step". */
  noun: string;
  entries: Entries<Entry>;
  blank: Entry;
  children: (entry: Entry, change: (part: Partial<Entry>) => void) => ReactNode;
}

/** One box of fields for each entry, with buttons to add and remove. */
export function EntryList<Entry>({ noun, entries, blank, children }: EntryListProps<Entry>) {
  return (
    <div className="stack">
      {entries.all.map((entry, index) => (
        <fieldset key={entry.key} className="schedule-entry" aria-label={`${noun} ${index + 1}`}>
          <div className="stack grow">{children(entry, (part) => entries.change(entry.key, part))}</div>
          <IconButton
            label={`Remove ${noun} ${index + 1}`}
            icon={X}
            small
            variant="quiet"
            onClick={() => entries.remove(entry.key)}
          />
        </fieldset>
      ))}
      <div className="row">
        <Button small icon={Plus} onClick={() => entries.add(blank)}>
          Add {noun}
        </Button>
      </div>
    </div>
  );
}
