import { useMemo, useState } from "react";
import { type Api, useRead, useSelection } from "../api";
import { type Box, boxAround, type Highlight, type MarkOverlay, type Point } from "../viewer";
import { kindOf, useHiddenModels } from "./place";
import { placeOf, type Subject, useSubject } from "./subject";

/** What surrounds a subject in each view, in metres. */
const surroundings = { plan: 5, section: 4, height: 2.2, box: 2.5, boxHeight: 1.3 };

function storeyAt(storeys: readonly Api.ModelStorey[], height: number) {
  return storeys.findLast(({ elevation }) => elevation <= height + 0.001);
}

/** The name of the storey with the most clashes, or else the most elements. */
function busiestOf(storeys: readonly Api.ModelStorey[], clashes: readonly Api.ModelClashRow[]) {
  const on = Map.groupBy(clashes, ({ storey }) => storey);
  const count = ({ name }: Api.ModelStorey) => on.get(name)?.length ?? 0;
  return storeys.toSorted((a, b) => count(b) - count(a) || b.elements - a.elements)[0]?.name;
}

function readCut(text: string | undefined): Point[] | undefined {
  const [x0 = NaN, y0 = NaN, x1 = NaN, y1 = NaN] = text?.split(",").map(Number) ?? [];
  const line = [
    { x: x0, y: y0 },
    { x: x1, y: y1 },
  ];
  return Number.isFinite(x0 + y0 + x1 + y1) ? line : undefined;
}

/** The line along a place's heading, through its point and a little past its box. */
function cutThrough({ box, point, heading }: NonNullable<Subject["place"]>): Point[] {
  const along = { x: Math.cos((heading * Math.PI) / 180), y: Math.sin((heading * Math.PI) / 180) };
  const length = Math.abs(along.x) * (box.max.x - box.min.x) + Math.abs(along.y) * (box.max.y - box.min.y);
  const reach = length / 2 + surroundings.section;
  return [-reach, reach].map((step) => ({ x: point.x + along.x * step, y: point.y + along.y * step }));
}

/** Unless the rest is see-through, the box stops short of the floor above, which would hide everything. */
function boxOver({ min, max }: Box, seeThrough: boolean): Box {
  const box = boxAround([min, max], surroundings.box, surroundings.boxHeight);
  return seeThrough ? box : { ...box, max: { ...box.max, z: max.z + 0.1 } };
}

function storeyBox({ box, storeys }: Api.ModelListing, { elevation }: Api.ModelStorey): Box {
  const above = storeys.find((other) => other.elevation >= elevation + 2)?.elevation ?? Infinity;
  return {
    min: { ...box.min, z: elevation - 0.3 },
    max: { ...box.max, z: Math.min(box.max.z, above - 0.4) },
  };
}

/** Everything that the views show, worked out from the address. */
export function useStage(
  id: string | undefined,
  listing: Api.ModelListing,
  listed: readonly Api.ModelClashRow[] | undefined,
) {
  const subject = useSubject(id);
  const [guid, setGuid] = useSelection("element");
  const [storeyName, setStorey] = useSelection("storey");
  const [cutText, setCutText] = useSelection("cut");
  const [hidden] = useHiddenModels();
  const element = useRead("get_element", guid ? { element: guid } : null).data;
  const elementPlace = placeOf(element?.box, element?.heading);

  // An element that was clicked is in view already, so the camera stays where it is.
  const [held, hold] = useState<{ id?: string; guid?: string; place: Subject["place"] }>();
  const holding = held !== undefined && held.id === id && held.guid === guid;
  const place = holding ? held.place : (elementPlace ?? subject.place);

  const { storeys } = listing;
  const chosen = storeys.find(({ name }) => name === storeyName);
  // The storey to start on is chosen once, so that it does not jump as the list is filtered.
  const [opening, setOpening] = useState<string>();
  if (opening === undefined && listed && storeys.length > 0) setOpening(busiestOf(storeys, listed));
  const busiest = storeys.find(({ name }) => name === opening) ?? storeys[0];
  const height = chosen ? undefined : place?.point.z;
  const storey = chosen ?? (height === undefined ? busiest : storeyAt(storeys, height));

  const highlights = useMemo((): Highlight[] => {
    const picked = guid && !subject.highlights.some((other) => other.guid === guid);
    return picked ? [...subject.highlights, { guid, ink: id ? "agent" : "accent" }] : subject.highlights;
  }, [subject.highlights, guid, id]);
  const others = (listed ?? [])
    .filter((clash) => clash.id !== id)
    .map(
      ({ id, point, status }): MarkOverlay => ({
        id,
        point,
        ink: status === "open" ? "danger" : "ok",
        faint: true,
      }),
    );

  const inUse = listing.models.filter(({ archived }) => !archived).map((model) => model.id);
  const shown = inUse.filter((model) => !hidden.includes(model));
  const sectioned = subject.place ?? elementPlace;
  const through = sectioned ?? placeOf(listing.box);
  const focused = chosen ? undefined : place;
  return {
    loading: subject.loading || !listed,
    highlights,
    prisms: subject.prisms,
    marks: [...others, ...subject.marks],
    // In 3D, marks show through everything, and would bury an open item.
    marksIn3d: id ? subject.marks : others,
    models: shown.length < inUse.length ? shown : undefined,
    nothingShown: shown.length === 0,
    storey,
    setStorey,
    plan: height === undefined ? { storey: storey?.name } : { height },
    planFocus: focused && boxAround([focused.box.min, focused.box.max], surroundings.plan),
    boxFocus: focused
      ? boxOver(focused.box, kindOf(id) === "clash")
      : storey && storeys.length > 1
        ? storeyBox(listing, storey)
        : undefined,
    viewpoint: subject.viewpoint,
    drawnCut: cutText !== undefined,
    cut: readCut(cutText) ?? (through ? cutThrough(through) : []),
    heights: sectioned && {
      bottom: Math.min(
        sectioned.box.min.z - surroundings.height,
        (storeyAt(storeys, sectioned.point.z)?.elevation ?? Infinity) - 0.5,
      ),
      top: sectioned.box.max.z + surroundings.height,
    },
    setCut: (line: readonly Point[]) =>
      setCutText(line.flatMap(({ x, y }) => [x.toFixed(3), y.toFixed(3)]).join(",")),
    pick(picked: string | undefined) {
      hold({ id, guid: picked, place });
      setGuid(picked);
    },
  };
}

export type Stage = ReturnType<typeof useStage>;
