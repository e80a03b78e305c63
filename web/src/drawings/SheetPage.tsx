import { FileUp } from "lucide-react";
import { useState } from "react";
import { type Api, useRead, useSelection } from "../api";
import { ActionButton, Button, Dialog, Loaded, Loading, Notice, Page } from "../ui";
import { PlanView, type Point, type View } from "../viewer";
import { ImportDrawing } from "./ImportDrawing";
import { snapped, times } from "./picture";
import { ScalePanel } from "./ScalePanel";
import { LayerList, RevisionList } from "./SheetDetails";
import { SheetStatus } from "./SheetStatus";
import { useSheet } from "./useSheet";

export function SheetPage({ id }: { id: string }) {
  const read = useRead("get_drawing", { drawing: id });
  const [chosen, choose] = useSelection("revision");
  return (
    <Loaded read={read}>
      {(detail) => {
        const { revisions } = detail;
        const revision = revisions.find(({ number }) => String(number) === chosen) ?? revisions.at(-1);
        const props = { detail, version: read.version ?? 0, tools: read.tools ?? [], choose };
        return revision && <Revision key={revision.number} revision={revision} {...props} />;
      }}
    </Loaded>
  );
}

interface RevisionProps {
  detail: Api.DrawingDetail;
  revision: Api.DrawingsRevision;
  version: number;
  tools: readonly string[];
  choose: (revision: string | undefined) => void;
}

const snapPixels = 8;

function Revision({ detail, revision, version, tools, choose }: RevisionProps) {
  const [toggled, setToggled] = useState<ReadonlySet<string>>(new Set());
  const [points, setPoints] = useState<readonly Point[]>([]);
  const [revising, setRevising] = useState(false);
  const { sheet, problem } = useSheet(detail.id, revision, toggled);
  const archived = detail.status === "archived";
  const latest = revision.number === detail.revision;

  function pick(at: Point, view: View) {
    if (!sheet) return;
    const { metres } = sheet.placed;
    const point = snapped(sheet.placed, times(at, 1 / metres), snapPixels / view.scale / metres);
    setPoints((earlier) => (earlier.length === 1 ? [...earlier, point] : [point]));
  }

  return (
    <Page
      title={detail.name}
      subtitle={`${detail.id} · revision ${revision.label ?? revision.number}${latest ? "" : " (superseded)"}`}
      back="drawings"
      layout="fill"
      badges={latest && <SheetStatus sheet={detail} />}
      actions={
        tools.includes("edit_drawing") && (
          <>
            <ActionButton
              action="edit_drawing"
              input={{ drawing: detail.id, expected_version: version, archived: !archived }}
            >
              {archived ? "Restore" : "Archive"}
            </ActionButton>
            <Button icon={FileUp} onClick={() => setRevising(true)}>
              New revision
            </Button>
          </>
        )
      }
      panelLabel="Scale, revisions and layers"
      panel={
        <div className="stack loose">
          <ScalePanel
            id={detail.id}
            revision={revision}
            version={version}
            points={points}
            editable={latest && tools.includes("scale_drawing")}
            onScaled={() => setPoints([])}
          />
          <RevisionList detail={detail} shown={revision} onChoose={choose} />
          {sheet && <LayerList placed={sheet.placed} toggled={toggled} onChange={setToggled} />}
        </div>
      }
    >
      {problem && (
        <Notice tone="danger" title="The drawing did not load">
          {problem}
        </Notice>
      )}
      {!sheet && !problem && <Loading />}
      {sheet && (
        <div className="drawings-stage" data-scaled={revision.scale !== undefined}>
          <PlanView
            label={`Drawing of ${detail.name}`}
            drawing={sheet.drawing}
            underlay={sheet.underlay}
            onPick={(_, at, view) => pick(at, view)}
          >
            {(view) => <Tape view={view} points={points.map((point) => times(point, sheet.placed.metres))} />}
          </PlanView>
        </div>
      )}
      {revising && (
        <Dialog title="New revision" onClose={() => setRevising(false)}>
          <ImportDrawing revises={detail.id} onDone={() => setRevising(false)} />
        </Dialog>
      )}
    </Page>
  );
}

/** The picked points, and the line between them. */
function Tape({ view, points }: { view: View; points: readonly Point[] }) {
  const [from, to] = points.map(view.toScreen);
  return (
    <g className="drawings-tape">
      <path d={view.path(points)} />
      {from && <circle cx={from.x} cy={from.y} r={5} />}
      {to && <circle cx={to.x} cy={to.y} r={5} />}
    </g>
  );
}
