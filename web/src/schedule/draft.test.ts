import { expect, test } from "vitest";
import { amount, flag, listOf, oneOf, readDraft, recordOf, text, writeDraft } from "./draft";

const step = recordOf({ name: text, days: amount, kind: oneOf("work", "lead") });
const shape = recordOf({ steps: listOf(step), codes: listOf(text), searched: flag });

test("a draft comes back as it was, blanks and zeros too", () => {
  const draft = { steps: [{ name: "", days: 0, kind: "lead" }], codes: [], searched: false };
  expect(readDraft(writeDraft(draft), shape)).toEqual(draft);
});

test("a mistyped address gives blanks, or no draft", () => {
  expect(readDraft('{"steps":[null,{"name":7,"days":"2","kind":"x"}],"codes":"A1"}', shape)).toEqual({
    steps: [
      { name: "", kind: "work" },
      { name: "", kind: "work" },
    ],
    codes: [],
    searched: false,
  });
  expect(readDraft('{"steps":[', shape)).toBeUndefined();
});
