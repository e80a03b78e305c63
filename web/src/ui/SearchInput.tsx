import { useContext, useEffect, useEffectEvent } from "react";
import { ComboBoxStateContext, Input } from "react-aria-components";

/** A combo box's input. It opens the list for a click or the person's own typing, and closes it when a choice clears the text. */
export function SearchInput({ text, placeholder }: { text: string; placeholder: string }) {
  const state = useContext(ComboBoxStateContext);
  const open = () => state?.open(null, "input");
  const close = useEffectEvent(() => state?.setOpen(false));
  useEffect(() => {
    if (text === "") close();
  }, [text]);
  return <Input className="input" placeholder={placeholder} onInput={open} onClick={open} />;
}
