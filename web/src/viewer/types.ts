// What the three views share. Every length is in world metres, with Z up.

export interface Point {
  x: number;
  y: number;
}

export interface Vec extends Point {
  z: number;
}

export interface Rect {
  min: Point;
  max: Point;
}

export interface Box {
  min: Vec;
  max: Vec;
}

/** The design token that colours a highlight or an overlay. */
export type Ink = "accent" | "danger" | "warn" | "ok" | "agent" | "ink" | `series-${1 | 2 | 3 | 4 | 5 | 6}`;

/** An element to pick out. */
export interface Highlight {
  guid: string;
  ink: Ink;
}

/** A centre line, drawn at its real size. */
export interface RouteOverlay {
  id: string;
  points: readonly Vec[];
  width: number;
  height: number;
  round?: boolean;
  ink: Ink;
  label?: string;
  /** Drawn lightly, as an option that is not the one in hand. */
  faint?: boolean;
}

/** An outline on the plan. Without heights it reaches as far as the view does. */
export interface PrismOverlay {
  id: string;
  outline: readonly Point[];
  bottom?: number;
  top?: number;
  ink: Ink;
  label?: string;
}

/** A place of interest, such as a clash. */
export interface MarkOverlay {
  id: string;
  point: Vec;
  ink: Ink;
  label?: string;
  /** Drawn small and without its label. */
  faint?: boolean;
}

/** What a page lays over the model. The same value suits all three views. */
export interface Overlays {
  routes?: readonly RouteOverlay[];
  prisms?: readonly PrismOverlay[];
  marks?: readonly MarkOverlay[];
}

/** A camera, as BCF describes one. */
export interface Viewpoint {
  position: Vec;
  direction: Vec;
  /** Degrees, from the bottom of the picture to its top. */
  field_of_view?: number;
  /** The metres that an orthogonal view spans, in place of a field of view. */
  view_height?: number;
  /** GUIDs to hide or, with `hide_others`, to show alone. */
  exceptions?: readonly string[];
  hide_others?: boolean;
  /** Each hides the side to which its direction points. The first six count. */
  clipping?: readonly { location: Vec; direction: Vec }[];
}

/** A plan or a section, as the server cuts it. */
export interface Drawing {
  window: Rect;
  shapes: readonly Shape[];
  labels: readonly Label[];
  grid: readonly Line[];
  levels?: readonly Line[];
  /** The line on the plan that a section follows. */
  path?: readonly Point[];
  bends?: readonly number[];
}

export interface Shape {
  guid: string;
  name?: string;
  trade?: string;
  role: string;
  /** "room", "beyond", "cut" or "above". */
  layer: string;
  /** Each is x, y, x, y… in millimetres from the window's least corner. */
  outlines?: readonly (readonly number[])[];
  lines?: readonly (readonly number[])[];
}

export interface Label {
  text: string;
  guid: string;
  layer: string;
  at: Point;
  angle: number;
  width: number;
}

export interface Line {
  label: string;
  from: Point;
  to: Point;
}
