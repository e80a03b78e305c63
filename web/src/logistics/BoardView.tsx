import { CheckCheck, Clock, Hand, ListOrdered, type LucideIcon, Scale, Truck } from "lucide-react";
import { useSelection } from "../api";
import { Badge, Button, Empty, Segmented, Select, type Tone } from "../ui";
import { Floor } from "./Floor";
import { keyboardHelpId, QueueRail } from "./QueueRail";
import { StationView } from "./StationView";
import { Timeline } from "./Timeline";
import type { Preview, Shift } from "./types";
import { useArrange } from "./useArrange";
import type { ShownOrder, Source } from "./useShownOrder";

const sources: Record<Source, { label: string; tone: Tone; icon: LucideIcon }> = {
  draft: { label: "Your arrangement, not confirmed", tone: "warn", icon: Hand },
  proposal: { label: "Proposed order, not confirmed", tone: "agent", icon: Clock },
  comparison: { label: "Compared order, not confirmed", tone: "agent", icon: Scale },
  plan: { label: "Current order", tone: "neutral", icon: ListOrdered },
};
const confirmed = { label: "Confirmed order", tone: "ok", icon: CheckCheck } as const;

const runChoices = [
  { value: "normal", label: "Normal" },
  { value: "disrupted", label: "Disrupted" },
];

interface BoardViewProps {
  shift: Shift;
  shown: ShownOrder;
  preview: Preview;
}

/** The queue rail, the floor and the timeline, all drawn from one evaluation. */
export function BoardView({ shift, shown, preview }: BoardViewProps) {
  const { board } = shift;
  const [job, selectJob] = useSelection("job");
  const [station, openStation] = useSelection("station");
  const [, setView] = useSelection("view");
  const [resource] = useSelection("resource");
  const [focus] = useSelection("focus");
  const locked = shift.phase === "closed" || !shift.may_dispatch;
  const arrange = useArrange({
    order: shown.order,
    fixed: locked ? shown.order.length : shift.started,
    selected: job,
    onSelect: selectJob,
    onOrder: shown.arrange,
  });
  if (board.jobs.length === 0) {
    const add = shift.may_dispatch && <Button onClick={() => setView("edit")}>Add deliveries</Button>;
    return (
      <Empty icon={Truck} title="No deliveries yet" actions={add}>
        They are entered by hand, or booked from released work packages.
      </Empty>
    );
  }

  const disrupted = preview.disrupted.disruption !== undefined;
  const run = preview[shown.run];
  const { label, ...look } = shown.source === "plan" && shift.receipt ? confirmed : sources[shown.source];
  const { drag } = arrange;
  return (
    <div className="logistics-board" data-source={shown.source}>
      <div className="row spread logistics-strip">
        <Badge {...look}>{label}</Badge>
        <CaseChoice shift={shift} disrupted={disrupted} run={shown.run} />
      </div>
      <div data-pointed={focus === "queue"}>
        <QueueRail {...{ board, run, arrange }} />
      </div>
      <p id={keyboardHelpId} className="logistics-help muted small" hidden={locked}>
        Drag a card or a truck, or move it with the arrow keys, Home and End; add Shift to pick another. A
        station opens in 3D.
      </p>
      {station && board.resources.some(({ name }) => name === station) ? (
        <StationView {...{ board, run, station }} onStation={openStation} />
      ) : (
        <>
          <div data-pointed={focus === "floor"}>
            <Floor
              {...{ board, run, arrange }}
              loads={preview.loads}
              highlighted={resource}
              onOpen={openStation}
            />
          </div>
          <div data-pointed={focus === "timeline"}>
            <Timeline
              board={board}
              preview={preview}
              now={shift.now > board.start ? shift.now : undefined}
              selected={job}
              onSelect={selectJob}
            />
          </div>
        </>
      )}
      <div className="visually-hidden" role="status">
        {arrange.announcement}
      </div>
      {drag && (
        <div className="logistics-ghost" style={{ left: drag.x, top: drag.y }}>
          {drag.job}
          {drag.place !== undefined && ` to place ${drag.place + 1}`}
        </div>
      )}
    </div>
  );
}

/** Which disruption is tested, and which run the cards and the floor show. */
function CaseChoice({ shift, disrupted, run }: { shift: Shift; disrupted: boolean; run: string }) {
  const [disruption, setDisruption] = useSelection("disruption");
  const [, setRun] = useSelection("run");
  const feared = (shift.board.disruptions ?? []).filter(({ name }) => !shift.struck.includes(name));
  return (
    <div className="row">
      {feared.length > (shift.recorded ? 0 : 1) && (
        <Select
          label="Disruption to test"
          hideLabel
          placeholder={shift.recorded ? "As recorded" : "Worst disruption"}
          options={feared.map(({ name }) => ({ value: name, label: name }))}
          value={disruption}
          onChange={(name) => {
            setDisruption(name);
            setRun("disrupted");
          }}
        />
      )}
      {disrupted && (
        <Segmented
          label="Run shown on the cards and the floor"
          options={runChoices}
          value={run}
          onChange={setRun}
        />
      )}
    </div>
  );
}
