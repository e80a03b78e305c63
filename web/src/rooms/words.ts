import { createContext, useContext } from "react";
import { humanize, type Option } from "../ui";
import { feetAndInches } from "../ui/length";
import type { Piece, Room } from "./types";

/** Whether lengths are shown in feet and inches. */
export const Imperial = createContext(false);

export const facings: readonly Option[] = [
  { value: "180", label: "North" },
  { value: "270", label: "East" },
  { value: "0", label: "South" },
  { value: "90", label: "West" },
];

export const goals: readonly Option<Room["goal"]>[] = [
  { value: "general", label: "General" },
  { value: "theater", label: "Home theater" },
  { value: "office", label: "Office" },
  { value: "bedroom", label: "Bedroom" },
  { value: "accessibility", label: "Accessibility" },
];

export const standards: readonly Option<Room["standard"]>[] = [
  { value: "home", label: "Home comfort" },
  { value: "ada", label: "ADA 2010" },
  { value: "a117", label: "ICC A117.1-2017" },
  { value: "part_m2", label: "Part M4(2)" },
  { value: "part_m3", label: "Part M4(3)" },
];

export function labelOf(options: readonly Option[], value: string | number): string {
  return options.find((option) => option.value === String(value))?.label ?? String(value);
}

/** A piece's title, numbered if the room has another of that title. */
export function nameOf(room: Room, piece: Piece): string {
  const twins = room.pieces.filter((other) => other.title === piece.title);
  return twins.length > 1 ? `${piece.title} ${piece.id.split("-").at(-1)}` : piece.title;
}

export function ruleTitle(rule: string): string {
  const plainer: Record<string, string> = {
    doesnt_fit: "Does not fit",
    per_person: "A place for everyone",
    dining_pullout: "Room in front",
    outlet: "Far from a socket",
    pairing: "Out of place",
    reach_range: "Socket out of reach",
  };
  return plainer[rule] ?? humanize(rule);
}

export function useWords() {
  const imperial = useContext(Imperial);
  const figure = (cm: number) => (imperial ? feetAndInches(cm / 100) : String(Math.round(cm * 10) / 10));
  const length = (cm: number) => (imperial ? figure(cm) : `${figure(cm)} cm`);
  return {
    figure,
    length,
    size: (w: number, d: number) => `${figure(w)} × ${length(d)}`,
    area: (m2: number) => (imperial ? `${Math.round(m2 * 10.764)} ft²` : `${m2.toFixed(1)} m²`),
    /** The server's sentence, with ids as names and lengths in the project's units. */
    sentence(room: Room, text: string): string {
      const named = text
        .replace(/\b([a-z_]+)-(\d+)\b/g, (id, kind: string, number: string) => {
          const piece = room.pieces.find((candidate) => candidate.id === id);
          const name = piece ? nameOf(room, piece) : `${humanize(kind)} ${number}`;
          if (piece?.label || id === text) return name;
          const lowered = name.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());
          return name === piece?.title ? `the ${lowered}` : lowered;
        })
        .replace(/(\d+(?:\.\d+)?) cm\b/g, (_, cm: string) => length(Number(cm)));
      return named.charAt(0).toUpperCase() + named.slice(1);
    },
  };
}
