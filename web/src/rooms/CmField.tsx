import { useContext } from "react";
import { LengthField, NumberField } from "../ui";
import { Imperial } from "./words";

interface Props {
  label: string;
  value: number | undefined;
  onChange: (cm: number | undefined) => void;
  min?: number;
  required?: boolean;
  hideLabel?: boolean;
}

/** A length held in centimetres, and typed in those or in feet and inches. */
export function CmField({ value, onChange, min, ...rest }: Props) {
  if (!useContext(Imperial))
    return <NumberField {...rest} unit="cm" min={min} value={value} onChange={onChange} />;
  const metres = (cm: number | undefined) => (cm === undefined ? undefined : cm / 100);
  return (
    <LengthField
      {...rest}
      min={metres(min)}
      value={metres(value)}
      onChange={(typed) => onChange(typed === undefined ? undefined : Math.round(typed * 1e4) / 100)}
    />
  );
}
