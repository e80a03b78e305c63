import { useEffect, useRef, useState } from "react";
import { useProject } from "../api";
import { Field, type FieldProps } from "./Field";
import { feetAndInches, parseLength, parseNumber } from "./length";

interface AmountProps extends Omit<FieldProps<number | undefined>, "onChange"> {
  /** Gets undefined while the field is empty or unreadable. */
  onChange: (value: number | undefined) => void;
  min?: number;
  max?: number;
  unit?: string;
  placeholder?: string;
}

interface TypedAmountProps extends AmountProps {
  parse: (text: string) => number | undefined;
  show: (value: number) => string;
  unreadable: string;
  inputMode?: "decimal";
}

function TypedAmount(props: TypedAmountProps) {
  const { value, onChange, parse, show, min, max, unit } = props;
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<{ text: string; value: number | undefined }>();
  const [focused, setFocused] = useState(false);
  const stored = value === undefined ? "" : show(value);
  // What was typed stays while it is being typed, and afterwards while it still stands for the value.
  const text = typed && (focused || typed.value === value) ? typed.text : stored;

  const amount = text === stored ? value : parse(text);
  let problem = "";
  if (amount === undefined) problem = text.trim() ? props.unreadable : "";
  else if (min !== undefined && amount < min) problem = `Enter at least ${show(min)}.`;
  else if (max !== undefined && amount > max) problem = `Enter at most ${show(max)}.`;
  useEffect(() => input.current?.setCustomValidity(problem), [problem]);

  function change(next: string) {
    const parsed = parse(next);
    setTyped({ text: next, value: parsed });
    onChange(parsed);
  }

  return (
    <Field {...props} error={props.error || (focused ? undefined : problem)}>
      {(control) => (
        <div className="input-with-unit">
          <input
            {...control}
            ref={input}
            value={text}
            inputMode={props.inputMode}
            placeholder={props.placeholder}
            autoComplete="off"
            onChange={(event) => change(event.target.value)}
            onFocus={() => {
              if (typed?.value !== value) setTyped(undefined);
              setFocused(true);
            }}
            onBlur={() => setFocused(false)}
          />
          {unit && <span className="muted">{unit}</span>}
        </div>
      )}
    </Field>
  );
}

/** Hides the noise of binary fractions. */
function plain(value: number): string {
  return String(Number(value.toFixed(6)));
}

export function NumberField(props: AmountProps) {
  const inputMode = props.min !== undefined && props.min >= 0 ? "decimal" : undefined;
  return (
    <TypedAmount
      {...props}
      parse={parseNumber}
      show={plain}
      inputMode={inputMode}
      unreadable="Enter a number."
    />
  );
}

/** A length in metres, shown in the project's units. It reads "450 mm", "1.2" and `4' 6"` alike. */
export function LengthField(props: Omit<AmountProps, "unit">) {
  const imperial = useProject().units === "imperial";
  return (
    <TypedAmount
      {...props}
      unit={imperial ? undefined : "m"}
      parse={(text) => parseLength(text, imperial ? "ft" : "m")}
      show={imperial ? feetAndInches : (metres) => plain(Number(metres.toFixed(3)))}
      unreadable={`Enter a length, such as 1.2 m, 450 mm or 4' 6".`}
    />
  );
}
