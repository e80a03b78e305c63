import type { LucideIcon } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";

export interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  hint?: ReactNode;
  error?: string;
  /** For a toolbar or a table cell, where the place says what the field is. */
  hideLabel?: boolean;
  required?: boolean;
  disabled?: boolean;
  autoFocus?: boolean;
}

interface ControlProps {
  id: string;
  className: string;
  required?: boolean;
  disabled?: boolean;
  autoFocus?: boolean;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
}

interface FrameProps extends Omit<FieldProps<never>, "value" | "onChange"> {
  children: (control: ControlProps) => ReactNode;
}

/** A label, a hint and an error around any control. */
export function Field({
  label,
  hint,
  error,
  hideLabel,
  required,
  disabled,
  autoFocus,
  children,
}: FrameProps) {
  const id = useId();
  const note = error || hint;
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? "visually-hidden" : "field-label"}>
        {label}
      </label>
      {children({
        id,
        className: "input",
        required,
        disabled,
        autoFocus,
        "aria-describedby": note ? `${id}-note` : undefined,
        "aria-invalid": error ? true : undefined,
      })}
      {note && (
        <span id={`${id}-note`} className={error ? "field-error" : "field-hint"}>
          {note}
        </span>
      )}
    </div>
  );
}

type InputExtras = Pick<ComponentProps<"input">, "placeholder" | "inputMode" | "maxLength" | "autoComplete">;

interface TextFieldProps extends FieldProps<string>, InputExtras {
  type?: "text" | "search" | "email" | "url" | "tel" | "password" | "date" | "time" | "datetime-local";
  /** Makes it a text area of this many lines. */
  rows?: number;
}

/** Text, and also dates and money, which stay text so that nothing is rounded or shifted. */
export function TextField(props: TextFieldProps) {
  const { value, onChange, type, rows, placeholder, inputMode, maxLength, autoComplete = "off" } = props;
  const shared = { value, placeholder, inputMode, maxLength, autoComplete };
  return (
    <Field {...props}>
      {(control) =>
        rows ? (
          <textarea {...control} {...shared} rows={rows} onChange={(event) => onChange(event.target.value)} />
        ) : (
          <input {...control} {...shared} type={type} onChange={(event) => onChange(event.target.value)} />
        )
      }
    </Field>
  );
}

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  disabled?: boolean;
}

interface SelectProps<Value extends string> extends Omit<FieldProps<Value>, "value"> {
  value: Value | "" | undefined;
  options: readonly Option<Value>[];
  /** The label of the empty choice, whose value is "". */
  placeholder?: string;
}

/** The browser's own list, which is the best one on a phone and by keyboard. */
export function Select<Value extends string>(props: SelectProps<Value>) {
  const { value = "", onChange, options, placeholder } = props;
  const needsEmptyChoice = placeholder !== undefined || !options.some((option) => option.value === value);
  return (
    <Field {...props}>
      {(control) => (
        <select {...control} value={value} onChange={(event) => onChange(event.target.value as Value)}>
          {needsEmptyChoice && <option value="">{placeholder ?? "Choose…"}</option>}
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface CheckboxProps
  extends Pick<FieldProps<boolean>, "value" | "onChange" | "disabled" | "hideLabel" | "required"> {
  label: ReactNode;
}

export function Checkbox({ label, value, onChange, hideLabel, ...rest }: CheckboxProps) {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} {...rest} />
      <span className={hideLabel ? "visually-hidden" : undefined}>{label}</span>
    </label>
  );
}

interface SegmentedProps<Value extends string>
  extends Pick<FieldProps<Value>, "label" | "value" | "onChange"> {
  options: readonly (Option<Value> & { icon?: LucideIcon })[];
}

/** A choice among a few, all in view: a drawing's tool, a chart's period. */
export function Segmented<Value extends string>({ label, value, onChange, options }: SegmentedProps<Value>) {
  const name = useId();
  return (
    <fieldset className="segmented" aria-label={label}>
      {options.map(({ icon: Icon, ...option }) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            disabled={option.disabled}
            onChange={() => onChange(option.value)}
          />
          {Icon && <Icon />}
          {option.label}
        </label>
      ))}
    </fieldset>
  );
}

/** Fields side by side, wrapping when there is no room. */
export function FieldRow({ children }: { children: ReactNode }) {
  return <div className="field-row">{children}</div>;
}
