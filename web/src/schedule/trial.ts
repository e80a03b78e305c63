import type { Api } from "../api";
import { amount, listOf, oneOf, recordOf, text } from "./draft";

const step = recordOf({ name: text, days: amount, kind: oneOf("work", "lead") });
const edit = recordOf({
  activity: listOf(text),
  kind: oneOf("shorten", "duration", "start"),
  days: amount,
  date: text,
});

/** A change as a person enters it on the What if tab. */
export const trialShape = recordOf({
  activities: listOf(text),
  placement: oneOf("before", "within"),
  notBefore: text,
  steps: listOf(step),
  edits: listOf(edit),
});

export type Trial = ReturnType<typeof trialShape>;
export type StepEntry = ReturnType<typeof step>;
export type EditEntry = ReturnType<typeof edit>;

export const blankStep = step({});
export const blankEdit = edit({});

export function newTrial(activity?: string): Trial {
  return trialShape({ activities: activity ? [activity] : [], steps: [blankStep] });
}

/** The change that a trial makes so far. What is half filled in is left out. */
export function changeOf(trial: Trial): Api.ImpactChange | undefined {
  const fragnet = fragnetOf(trial);
  const edits = editsOf(trial.edits);
  const edited = Object.values(edits).some((list) => list.length > 0);
  return fragnet || edited ? { id: "TRY", ...fragnet, ...edits } : undefined;
}

function fragnetOf({ activities, placement, notBefore, steps: entries }: Trial) {
  const steps = entries.flatMap(({ name, days, kind }) => {
    const lead = kind === "lead";
    return days ? [{ name: name || (lead ? "Lead time" : "Added work"), days, lead }] : [];
  });
  if (activities.length === 0 || steps.length === 0) return undefined;
  return { activities, placement, steps, not_before: notBefore || undefined };
}

function editsOf(entries: readonly EditEntry[]): Pick<Api.ImpactChange, "shorten" | "durations" | "starts"> {
  const edits = entries.flatMap(({ activity: [activity], ...rest }) =>
    activity ? [{ activity, ...rest }] : [],
  );
  const withDays = (kind: EditEntry["kind"]) =>
    edits.flatMap(({ activity, days, ...edit }) =>
      edit.kind === kind && days !== undefined ? [{ activity, days }] : [],
    );
  return {
    shorten: withDays("shorten"),
    durations: withDays("duration"),
    starts: edits
      .filter((edit) => edit.kind === "start" && edit.date)
      .map(({ activity, date }) => ({ activity, date })),
  };
}
