import { Wrench } from "lucide-react";
import { useState } from "react";
import { callAction, type Fix, type Refusal, refreshReads, useProject } from "../api";
import { Button } from "./Button";
import { humanize } from "./format";
import { Notice } from "./Notice";

interface RefusalNoticeProps {
  refusal: Refusal | undefined;
  /** The project that the fixes are for, if the notice is drawn outside it. */
  project?: string;
  /** Called when one of the fixes has been applied. */
  onFixed?: () => void;
}

/** Why the server said no, in its own words, with each checked fix as a button. */
export function RefusalNotice({ refusal, project, onFixed }: RefusalNoticeProps) {
  const open = useProject();
  const [trying, setTrying] = useState<Fix>();
  // What became of a fix for one refusal: it worked, or was itself refused.
  const [outcome, setOutcome] = useState<{ of: Refusal; left: Refusal | undefined }>();
  const shown = outcome && outcome.of === refusal ? outcome.left : refusal;
  if (!refusal || !shown) return null;

  const apply = async (fix: Fix) => {
    setTrying(fix);
    const reply = await callAction(project ?? open.id, fix.action, fix.arguments);
    await refreshReads();
    setTrying(undefined);
    setOutcome({ of: refusal, left: reply.ok ? undefined : reply.refusal });
    if (reply.ok) onFixed?.();
  };

  const fixes = shown.fixes ?? [];
  return (
    <Notice tone="danger" title={shown.message}>
      <div className="stack">
        {shown.next && <p>{shown.next}</p>}
        {fixes.length > 0 && (
          <div className="row">
            {fixes.map((fix, index) => (
              <Button
                key={JSON.stringify(fix)}
                small
                icon={Wrench}
                pending={trying === fix}
                disabled={trying && trying !== fix}
                onClick={() => apply(fix)}
              >
                {fix.label || `${humanize(fix.action)}${fixes.length > 1 ? ` (${index + 1})` : ""}`}
              </Button>
            ))}
          </div>
        )}
      </div>
    </Notice>
  );
}
