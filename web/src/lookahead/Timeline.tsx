import {
  ClipboardCheck,
  DraftingCompass,
  Eraser,
  FileCheck,
  FileText,
  type LucideIcon,
  MessageCircleQuestion,
  MessageSquareText,
  OctagonX,
  Play,
  SearchCheck,
  Truck,
} from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { downloadUrl, useAct, useMay, useProject, useRead, useSelection } from "../api";
import {
  Badge,
  Button,
  Empty,
  humanize,
  IconButton,
  ItemLink,
  Loaded,
  Quote,
  ReasonDialog,
  type Tone,
  useFormat,
} from "../ui";
import { PackageLinks, Photo } from "./parts";
import type { Evidence, Package } from "./words";

const icons: Record<Evidence["kind"], LucideIcon> = {
  drawing: DraftingCompass,
  inspection: SearchCheck,
  submittal: FileCheck,
  rfi: MessageCircleQuestion,
  delivery: Truck,
  acceptance: ClipboardCheck,
  constraint: OctagonX,
  release: Play,
  observation: MessageSquareText,
  report: FileText,
};

const tones: Record<string, Tone> = { met: "ok", met_with_notes: "ok", pending: "warn", not_met: "danger" };

function Withdraw({ evidence }: { evidence: Evidence }) {
  const withdraw = useAct("withdraw_record");
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton small icon={Eraser} label={`Withdraw ${evidence.title}`} onClick={() => setOpen(true)} />
      {open && (
        <ReasonDialog
          title={`Withdraw ${evidence.title}`}
          submitLabel="Withdraw"
          hint="For a record entered in error. It stops counting from now, and stays on the timeline."
          danger
          act={withdraw}
          onClose={() => setOpen(false)}
          onSubmit={(reason) => withdraw.run({ record: evidence.id, reason })}
        />
      )}
    </>
  );
}

function Provenance({ evidence }: { evidence: Evidence }) {
  const report =
    evidence.kind === "report" ? evidence.id : evidence.kind === "observation" && evidence.source;
  return (
    <div className="lookahead-links muted small">
      <span>{[evidence.id, evidence.by].filter(Boolean).join(" · ")}</span>
      {report && <ItemLink item={{ id: report, page: "lookahead" }}>Open report {report}</ItemLink>}
      {evidence.link && (
        <a href={evidence.link} target="_blank" rel="noreferrer">
          Open in its own system
        </a>
      )}
      {evidence.packages && <PackageLinks ids={evidence.packages} />}
    </div>
  );
}

function Entry({ evidence, editable }: { evidence: Evidence; editable: boolean }) {
  const format = useFormat();
  const project = useProject().id;
  const selected = useSelection("evidence")[0] === evidence.id;
  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (selected) element.current?.focus();
  }, [selected]);

  const Icon = icons[evidence.kind];
  const past = evidence.superseded || evidence.withdrawn;
  const tone = (!past && tones[evidence.outcome ?? ""]) || "neutral";
  return (
    <li ref={element} tabIndex={-1} aria-current={selected || undefined} data-past={past}>
      <div className="lookahead-when small">
        <strong>{format.date(evidence.happened)}</strong>
        {evidence.learned && <span data-tone="warn">learned {format.day(evidence.learned)}</span>}
      </div>
      <span className="lookahead-dot" data-tone={tone}>
        <Icon />
      </span>
      <div className="stack tight">
        <div className="row">
          <strong>{evidence.title}</strong>
          {evidence.status && <Badge tone={tone}>{humanize(evidence.status)}</Badge>}
          {past && <Badge>{evidence.withdrawn ? "Corrected or withdrawn" : "Superseded"}</Badge>}
        </div>
        {evidence.text && <Quote>{evidence.text}</Quote>}
        {evidence.photos && (
          <div className="row">
            {evidence.photos.map((file, index) => (
              <Photo
                key={file}
                url={downloadUrl(project, "get_observation_photo", { observation: evidence.id, file })}
                alt={`Photo ${index + 1} of ${evidence.id}`}
              />
            ))}
          </div>
        )}
        <Provenance evidence={evidence} />
      </div>
      {editable && evidence.id.startsWith("REC-") && !evidence.withdrawn && <Withdraw evidence={evidence} />}
    </li>
  );
}

export function EvidenceList({
  evidence,
  editable = false,
}: {
  evidence: readonly Evidence[];
  editable?: boolean;
}) {
  return (
    <ol className="lookahead-timeline plain-list" aria-label="Evidence, newest first">
      {evidence.map((one) => (
        <Entry key={one.id} evidence={one} editable={editable} />
      ))}
    </ol>
  );
}

export function Timeline({ work }: { work: Package }) {
  const [on] = useSelection("on");
  const [cursor, setCursor] = useState<string>();
  const may = useMay();
  const read = useRead("list_evidence", { package: work.id, on, limit: 500, cursor }, { keepPrevious: true });
  return (
    <Loaded read={read}>
      {({ evidence, next_cursor }) => (
        <>
          <EvidenceList evidence={evidence} editable={may("withdraw_record") && !on} />
          {evidence.length === 0 && (
            <Empty title="Nothing on record">Import the registers, or record a note.</Empty>
          )}
          <div className="row">
            {cursor && <Button onClick={() => setCursor(undefined)}>Back to the newest</Button>}
            {next_cursor && <Button onClick={() => setCursor(next_cursor)}>Show older</Button>}
          </div>
        </>
      )}
    </Loaded>
  );
}
