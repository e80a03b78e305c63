import { useCallback, useEffect, useRef, useState } from "react";
import { refreshReads } from "./cache";
import {
  type ActionName,
  callAction,
  cancelled,
  type Input,
  type Refusal,
  type Reply,
  type Result,
} from "./client";
import { useProject } from "./project";
import { toastRefusal } from "./toasts";

/** The state of a write, for the form or button that shows it. */
export interface ActState {
  pending: boolean;
  /** The last refusal. If no component reads this, or it has gone, refusals appear as toasts instead. */
  refusal: Refusal | undefined;
  clear: () => void;
  cancel: () => void;
}

export interface Act<Name extends ActionName> extends ActState {
  /** Never throws. Resolves once the page's reads show the outcome. */
  run: (input: Input<Name>) => Promise<Reply<Result<Name>>>;
}

/** Calls an action as the signed-in person. */
export function useAct<Name extends ActionName>(action: Name): Act<Name> {
  const project = useProject().id;
  const [running, setRunning] = useState(0);
  const [refusal, setRefusal] = useState<Refusal>();
  const shownByCaller = useRef(false);
  const latest = useRef<AbortController>(undefined);
  const mounted = useRef(false);
  useEffect(() => {
    mounted.current = true;
    return () => {
      mounted.current = false;
    };
  }, []);

  const run = useCallback(
    async (input: Input<Name>) => {
      latest.current = new AbortController();
      setRunning((count) => count + 1);
      setRefusal(undefined);
      const reply = await callAction<Result<Name>>(project, action, input, { signal: latest.current.signal });
      // A refusal often means that the page was behind, so it is read again either way.
      await refreshReads();
      setRunning((count) => count - 1);
      if (!reply.ok && reply.refusal.code !== cancelled.code) {
        if (shownByCaller.current && mounted.current) setRefusal(reply.refusal);
        else toastRefusal(reply.refusal, project);
      }
      return reply;
    },
    [project, action],
  );

  return {
    run,
    pending: running > 0,
    get refusal() {
      shownByCaller.current = true;
      return refusal;
    },
    clear: useCallback(() => setRefusal(undefined), []),
    cancel: useCallback(() => latest.current?.abort(), []),
  };
}
