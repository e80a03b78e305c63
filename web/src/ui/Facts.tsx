import { Check, Copy } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import type { Tone } from "./Badge";
import { IconButton } from "./Button";

/** Labels and their values. A fact with no value is left out. */
export function Facts({ facts }: { facts: readonly (readonly [label: string, value: ReactNode])[] }) {
  const known = facts.filter(([, value]) => value || value === 0);
  return (
    <dl className="facts">
      {known.map(([label, value], index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A row of headline figures. */
export function Stats({ children }: { children: ReactNode }) {
  return <div className="stats">{children}</div>;
}

export function Stat({
  label,
  value,
  note,
  tone,
}: {
  label: string;
  value: ReactNode;
  note?: ReactNode;
  tone?: Tone;
}) {
  return (
    <div className="stat">
      <span className="muted small">{label}</span>
      <span className="stat-value" data-tone={tone === "neutral" ? undefined : tone}>
        {value}
      </span>
      {note && <span className="muted small">{note}</span>}
    </div>
  );
}

/** Words that a person, a file or an agent wrote, set apart from the product's own. */
export function Quote({ children }: { children: ReactNode }) {
  return <blockquote className="quote">{children}</blockquote>;
}

/** Text to paste elsewhere, with a button that copies it. */
export function CodeBlock({ label, text }: { label: string; text: string }) {
  const block = useRef<HTMLPreElement>(null);
  const [copied, setCopied] = useState<string>();
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // Plain http has no clipboard API, so the person copies the selection.
      if (block.current) getSelection()?.selectAllChildren(block.current);
    }
  }
  return (
    <div className="code-block">
      <pre ref={block}>{text}</pre>
      <IconButton small icon={copied === text ? Check : Copy} label={`Copy ${label}`} onClick={copy} />
    </div>
  );
}
