import { Archive, ArchiveRestore, Pencil } from "lucide-react";
import { useState } from "react";
import { type Api, useMay, useRead, useSelection } from "../api";
import {
  ActionButton,
  Badge,
  Button,
  Facts,
  FileDrop,
  fileSize,
  humanize,
  Loaded,
  Notice,
  plural,
  Section,
  Select,
  useFormat,
} from "../ui";
import { changesText, modelFiles, Outcomes, useImport } from "./Import";
import { ModelDialog } from "./ModelDialog";
import { BackRow, className, NotChecked, Row } from "./parts";
import { useShowElement } from "./place";
import { useComparison } from "./subject";

const toneOfChange = {
  added: "ok",
  removed: "danger",
  moved: "warn",
  changed: "agent",
  renumbered: "neutral",
} as const;

function Changes({ model }: { model: Api.ModelDetail }) {
  const read = useComparison(model.id);
  const [, setSince] = useSelection("since");
  const showElement = useShowElement();
  const format = useFormat();
  const earlier = model.revisions
    .slice(1)
    .map(({ number }) => ({ value: `${number}`, label: `Since revision ${number}` }));
  const detail = ({ class: ifcClass, shift, fields, kind }: Api.ModelChange) => {
    const moved = kind === "moved" && shift && `by ${format.length(Math.hypot(shift.x, shift.y, shift.z))}`;
    return [className(ifcClass), moved, fields?.join(", ")].filter(Boolean).join(" · ");
  };
  return (
    <Section
      title="What changed"
      actions={
        <Select
          label="Compare"
          hideLabel
          value={`${read.data?.from ?? model.revision - 1}`}
          onChange={setSince}
          options={earlier}
        />
      }
    >
      <Loaded read={read}>
        {({ counts, changes }) => (
          <>
            <span className="muted small">{humanize(changesText(counts))}</span>
            <ul className="models-list models-scroll">
              {changes.map((change) => (
                <li key={change.kind + change.guid}>
                  <Row
                    title={change.name || className(change.class)}
                    detail={detail(change)}
                    aside={<Badge tone={toneOfChange[change.kind]}>{humanize(change.kind)}</Badge>}
                    onSelect={change.kind === "removed" ? undefined : () => showElement(change.guid)}
                  />
                </li>
              ))}
            </ul>
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Revisions({ model }: { model: Api.ModelDetail }) {
  const format = useFormat();
  const importer = useImport();
  const may = useMay();
  return (
    <Section title="Revisions">
      <ul className="models-list">
        {model.revisions.map(({ number, file_name, imported, by, bytes, changes }) => (
          <li key={number}>
            <Row
              title={`${number} · ${file_name}`}
              detail={[format.date(imported), by.name, fileSize(bytes), number > 1 && changesText(changes)]
                .filter(Boolean)
                .join(" · ")}
            />
          </li>
        ))}
      </ul>
      {may("import_model") && (
        <FileDrop
          label="Next revision"
          accept={modelFiles}
          onUploaded={(stored) => importer.take(stored, { model: model.id })}
          onCancel={importer.cancel}
        />
      )}
      <Outcomes importer={importer} />
    </Section>
  );
}

function ModelFacts({ model }: { model: Api.ModelDetail }) {
  const format = useFormat();
  const { offset, turn } = model.placement ?? {};
  const [latest] = model.revisions;
  return (
    <Facts
      facts={[
        ["Trade", humanize(model.trade)],
        ["Owner", model.companies.find(({ id }) => id === model.company)?.name ?? "None set"],
        ["Holds", plural(model.elements, "element")],
        ["Format", latest?.schema],
        ["Written by", latest?.exporter],
        ["Offset", offset && [offset.x, offset.y, offset.z].map(format.length).join(", ")],
        ["Turned", turn ? `${format.number(turn)}°` : undefined],
      ]}
    />
  );
}

export function ModelPanel({ id }: { id: string }) {
  const read = useRead("get_model", { model: id, limit: 100 });
  const [editing, setEditing] = useState(false);
  const may = useMay();
  const edit = { model: id, expected_version: read.version };
  return (
    <div className="stack">
      <BackRow label="All models" />
      <Loaded read={read}>
        {(model) => (
          <div className="stack loose">
            <div className="stack tight">
              <div className="row">
                <span className="muted">{model.id}</span>
                <Badge>{model.archived ? "Archived" : `Revision ${model.revision}`}</Badge>
              </div>
              <h2 className="models-title">{model.name}</h2>
            </div>
            {model.warnings.map((warning) => (
              <Notice key={warning} tone="warn">
                {warning}
              </Notice>
            ))}
            {may("update_model") && model.stray && (
              <div className="stack tight">
                <ActionButton
                  action="update_model"
                  input={{ ...edit, offset: model.stray.offset }}
                  variant="primary"
                >
                  Move it to the others
                </ActionButton>
                <span className="muted small">It goes to {model.stray.basis}.</span>
              </div>
            )}
            <ModelFacts model={model} />
            {may("update_model") && (
              <div className="row">
                {" "}
                <Button icon={Pencil} onClick={() => setEditing(true)}>
                  Edit…
                </Button>
                <ActionButton
                  action="update_model"
                  input={{ ...edit, archived: !model.archived }}
                  icon={model.archived ? ArchiveRestore : Archive}
                >
                  {model.archived ? "Restore" : "Archive"}{" "}
                </ActionButton>{" "}
              </div>
            )}
            {model.revision > 1 && <Changes model={model} />}
            <NotChecked elements={model.not_checked} />
            <Revisions model={model} />
            {editing && <ModelDialog model={model} onClose={() => setEditing(false)} />}
          </div>
        )}
      </Loaded>
    </div>
  );
}
