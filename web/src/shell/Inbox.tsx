import { ChevronRight, CircleCheck } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { AskCard, useOpenAsks } from "../agent/Asks";
import { placeUrl, type Result, useProject, useRead } from "../api";
import { Badge, Button, Dialog, Empty, humanize, Loaded, ProposalCard, useFormat } from "../ui";

type Need = Result<"get_inbox">["needs"][number];

function NeedText({ need }: { need: Need }) {
  const format = useFormat();
  // A paper is known by its number, which its text gives, and not by its id.
  const about = need.link.kind === "paper" ? "" : need.link.id || need.id;
  const when = need.due ? `due ${format.date(need.due)}` : `since ${format.date(need.since)}`;
  return (
    <span className="stack tight grow">
      <span>{need.text}</span>
      <span className="row muted small">
        <Badge tone={need.kind === "proposal" ? "accent" : "neutral"}>
          {need.kind === "proposal" ? "Approval" : humanize(need.kind)}
        </Badge>
        {[about, when].filter(Boolean).join(" · ")}
      </span>
    </span>
  );
}

/** "Needs you": everything in every workspace that waits for the viewer. */
export function Inbox({ onLeave }: { onLeave?: () => void }) {
  const project = useProject().id;
  const inbox = useRead("get_inbox", {});
  const asks = useOpenAsks();
  const [reviewing, setReviewing] = useState<string>();

  const row = (need: Need) =>
    need.link.page ? (
      <Link href={placeUrl(project, need.link.page, need.link.id)} onClick={onLeave}>
        <NeedText need={need} />
        <ChevronRight />
      </Link>
    ) : (
      <div>
        <NeedText need={need} />
        {need.kind === "proposal" && <Button onClick={() => setReviewing(need.id)}>Review</Button>}
      </div>
    );

  return (
    <div className="stack">
      {asks.map((ask) => (
        <AskCard key={ask.id} ask={ask} />
      ))}
      <Loaded read={inbox}>
        {({ needs }) =>
          needs.length === 0 ? (
            <Empty icon={CircleCheck} title="Nothing waits for you">
              Approvals, agents’ questions and work assigned to you appear here.
            </Empty>
          ) : (
            <ul className="plain-list link-list">
              {needs
                .filter((need) => !asks.some((ask) => ask.id === need.id))
                .map((need) => (
                  <li key={`${need.kind} ${need.id} ${need.text}`}>{row(need)}</li>
                ))}
            </ul>
          )
        }
      </Loaded>
      {inbox.data && inbox.data.total > inbox.data.needs.length && (
        <p className="muted small">
          These are the newest {inbox.data.needs.length} of {inbox.data.total}. Each workspace lists all of
          its own.
        </p>
      )}
      {reviewing && (
        <Dialog title={`Review ${reviewing}`} onClose={() => setReviewing(undefined)}>
          <ProposalCard id={reviewing} />
        </Dialog>
      )}
    </div>
  );
}
