import { expect, test } from "vitest";
import { amountText } from "./amount";

test.each([
  ["en-US", "18,450,000.50", "18450000.50"],
  ["en-US", "-1,487.48", "-1487.48"],
  ["en-US", " 26000 ", "26000"],
  ["en-US", "", ""],
  ["en-US", "46,80", "46,80"],
  ["en-US", "12k", "12k"],
  ["en-US", "1.200,50", "1.200,50"],
  ["en-IN", "1,84,50,000", "18450000"],
  ["de-DE", "18.450.000,50", "18450000.50"],
  ["de-DE", "46.80", "46.80"],
  ["fr-FR", "18 450 000,5", "18450000.5"],
])("in %s, %j is sent as %j", (language, typed, sent) => {
  expect(amountText(language).read(typed)).toBe(sent);
});

test.each(["en-US", "de-DE", "de-CH", "fr-FR", "sv-SE", "es-ES"])(
  "%s reads back what it writes",
  (language) => {
    const { read, write } = amountText(language);
    for (const amount of ["0", "1850", "-212340.18", "999999999999999.99"])
      expect(read(write(amount))).toBe(amount);
  },
);
