import { X } from "lucide-react";
import { useStore } from "../api/store";
import { dismissToast, toasts } from "../api/toasts";
import { IconButton } from "./Button";
import { Notice } from "./Notice";
import { RefusalNotice } from "./RefusalNotice";

/** Where toasts appear. They stay usable above an open dialog. */
export function Toasts() {
  return (
    <div className="toasts" aria-live="polite" data-react-aria-top-layer>
      {useStore(toasts).map((shown) => (
        <div key={shown.id} className="toast">
          {"refusal" in shown ? (
            <RefusalNotice
              refusal={shown.refusal}
              project={shown.project}
              onFixed={() => dismissToast(shown.id)}
            />
          ) : (
            <Notice tone="ok">{shown.message}</Notice>
          )}
          <IconButton small icon={X} label="Dismiss" onClick={() => dismissToast(shown.id)} />
        </div>
      ))}
    </div>
  );
}
