// A draft is what a person has entered and not sent. It is kept in the URL as JSON, so it survives
// a reload and can be sent to a colleague. A URL can hold anything, so it is read through a shape.
import { useMemo } from "react";
import { useSelection } from "../api";

/** Makes a value of one type from anything, putting a blank for what does not fit. */
export type Shape<Value> = (given: unknown) => Value;

export const text: Shape<string> = (given) => (typeof given === "string" ? given : "");
export const flag: Shape<boolean> = (given) => given === true;
export const amount: Shape<number | undefined> = (given) => (typeof given === "number" ? given : undefined);

/** One of the choices, or else the first. */
export function oneOf<const Choice extends string>(usual: Choice, ...others: Choice[]): Shape<Choice> {
  return (given) => others.find((choice) => choice === given) ?? usual;
}

export function listOf<Entry>(entry: Shape<Entry>): Shape<Entry[]> {
  return (given) => (Array.isArray(given) ? given.map(entry) : []);
}

export function recordOf<Value>(fields: { [Name in keyof Value]: Shape<Value[Name]> }): Shape<Value> {
  return (given) => {
    const found = new Map(Object.entries(given ?? {}));
    const shapes: [string, Shape<unknown>][] = Object.entries(fields);
    return Object.fromEntries(shapes.map(([name, shape]) => [name, shape(found.get(name))])) as Value;
  };
}

/** The draft that some JSON holds, if it is JSON at all. */
export function readDraft<Draft>(json: string | undefined, shape: Shape<Draft>): Draft | undefined {
  try {
    return json ? shape(JSON.parse(json)) : undefined;
  } catch {
    return undefined;
  }
}

/** Blanks are left out, since the shape puts them back. */
export function writeDraft(draft: unknown): string | undefined {
  const blank = (value: unknown) =>
    value === "" || value === false || (Array.isArray(value) && !value.length);
  return JSON.stringify(draft, (_, value) => (blank(value) ? undefined : value));
}

export function useDraft<Draft>(
  key: string,
  shape: Shape<Draft>,
): [Draft | undefined, (draft: Draft | undefined) => void] {
  const [json, select] = useSelection(key);
  const draft = useMemo(() => readDraft(json, shape), [json, shape]);
  return [draft, (next) => select(writeDraft(next))];
}
