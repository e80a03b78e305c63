import type { Api } from "../api";
import { Checkbox, DownloadLink, Notice, Section, Table, useFormat } from "../ui";
import type { Placed } from "./picture";

interface RevisionListProps {
  detail: Api.DrawingDetail;
  shown: Api.DrawingsRevision;
  onChoose: (revision: string | undefined) => void;
}

export function RevisionList({ detail, shown, onChoose }: RevisionListProps) {
  const { date } = useFormat();
  return (
    <Section
      title="Revisions"
      actions={
        <DownloadLink action="download_drawing" input={{ drawing: detail.id, revision: shown.number }}>
          Original
        </DownloadLink>
      }
    >
      <Table<Api.DrawingsRevision>
        label="Revisions"
        rows={[...detail.revisions].reverse()}
        rowKey={({ number }) => String(number)}
        selected={String(shown.number)}
        onSelect={({ number }) => onChoose(number === detail.revision ? undefined : String(number))}
        columns={[
          { header: "Revision", cell: ({ number, label }) => label ?? number },
          { header: "Imported", cell: ({ imported }) => date(imported) },
          { header: "By", cell: ({ by }) => by.name },
        ]}
      />
      {shown.skipped && <Notice title="In the file, but not shown">{shown.skipped.join(", ")}</Notice>}
    </Section>
  );
}

interface LayerListProps {
  placed: Placed;
  toggled: ReadonlySet<string>;
  onChange: (toggled: ReadonlySet<string>) => void;
}

export function LayerList({ placed: { picture, hidden }, toggled, onChange }: LayerListProps) {
  if (!("layers" in picture)) return null;
  function toggle(name: string) {
    const next = new Set(toggled);
    if (!next.delete(name)) next.add(name);
    onChange(next);
  }
  return (
    <Section title="Layers">
      <div className="stack tight">
        {picture.layers.map(({ name }) => (
          <Checkbox key={name} label={name} value={!hidden.has(name)} onChange={() => toggle(name)} />
        ))}
      </div>
    </Section>
  );
}
