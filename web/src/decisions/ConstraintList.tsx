import { Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { type Api, useAct, useSelection } from "../api";
import { Badge, IconButton, Section, useFormat } from "../ui";
import { ConstraintDialog } from "./ConstraintDialog";
import type { Decision } from "./decision";

function Heights({
  constraint: { bottom, top },
  floor,
}: {
  constraint: Api.DecisionConstraintView;
  floor: number;
}) {
  const { length } = useFormat();
  const from = bottom === undefined ? "" : `from ${length(bottom - floor)} `;
  const to = top === undefined ? "" : `up to ${length(top - floor)} `;
  return from || to ? `${from}${to}above the floor` : "at every height";
}

export function ConstraintList({ decision, onShow }: { decision: Decision; onShow: () => void }) {
  const remove = useAct("remove_constraint");
  const [selected, select] = useSelection("constraint");
  const [editingId, setEditingId] = useState<string>();
  const { constraints, floor } = decision.full;
  const editing = constraints.find(({ id }) => id === editingId);
  if (constraints.length === 0) return null;

  function show(id: string) {
    select(id);
    onShow();
  }

  return (
    <Section title="Constraints">
      <ul className="plain-list stack tight">
        {constraints.map((constraint) => (
          <li key={constraint.id} className="decisions-row">
            <div className="grow">
              <button
                type="button"
                className="decisions-name"
                aria-pressed={selected === constraint.id}
                onClick={() => show(constraint.id)}
              >
                {constraint.label}
              </button>{" "}
              {constraint.blocks.length > 0 && (
                <Badge tone="danger">Blocks {constraint.blocks.join(", ")}</Badge>
              )}
              <p className="muted small">
                Closed <Heights constraint={constraint} floor={floor} />. {constraint.reason}
              </p>
            </div>
            {decision.drawable && (
              <>
                <IconButton
                  label={`Edit ${constraint.label}`}
                  icon={Pencil}
                  variant="quiet"
                  small
                  onClick={() => setEditingId(constraint.id)}
                />
                <IconButton
                  label={`Remove ${constraint.label}`}
                  icon={Trash2}
                  variant="quiet"
                  small
                  onClick={() => remove.run({ ...decision.at, constraint: constraint.id })}
                />
              </>
            )}
          </li>
        ))}
      </ul>
      {editing && (
        <ConstraintDialog
          decision={decision}
          existing={editing}
          polygon={editing.polygon}
          onClose={() => setEditingId(undefined)}
        />
      )}
    </Section>
  );
}
