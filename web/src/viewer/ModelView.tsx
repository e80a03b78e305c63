import { useQuery } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import { refusalOf, useDownloadUrl } from "../api";
import { readAnswer } from "../api/client";
import { Loading, RefusalNotice } from "../ui";
import type { SceneProps } from "./three/Scene";
import { useModelStamp } from "./useDrawing";
import "./viewer.css";

const Scene = lazy(() => import("./three/Scene"));

export interface ModelViewProps extends Omit<SceneProps, "meshes"> {
  /** The ids of the models to show; all of them if left out. */
  models?: string[];
}

async function download(url: string, signal: AbortSignal): Promise<ArrayBuffer> {
  const response = await fetch(url, { signal });
  if (!response.ok) readAnswer(response.status, await response.text());
  return response.arrayBuffer();
}

/** The project's models in 3D. Neither three.js nor the meshes load until this is shown. */
export function ModelView({ models, ...scene }: ModelViewProps) {
  const stamp = useModelStamp();
  const url = useDownloadUrl("get_meshes", { models, stamp });
  const { data, error } = useQuery({
    queryKey: ["meshes", url],
    queryFn: ({ signal }) => download(url, signal),
    enabled: stamp !== undefined,
    structuralSharing: false,
    gcTime: 60_000,
  });
  const waiting = (
    <div className="viewer viewer-message">
      {error ? <RefusalNotice refusal={refusalOf(error)} /> : <Loading label="Loading the 3D model…" />}
    </div>
  );
  return (
    <Suspense fallback={waiting}>{data ? <Scene key={url} meshes={data} {...scene} /> : waiting}</Suspense>
  );
}
