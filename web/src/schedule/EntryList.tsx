import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../ui";

interface EntryListProps<Entry> {
  /** What one entry is, such as "step". */
  noun: string;
  value: readonly Entry[];
  onChange: (entries: Entry[]) => void;
  blank: Entry;
  children: (entry: Entry, change: (part: Partial<Entry>) => void) => ReactNode;
}

/** One box of fields for each entry, with buttons to add and remove. */
export function EntryList<Entry>({ noun, value, onChange, blank, children }: EntryListProps<Entry>) {
  return (
    <div className="stack">
      {value.map((entry, index) => (
        <fieldset key={index} className="schedule-entry" aria-label={`${noun} ${index + 1}`}>
          <div className="stack grow">
            {children(entry, (part) => onChange(value.with(index, { ...entry, ...part })))}
          </div>
          <IconButton
            label={`Remove ${noun} ${index + 1}`}
            icon={X}
            small
            variant="quiet"
            onClick={() => onChange(value.toSpliced(index, 1))}
          />
        </fieldset>
      ))}
      <div className="row">
        <Button small icon={Plus} onClick={() => onChange([...value, blank])}>
          Add {noun}
        </Button>
      </div>
    </div>
  );
}
