import { Upload as UploadIcon } from "lucide-react";
import { useEffect, useState } from "react";
import { type Api, RefusalError, type Upload, useAct, useMay } from "../api";
import { Button, Checkbox, Dialog, FileDrop, Notice, plural } from "../ui";

export const modelFiles = ".ifc,.ifczip,.zip";

/** The imports of this visit. The page holds them, so that they outlast its change from empty to full. */
export function useImport() {
  const act = useAct("import_model");
  const [open, setOpen] = useState(false);
  const [results, setResults] = useState<Api.ModelImported[]>([]);
  // The drop zone shows each refusal beside its file, so none is wanted as a toast too.
  void act.refusal;
  async function take({ file }: Upload, options: { model?: string; separate?: boolean }) {
    const reply = await act.run({ file, ...options });
    if (!reply.ok) throw new RefusalError(reply.refusal);
    setResults((earlier) => [...earlier.filter(({ model }) => model !== reply.result.model), reply.result]);
  }
  return { open, setOpen, results, take, cancel: act.cancel, dismiss: () => setResults([]) };
}

export type Importer = ReturnType<typeof useImport>;

/** Opens the import dialog under files that are dragged onto the page. */
export function useOpenOnDrag({ setOpen }: Importer, wanted: boolean): void {
  const may = useMay();
  const active = may("import_model") && wanted;
  useEffect(() => {
    if (!active) return;
    const onDrag = (event: DragEvent) => event.dataTransfer?.types.includes("Files") && setOpen(true);
    document.addEventListener("dragenter", onDrag);
    return () => document.removeEventListener("dragenter", onDrag);
  }, [active, setOpen]);
}

export function changesText(changes: Record<string, number> | undefined): string {
  const parts = Object.entries(changes ?? {}).map(([kind, count]) => `${count.toLocaleString()} ${kind}`);
  return parts.join(", ") || "no element differs";
}

export function tallyText({ new: found, reopened, resolved }: Api.ModelTally): string {
  const parts = [
    found > 0 && plural(found, "new clash", "new clashes"),
    reopened > 0 && `${reopened.toLocaleString()} reopened`,
    resolved > 0 && `${resolved.toLocaleString()} resolved`,
  ];
  return parts.filter(Boolean).join(", ") || "No new clashes";
}

function Outcome({ result }: { result: Api.ModelImported }) {
  const { name, revision, clashes, unchanged } = result;
  if (unchanged) return <Notice title={name}>This file is its revision {revision.number} already.</Notice>;
  const warnings = [...result.warnings, ...(clashes.shortfalls ?? [])];
  return (
    <Notice tone={warnings.length > 0 ? "warn" : "ok"} title={`${name}, revision ${revision.number}`}>
      {plural(revision.elements, "element")}
      {revision.number > 1 && `: ${changesText(revision.changes)}`}.
      {result.tests > 0 && ` ${tallyText(clashes)}.`}
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
    </Notice>
  );
}

export function Outcomes({ importer }: { importer: Importer }) {
  return importer.results.map((result) => <Outcome key={result.model} result={result} />);
}

export function ImportModels({ importer, primary }: { importer: Importer; primary?: boolean }) {
  const may = useMay();
  if (!may("import_model")) return null;
  function open() {
    importer.dismiss();
    importer.setOpen(true);
  }
  return (
    <Button icon={UploadIcon} variant={primary ? "primary" : undefined} onClick={open}>
      {primary ? "Choose IFC files" : "Import models"}
    </Button>
  );
}

export function ImportDialog({ importer }: { importer: Importer }) {
  const [separate, setSeparate] = useState(false);
  function close() {
    importer.setOpen(false);
    importer.dismiss();
  }
  return (
    <Dialog title="Import models" onClose={close}>
      <FileDrop
        label="IFC files"
        hint="IFC 2X3, 4 or 4X3, plain or zipped. A new issue of a model becomes its next revision."
        accept={modelFiles}
        multiple
        onUploaded={(stored) => importer.take(stored, { separate })}
        onCancel={importer.cancel}
      />
      <Checkbox
        label="Keep each as a model of its own, even if it looks like a revision"
        value={separate}
        onChange={setSeparate}
      />
      <div className="stack" aria-live="polite">
        <Outcomes importer={importer} />
      </div>
      <div className="row end">
        <Button variant={importer.results.length > 0 ? "primary" : undefined} onClick={close}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
