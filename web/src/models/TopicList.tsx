import { useState } from "react";
import { type Api, RefusalError, type Upload, useAct, useRead, useTouched } from "../api";
import { Badge, Button, FileDrop, Loaded, Notice, plural } from "../ui";
import { ExportBcf, Row } from "./parts";
import { useOpenItem } from "./place";

function Topics({ cursor }: { cursor?: string }) {
  const read = useRead("list_topics", { limit: 100, cursor });
  const [more, setMore] = useState(false);
  const openItem = useOpenItem();
  const touched = useTouched();
  return (
    <Loaded read={read}>
      {({ topics, next_cursor }) => (
        <>
          {!cursor && topics.length > 0 && (
            <div className="row spread">
              <span className="muted small">The latest first</span>
              <ExportBcf input={{}} />
            </div>
          )}
          <ul className="models-list">
            {topics.map(({ id, title, status, open, author, decision }) => (
              <li key={id}>
                <Row
                  title={title}
                  touched={touched.has(id)}
                  detail={[id, author, decision].filter(Boolean).join(" · ")}
                  aside={<Badge tone={open ? "warn" : "ok"}>{status}</Badge>}
                  onSelect={() => openItem(id)}
                />
              </li>
            ))}
          </ul>
          {next_cursor &&
            (more ? (
              <Topics cursor={next_cursor} />
            ) : (
              <Button onClick={() => setMore(true)}>Show more</Button>
            ))}
        </>
      )}
    </Loaded>
  );
}

export function TopicList() {
  const act = useAct("import_bcf");
  const [result, setResult] = useState<Api.ModelTopicsImported>();
  // The drop zone shows each refusal beside its file, so none is wanted as a toast too.
  void act.refusal;
  async function take({ file }: Upload) {
    const reply = await act.run({ file });
    if (!reply.ok) throw new RefusalError(reply.refusal);
    setResult(reply.result);
  }
  return (
    <div className="stack">
      <FileDrop
        label="BCF files"
        hint="Topics from any coordination program. Importing one twice makes no twins."
        accept=".bcf,.bcfzip,.zip"
        multiple
        onUploaded={take}
        onCancel={act.cancel}
      />
      {result && (
        <Notice
          tone={result.warnings.length > 0 ? "warn" : "ok"}
          title={`${plural(result.added, "topic")} added, ${result.updated} updated, ${result.unchanged} unchanged`}
        >
          {result.warnings.length > 0 && result.warnings.map((warning) => <p key={warning}>{warning}</p>)}
        </Notice>
      )}
      <Topics />
    </div>
  );
}
