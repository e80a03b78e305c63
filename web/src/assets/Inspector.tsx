import { Pencil, Plus, QrCode } from "lucide-react";
import { useState } from "react";
import { Link, Redirect } from "wouter";
import { placeUrl, useProject, useRead, useSelection } from "../api";
import {
  Badge,
  Button,
  Card,
  DownloadLink,
  Facts,
  humanize,
  ItemLink,
  Loaded,
  Notice,
  Page,
  Related,
  Section,
  useFormat,
} from "../ui";
import { AssetDialog } from "./AssetDialog";
import { OpenCaseDialog } from "./CaseDialogs";
import { ComponentsDialog } from "./ComponentsDialog";
import { Equipment } from "./Equipment";
import { Inspection } from "./Inspection";
import { isolationStates } from "./Isolation";
import { Location } from "./Location";
import { joined, To, WarrantyBadge } from "./labels";
import { MaintenanceDialog } from "./MaintenanceDialog";
import { Readings } from "./Readings";
import { CaseTable, OrderTable, TaskTable } from "./tables";
import type { Asset, AssetProps } from "./types";

function Specification({ asset }: { asset: Asset }) {
  const format = useFormat();
  const linesAtFirst = 4;
  const lines = (asset.specification ?? []).map(({ name, value }) => [name, value] as const);
  return (
    <Card title="Specification">
      <Facts
        facts={[
          ["Category", asset.category],
          ["Manufacturer", asset.manufacturer],
          ["Model", asset.model],
          ["Serial number", asset.serial],
          ["Also tagged", asset.other_tags?.join(", ")],
          ["System", asset.system],
          ["Installed", asset.installed && format.date(asset.installed)],
          ["Serviced by", asset.serviced_by],
          ["Customer", joined(", ", asset.customer?.name, asset.customer?.email)],
          ...lines.slice(0, linesAtFirst),
        ]}
      />
      {lines.length > linesAtFirst && (
        <details className="disclosure">
          <summary>{lines.length - linesAtFirst} more</summary>
          <Facts facts={lines.slice(linesAtFirst)} />
        </details>
      )}
      <h3>Warranty</h3>
      {asset.cover.length === 0 && <p className="muted">None on record.</p>}
      {asset.cover.map(({ standing, covers, start, end, term, guarantor }, index) => (
        <div key={index} className="row">
          <WarrantyBadge standing={standing} />
          {joined(
            " · ",
            covers && humanize(covers),
            joined(" ", start && format.date(start), end ? `until ${format.date(end)}` : term),
            guarantor,
          )}
        </div>
      ))}
    </Card>
  );
}

function Decisions({ decisions }: Pick<Asset, "decisions">) {
  const format = useFormat();
  if (decisions.length === 0) return <p className="muted">No decision has touched it or its system.</p>;
  return (
    <ul className="plain-list stack tight">
      {decisions.map((decision) => (
        <li key={decision.id} className="row">
          <ItemLink item={decision}>{`${decision.id} ${decision.title}`}</ItemLink>
          <Badge tone={decision.approved ? "ok" : "neutral"}>
            {decision.approved ? `Approved ${format.date(decision.approved)}` : "Not decided yet"}
          </Badge>
          {decision.outcome}
        </li>
      ))}
    </ul>
  );
}

function Alerts({ asset }: { asset: Asset }) {
  const open = asset.cases.filter(({ status }) => status === "open");
  if (open.length + asset.isolations.length === 0) return null;
  return (
    <div className="stack tight">
      {asset.isolations.map((isolation) => (
        <Notice key={isolation.id} tone="warn">
          {isolation.title}: {isolationStates[isolation.status].toLowerCase()}. See {isolation.id} on{" "}
          <To id={isolation.case} />.
        </Notice>
      ))}
      {open.map(({ id, title }) => (
        <Notice key={id} tone="warn">
          <To id={id} /> is open: {title}
        </Notice>
      ))}
    </div>
  );
}

function InspectorView(props: AssetProps) {
  const { asset } = props;
  const project = useProject().id;
  const { components = [] } = asset;
  const [dialog, setDialog] = useState<"edit" | "case" | "components" | "maintenance">();
  const [component, select] = useSelection("component");
  const close = () => setDialog(undefined);
  const none = <p className="muted">None yet.</p>;
  return (
    <Page
      title={joined(" ", asset.tag, asset.name !== asset.tag && asset.name)}
      back="assets"
      subtitle={joined(" · ", asset.id, asset.floor, asset.space)}
      badges={
        <>
          {asset.retired && <Badge>Retired</Badge>}
          {asset.place && (
            <Link className="small" href={placeUrl(project, "models", "", { element: asset.place.guid })}>
              Show in the model
            </Link>
          )}
        </>
      }
      actions={
        <>
          <DownloadLink icon={QrCode} action="print_asset_labels" input={{ asset: asset.id }}>
            QR label
          </DownloadLink>
          <Button icon={Pencil} needs="edit_asset" onClick={() => setDialog("edit")}>
            Edit asset
          </Button>
          <Button variant="primary" icon={Plus} needs="open_case" onClick={() => setDialog("case")}>
            Open a case
          </Button>
        </>
      }
      panel={<Inspection {...props} />}
      panelLabel="Inspection notes"
    >
      <Alerts asset={asset} />
      <div className="columns assets-charts">
        <Specification asset={asset} />
        {asset.place ? (
          <Location tag={asset.tag} place={asset.place} />
        ) : (
          <Card title="Location">
            <p>{joined(", ", asset.floor, asset.space)}</p>
            <p className="muted">
              No model shows it. Give it a room or a GUID from a model, and it appears on the plan.
            </p>
          </Card>
        )}
      </div>
      <Readings asset={asset.id} components={components} />
      <Section
        title="Components"
        actions={
          <Button small needs="set_asset_components" onClick={() => setDialog("components")}>
            Edit components
          </Button>
        }
      >
        {components.length > 0 ? (
          <Equipment components={components} selected={component} onSelect={select} />
        ) : (
          none
        )}
      </Section>
      <Section title="Cases">
        <CaseTable rows={asset.cases} empty={none} ofOneAsset />
      </Section>
      <Section title="Work orders">
        <OrderTable rows={asset.orders} empty={none} ofOneAsset />
      </Section>
      <Section
        title="Recurring maintenance"
        actions={
          <Button small needs="plan_maintenance" onClick={() => setDialog("maintenance")}>
            Plan maintenance
          </Button>
        }
      >
        <TaskTable rows={asset.tasks} empty={none} ofOneAsset />
      </Section>
      <Section title="Decisions on it or its system">
        <Decisions decisions={asset.decisions} />
      </Section>
      {asset.place && <Related title="Its room" element={asset.place.guid} kinds={["room"]} />}
      {dialog === "edit" && <AssetDialog {...props} onClose={close} />}
      {dialog === "case" && <OpenCaseDialog asset={asset.id} onClose={close} />}
      {dialog === "components" && <ComponentsDialog {...props} onClose={close} />}
      {dialog === "maintenance" && <MaintenanceDialog asset={asset.id} onClose={close} />}
    </Page>
  );
}

/** An address may give a tag. It moves to the id, by which the server knows what the tab has open. */
export function Inspector({ id }: { id: string }) {
  const project = useProject().id;
  const read = useRead("get_asset_page", { asset: id });
  return (
    <Loaded read={read}>
      {(asset) =>
        asset.id === id ? (
          <InspectorView asset={asset} version={read.version} />
        ) : (
          <Redirect replace to={placeUrl(project, "assets", asset.id)} />
        )
      }
    </Loaded>
  );
}
