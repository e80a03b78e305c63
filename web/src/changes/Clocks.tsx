import { useState } from "react";
import type { Api } from "../api";
import { Badge, Button, ItemLink, plural, type Tone } from "../ui";
import { PaperDialog } from "./PaperDialog";

export function ClockBadge({ clock }: { clock: Api.ChangesClock }) {
  const left = clock.days_left === 0 ? "Due today" : `${plural(clock.days_left, "day")} left`;
  const looks: Record<Api.ChangesClock["state"], [Tone, string]> = {
    running: ["neutral", left],
    warning: ["warn", left],
    overdue: ["danger", `${plural(-clock.days_left, "day")} overdue`],
    served: ["ok", "Served"],
    served_late: ["warn", "Served late"],
  };
  const [tone, words] = looks[clock.state];
  return <Badge tone={tone}>{words}</Badge>;
}

/** The notice that answers a clock, or a button that drafts it. */
export function ClockNotice({ clock }: { clock: Api.ChangesClock }) {
  const [drafting, setDrafting] = useState(false);
  const { about, period, notice } = clock;
  if (notice) return <ItemLink item={notice}>{notice.title.split(" ")[0]}</ItemLink>;
  const subject = about.kind === "decision" ? { decision: about.id } : { cites: [about.id] };
  return (
    <>
      <Button
        small
        aria-label={`Draft notice: ${period} for ${about.title}`}
        onClick={() => setDrafting(true)}
      >
        Draft notice
      </Button>
      {drafting && (
        <PaperDialog
          start={{ kind: "notice", period, title: `${period}: ${about.title}`.slice(0, 150), ...subject }}
          onClose={() => setDrafting(false)}
        />
      )}
    </>
  );
}
