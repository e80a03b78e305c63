import { Check, CheckCheck, Clock, type LucideIcon, Sparkles, TimerOff, Undo2, X } from "lucide-react";
import type { ReactNode } from "react";

export type Tone = "neutral" | "accent" | "ok" | "warn" | "danger" | "agent";

/** A short label. Its words or icon must carry the meaning; the tone only supports them. */
export function Badge({
  tone = "neutral",
  icon: Icon,
  children,
}: {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}) {
  return (
    <span className="badge" data-tone={tone}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}

const standings = {
  prepared: { label: "Prepared by agent", tone: "agent", icon: Sparkles },
  pending: { label: "Awaiting approval", tone: "accent", icon: Clock },
  approved: { label: "Approved", tone: "ok", icon: Check },
  applied: { label: "Applied", tone: "ok", icon: CheckCheck },
  lapsed: { label: "Lapsed", tone: "warn", icon: TimerOff },
  rejected: { label: "Rejected", tone: "danger", icon: X },
  withdrawn: { label: "Withdrawn", tone: "neutral", icon: Undo2 },
} satisfies Record<string, { label: string; tone: Tone; icon: LucideIcon }>;

/** How far a piece of work has come towards being real. */
export type Standing = keyof typeof standings;

/** Each standing has its own words, icon and outline, so none depends on colour. */
export function StandingBadge({ standing, children }: { standing: Standing; children?: ReactNode }) {
  const { label, tone, icon: Icon } = standings[standing];
  return (
    <span className="badge" data-tone={tone} data-standing={standing}>
      <Icon />
      {children ?? label}
    </span>
  );
}
