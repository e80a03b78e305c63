import { CircleAlert, CircleCheck, TriangleAlert, Wrench } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Api, callAction, refreshReads, toastRefusal, useProject, useRead } from "../../api";
import { Button, Notice, plural } from "../../ui";
import type { Plan, Problem, Room } from "../types";
import type { Desk } from "../useDesk";
import { goals, labelOf, ruleTitle, standards, useWords } from "../words";

function toneOf(room: Room) {
  if (room.problems.some(({ severity }) => severity === "error")) return "danger";
  return room.score < 100 ? "warn" : "ok";
}

/** The score, which is read out whenever it changes. */
export function Score({ plan, room }: { plan: Plan; room: Room }) {
  const errors = room.problems.filter(({ severity }) => severity === "error").length;
  const bare = room.pieces.length === 0 && room.score === 100;
  return (
    <div className="rooms-score" role="status" aria-label="Score" data-tone={bare ? "neutral" : toneOf(room)}>
      <div
        className="rooms-dial"
        style={{ backgroundImage: `conic-gradient(var(--tone) ${bare ? 0 : room.score}%, transparent 0)` }}
      >
        <span className="num">{bare ? "–" : room.score}</span>
      </div>
      <div>
        <strong>
          {bare
            ? "Nothing to judge yet"
            : `${plural(errors, "error")}, ${plural(room.problems.length - errors, "warning")}`}
        </strong>
        <div className="muted small">
          {labelOf(goals, room.goal)} goal · {labelOf(standards, room.standard)} clearances
        </div>
        {plan.rooms.length > 1 && plan.score !== undefined && (
          <div className="muted small">Whole home: {plan.score}</div>
        )}
      </div>
    </div>
  );
}

interface ListProps {
  room: Room;
  onPoint?: (ids: readonly string[]) => void;
  fixFor?: (problem: Problem) => ReactNode;
  writeOff?: ReactNode;
}

export function ProblemList({ room, onPoint, fixFor, writeOff }: ListProps) {
  const words = useWords();
  return (
    <div className="stack">
      {room.problems.length === 0 && room.pieces.length > 0 && (
        <p className="row" data-tone="ok">
          <CircleCheck color="var(--tone)" /> No rule is broken.
        </p>
      )}
      <ul className="plain-list rooms-problems" aria-label="Problems">
        {room.problems.map((problem) => (
          <li
            key={problem.message}
            data-tone={problem.severity === "error" ? "danger" : "warn"}
            onPointerEnter={() => onPoint?.(problem.pieces ?? [])}
            onPointerLeave={() => onPoint?.([])}
            onFocus={() => onPoint?.(problem.pieces ?? [])}
            onBlur={() => onPoint?.([])}
          >
            {problem.severity === "error" ? (
              <CircleAlert aria-label="Error" />
            ) : (
              <TriangleAlert aria-label="Warning" />
            )}
            <div className="stack tight grow">
              <strong>{ruleTitle(problem.rule)}</strong>
              <span>{words.sentence(room, problem.message)}</span>
              {problem.source && !problem.source.startsWith("Home comfort") && (
                <span className="muted small">{problem.source}</span>
              )}
              {fixFor?.(problem)}
            </div>
          </li>
        ))}
      </ul>
      {room.held.length > 0 && (
        <Notice title="Removing furniture never raises the score">
          <div className="stack tight">
            {room.held.map((line) => (
              <p key={line}>Held back: {words.sentence(room, line)}</p>
            ))}
            {writeOff}
          </div>
        </Notice>
      )}
      {room.unchecked.length > 0 && (
        <div className="muted small">
          {room.unchecked.map((line) => (
            <p key={line}>
              Not checked:{" "}
              {line.replace(/^[^:]+/, (rules) =>
                rules.replace(/\w+/g, (rule) => ruleTitle(rule).toLowerCase()),
              )}
            </p>
          ))}
        </div>
      )}
    </div>
  );
}

/** The problems, each with the server's fix as a button. */
export function Problems({ desk, onPoint }: { desk: Desk; onPoint: (ids: readonly string[]) => void }) {
  const { room, view } = desk;
  const words = useWords();
  const project = useProject().id;
  const [trying, setTrying] = useState<Api.RefusalFix>();
  const wanted = view.may_edit && room.problems.length > 0;
  const fixes = useRead("get_room_fixes", wanted ? { room: desk.id, at_version: desk.version } : null, {
    live: false,
  });

  async function apply(fix: Api.RefusalFix) {
    setTrying(fix);
    const reply = await callAction(project, fix.action, fix.arguments);
    if (!reply.ok) toastRefusal(reply.refusal);
    await refreshReads();
    setTrying(undefined);
    onPoint([]);
  }

  function fixFor(problem: Problem) {
    const fix = fixes.data?.problems.find(({ message }) => message === problem.message)?.fix;
    if (!wanted || fixes.refusal) return null;
    return (
      <div className="rooms-fix">
        <Button small icon={Wrench} pending={!fix || trying === fix} onClick={() => fix && apply(fix)}>
          {fix ? words.sentence(room, fix.label ?? "Fix") : "Finding a fix…"}
        </Button>
      </div>
    );
  }

  const writeOff = view.may_edit && view.deleted > 0 && (
    <div>
      <Button small onClick={() => desk.write("write_off_removed_items", {})}>
        We can do without {view.deleted === 1 ? "it" : "them"}
      </Button>
    </div>
  );
  return <ProblemList room={room} onPoint={onPoint} fixFor={fixFor} writeOff={writeOff} />;
}
