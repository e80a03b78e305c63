import { useEffect, useMemo, useState } from "react";
import { type Api, downloadUrl, useProject } from "../api";
import type { Drawing, View } from "../viewer";
import { loadPicture, type Picture, type Placed, paintSheet, times } from "./picture";

/** A sheet with no scale is laid out at about the size of a building, which suits the view's zoom. */
const unscaledWidth = 50;

export interface Sheet {
  /** With `underlay`, what a PlanView needs. Its metres run from the drawing's own origin. */
  drawing: Drawing;
  underlay: (context: CanvasRenderingContext2D, view: View) => void;
  placed: Placed;
}

const noLayers: ReadonlySet<string> = new Set();

/** Loads one revision of a drawing. Layers named in `toggled` are shown if the file hides them, and the reverse. */
export function useSheet(
  id: string,
  revision: Api.DrawingsRevision,
  toggled = noLayers,
): { sheet?: Sheet; problem?: string } {
  const url = downloadUrl(useProject().id, "get_drawing_picture", { drawing: id, revision: revision.number });
  const [loaded, setLoaded] = useState<{ url: string; picture?: Picture; problem?: string }>();
  useEffect(() => {
    const request = new AbortController();
    loadPicture(url, request.signal).then(
      (picture) => setLoaded({ url, picture }),
      (error: Error) => request.signal.aborted || setLoaded({ url, problem: error.message }),
    );
    return () => request.abort();
  }, [url]);

  const { picture, problem } = loaded?.url === url ? loaded : {};
  const { min, max, scale } = revision;
  const metres = scale?.metres_per_unit ?? unscaledWidth / Math.max(max.x - min.x, max.y - min.y);
  const sheet = useMemo((): Sheet | undefined => {
    if (!picture) return undefined;
    const layers = "layers" in picture ? picture.layers : [];
    const hidden = layers.filter((layer) => layer.hidden !== toggled.has(layer.name));
    const placed = { picture, bounds: { min, max }, metres, hidden: new Set(hidden.map(({ name }) => name)) };
    return {
      placed,
      drawing: {
        window: { min: times(min, metres), max: times(max, metres) },
        shapes: [],
        labels: [],
        grid: [],
      },
      underlay: (context, view) => paintSheet(context, view, placed),
    };
  }, [picture, min, max, metres, toggled]);
  return { sheet, problem };
}
