import type { ComponentProps } from "react";

/** Has a shape of the drawing answer to a click, Enter and Space. */
export function pressable(press: () => void): ComponentProps<"g"> {
  return {
    onClick: press,
    onKeyDown(event) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      press();
    },
  };
}

/** Makes a shape of the drawing a button. */
export function asButton(label: string, press: () => void): ComponentProps<"g"> {
  return { role: "button", tabIndex: 0, "aria-label": label, ...pressable(press) };
}
