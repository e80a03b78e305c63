import type { Api } from "../api";

// Every length on these pages is in centimetres, with y running south.
export type Point = Api.PlanePoint;
export type Rect = Api.PlaneRect;
export type Room = Api.RoomDrawn;
export type Piece = Api.RoomDrawnPiece;
export type Problem = Api.RulesProblem;
export type Remark = Api.RoomRemarkView;
export type Stroke = Api.RoomStroke;

export interface Plan {
  name: string;
  score?: number;
  rooms: Room[];
}

/** Where a person has put a piece that the server has yet to confirm. */
export interface Pose extends Point {
  rotation: number;
}

export type Poses = Readonly<Record<string, Pose>>;

export const layerNames = ["dimensions", "walkways", "sunlight", "overhead"] as const;
export type Layers = Readonly<Record<(typeof layerNames)[number], boolean>>;
