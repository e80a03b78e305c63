import { useState } from "react";
import { type Result, useAct, useMay, useRead } from "../api";
import {
  Button,
  Checkbox,
  FormDialog,
  Notice,
  NumberField,
  plural,
  ReasonDialog,
  TextField,
  useFields,
  useFormat,
} from "../ui";

type Draft = Result<"get_lookahead_draft">;

function Review({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const review = useAct("review_lookahead");
  const fields = useFields({ minutes: undefined as number | undefined, missed: "", wrong: [] as string[] });
  const { minutes = 0, missed, wrong } = fields.values;
  const judge = (key: string, holds: boolean) =>
    fields.set({ wrong: holds ? wrong.filter((other) => other !== key) : [...wrong, key] });
  const submit = () =>
    review.run({
      lookahead_draft: draft.id,
      expected_version: draft.version,
      minutes,
      false_blocks: wrong,
      missed: missed.split("\n"),
    });
  return (
    <FormDialog
      title={`Review ${draft.id}`}
      submitLabel="Save review"
      wide
      act={review}
      onClose={onClose}
      onSubmit={submit}
    >
      <p className="muted">
        Untick any block that does not really block. This feeds the measures, and clears nothing.
      </p>
      <div className="stack tight">
        {draft.blocks?.map(({ key, detail, packages }) => (
          <Checkbox
            key={key}
            value={!wrong.includes(key)}
            onChange={(holds) => judge(key, holds)}
            label={
              <>
                {detail}{" "}
                <span className="muted">
                  ({packages.length > 3 ? plural(packages.length, "package") : packages.join(", ")})
                </span>
              </>
            }
          />
        ))}
      </div>
      <TextField
        label="Blocking constraints that it missed"
        hint="One to a line."
        rows={3}
        {...fields.bind("missed")}
      />
      <NumberField
        label="Minutes spent preparing this lookahead"
        min={1}
        required
        {...fields.bind("minutes")}
      />
    </FormDialog>
  );
}

function NewDraft({ onClose }: { onClose: () => void }) {
  const draft = useAct("draft_lookahead");
  return (
    <ReasonDialog
      title="Draft this week’s lookahead"
      submitLabel="Save draft"
      label="What needs attention"
      hint="Today’s verdicts are kept with it, to compare with what is later promised."
      act={draft}
      onClose={onClose}
      onSubmit={(summary) => draft.run({ summary })}
    />
  );
}

/** The latest drafted lookahead, until the superintendent has reviewed it. */
export function DraftStrip() {
  const draft = useRead("get_lookahead_draft", { detail: true }).data;
  const [open, setOpen] = useState(false);
  const format = useFormat();
  const may = useMay();
  if (!draft) return null;
  if (!draft.id || draft.review) {
    return (
      <div className="row muted small">
        {draft.id
          ? `${draft.id} of ${format.date(draft.at)} has been reviewed.`
          : "No lookahead has been drafted yet."}
        {may("draft_lookahead") && (
          <Button small onClick={() => setOpen(true)}>
            Draft this week’s
          </Button>
        )}
        {open && <NewDraft onClose={() => setOpen(false)} />}
      </div>
    );
  }
  return (
    <Notice tone={draft.by?.agent ? "agent" : "neutral"}>
      <div className="lookahead-draft">
        <p>
          <strong>
            {draft.by?.agent ? "Drafted by an agent" : `Drafted by ${draft.by?.name}`}, {format.day(draft.at)}
            :
          </strong>{" "}
          <q>{draft.summary}</q>
        </p>
        {may("review_lookahead") && (
          <Button small onClick={() => setOpen(true)}>
            Review draft
          </Button>
        )}
      </div>
      {open && <Review draft={draft} onClose={() => setOpen(false)} />}
    </Notice>
  );
}
