import { Play } from "lucide-react";
import { useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { callAction, placeUrl, type Refusal, type Result, useProject } from "../../api";
import { currentPlace } from "../../api/place";
import { pageLooks } from "../../shell/pageList";
import { Button, Dialog, Loading, RefusalNotice } from "../../ui";
import { loadBookmark, saveBookmark } from "./bookmark";
import { type ListedScript, useScripts } from "./catalog";

/** Offers the scripts, this page's first, and starts one on a new scratch copy of the demo. */
export default function ScriptPicker({ onClose }: { onClose: () => void }) {
  const project = useProject().id;
  const scripts = useScripts();
  const [starting, setStarting] = useState<string>();
  const [refusal, setRefusal] = useState<Refusal>();
  const here = currentPlace().page;

  async function start({ page, script }: ListedScript) {
    setStarting(script.id);
    const reply = await callAction<Result<"create_scratch_demo">>("", "create_scratch_demo", {});
    setStarting(undefined);
    if (!reply.ok) return setRefusal(reply.refusal);
    const scratch = reply.result.project;
    const origin = loadBookmark(project)?.origin ?? location.pathname + location.search;
    saveBookmark({ project: scratch, origin, page, script: script.id, next: 0, results: {} });
    navigate(placeUrl(scratch, page, script.item));
  }

  return (
    <Dialog title="Watch an agent" onClose={onClose} wide dismissable>
      <p className="muted">
        A script makes real tool calls on a scratch copy of the demo project, and stops where a person must
        decide. It needs no AI model and leaves your projects alone.
      </p>
      <RefusalNotice refusal={refusal} />
      {!scripts && <Loading />}
      <ul className="plain-list script-list">
        {scripts
          ?.toSorted((a, b) => Number(b.page === here) - Number(a.page === here))
          .map(({ page, script }) => {
            const { icon: Icon, title } = pageLooks[page];
            return (
              <li key={script.id}>
                <Icon />
                <div className="grow">
                  <strong>{script.title}</strong>
                  <p className="muted small">
                    {title} · {script.summary}
                  </p>
                </div>
                <Button
                  icon={Play}
                  aria-label={`Play: ${script.title}`}
                  pending={starting === script.id}
                  disabled={starting !== undefined && starting !== script.id}
                  onClick={() => start({ page, script })}
                >
                  Play
                </Button>
              </li>
            );
          })}
      </ul>
    </Dialog>
  );
}
