// What the three views pick out and go to, for whichever item is open.
import { useMemo } from "react";
import { type Api, useRead, useSelection } from "../api";
import {
  type Box,
  boxAround,
  type Highlight,
  type Ink,
  type MarkOverlay,
  type Vec,
  type Viewpoint,
} from "../viewer";
import { kindOf } from "./place";

export interface Subject {
  highlights: Highlight[];
  marks: MarkOverlay[];
  /** Where it is, and the way that it runs on plan, in degrees. */
  place?: { box: Box; point: Vec; heading: number };
  viewpoint?: Viewpoint;
  /** Whether the reads behind it are still under way. */
  loading: boolean;
}

export const inkOfChange: Record<Api.ModelChange["kind"], Ink> = {
  added: "ok",
  removed: "danger",
  moved: "warn",
  changed: "agent",
  renumbered: "series-6",
};

export function placeOf(box: Box | undefined, heading = 0): Subject["place"] {
  if (!box) return undefined;
  const middle = (axis: keyof Vec) => (box.min[axis] + box.max[axis]) / 2;
  return { box, point: { x: middle("x"), y: middle("y"), z: middle("z") }, heading };
}

/** The changes of the revision that the model's panel has chosen. */
export function useComparison(model: string | undefined) {
  const [since] = useSelection("since");
  const latest = useRead("list_models", {}).data?.models.find(({ id }) => id === model)?.revision ?? 0;
  const from = Math.min(Number(since) || latest, latest - 1);
  // Revisions never change, so neither does their comparison.
  return useRead("compare_revisions", from > 0 ? { model, from, to: latest, limit: 500 } : null, {
    live: false,
  });
}

function ofClash({ id, a, b, point, box, heading, status }: Api.ModelClashDetail): Partial<Subject> {
  return {
    highlights: [
      { guid: b.guid, ink: "accent" },
      { guid: a.guid, ink: "danger" },
    ],
    marks: [{ id, point, ink: status === "open" ? "danger" : "ok", label: id }],
    place: { box, point, heading },
  };
}

function ofTopic(
  { elements, viewpoints }: Api.ModelTopicDetail,
  chosen: string | undefined,
): Partial<Subject> {
  const corners = elements.flatMap(({ box }) => (box ? [box.min, box.max] : []));
  return {
    highlights: elements.map(({ guid }) => ({ guid, ink: "accent" })),
    place: placeOf(corners.length > 0 ? boxAround(corners) : undefined),
    viewpoint: (viewpoints.find(({ guid }) => guid === chosen) ?? viewpoints[0])?.camera,
  };
}

function ofChanges({ changes }: Api.ModelComparison): Partial<Subject> {
  const marks = changes.flatMap(({ kind, guid, box }): MarkOverlay[] => {
    const point = placeOf(box)?.point;
    return kind === "removed" && point ? [{ id: guid, point, ink: "danger", faint: true }] : [];
  });
  const shown = changes.filter(({ kind }) => kind !== "renumbered");
  return { highlights: shown.map(({ guid, kind }) => ({ guid, ink: inkOfChange[kind] })), marks };
}

export function useSubject(id: string | undefined): Subject {
  const kind = kindOf(id);
  const [viewpoint] = useSelection("viewpoint");
  const clash = useRead("get_clash", kind === "clash" ? { clash: id } : null, { keepPrevious: true });
  const topic = useRead("get_topic", kind === "topic" ? { topic: id } : null);
  const comparison = useComparison(kind === "model" ? id : undefined).data;
  const awaited = kind === "clash" ? clash : kind === "topic" && topic;
  const loading = Boolean(awaited && !awaited.data && !awaited.refusal);
  return useMemo(
    () => ({
      highlights: [],
      marks: [],
      loading,
      ...(clash.data && ofClash(clash.data)),
      ...(topic.data && ofTopic(topic.data, viewpoint)),
      ...(comparison && ofChanges(comparison)),
    }),
    [clash.data, topic.data, comparison, viewpoint, loading],
  );
}
