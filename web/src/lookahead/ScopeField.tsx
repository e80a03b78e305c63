// The server spells a constraint's scope as "project" or as "location:Tower/L4". People choose it from a list.
import { humanize, RowsField, Select, TextField } from "../ui";

export interface Scope {
  kind: string;
  name: string;
}

const kinds = [
  { value: "package", label: "A package", example: "WP-001" },
  { value: "location", label: "A location", example: "Tower/L4" },
  { value: "trade", label: "A trade", example: "Concrete" },
  { value: "drawing", label: "Work to a drawing", example: "S-301" },
  { value: "activity", label: "An activity", example: "Its code in the schedule" },
  { value: "company", label: "A company", example: "Its name" },
  { value: "project", label: "The whole project" },
];

export const blankScope: Scope = { kind: "package", name: "" };

export function readScope(text: string): Scope {
  const [kind = "", ...rest] = text.split(":");
  return { kind, name: rest.join(":") };
}

export function spellScope({ kind, name }: Scope): string {
  return kind === "project" ? kind : `${kind}:${name}`;
}

export function scopeInWords(text: string): string {
  const { kind, name } = readScope(text);
  return name ? `${humanize(kind)} ${name}` : "The whole project";
}

export function ScopeField(props: { value: readonly Scope[]; onChange: (scopes: Scope[]) => void }) {
  return (
    <RowsField
      label="What it holds up (no more than the cause does)"
      noun="scope"
      blank={blankScope}
      {...props}
    >
      {(scope, change) => {
        const example = kinds.find(({ value }) => value === scope.kind)?.example;
        return (
          <>
            <Select
              label="Reach"
              hideLabel
              options={kinds}
              value={scope.kind}
              onChange={(kind) => change({ kind })}
            />
            {example && (
              <TextField
                label={humanize(scope.kind)}
                hideLabel
                required
                placeholder={example}
                value={scope.name}
                onChange={(name) => change({ name })}
              />
            )}
          </>
        );
      }}
    </RowsField>
  );
}
