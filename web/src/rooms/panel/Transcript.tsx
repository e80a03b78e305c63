import { Sparkles, User } from "lucide-react";
import { Quote, Section, useFormat } from "../../ui";
import { Verdicts } from "../plan/Remarks";
import type { Desk } from "../useDesk";
import { useWords } from "../words";

const shownLines = 12;

/** What people and agents have done and said here, newest first. New lines are read out. */
export function Transcript({ desk }: { desk: Desk }) {
  const { view, room } = desk;
  const words = useWords();
  const format = useFormat();
  const lines = [
    ...view.journal.map(({ version, by, at, did }) => ({
      key: `v${version}`,
      by,
      at,
      body: words.sentence(room, did),
    })),
    ...view.remarks.map((remark) => ({
      key: remark.id,
      by: remark.by,
      at: remark.made,
      body:
        remark.as === "show" ? (
          words.sentence(room, remark.text)
        ) : (
          <div className="stack tight">
            <Quote>{remark.text}</Quote>
            <Verdicts remark={remark} />
            {remark.answer && <span>Answer: {remark.answer}</span>}
          </div>
        ),
    })),
  ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  return (
    <Section title="Transcript">
      <div className="rooms-transcript" role="log" aria-label="Transcript">
        {lines.length === 0 && <p className="muted">What you and your agents do here will be listed.</p>}
        {lines
          .slice(-shownLines)
          .toReversed()
          .map(({ key, by, at, body }) => (
            <div key={key} data-tone={by.agent ? "agent" : "neutral"}>
              {by.agent ? <Sparkles /> : <User />}
              <div className="grow">
                {body}
                <div className="muted small">
                  {by.name}
                  {by.agent && "'s agent"} · {format.time(at)}
                </div>
              </div>
            </div>
          ))}
      </div>
    </Section>
  );
}
