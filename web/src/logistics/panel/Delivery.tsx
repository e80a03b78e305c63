import { X } from "lucide-react";
import { useSelection } from "../../api";
import { Badge, Facts, humanize, IconButton, ItemLink, Section } from "../../ui";
import { clock, period } from "../clock";
import { isLate, laneName, outcome, runName, statuses } from "../site";
import type { PanelProps } from "./Panel";

const linksShown = 5;

/** The selected delivery, and the chain of waits that fixes when it ends. */
export function Delivery({ shift, preview, shown, id }: PanelProps & { id: string }) {
  const { board } = shift;
  const [, select] = useSelection("job");
  const run = preview[shown.run];
  const job = board.jobs.find((candidate) => candidate.id === id);
  const visit = run.visits.find((candidate) => candidate.job === id);
  if (!job || !visit) return null;

  const { label, ...look } = statuses[visit.status];
  const chain = preview.chain[0]?.job === id ? preview.chain : [];
  const links = (from: number, until?: number) => (
    <ol className="logistics-chain small" start={from + 1}>
      {chain.slice(from, until).map((link, index) => (
        <li key={index}>{link.text}</li>
      ))}
    </ol>
  );
  const packageLink = job.package && (
    <>
      <ItemLink item={{ id: job.package, page: "lookahead" }} />
      {shift.held.includes(id) && " has a constraint for this miss"}
    </>
  );
  const actions = (
    <>
      <Badge {...look}>{label}</Badge>
      <IconButton small icon={X} label="Clear the selection" onClick={() => select(undefined)} />
    </>
  );
  return (
    <Section title={[id, job.name].filter(Boolean).join(" · ")} actions={actions}>
      <Facts
        facts={[
          ["Run", runName(run)],
          ["Due", `${clock(board, visit.due)}; ${outcome(board, visit)}`],
          ...visit.bookings.map(
            (b) =>
              [laneName(board, b), period(board, b.start, b.end) + (b.frozen ? ", frozen" : "")] as const,
          ),
          ["Priority", job.priority && humanize(job.priority)],
          ["Follows", job.after?.join(", ")],
          ["From", [job.company, job.vehicle, job.contact].filter(Boolean).join(", ")],
          ["To", job.destination],
          ["Package", packageLink],
        ]}
      />
      <h3>{isLate(visit) ? "Why it is late" : "Why it ends no sooner"}</h3>
      {links(0, linksShown)}
      {chain.length > linksShown && (
        <details className="disclosure">
          <summary>The rest of the chain</summary>
          {links(linksShown)}
        </details>
      )}
    </Section>
  );
}
