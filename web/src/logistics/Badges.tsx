import { CheckCheck, Clock, Flag, type LucideIcon, PencilRuler, Play, Zap } from "lucide-react";
import { Badge, type Tone } from "../ui";
import type { Shift } from "./types";

const phases: Record<Shift["phase"], { label: string; tone: Tone; icon: LucideIcon }> = {
  setup: { label: "Not started", tone: "neutral", icon: PencilRuler },
  planning: { label: "Planning", tone: "accent", icon: Play },
  awaiting_review: { label: "Awaiting review", tone: "agent", icon: Clock },
  applied: { label: "Order confirmed", tone: "ok", icon: CheckCheck },
  disrupted: { label: "Disrupted", tone: "warn", icon: Zap },
  closed: { label: "Closed", tone: "neutral", icon: Flag },
};

export function PhaseBadge({ phase }: { phase: Shift["phase"] }) {
  const { label, ...look } = phases[phase];
  return <Badge {...look}>{label}</Badge>;
}

export function gradeTone(grade: string): Tone {
  const tones: Record<string, Tone> = { A: "ok", B: "ok", C: "warn" };
  return tones[grade] ?? "danger";
}

/** A shift's latest grades, oldest first. */
export function Grades({ grades = [] }: { grades?: readonly string[] }) {
  return grades.slice(-3).map((grade, index) => (
    <Badge key={index} tone={gradeTone(grade)}>
      <span className="visually-hidden">Grade </span>
      {grade}
    </Badge>
  ));
}
