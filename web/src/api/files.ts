import {
  type Accepted,
  type ActionName,
  caller,
  cancelled,
  type Input,
  personHeaders,
  projectPath,
  RefusalError,
  readAnswer,
  unreachable,
} from "./client";
import { useProject } from "./project";

/** A stored file. `file` is what an action takes as its argument. */
export interface Upload {
  file: string;
  name: string;
  size: number;
}

export interface UploadOptions {
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

/** Stores a file in the project. Throws a RefusalError when it is refused or cancelled. */
export async function upload(project: string, file: File, options: UploadOptions = {}): Promise<Upload> {
  if (options.signal?.aborted) throw new RefusalError(cancelled);
  // fetch cannot report an upload's progress.
  const request = new XMLHttpRequest();
  request.open("POST", `/api/v1${projectPath(project)}/files?name=${encodeURIComponent(file.name)}`);
  for (const [name, value] of Object.entries(personHeaders())) request.setRequestHeader(name, value);
  request.setRequestHeader("Content-Type", "application/octet-stream");
  request.upload.onprogress = (event) => options.onProgress?.(event.total ? event.loaded / event.total : 0);
  options.signal?.addEventListener("abort", () => request.abort());
  await new Promise((resolve, reject) => {
    request.onload = resolve;
    request.onerror = () => reject(new RefusalError(unreachable));
    request.onabort = () => reject(new RefusalError(cancelled));
    request.send(file);
  });
  if (request.status === 401) caller.onSignedOut();
  return readAnswer<Accepted<Upload>>(request.status, request.responseText).result;
}

/** The address of the file that an action returns, for a link, an image or a fetch. */
export function downloadUrl<Name extends ActionName>(
  project: string,
  action: Name,
  input: Input<Name>,
): string {
  const query = new URLSearchParams({ arguments: JSON.stringify(input) });
  return `/api/v1${projectPath(project)}/downloads/${action}?${query}`;
}

export function useDownloadUrl<Name extends ActionName>(action: Name, input: Input<Name>): string {
  return downloadUrl(useProject().id, action, input);
}
