import { CalendarClock, ClipboardList, Plus, QrCode, Upload, Wrench } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Result, useOpen, useRead, useSelection } from "../api";
import {
  Badge,
  Button,
  Checkbox,
  type Column,
  DownloadLink,
  Empty,
  Loaded,
  Page,
  plural,
  Table,
  Tabs,
  TextField,
  useDebounced,
} from "../ui";
import { AssetDialog } from "./AssetDialog";
import { OpenCaseDialog } from "./CaseDialogs";
import { ImportDialog } from "./ImportDialog";
import { To, WarrantyBadge } from "./labels";
import { CaseTable, OrderTable, TaskTable } from "./tables";

type AssetLine = Result<"list_assets">["assets"][number];

const limit = 1000;

const assetColumns: Column<AssetLine>[] = [
  { header: "Tag", cell: (row) => <To id={row.id}>{row.tag}</To>, sort: (row) => row.tag },
  { header: "Name", cell: (row) => row.name, sort: (row) => row.name ?? "" },
  { header: "Location", cell: (row) => row.location, sort: (row) => row.location ?? "" },
  { header: "Make and model", cell: (row) => row.product, sort: (row) => row.product ?? "" },
  {
    header: "Warranty",
    cell: (row) => <WarrantyBadge standing={row.warranty} />,
    sort: (row) => row.warranty ?? "",
  },
  {
    header: "Status",
    cell: ({ open_cases, retired }) =>
      open_cases ? (
        <Badge tone="warn">{plural(open_cases, "open case")}</Badge>
      ) : (
        retired && <Badge>Retired</Badge>
      ),
    sort: (row) => row.open_cases ?? 0,
  },
];

function Listing({ total, children }: { total: number; children: ReactNode }) {
  return (
    <div className="stack">
      {children}
      {total > limit && (
        <p className="muted small">
          These are the first {limit.toLocaleString()} of {total.toLocaleString()}. Search to find the others.
        </p>
      )}
    </div>
  );
}

function useLists(text: string, status: "open" | "all") {
  const steady = { keepPrevious: true };
  return {
    cases: useRead("list_cases", { text, status, limit }, steady),
    assets: useRead("list_assets", { text, limit }, steady),
    orders: useRead("list_work_orders", { text, status, limit }, steady),
    tasks: useRead("list_maintenance", { text, limit }, steady),
  };
}

function Lists({ text, status, start }: { text: string; status: "open" | "all"; start: ReactNode }) {
  const [tab, setTab] = useSelection("tab");
  const open = useOpen();
  const { cases, assets, orders, tasks } = useLists(text, status);
  const or = (empty: ReactNode) =>
    text ? <Empty title="Nothing matches">Try fewer words, or another tab.</Empty> : empty;
  const noAssets = (
    <Empty icon={Wrench} title="No assets yet" actions={start}>
      Bring them in from the project’s model, a COBie workbook or a list.
    </Empty>
  );
  const noCases = (
    <Empty icon={ClipboardList} title="No open cases">
      Open one when something fails. Readings that stay out of their limits open one themselves.
    </Empty>
  );
  const noOrders = (
    <Empty icon={Wrench} title="No open work orders">
      One opens when a dispatch or a part is approved and applied, or when maintenance falls due.
    </Empty>
  );
  const noTasks = (
    <Empty icon={CalendarClock} title="No recurring maintenance">
      Plan it on an asset’s page, or import a COBie workbook with jobs.
    </Empty>
  );

  const caseList = (
    <Loaded read={cases}>
      {(list) => (
        <Listing total={list.total}>
          <CaseTable rows={list.cases} empty={or(assets.data?.total === 0 ? noAssets : noCases)} />
        </Listing>
      )}
    </Loaded>
  );
  const assetList = (
    <Loaded read={assets}>
      {(list) => (
        <Listing total={list.total}>
          <Table
            label="Assets"
            columns={assetColumns}
            rows={list.assets}
            rowKey={(row) => row.id}
            onSelect={(row) => open("assets", row.id)}
            empty={or(noAssets)}
          />
          {list.total > 0 && (
            <div className="row">
              <DownloadLink icon={QrCode} action="print_asset_labels" input={{ text }}>
                Print {plural(list.total, "QR label")}
              </DownloadLink>
              <DownloadLink action="export_assets" input={{ text }}>
                Export to Excel
              </DownloadLink>
            </div>
          )}
        </Listing>
      )}
    </Loaded>
  );
  const orderList = (
    <Loaded read={orders}>
      {(list) => (
        <Listing total={list.total}>
          <OrderTable rows={list.work_orders} empty={or(noOrders)} />
        </Listing>
      )}
    </Loaded>
  );
  const taskList = (
    <Loaded read={tasks}>
      {(list) => (
        <Listing total={list.total}>
          <TaskTable rows={list.maintenance} empty={or(noTasks)} />
        </Listing>
      )}
    </Loaded>
  );
  return (
    <Tabs
      label="Lists"
      value={tab}
      onChange={setTab}
      tabs={[
        { id: "cases", label: "Cases", count: cases.data?.total, content: caseList },
        { id: "register", label: "Register", count: assets.data?.total, content: assetList },
        { id: "orders", label: "Work orders", count: orders.data?.total, content: orderList },
        { id: "maintenance", label: "Maintenance", count: tasks.data?.total, content: taskList },
      ]}
    />
  );
}

export function Register() {
  const [dialog, setDialog] = useState<"import" | "asset" | "case">();
  const [text = "", setText] = useSelection("find");
  const [closed, setClosed] = useSelection("closed");
  const close = () => setDialog(undefined);
  const importButton = (
    <Button icon={Upload} needs="import_assets" onClick={() => setDialog("import")}>
      Import
    </Button>
  );
  return (
    <Page
      title="Assets"
      subtitle="The building’s equipment, its incidents and its upkeep"
      actions={
        <>
          {importButton}
          <Button needs="add_asset" onClick={() => setDialog("asset")}>
            Add an asset
          </Button>
          <Button variant="primary" icon={Plus} needs="open_case" onClick={() => setDialog("case")}>
            Open a case
          </Button>
        </>
      }
      toolbar={
        <>
          <div className="assets-find">
            <TextField
              label="Find"
              hideLabel
              type="search"
              placeholder="Find by tag, name, room or serial number"
              maxLength={200}
              value={text}
              onChange={setText}
            />
          </div>
          <Checkbox
            label="Include closed"
            value={Boolean(closed)}
            onChange={(on) => setClosed(on ? "yes" : undefined)}
          />
        </>
      }
    >
      <Lists text={useDebounced(text, 200)} status={closed ? "all" : "open"} start={importButton} />
      {dialog === "import" && <ImportDialog onClose={close} />}
      {dialog === "asset" && <AssetDialog onClose={close} />}
      {dialog === "case" && <OpenCaseDialog onClose={close} />}
    </Page>
  );
}
