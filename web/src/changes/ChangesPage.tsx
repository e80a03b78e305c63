import { Plus, Sheet } from "lucide-react";
import { useState } from "react";
import { type Api, placeUrl, useMay, useProject, useRead, useSelection } from "../api";
import {
  Button,
  DownloadLink,
  LinkButton,
  Loaded,
  Notice,
  Page,
  Stat,
  Stats,
  type Tab,
  Tabs,
  useFormat,
} from "../ui";
import "./changes.css";
import { PaperDialog } from "./PaperDialog";
import { PaperPage } from "./PaperPage";
import { PrecedentSearch } from "./Precedents";
import { ChangeLog, ClockTable, PaperTable } from "./Tables";
import { keepsBooks, kindsFor } from "./words";

function Totals({ log: { totals, contingency } }: { log: Api.PaperLog }) {
  const { money, date } = useFormat();
  const { id } = useProject();
  const may = useMay();
  if (!totals) return null;
  if (Number(totals.award) === 0) {
    return (
      may("set_contract") && (
        <Notice title="The contract sum is not set">
          <p>Change orders carry a running sum and completion date once it is.</p>
          <div className="row">
            <LinkButton small href={placeUrl(id, "settings", "", { tab: "contract" })}>
              Set up the contract
            </LinkButton>
          </div>
        </Notice>
      )
    );
  }
  return (
    <Stats>
      <Stat
        label="Contract sum"
        value={money(totals.sum)}
        note={`${money(totals.changes, { signed: true })} since award`}
      />
      <Stat label="Out for signature" value={money(totals.pending)} />
      {totals.forecast && (
        <Stat
          label="Forecast sum"
          value={money(totals.forecast)}
          note={`With ${money(totals.potential)} in potential changes`}
        />
      )}
      {totals.completion && <Stat label="Contract completion" value={date(totals.completion)} />}
      {contingency && (
        <Stat
          label="Contingency"
          value={money(contingency.balance)}
          note={`${money(contingency.forecast)} after pending draws`}
          tone={Number(contingency.forecast) < 0 ? "danger" : undefined}
        />
      )}
      {totals.owner_contingency && (
        <Stat
          label="Owner’s contingency"
          value={money(totals.owner_contingency)}
          note="After executed change orders"
        />
      )}
      {totals.at_risk && (
        <Stat
          label="Work at risk"
          value={money(totals.at_risk)}
          note="Proceeding with no order"
          tone={Number(totals.at_risk) > 0 ? "warn" : undefined}
        />
      )}
    </Stats>
  );
}

function tabsOf(log: Api.PaperLog, role: string | undefined): Tab[] {
  const running = log.clocks.filter(({ state }) => !state.startsWith("served")).length;
  const clocks = {
    id: "clocks",
    label: "Notice clocks",
    count: running,
    content: <ClockTable clocks={log.clocks} />,
  };
  return [
    { id: "papers", label: "Papers", content: <PaperTable /> },
    { id: "log", label: "Change log", content: <ChangeLog log={log} /> },
    ...(keepsBooks(role) ? [clocks] : []),
    { id: "past", label: "Past decisions", content: <PrecedentSearch /> },
  ];
}

function Changes() {
  const [role] = useProject().roles;
  const read = useRead("get_change_log", { limit: 5000 });
  const [tab, setTab] = useSelection("tab");
  const [drafting, setDrafting] = useState(false);
  const actions = (
    <>
      <DownloadLink action="export_change_log" input={{}} icon={Sheet}>
        Export XLSX
      </DownloadLink>
      {kindsFor(role).length > 0 && (
        <Button variant="primary" icon={Plus} onClick={() => setDrafting(true)}>
          Draft a paper
        </Button>
      )}
    </>
  );
  return (
    <Page title="Changes" subtitle="From an RFI to a signed change order" actions={actions}>
      <Loaded read={read}>
        {(log) => (
          <div className="stack loose changes-log">
            <Totals log={log} />
            <Tabs label="Changes" tabs={tabsOf(log, role)} value={tab} onChange={setTab} />
          </div>
        )}
      </Loaded>
      {drafting && <PaperDialog onClose={() => setDrafting(false)} />}
    </Page>
  );
}

export default function ChangesPage({ id }: { id?: string }) {
  return id ? <PaperPage key={id} id={id} /> : <Changes />;
}
