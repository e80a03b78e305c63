import { useState } from "react";
import { type Api, type Input, useAct } from "../api";
import {
  FieldRow,
  FileDrop,
  FormDialog,
  humanize,
  Notice,
  ReasonDialog,
  Select,
  TextField,
  useFields,
  useFormat,
} from "../ui";
import { timeWords } from "./words";

type Answer = Input<"answer_paper">;

interface Props {
  paper: Api.PaperView;
  version: number;
  onClose: () => void;
}

export function AnswerDialog({ paper, version, onClose }: Props) {
  const format = useFormat();
  const answer = useAct("answer_paper");
  const outcomes = (paper.possible_answers ?? []) as Answer["outcome"][];
  const holders = (paper.held_by ?? []) as NonNullable<Answer["party"]>[];
  const [file, setFile] = useState<{ file: string; name: string }>();
  const fields = useFields({
    outcome: outcomes[0] ?? "answered",
    party: holders[0] ?? "owner",
    for: "",
    text: "",
    day: format.today(),
  });
  const { outcome, party, text, day } = fields.values;
  const recording = !paper.yours;
  const signing = outcome === "signed";
  const dated = recording || outcome === "served";

  function submit() {
    const recorded = recording ? { party, for: fields.values.for } : {};
    return answer.run({
      paper: paper.id,
      expected_version: version,
      outcome,
      text,
      day: dated ? day : undefined,
      file: file?.file,
      ...recorded,
    });
  }

  return (
    <FormDialog
      title={`${paper.number}: ${paper.title}`}
      submitLabel={signing && !recording ? "Sign" : "Record"}
      act={answer}
      onClose={onClose}
      onSubmit={submit}
    >
      <FieldRow>
        <Select
          label="Outcome"
          autoFocus
          options={outcomes.map((value) => ({ value, label: humanize(value) }))}
          {...fields.bind("outcome")}
        />
        {recording && (
          <Select
            label="Party"
            options={holders.map((value) => ({ value, label: humanize(value) }))}
            {...fields.bind("party")}
          />
        )}
        {dated && <TextField label="Day" type="date" required {...fields.bind("day")} />}
      </FieldRow>
      {signing && (
        <Notice
          title={`${format.money(paper.amount, { signed: true })}. Time: ${timeWords(paper.days).toLowerCase()}.`}
        >
          The last signature makes it part of the contract. It cannot then be changed.
        </Notice>
      )}
      {recording && (
        <TextField
          label="Given by"
          hint="Their name and capacity."
          required
          maxLength={150}
          {...fields.bind("for")}
        />
      )}
      <TextField
        label={outcome === "served" ? "How and on whom it was served" : signing ? "Note" : "Answer or reason"}
        rows={4}
        maxLength={8000}
        {...fields.bind("text")}
      />
      {(recording || !signing) && (
        <FileDrop label={signing ? "The signed copy" : "A file"} hint={file?.name} onUploaded={setFile} />
      )}
    </FormDialog>
  );
}

export function VoidDialog({ paper, version, onClose }: Props) {
  const act = useAct("void_paper");
  return (
    <ReasonDialog
      title={paper.issued ? `Void ${paper.number}` : "Void the draft"}
      submitLabel="Void"
      hint={paper.issued ? "It keeps its number and stays on the trail." : "A draft has used no number."}
      danger
      act={act}
      onClose={onClose}
      onSubmit={(reason) => act.run({ paper: paper.id, expected_version: version, reason })}
    />
  );
}
