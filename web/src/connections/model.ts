import type { Result } from "../api";

export type Settings = Result<"get_connection_settings">;
export type Vendor = Settings["vendors"][number];
export type Connection = Settings["connections"][number];
export type Write = Connection["outbox"][number];

export function asOptions(choices: readonly { id: string; name: string }[]) {
  return choices.map(({ id, name }) => ({ value: id, label: name }));
}
