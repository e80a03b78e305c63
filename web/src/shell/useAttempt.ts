import { useState } from "react";
import { type ActState, type Refusal, refusalOf } from "../api";

/** The state of a request that is no action, in the shape that forms show. */
export function useAttempt(): ActState & { run: (work: () => Promise<unknown>) => Promise<boolean> } {
  const [pending, setPending] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  async function run(work: () => Promise<unknown>) {
    setPending(true);
    setRefusal(undefined);
    try {
      await work();
      return true;
    } catch (error) {
      setRefusal(refusalOf(error));
      return false;
    } finally {
      setPending(false);
    }
  }
  return { run, pending, refusal, clear: () => setRefusal(undefined), cancel: () => {} };
}
