import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { useDark } from "../../ui";
import type { View } from "./camera";
import { type Picture, paint } from "./paint";

/** A drawing with more shapes than this cannot be painted anew for every frame of a drag. */
const heavyDrawing = 2500;
const restMilliseconds = 120;

function useFontsReady(): boolean {
  const [ready, setReady] = useState(false);
  useEffect(() => {
    void document.fonts.ready.then(() => setReady(true));
  }, []);
  return ready;
}

/** Keeps a canvas painted. While the view of a heavy drawing moves, the last picture slides with it. */
export function usePainting(picture: Omit<Picture, "view">, view: View) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const look = `${useDark()} ${useFontsReady()} ${view.width} ${view.height}`;
  const painted = useRef<{ picture: typeof picture; view: View; look: string }>(undefined);

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element || view.width === 0) return;
    const repaint = () => {
      paint(element, { ...picture, view });
      element.style.transform = "";
      painted.current = { picture, view, look };
    };
    const last = painted.current;
    if (last?.picture !== picture || last.look !== look || picture.shapes.length < heavyDrawing)
      return repaint();
    const corner = view.toScreen(last.view.toWorld({ x: 0, y: 0 }));
    element.style.transform = `translate(${corner.x}px, ${corner.y}px) scale(${view.scale / last.view.scale})`;
    const timer = setTimeout(repaint, restMilliseconds);
    return () => clearTimeout(timer);
  }, [picture, view, look]);
  return canvas;
}
