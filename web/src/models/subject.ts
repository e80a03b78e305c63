// What the three views pick out and go to, for whichever item is open.
import { useMemo } from "react";
import { type Api, useRead, useSelection } from "../api";
import {
  type Box,
  boxAround,
  type Highlight,
  type Ink,
  type MarkOverlay,
  type PrismOverlay,
  type Vec,
  type Viewpoint,
} from "../viewer";
import { kindOf } from "./place";

export interface Subject {
  highlights: Highlight[];
  marks: MarkOverlay[];
  prisms: PrismOverlay[];
  /** Where it is, and the way that it runs on plan, in degrees. */
  place?: { box: Box; point: Vec; heading: number };
  viewpoint?: Viewpoint;
  /** Whether the reads behind it are still under way. */
  loading: boolean;
}

const inkOfChange: Record<Api.ModelChange["kind"], Ink> = {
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

function ofTopic({ elements }: Api.ModelTopicDetail): Partial<Subject> {
  const corners = elements.flatMap(({ box }) => (box ? [box.min, box.max] : []));
  return {
    highlights: elements.map(({ guid }) => ({ guid, ink: "accent" })),
    place: placeOf(corners.length > 0 ? boxAround(corners) : undefined),
  };
}

/** What was removed has no shape to highlight, so its box is hatched. */
function ofChanges({ changes }: Api.ModelComparison): Partial<Subject> {
  const prisms = changes.flatMap(({ kind, guid, box }): PrismOverlay[] => {
    if (kind !== "removed" || !box) return [];
    const { min, max } = box;
    const outline = [min, { x: max.x, y: min.y }, max, { x: min.x, y: max.y }];
    return [{ id: guid, outline, bottom: min.z, top: max.z, ink: inkOfChange.removed }];
  });
  const shown = changes.filter(({ kind }) => kind !== "renumbered");
  return { highlights: shown.map(({ guid, kind }) => ({ guid, ink: inkOfChange[kind] })), prisms };
}

function useCamera(topic: Api.ModelTopicDetail | undefined): Viewpoint | undefined {
  const [chosen] = useSelection("viewpoint");
  const cameras = topic?.viewpoints.filter(({ camera }) => camera) ?? [];
  const viewpoint = (cameras.find(({ guid }) => guid === chosen) ?? cameras[0])?.guid;
  return useRead("get_topic_camera", viewpoint ? { topic: topic?.id, viewpoint } : null, { live: false })
    .data;
}

export function useSubject(id: string | undefined): Subject {
  const kind = kindOf(id);
  const clash = useRead("get_clash", kind === "clash" ? { clash: id } : null, { keepPrevious: true });
  const topic = useRead("get_topic", kind === "topic" ? { topic: id } : null);
  const viewpoint = useCamera(topic.data);
  const comparison = useComparison(kind === "model" ? id : undefined).data;
  const awaited = kind === "clash" ? clash : kind === "topic" && topic;
  const loading = Boolean(awaited && !awaited.data && !awaited.refusal);
  return useMemo(
    () => ({
      highlights: [],
      marks: [],
      prisms: [],
      viewpoint,
      loading,
      ...(clash.data && ofClash(clash.data)),
      ...(topic.data && ofTopic(topic.data)),
      ...(comparison && ofChanges(comparison)),
    }),
    [clash.data, topic.data, comparison, viewpoint, loading],
  );
}
