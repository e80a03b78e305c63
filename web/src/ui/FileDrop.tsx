import { FileUp } from "lucide-react";
import { useRef, useState } from "react";
import { type Refusal, refusalOf, type Upload, upload, useProject } from "../api";
import { cancelled } from "../api/client";
import { useFormWaits } from "./Form";
import { fileSize } from "./format";
import { Progress } from "./Loaded";
import { RefusalNotice } from "./RefusalNotice";

interface FileDropProps {
  label: string;
  /** Which files are wanted. */
  hint?: string;
  /** Narrows the file picker, as in ".ifc,.ifczip". */
  accept?: string;
  multiple?: boolean;
  /** Gets each file once it is stored. Return the import's promise, and progress shows until it ends. */
  onUploaded: (stored: Upload) => unknown;
  /** Cancels the import that `onUploaded` started, as `act.cancel` does. */
  onCancel?: () => void;
}

/** Takes files by drop, click or keyboard, and uploads them one after another. */
export function FileDrop({ label, hint, accept, multiple, onUploaded, onCancel }: FileDropProps) {
  const project = useProject().id;
  const [over, setOver] = useState(false);
  const [step, setStep] = useState<{ label: string; value?: number }>();
  const [refusals, setRefusals] = useState<readonly Refusal[]>([]);
  const batch = useRef<AbortController>(undefined);
  useFormWaits(step !== undefined);

  async function take(file: File, signal: AbortSignal) {
    const onProgress = (value: number) =>
      setStep({ label: `Uploading ${file.name} (${fileSize(file.size)})`, value });
    onProgress(0);
    const stored = await upload(project, file, { signal, onProgress });
    setStep({ label: `Reading ${file.name}` });
    await onUploaded(stored);
  }

  async function takeAll(files: readonly File[]) {
    batch.current = new AbortController();
    setRefusals([]);
    for (const file of files) {
      try {
        await take(file, batch.current.signal);
      } catch (error) {
        const refusal = refusalOf(error);
        if (refusal.code === cancelled.code) break;
        const message = refusal.message.includes(file.name)
          ? refusal.message
          : `${file.name}: ${refusal.message}`;
        setRefusals((earlier) => [...earlier, { ...refusal, message }]);
      }
    }
    setStep(undefined);
  }

  function cancel() {
    batch.current?.abort();
    onCancel?.();
  }

  return (
    <div className="stack">
      <div className="file-drop" data-over={over}>
        <FileUp />
        <strong>{label}</strong>
        <span className="muted small">{hint ?? "Drop it here, or click to choose."}</span>
        <input
          type="file"
          aria-label={label}
          accept={accept}
          multiple={multiple}
          disabled={step !== undefined}
          onDragEnter={() => setOver(true)}
          onDragLeave={() => setOver(false)}
          onDrop={() => setOver(false)}
          onChange={(event) => {
            const files = [...(event.target.files ?? [])];
            // The same file, once mended, can then be chosen again.
            event.target.value = "";
            void takeAll(files);
          }}
        />
      </div>
      {step && <Progress {...step} onCancel={step.value !== undefined || onCancel ? cancel : undefined} />}
      {refusals.map((refusal) => (
        <RefusalNotice key={refusal.message} refusal={refusal} />
      ))}
    </div>
  );
}
