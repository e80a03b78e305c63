import { Check, Hand, Pause, Play, RotateCcw, SkipForward, Sparkles, X } from "lucide-react";
import { useEffect, useState } from "react";
import { useStore } from "../../api/store";
import { Badge, Button, IconButton, LinkButton, Spinner } from "../../ui";
import type { Script } from "../script";
import { useView } from "../view";
import type { Bookmark } from "./bookmark";
import { useScripts } from "./catalog";
import { type Moment, Playback } from "./playback";

/** Time to read a narration, at about 200 words a minute, and to look at the page. */
function readingMilliseconds(text: string): number {
  return 2000 + 300 * text.split(" ").length;
}

function CallLine({ call: { action, input, reply } }: { call: NonNullable<Moment["call"]> }) {
  return (
    <div className="player-call small">
      {!reply && <Spinner />}
      {reply?.ok === true && (
        <Badge tone="ok" icon={Check}>
          Accepted
        </Badge>
      )}
      {reply?.ok === false && (
        <Badge tone="danger" icon={X}>
          Refused
        </Badge>
      )}
      <code>{action}</code>
      <span className="muted truncate">
        {reply?.ok === false ? reply.refusal.message : <code>{JSON.stringify(input).slice(0, 300)}</code>}
      </span>
    </div>
  );
}

function Controls({ playback, moment, origin }: { playback: Playback; moment: Moment; origin: string }) {
  const [paused, setPaused] = useState(false);
  useEffect(() => {
    if (paused || moment.state !== "done") return;
    const timer = setTimeout(() => playback.next(), readingMilliseconds(moment.say));
    return () => clearTimeout(timer);
  }, [playback, moment, paused]);

  switch (moment.state) {
    case "finished":
      return <LinkButton href={origin}>Back to my project</LinkButton>;
    case "failed":
      return (
        <Button icon={RotateCcw} onClick={() => playback.next()}>
          Try the step again
        </Button>
      );
    case "waiting":
      return (
        <>
          {!moment.call && (
            <Button variant="quiet" onClick={() => playback.skipTurn()}>
              I have done it
            </Button>
          )}
          <Button onClick={() => playback.takeTurn()}>Do it for me</Button>
        </>
      );
    default:
      return (
        <>
          <IconButton
            icon={paused ? Play : Pause}
            label={paused ? "Resume" : "Pause"}
            onClick={() => setPaused(!paused)}
          />
          <Button
            icon={SkipForward}
            data-next
            pending={moment.state === "running"}
            onClick={() => playback.next()}
          >
            Next
          </Button>
        </>
      );
  }
}

function Playing({ script, bookmark }: { script: Script; bookmark: Bookmark }) {
  const view = useView();
  const [playback] = useState(() => new Playback(script, bookmark, view));
  useEffect(() => playback.start(), [playback]);
  const moment = useStore(playback.moment);
  const { state, index } = moment;

  return (
    <section className="player" aria-label="Agent player" data-state={state} data-step={index + 1}>
      <div className="player-track" style={{ width: `${(100 * (index + 1)) / script.steps.length}%` }} />
      <div className="player-story stack tight">
        <div className="row small">
          {state === "waiting" ? (
            <Badge tone="accent" icon={Hand}>
              Your turn
            </Badge>
          ) : (
            <Badge tone="agent" icon={Sparkles}>
              Scripted agent
            </Badge>
          )}
          <span className="muted">
            {script.title} · step {index + 1} of {script.steps.length}
          </span>
        </div>
        <p className="player-say" aria-live="polite">
          {state === "finished"
            ? "That is the whole job. This scratch copy is yours to explore."
            : moment.say}
        </p>
        {moment.call && <CallLine call={moment.call} />}
        {state === "failed" && (
          <p className="field-error" role="alert">
            The script cannot go on from here. {moment.problem}
          </p>
        )}
      </div>
      <div className="row end">
        <Controls playback={playback} moment={moment} origin={bookmark.origin} />
      </div>
    </section>
  );
}

/** The strip that narrates a script while it plays. */
export default function Player({ bookmark }: { bookmark: Bookmark }) {
  const script = useScripts()?.find(
    ({ page, script }) => page === bookmark.page && script.id === bookmark.script,
  )?.script;
  return script && <Playing script={script} bookmark={bookmark} />;
}
