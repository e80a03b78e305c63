import { useState } from "react";
import { type Result, useAct, useRead } from "../api";
import { useCompanyName } from "../decisions/IssueSummary";
import {
  DownloadLink,
  Empty,
  FileDrop,
  humanize,
  Loaded,
  Notice,
  plural,
  RefusalNotice,
  Table,
  TextField,
  useDebounced,
  useFormat,
} from "../ui";

function Outcome({ imported }: { imported: Result<"import_rate_book"> }) {
  const { rates, starters, skipped, notes } = imported;
  return (
    <Notice tone={starters || skipped ? "warn" : "ok"} title={`${plural(rates, "rate")} imported`}>
      {starters && (
        <p>Routes still use a starter rate for: {starters.join(", ")}. Name these in a Measures column.</p>
      )}
      {skipped?.map(({ line, reason }) => (
        <p key={line}>
          Line {line} was left out: {reason}.
        </p>
      ))}
      {notes?.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </Notice>
  );
}

export default function RatesTab() {
  const format = useFormat();
  const companyName = useCompanyName();
  const act = useAct("import_rate_book");
  const [imported, setImported] = useState<Result<"import_rate_book">>();
  const [text, setText] = useState("");
  const read = useRead("list_rates", { text: useDebounced(text, 200), limit: 200 }, { keepPrevious: true });

  async function take({ file }: { file: string }) {
    const reply = await act.run({ file });
    setImported(reply.ok ? reply.result : undefined);
  }

  return (
    <>
      <FileDrop
        label="Rate book"
        accept=".csv,.tsv,.txt,.xlsx"
        hint="CSV or XLSX with code, description, kind, unit and rate. It replaces the present book."
        onUploaded={take}
        onCancel={act.cancel}
      />
      <RefusalNotice refusal={act.refusal} onFixed={act.clear} />
      {imported && <Outcome imported={imported} />}
      <div className="row spread">
        <TextField
          label="Find a rate"
          hideLabel
          type="search"
          placeholder="Find a rate"
          value={text}
          onChange={setText}
        />
        <DownloadLink action="export_rate_book" input={{}}>
          Download to edit
        </DownloadLink>
      </div>
      <Loaded read={read}>
        {({ rates, total }) => (
          <>
            <Table
              label="Rates"
              rows={rates}
              rowKey={(rate) => `${rate.company} ${rate.code}`}
              empty={
                <Empty title="No rates here">
                  Without a rate book, routes are priced at placeholder rates. Download those, put in your
                  own, and drop the file here.
                </Empty>
              }
              columns={[
                { header: "Code", cell: (rate) => <span className="nowrap">{rate.code}</span> },
                { header: "Description", cell: (rate) => rate.description },
                { header: "Kind", cell: (rate) => humanize(rate.kind) },
                { header: "For", cell: (rate) => (rate.company ? companyName(rate.company) : "All") },
                { header: "Prices a route’s", cell: (rate) => rate.measures && humanize(rate.measures) },
                {
                  header: "Rate",
                  numeric: true,
                  cell: (rate) => `${format.money(rate.rate)}${rate.unit && ` / ${rate.unit}`}`,
                },
              ]}
            />
            {total > rates.length && (
              <p className="muted">
                The first {rates.length} of {total}. Search to find the rest.
              </p>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
