import { GripVertical, Lock, Star } from "lucide-react";
import { memo, useEffect, useRef } from "react";
import { clock } from "./clock";
import { outcome, statuses, visitsByJob } from "./site";
import type { Board, Job, Run, Visit } from "./types";
import type { Arrange } from "./useArrange";

export const keyboardHelpId = "logistics-keys";

/** Scrolls the rail while a card is held near either end of it. */
function useEdgeScroll(rail: HTMLElement | null, drag: Arrange["drag"]) {
  const box = drag && rail?.getBoundingClientRect();
  const over = drag && box && drag.y > box.top && drag.y < box.bottom;
  const direction = over ? Number(drag.x > box.right - 48) - Number(drag.x < box.left + 48) : 0;
  useEffect(() => {
    if (direction === 0) return;
    const timer = setInterval(() => rail?.scrollBy(direction * 14, 0), 16);
    return () => clearInterval(timer);
  }, [rail, direction]);
}

/** The running order as a row of cards. */
export function QueueRail({ board, run, arrange }: { board: Board; run: Run; arrange: Arrange }) {
  const { order, drag, selected, anchor } = arrange;
  const rail = useRef<HTMLOListElement>(null);
  const visits = visitsByJob(run);
  const jobs = new Map(board.jobs.map((job) => [job.id, job]));
  useEdgeScroll(rail.current, drag);
  useEffect(() => {
    const card = rail.current?.children[anchor];
    if (!rail.current || !(card instanceof HTMLElement)) return;
    const { scrollLeft, clientWidth } = rail.current;
    const leastToShowIt = card.offsetLeft + card.offsetWidth + 64 - clientWidth;
    rail.current.scrollLeft = Math.min(card.offsetLeft - 64, Math.max(scrollLeft, leastToShowIt));
  }, [anchor]);

  return (
    <ol className="logistics-queue" aria-label="Running order" ref={rail} data-queue>
      {order.map((id, place) => {
        const job = jobs.get(id);
        const visit = visits.get(id);
        if (!job || !visit) return null;
        return (
          <li key={id} data-place={place} data-target={drag?.place === place}>
            <button
              type="button"
              className="logistics-card"
              tabIndex={place === anchor ? 0 : -1}
              aria-describedby={keyboardHelpId}
              aria-pressed={id === selected}
              title={job.name}
              data-job={id}
              data-tone={statuses[visit.status].tone}
              data-lifted={drag?.job === id}
              data-movable={arrange.canMove(place)}
              {...arrange.handlers(id)}
            >
              <CardFace {...{ board, job, visit, place }} movable={arrange.canMove(place)} />
            </button>
          </li>
        );
      })}
    </ol>
  );
}

interface CardFaceProps {
  board: Board;
  job: Job;
  visit: Visit;
  place: number;
  movable: boolean;
}

// A drag draws the rail again at each move of the pointer, and it may hold a thousand cards.
const CardFace = memo(function CardFace({ board, job, visit, place, movable }: CardFaceProps) {
  const status = statuses[visit.status];
  return (
    <>
      <span className="logistics-grip">
        <span className="num">{place + 1}</span>
        {movable ? <GripVertical /> : <Lock role="img" aria-label="fixed" />}
      </span>
      <span className="logistics-card-text">
        <span className="logistics-card-line">
          <strong className="nowrap">{job.id}</strong>
          {job.priority === "critical" && (
            <Star className="logistics-critical" role="img" aria-label="critical" />
          )}
          <span className="truncate">{job.name}</span>
        </span>
        <span className="muted small truncate num">
          In {clock(board, visit.arrival)} · due {clock(board, visit.due)}
        </span>
        <span className="logistics-card-line logistics-status small">
          <status.icon />
          {status.label}
          <span className="visually-hidden">, {outcome(board, visit)}</span>
        </span>
      </span>
    </>
  );
});
