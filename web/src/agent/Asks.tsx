import { Check, Sparkles, X } from "lucide-react";
import { useState } from "react";
import { type Result, useAct, useProject, useRead } from "../api";
import { Author, Badge, Button, ItemLink, RefusalNotice, TextField } from "../ui";

export type Ask = Result<"list_asks">["asks"][number];

/** The questions that wait for an answer which this person may give, newest first. */
export function useOpenAsks(): readonly Ask[] {
  const needs = useRead("get_inbox", {}).data?.needs ?? [];
  const mine = new Set(needs.filter((need) => need.kind === "ask").map((need) => need.id));
  const asks = useRead("list_asks", mine.size > 0 ? { status: "waiting", limit: 50 } : null).data?.asks ?? [];
  return asks.filter((ask) => mine.has(ask.id));
}

/** An agent's question, what a yes would cost, and the two answers. */
export function AskCard({ ask, onLater }: { ask: Ask; onLater?: () => void }) {
  const answer = useAct("answer_ask");
  const [reason, setReason] = useState("");
  const send = (allow: boolean) => answer.run({ ask: ask.id, allow, reason });
  return (
    <article className="card" data-standing="prepared" aria-label={`Question ${ask.id}`}>
      <div className="row small">
        <Badge tone="agent" icon={Sparkles}>
          Asks you
        </Badge>
        <Author author={ask.asked_by} />
        {ask.subject.id && <ItemLink item={ask.subject} />}
      </div>
      <strong>{ask.question}</strong>
      {ask.loses.length > 0 && (
        <ul>
          {ask.loses.map((loss) => (
            <li key={loss}>{loss}</li>
          ))}
        </ul>
      )}
      <TextField
        label="Reason"
        hideLabel
        placeholder="Reason (optional). The next agent reads it too."
        maxLength={500}
        value={reason}
        onChange={setReason}
      />
      <RefusalNotice refusal={answer.refusal} />
      <div className="row end">
        {onLater && (
          <Button variant="quiet" onClick={onLater}>
            Later
          </Button>
        )}
        <Button icon={X} disabled={answer.pending} onClick={() => send(false)}>
          Decline
        </Button>
        <Button variant="primary" icon={Check} disabled={answer.pending} onClick={() => send(true)}>
          Allow
        </Button>
      </div>
    </article>
  );
}

/**
 * Puts the oldest question from this person's agent, or about the open item, in front of them. It
 * takes no focus and leaves the page usable: they may need to look before they answer.
 */
export function AskPrompt({ item }: { item: string }) {
  const { user } = useProject();
  const [putOff, setPutOff] = useState<readonly string[]>([]);
  const ask = useOpenAsks().findLast(
    ({ id, asked_by, subject }) =>
      !putOff.includes(id) && (asked_by.user === user.id || (item && subject.id === item)),
  );
  return (
    <div className="ask-prompt" aria-live="assertive">
      {ask && <AskCard key={ask.id} ask={ask} onLater={() => setPutOff([...putOff, ask.id])} />}
    </div>
  );
}
