import { type ComponentProps, useState } from "react";
import { TextField } from "../ui";
import { amountText } from "./amount";

const { read, write } = amountText();

/** Shows and takes an amount with its thousands marked. Its value is the server's plain digits. */
export function MoneyField({ value, onChange, ...props }: ComponentProps<typeof TextField>) {
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      {...props}
      inputMode="decimal"
      value={typed !== undefined && read(typed) === value ? typed : write(value)}
      onChange={(text) => {
        setTyped(text);
        onChange(read(text));
      }}
    />
  );
}
