import { useState } from "react";
import { type Api, toast, useAct } from "../api";
import { Author, Facts, Form, LengthField, Notice, Section, useFormat } from "../ui";
import type { Point } from "../viewer";

interface Props {
  id: string;
  revision: Api.DrawingsRevision;
  version: number;
  /** Those picked so far, in the sheet's units. */
  points: readonly Point[];
  editable: boolean;
  onScaled: () => void;
}

/** Two picked points set the scale of a drawing that has none, and measure on one that has. */
export function ScalePanel({ id, revision, version, points, editable, onScaled }: Props) {
  const act = useAct("scale_drawing");
  const [length, setLength] = useState<number>();
  const format = useFormat();
  const { scale } = revision;
  const [from, to] = points;

  async function submit() {
    if (!from || !to || length === undefined) return;
    const reply = await act.run({ drawing: id, expected_version: version, from, to, length });
    if (!reply.ok) return;
    toast([`Scale set: ${reply.result.scale}.`, ...reply.result.warnings].join(" "));
    setLength(undefined);
    onScaled();
  }

  let prompt = scale ? "Pick two points to measure between them." : "Pick one end of a length that you know.";
  if (from) prompt = "Now pick the other end.";
  if (from && to) {
    const span = Math.hypot(to.x - from.x, to.y - from.y);
    prompt = scale
      ? `Measured: ${format.length(span * scale.metres_per_unit)}`
      : "Give the length between them.";
  }

  return (
    <Section title="Scale">
      {scale && scale.revision !== revision.number && (
        <Notice tone="warn" title={`Kept from revision ${scale.revision}`}>
          Measure one known length to check it.
        </Notice>
      )}
      <Facts
        facts={[
          ["Known length", scale && format.length(scale.length)],
          ["Given by", scale && <Author key="by" author={scale.by} />],
          ["File claims", revision.declared_unit],
        ]}
      />
      <p role="status">{scale || editable ? prompt : "This revision has no scale."}</p>
      {editable && from && to && (
        <Form act={act} onSubmit={submit} submitLabel={scale ? "Correct the scale" : "Set the scale"}>
          <LengthField label="Real length" required min={0.001} value={length} onChange={setLength} />
        </Form>
      )}
    </Section>
  );
}
