export type { View } from "./drawing/camera";
export type { DragTool } from "./drawing/useGestures";
export { boxAround, rectAround, sectionPathOf, stationOf } from "./geometry";
export { PlanView, type PlanViewProps } from "./PlanView";
export { SectionView } from "./SectionView";
export { inkOfTrade } from "./trades";
export type * from "./types";
