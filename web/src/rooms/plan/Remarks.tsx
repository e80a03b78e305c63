import { Check, Sparkles, X } from "lucide-react";
import { useState } from "react";
import { useAct } from "../../api";
import { Badge, Button, IconButton, TextField } from "../../ui";
import type { Remark } from "../types";
import type { Desk } from "../useDesk";
import { useWords } from "../words";
import type { Camera } from "./useCamera";

/** The remarks that are on the plan: every pin and question, and the latest bubble and banner. */
function standing({ view, room }: Desk): Remark[] {
  const here = view.remarks.filter((remark) => remark.room === room.id && remark.as !== "show");
  const latest = (remark: Remark) => here.findLast((other) => other.as === remark.as) === remark;
  return here.filter(
    (remark) => !remark.closed && (remark.as === "pin" || remark.as === "question" || latest(remark)),
  );
}

/** What agents have said, over the drawing. */
export function Remarks({ desk, camera }: { desk: Desk; camera?: Camera }) {
  const remarks = standing(desk);
  const anchored = (remark: Remark) =>
    camera && remark.at && remark.as !== "banner" && remark.as !== "question";
  return (
    <>
      <div className="rooms-banners">
        {remarks
          .filter((remark) => !anchored(remark))
          .map((remark) => (
            <Said key={remark.id} remark={remark} />
          ))}
      </div>
      {remarks.map((remark) => {
        if (!camera || !remark.at || !anchored(remark)) return null;
        const { x, y } = camera.toScreen(remark.at);
        return (
          <div
            key={remark.id}
            className="rooms-anchor"
            style={{ left: `clamp(130px, ${x}px, 100% - 130px)`, top: Math.max(y, 110) }}
          >
            <Said remark={remark} />
          </div>
        );
      })}
    </>
  );
}

function Said({ remark }: { remark: Remark }) {
  const close = useAct("close_room_remark");
  const [answer, setAnswer] = useState("");
  return (
    <div className="rooms-float rooms-said stack tight">
      <div className="rooms-said-text">
        <Sparkles aria-label="An agent says" />
        <span className="grow">{remark.text}</span>
        <IconButton
          small
          icon={X}
          label="Dismiss this remark"
          onClick={() => close.run({ room_remark: remark.id })}
        />
      </div>
      <Verdicts remark={remark} />
      {remark.as === "question" && (
        <form
          className="row"
          onSubmit={(event) => {
            event.preventDefault();
            void close.run({ room_remark: remark.id, answer });
          }}
        >
          <div className="grow">
            <TextField
              label="Your answer"
              placeholder="Your answer"
              hideLabel
              required
              maxLength={1000}
              value={answer}
              onChange={setAnswer}
            />
          </div>
          <Button type="submit" variant="primary" pending={close.pending}>
            Answer
          </Button>
        </form>
      )}
    </div>
  );
}

/** Whether the figures in a remark were right. */
export function Verdicts({ remark }: { remark: Remark }) {
  const words = useWords();
  if (!remark.claims) return null;
  return (
    <div className="row">
      {remark.claims.map(({ measure, holds, claimed, actual }) => {
        const spell = (value: number) => (measure === "angle" ? `${value}°` : words.length(value));
        return (
          <Badge key={measure} tone={holds ? "ok" : "danger"} icon={holds ? Check : X}>
            {holds ? `Measured: ${spell(actual)}` : `${spell(actual)}, not ${spell(claimed)}`}
          </Badge>
        );
      })}
    </div>
  );
}

/** The line that each claim was measured along. */
export function Claims({ desk }: { desk: Desk }) {
  return standing(desk).map(({ id, claims }) => {
    const [first] = claims ?? [];
    return (
      first && (
        <path
          key={id}
          className="rooms-claim rooms-passive"
          data-tone={claims?.every(({ holds }) => holds) ? "ok" : "danger"}
          d={`M${first.from.x} ${first.from.y}L${first.to.x} ${first.to.y}`}
        />
      )
    );
  });
}
