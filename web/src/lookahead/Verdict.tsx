import { Flag, Info } from "lucide-react";
import { useMay, useSelection } from "../api";
import { ActionButton, Button, Card, humanize, ItemLink, Notice } from "../ui";
import { PackageLink } from "./parts";
import { disclaimer, type Package, states } from "./words";

type Reason = Package["reasons"][number];

const headings = {
  reviewable: "Nothing on record stands in the way",
  blocked: "What holds it",
  unverified: "What cannot be verified",
  accepted: "The work has been accepted",
};

function EvidenceLink({ reason: { code, evidence } }: { reason: Reason }) {
  const [, select] = useSelection("evidence");
  const may = useMay();
  if (!evidence) return null;
  switch (code) {
    case "predecessor_open":
      return may("list_sources") && <PackageLink id={evidence}>Open {evidence}</PackageLink>;
    case "constraints_open":
      return (
        <ItemLink
          item={{ id: "", page: "lookahead" }}
          selection={{ view: "constraints", constraint: evidence }}
        >
          Open {evidence}
        </ItemLink>
      );
    case "source_unverified":
      return (
        may("list_sources") && <ItemLink item={{ id: evidence, page: "lookahead" }}>Open the source</ItemLink>
      );
    default:
      return (
        <Button small onClick={() => select(evidence)}>
          Show evidence
        </Button>
      );
  }
}

function Adopt({ work, version, drawing }: { work: Package; version: number; drawing: string }) {
  const current = work.approved_design.find((sheet) => sheet.drawing === drawing)?.current;
  if (!current) return null;
  const drawings = work.approved_design.map(
    (sheet) => `${sheet.drawing}:${sheet.drawing === drawing ? current : sheet.planned}`,
  );
  const reason = `Reviewed ${drawing} revision ${current}.`;
  return (
    <ActionButton
      small
      action="update_package"
      input={{ package: work.id, expected_version: version, drawings, reason }}
    >
      Plan on revision {current}
    </ActionButton>
  );
}

/** The gate's reasons, in the server's words. With no version, nothing can be changed. */
export function Verdict({ work, version }: { work: Package; version?: number }) {
  const may = useMay();
  const { tone, icon: Icon } = states[work.state];
  return (
    <Card title={headings[work.state]}>
      {work.hindsight && (
        <Notice tone="warn">
          By what has been learned since, it was in fact {work.hindsight} on that day.
        </Notice>
      )}
      <ul className="lookahead-reasons plain-list">
        {work.reasons.map((reason) => (
          <li key={reason.code + reason.detail} data-tone={tone}>
            <Icon />
            <span className="grow">
              <strong>{humanize(reason.code).replace("Rfi", "RFI")}.</strong> {reason.detail}.{" "}
              <span className="muted">With {reason.owner}.</span>
            </span>
            <span className="row">
              <EvidenceLink reason={reason} />
              {may("update_package") && version !== undefined && reason.code.startsWith("drawing_") && (
                <Adopt work={work} version={version} drawing={reason.subject} />
              )}
            </span>
          </li>
        ))}
        {work.late_news?.map((news) => (
          <li key={news} data-tone="warn">
            <Flag />
            <span className="grow">
              <strong>Late news.</strong> {news}
            </span>
          </li>
        ))}
        {work.cautions?.map((caution) => (
          <li key={caution} data-tone="neutral">
            <Info />
            <span className="grow">{caution}.</span>
          </li>
        ))}
      </ul>
      <p className="muted small">{disclaimer}</p>
    </Card>
  );
}
