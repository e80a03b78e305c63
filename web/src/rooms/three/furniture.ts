// Furniture as a few blocks each, in shares of its width, depth and height, so that any size looks right.
import {
  BoxGeometry,
  CylinderGeometry,
  EdgesGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshStandardMaterial,
  SphereGeometry,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { centreOf } from "../geometry";
import type { Piece } from "../types";

const finishes = {
  fabric: 0x7d8fa6,
  linen: 0xf1eee8,
  wood: 0xb98f62,
  white: 0xf7f7f5,
  dark: 0x2a2e35,
  metal: 0xa9b0b8,
  leaf: 0x5a8a5c,
  wool: 0xd8d2c6,
  glass: 0xcfe4ee,
  glow: 0xfff3d0,
};

/** From left to right, back to front and bottom to top. */
type Span = [from: number, to: number];
type Part = [finish: keyof typeof finishes, x: Span, y: Span, z: Span, form?: "soft" | "round" | "ball"];

const all: Span = [0, 1];
const mid = (share: number): Span => [0.5 - share / 2, 0.5 + share / 2];

function legs(piece: Piece, top: number): Part[] {
  const ends = (size: number): Span[] => [
    [2 / size, 6 / size],
    [1 - 6 / size, 1 - 2 / size],
  ];
  return ends(piece.width).flatMap((x) => ends(piece.depth).map((y): Part => ["wood", x, y, [0, top]]));
}

function seat({ width }: Piece): Part[] {
  const arm = Math.min(16 / width, 0.2);
  return [
    ["fabric", all, all, [0.06, 0.36], "soft"],
    ["fabric", all, [0, 0.24], [0.06, 1], "soft"],
    ["fabric", [0, arm], all, [0.06, 0.72], "soft"],
    ["fabric", [1 - arm, 1], all, [0.06, 0.72], "soft"],
    ["fabric", [arm, 1 - arm], [0.22, 1], [0.35, 0.54], "soft"],
  ];
}

function bed({ width }: Piece): Part[] {
  const pillows: Span[] =
    width < 120
      ? [mid(0.7)]
      : [
          [0.07, 0.46],
          [0.54, 0.93],
        ];
  return [
    ["wood", all, all, [0.1, 0.5]],
    ["wood", all, [0, 0.03], [0, 1.8]],
    ["linen", mid(0.97), [0.03, 0.99], [0.5, 0.95], "soft"],
    ["fabric", all, [0.3, 1], [0.55, 1], "soft"],
    ...pillows.map((x): Part => ["white", x, [0.06, 0.23], [0.95, 1.15], "soft"]),
  ];
}

const table = (piece: Piece): Part[] => [["wood", all, all, [1 - 4 / piece.height, 1]], ...legs(piece, 0.95)];
const unit: Part[] = [
  ["white", all, [0, 0.96], [0, 0.95]],
  ["wood", all, all, [0.95, 1]],
];
const doors = (finish: Part[0]): Part[] => [
  [finish, all, all, all],
  ["dark", mid(0.008), [1, 1.004], mid(0.96)],
];

const models: Record<string, Part[] | ((piece: Piece) => Part[])> = {
  sofa: seat,
  armchair: seat,
  bed_double: bed,
  bed_single: bed,
  coffee_table: table,
  dining_table: table,
  bench: table,
  desk: (piece) => [
    ...table(piece),
    ["dark", mid(0.4), [0.2, 0.23], [1.15, 1.6]],
    ["metal", mid(0.04), [0.16, 0.2], [1, 1.3]],
  ],
  chair: (piece) => [
    ["fabric", all, all, [0.47, 0.54], "soft"],
    ["wood", all, [0, 0.08], [0.5, 1]],
    ...legs(piece, 0.48),
  ],
  tv_unit: [
    ["wood", all, all, [0, 0.34]],
    ["dark", mid(0.92), mid(0.08), [0.41, 1]],
    ["dark", mid(0.2), mid(0.3), [0.34, 0.42]],
  ],
  bookshelf: [
    ["wood", all, [0, 0.08], all],
    ["wood", [0, 0.03], all, all],
    ["wood", [0.97, 1], all, all],
    ...[0, 0.2, 0.4, 0.6, 0.8, 0.985].map((z): Part => ["wood", all, all, [z, z + 0.015]]),
    ...[0.215, 0.415, 0.615].map(
      (z, row): Part => [
        row === 1 ? "linen" : "fabric",
        [0.05 + 0.1 * row, 0.7 + 0.1 * row],
        [0.1, 0.8],
        [z, z + 0.13],
      ],
    ),
  ],
  plant: [
    ["wool", mid(0.6), mid(0.6), [0, 0.3], "round"],
    ["leaf", all, all, [0.28, 1], "ball"],
  ],
  rug: [["wool", all, all, all]],
  blind: [["linen", all, mid(0.2), all]],
  wardrobe: doors("wood"),
  locker: doors("metal"),
  counter: unit,
  sink: [
    ...unit,
    ["metal", mid(0.7), [0.25, 0.85], [1, 1.005]],
    ["metal", mid(0.05), [0.1, 0.15], [1, 1.25], "round"],
  ],
  hob: [...unit, ["dark", mid(0.92), mid(0.85), [1, 1.01]], ["dark", mid(0.8), [0.96, 0.97], [0.25, 0.75]]],
  fridge: [
    ["metal", all, all, all, "soft"],
    ["dark", all, [0.99, 1.004], [0.36, 0.365]],
  ],
  toilet: [
    ["white", all, [0, 0.28], all, "soft"],
    ["white", mid(0.92), [0.22, 1], [0, 0.54], "round"],
  ],
  basin: [
    ["white", all, all, [0.8, 1], "soft"],
    ["white", mid(0.3), [0.1, 0.5], [0, 0.8], "round"],
  ],
  shower: [
    ["white", all, all, [0, 0.02]],
    ["glass", all, [0.99, 1], all],
    ["glass", [0, 0.01], all, all],
    ["glass", [0.99, 1], all, all],
  ],
  bathtub: [
    ["white", all, all, all, "soft"],
    ["glass", mid(0.88), mid(0.75), [1, 1.004]],
  ],
  lamp: [
    ["dark", mid(0.7), mid(0.7), [0, 0.02], "round"],
    ["dark", mid(0.08), mid(0.08), [0, 0.85], "round"],
    ["glow", all, all, [0.82, 1], "round"],
  ],
  ceiling_light: [["glow", all, all, all, "round"]],
  pendant: [
    ["dark", mid(0.03), mid(0.03), all],
    ["glow", all, all, [0, 0.25], "round"],
  ],
  chandelier: [
    ["dark", mid(0.03), mid(0.03), all],
    ["glow", all, all, [0, 0.3], "round"],
  ],
  downlights: [1, 3, 5].flatMap((x) =>
    [1, 3, 5].map(
      (y): Part => ["glow", [x / 6 - 0.02, x / 6 + 0.02], [y / 6 - 0.02, y / 6 + 0.02], all, "round"],
    ),
  ),
  water_heater: [["white", all, all, all, "round"]],
};

/** How high above the floor a piece starts. */
function baseOf(piece: Piece, ceiling: number): number {
  if (piece.level !== "overhead") return 0;
  return { blind: 85, wall_sconce: 150 }[piece.kind] ?? ceiling - piece.height;
}

function meshOf([finish, x, y, z, form]: Part, piece: Piece, lit: boolean): Mesh {
  const [w, d, h] = [(x[1] - x[0]) * piece.width, (y[1] - y[0]) * piece.depth, (z[1] - z[0]) * piece.height];
  const geometry = {
    box: () => new BoxGeometry(w, h, d),
    soft: () => new RoundedBoxGeometry(w, h, d, 3, 5),
    round: () => new CylinderGeometry(0.5, 0.5, 1, 24).scale(w, h, d),
    ball: () => new SphereGeometry(0.5, 14, 10).scale(w, h, d),
  }[form ?? "box"]();
  const material = new MeshStandardMaterial({
    color: finishes[finish],
    roughness: 0.85,
    emissive: lit ? 0x1c5ac8 : finish === "glow" ? 0x8a7a50 : 0,
    emissiveIntensity: lit ? 0.45 : 1,
    transparent: finish === "glass",
    opacity: finish === "glass" ? 0.35 : 1,
  });
  const mesh = new Mesh(geometry, material);
  const middle = ([from, to]: Span) => (from + to) / 2;
  mesh.position.set(
    (middle(x) - 0.5) * piece.width,
    middle(z) * piece.height,
    (middle(y) - 0.5) * piece.depth,
  );
  mesh.castShadow = finish !== "glass";
  mesh.receiveShadow = true;
  if (!form) {
    mesh.add(
      new LineSegments(
        new EdgesGeometry(geometry),
        new LineBasicMaterial({ color: 0, transparent: true, opacity: 0.22 }),
      ),
    );
  }
  return mesh;
}

/** A piece where it stands. In three.js, y is up and z is the plan's y. */
export function furnitureOf(piece: Piece, ceiling: number, lit: boolean): Group {
  const model = models[piece.kind] ?? [
    [piece.level === "overhead" ? "glow" : "metal", all, all, all] satisfies Part,
  ];
  const group = new Group().add(
    ...(typeof model === "function" ? model(piece) : model).map((part) => meshOf(part, piece, lit)),
  );
  group.position.set(centreOf(piece).x, baseOf(piece, ceiling), centreOf(piece).y);
  group.rotation.y = (-piece.angle * Math.PI) / 180;
  return group;
}
