import { History } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useRead, useSelection } from "../api";
import { Badge, Button, Field, humanize, ItemLink, Notice, useFormat } from "../ui";
import { type State, states } from "./words";

export function StateBadge({ state }: { state: State }) {
  return <Badge {...states[state]}>{humanize(state)}</Badge>;
}

export function PackageLink({ id, children }: { id: string; children?: ReactNode }) {
  const [on] = useSelection("on");
  return (
    <ItemLink item={{ id, page: "lookahead" }} selection={on ? { on } : undefined}>
      {children}
    </ItemLink>
  );
}

export function PackageLinks({ ids, more }: { ids: readonly string[]; more?: number }) {
  return (
    <span className="lookahead-links">
      {ids.map((id) => (
        <PackageLink key={id} id={id} />
      ))}
      {more ? <span className="muted">and {more} more</span> : null}
    </span>
  );
}

/** Chooses the day as of which everything is shown. */
export function AsKnownOn() {
  const [on, setOn] = useSelection("on");
  const today = useFormat().today();
  return (
    <label className="lookahead-as-of">
      <History />
      <span className="muted small nowrap">As known on</span>
      <input
        className="input"
        type="date"
        value={on ?? today}
        onChange={({ target }) => setOn(target.value === today ? undefined : target.value)}
      />
    </label>
  );
}

export function PastNotice() {
  const [on, setOn] = useSelection("on");
  const format = useFormat();
  if (!on) return null;
  return (
    <Notice tone="accent">
      <div className="row spread">
        <span>This is what was known at the end of {format.date(on)}. Nothing learned later counts.</span>
        <Button small onClick={() => setOn(undefined)}>
          Back to now
        </Button>
      </div>
    </Notice>
  );
}

export function OutageNotice({ warnings }: { warnings: readonly string[] }) {
  if (warnings.length === 0) return null;
  return (
    <Notice tone="warn" title="A register cannot be verified, so work that relies on it cannot be released.">
      {warnings.map((warning) => (
        <p key={warning}>{warning}.</p>
      ))}
      <p>Notes, photos, reports and constraints can still be recorded. Verdicts catch up once it is back.</p>
    </Notice>
  );
}

interface NameFieldProps {
  label: string;
  among: "members" | "companies";
  value: string;
  onChange: (value: string) => void;
  required?: boolean;
}

/** Suggests the project's people or companies, and takes any other name too. */
export function NameField({ among, value, onChange, ...field }: NameFieldProps) {
  const list = useId();
  const names = useRead("get_lookahead_place", {}).data?.[among] ?? [];
  return (
    <Field {...field}>
      {(control) => (
        <>
          <input {...control} list={list} value={value} onChange={({ target }) => onChange(target.value)} />
          <datalist id={list}>
            {names.map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </>
      )}
    </Field>
  );
}

export function Photo({ url, alt }: { url: string; alt: string }) {
  return (
    <a href={url} target="_blank" rel="noreferrer">
      <img className="lookahead-photo" src={url} alt={alt} loading="lazy" />
    </a>
  );
}
