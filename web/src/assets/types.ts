import type { Result } from "../api";

export type Case = Result<"get_case_page">;
export type Asset = Result<"get_asset_page">;
export type Order = Result<"get_work_order">;
export type Sensor = Result<"chart_asset_readings">["sensors"][number];
export type Component = Case["components"][number];
export type Draft = NonNullable<Case["plan"]>;
export type CaseLine = Asset["cases"][number];
export type OrderLine = Asset["orders"][number];
export type Task = Asset["tasks"][number];

/** A case as a page has read it. Writes quote that version. */
export interface CaseProps {
  incident: Case;
  version: number;
}

export interface AssetProps {
  asset: Asset;
  version: number;
}

export interface Closable {
  onClose: () => void;
}
