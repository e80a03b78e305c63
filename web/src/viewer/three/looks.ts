import { Color, LinearSRGBColorSpace } from "three";
import { token } from "../../ui";
import { inkOfTrade } from "../trades";
import type { Highlight, Viewpoint } from "../types";
import { Presence } from "./materials";
import type { SceneElement } from "./meshes";

/** What becomes of the elements that are not highlighted. */
export type Context = "solid" | "ghost" | "hidden";

const screeningRoles = new Set(["wall", "slab", "covering"]);

const lightColours: Record<string, string> = {
  wall: "#f1efea",
  structure: "#b4bcc8",
  slab: "#e3e5e8",
  opening: "#c3dbe8",
  furniture: "#e0d3bd",
  other: "#d9d9d6",
};

const darkColours: Record<string, string> = {
  wall: "#6d747e",
  structure: "#79859a",
  slab: "#474e59",
  opening: "#4f7388",
  furniture: "#7d7361",
  other: "#62676e",
};

/** The shaders write colours as they are given, so none is converted on the way in. */
export function rawColour(css: string): Color {
  return new Color().setStyle(css, LinearSRGBColorSpace);
}

export interface Looks {
  highlights: readonly Highlight[];
  context: Context;
  dark: boolean;
  viewpoint?: Viewpoint;
}

/** Writes each element's colour and presence into four bytes of `texels`. */
export function writeLooks(
  texels: Uint8Array,
  elements: readonly SceneElement[],
  { highlights, context, dark, viewpoint }: Looks,
): void {
  const inks = new Map(highlights.map(({ guid, ink }) => [guid, ink]));
  const exceptions = new Set(viewpoint?.exceptions);
  const byRole = dark ? darkColours : lightColours;
  const known = new Map<string, number[]>();
  const colourOf = ({ role, trade }: SceneElement, ink: string | undefined) => {
    if (ink) return rawColour(token(`--${ink}`));
    const base = rawColour(byRole[role] ?? byRole.other ?? "");
    return role === "service" ? base.lerp(rawColour(token(`--${inkOfTrade(trade)}`)), 0.55) : base;
  };
  for (const [index, element] of elements.entries()) {
    const ink = inks.get(element.guid);
    const key = ink ?? `${element.role} ${element.trade}`;
    const bytes = known.get(key) ?? colourOf(element, ink).multiplyScalar(255).toArray();
    known.set(key, bytes);
    texels.set(bytes, 4 * index);
    // A highlighted wall or floor would hide whatever is highlighted in it or behind it.
    const screens = ink && inks.size > 1 && screeningRoles.has(element.role);
    const whole = element.closed ? Presence.solid : Presence.surface;
    const shown = screens ? Presence.tinted : whole;
    const presence = ink || context === "solid" ? shown : Presence[context];
    const hidden = !ink && exceptions.has(element.guid) !== Boolean(viewpoint?.hide_others);
    texels[4 * index + 3] = hidden ? Presence.hidden : presence;
  }
}
