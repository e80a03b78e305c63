import { Badge, Notice, Table, useFormat } from "../ui";
import type { Connection, Vendor } from "./model";

/** How each feed was last read, and what the last test found. */
export function Readings({ connection, vendor }: { connection: Connection; vendor: Vendor }) {
  const format = useFormat();
  const { reports, test } = connection.setup;
  const feeds = vendor.feeds.flatMap(({ id, name }) => (reports?.[id] ? [{ name, ...reports[id] }] : []));
  const failed = test.steps.filter((step) => !step.ok);
  const unexplained = connection.meanings.filter((meaning) => !meaning.outcome);
  return (
    <>
      {failed.map((step) => (
        <Notice key={step.name} tone="danger" title={`The test failed: ${step.name}`}>
          {step.detail}
        </Notice>
      ))}
      {unexplained.length > 0 && (
        <Notice tone="warn" title="Some statuses have no meaning yet">
          Until a manager maps them in the settings, these clear no work:{" "}
          {[...new Set(unexplained.map(({ status }) => status))].join(", ")}.
        </Notice>
      )}
      {feeds.length > 0 && (
        <Table
          label={`What is read from ${connection.title}`}
          rows={feeds}
          rowKey={(feed) => feed.name}
          columns={[
            {
              header: "Read",
              cell: (feed) => (
                <div className="stack tight">
                  <span className="row">
                    <strong>{feed.name}</strong>
                    {feed.problem && <Badge tone="danger">Unverified</Badge>}
                    {feed.behind && <Badge tone="warn">Catching up</Badge>}
                  </span>
                  {feed.problem}
                  {feed.notes?.map((note) => (
                    <span key={note} className="muted small">
                      {note}
                    </span>
                  ))}
                </div>
              ),
            },
            { header: "Kept", numeric: true, cell: (feed) => feed.kept },
            { header: "Not needed", numeric: true, cell: (feed) => feed.left },
          ]}
        />
      )}
      {connection.files.length > 0 && (
        <Table
          label={`Files from ${connection.title}`}
          rows={connection.files}
          rowKey={(file) => `${file.origin.id} ${file.origin.revision}`}
          columns={[
            { header: "File", cell: (file) => (file.gone ? `${file.name} (no longer there)` : file.name) },
            { header: "Revision", cell: (file) => file.origin.revision },
            { header: "Changed", cell: (file) => file.modified && format.dateTime(file.modified) },
            { header: "Imported as", cell: (file) => file.item },
          ]}
        />
      )}
      {test.at && failed.length === 0 && (
        <details>
          <summary className="muted">The test passed on {format.dateTime(test.at)}</summary>
          <ul className="plain-list small">
            {test.steps.map((step) => (
              <li key={step.name}>
                <strong>{step.name}.</strong> {step.detail}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
