import type { ReactNode } from "react";
import { type Api, useRead, useSelection } from "../api";
import { Checkbox, Section } from "../ui";

/** The changes that open decisions are considering, of which the person ticks some. The ticks are kept in the URL. */
export function usePendingChanges(): { ticked: Api.ImpactChange[]; list: ReactNode } {
  const pending = useRead("list_pending_changes", {}).data?.changes ?? [];
  const [chosen = "", setChosen] = useSelection("with");
  const ids = chosen.split(",").filter(Boolean);
  const tick = (id: string, on: boolean) =>
    setChosen((on ? [...ids, id] : ids.filter((other) => other !== id)).join(","));
  return {
    ticked: pending.filter(({ id = "" }) => ids.includes(id)),
    list: pending.length > 0 && (
      <Section title="Open decisions">
        <div className="stack tight">
          {pending.map(({ id = "", name }) => (
            <Checkbox
              key={id}
              label={`${id} ${name ?? ""}`}
              value={ids.includes(id)}
              onChange={(on) => tick(id, on)}
            />
          ))}
        </div>
      </Section>
    ),
  };
}
