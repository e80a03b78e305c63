import type { Api } from "../api";
import { plural, type Tone } from "../ui";

export type PaperKind = Api.PaperEntry["kind"];

export const kindNames: Record<PaperKind, string> = {
  rfi: "RFI",
  submittal: "Submittal",
  notice: "Notice",
  potential_change: "Potential change",
  change_order_request: "Change order request",
  directive: "Directive",
  change_order: "Change order",
  subcontract_change_order: "Subcontract change order",
};

const tones: Record<string, Tone> = {
  draft: "neutral",
  void: "neutral",
  superseded: "neutral",
  issued: "accent",
  proceeding: "warn",
  revise: "warn",
  rejected: "danger",
};

export function toneOf(status: string): Tone {
  return tones[status] ?? "ok";
}

export function isPriced(kind: PaperKind): boolean {
  return kind !== "rfi" && kind !== "submittal" && kind !== "notice";
}

export function keepsBooks(role: string | undefined): boolean {
  return role === "manager" || role === "superintendent";
}

/** The kinds of paper that a role is offered. The server has the last word. */
export function kindsFor(role: string | undefined): Exclude<PaperKind, "subcontract_change_order">[] {
  if (keepsBooks(role))
    return [
      "rfi",
      "submittal",
      "notice",
      "potential_change",
      "change_order_request",
      "directive",
      "change_order",
    ];
  if (role === "owner") return ["directive"];
  if (role === "engineer") return ["rfi", "submittal", "directive"];
  return role === "viewer" ? [] : ["rfi", "submittal"];
}

export function timeWords(days: number | undefined): string {
  return days === undefined ? "Reserved" : plural(days, "calendar day");
}

export const payerNames = {
  owner: "The owner",
  contingency: "Contingency",
  back_charge: "Back-charge",
} as const;
