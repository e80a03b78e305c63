import { useState } from "react";
import { type Result, useAct, useRead } from "../api";
import {
  DownloadLink,
  Empty,
  FileDrop,
  Loaded,
  Notice,
  plural,
  RefusalNotice,
  Segmented,
  Table,
  TextField,
  useDebounced,
  useFormat,
} from "../ui";
import { useCompanyName } from "./companies";
import { RouteRates } from "./RouteRates";
import { Skipped } from "./Skipped";
import { costKindNames, rateWords, shortCode } from "./words";

function Outcome({ imported }: { imported: Result<"import_rate_book"> }) {
  const { rates, starters, skipped, notes } = imported;
  return (
    <Notice tone={starters ? "warn" : "ok"} title={`${plural(rates, "rate")} imported`}>
      {starters && (
        <p>
          Routes still use a starter rate for {plural(starters.length, "thing")} that they measure. Choose
          yours under “Rates for routes”.
        </p>
      )}
      <Skipped skipped={skipped} notes={notes} />
    </Notice>
  );
}

function RateBook() {
  const format = useFormat();
  const companyName = useCompanyName();
  const [text, setText] = useState("");
  const read = useRead("list_rates", { text: useDebounced(text, 200), limit: 200 }, { keepPrevious: true });
  return (
    <>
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
                { header: "Description", cell: (rate) => rate.description },
                { header: "Rate", numeric: true, cell: (rate) => rateWords(format, rate) },
                { header: "Kind", cell: (rate) => costKindNames[rate.kind] },
                { header: "Code", cell: (rate) => <span className="nowrap">{shortCode(rate)}</span> },
                { header: "For", cell: (rate) => (rate.company ? companyName(rate.company) : "All") },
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

const views = [
  { value: "book", label: "Rate book" },
  { value: "routes", label: "Rates for routes" },
] as const;

export default function RatesTab() {
  const act = useAct("import_rate_book");
  const [imported, setImported] = useState<Result<"import_rate_book">>();
  const [view, setView] = useState<"book" | "routes">("book");

  async function take({ file }: { file: string }) {
    const reply = await act.run({ file });
    setImported(reply.ok ? reply.result : undefined);
  }

  return (
    <>
      <FileDrop
        label="Rate book file"
        accept=".csv,.tsv,.txt,.xlsx"
        hint="CSV or XLSX with a description, a unit and a rate to each row. It replaces the present book."
        onUploaded={take}
        onCancel={act.cancel}
      />
      <RefusalNotice refusal={act.refusal} onFixed={act.clear} />
      {imported && <Outcome imported={imported} />}
      <div className="stack">
        <div className="row">
          <Segmented label="Show" options={views} value={view} onChange={setView} />
        </div>
        {view === "book" ? <RateBook /> : <RouteRates />}
      </div>
    </>
  );
}
