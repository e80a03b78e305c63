import { useState } from "react";
import { Field } from "../ui";
import { clock, parseClock } from "./clock";
import type { Board } from "./types";

interface ClockFieldProps {
  board: Pick<Board, "unit">;
  label: string;
  value: number | undefined;
  onChange: (value: number | undefined) => void;
  hint?: string;
  required?: boolean;
  autoFocus?: boolean;
}

/** A time on a board. The browser's own time field has no way to say "the next day". */
export function ClockField({ board, value, onChange, ...field }: ClockFieldProps) {
  const [typed, setTyped] = useState<string>();
  const slots = board.unit === "slots";
  const advice = slots
    ? "Enter a whole number."
    : "Enter a time, such as 07:30, or 01:15+1 for the next day.";
  return (
    <Field {...field}>
      {(control) => (
        <input
          {...control}
          autoComplete="off"
          placeholder={slots ? undefined : "hh:mm"}
          value={typed ?? (value === undefined ? "" : clock(board, value))}
          onChange={({ target }) => {
            const time = parseClock(board, target.value);
            target.setCustomValidity(time === undefined && target.value.trim() ? advice : "");
            setTyped(target.value);
            onChange(time);
          }}
          onBlur={() => value !== undefined && setTyped(undefined)}
        />
      )}
    </Field>
  );
}
