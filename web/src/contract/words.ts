import type { Api } from "../api";
import type { Format } from "../ui";

export const costKindNames: Record<Api.ContractsRate["kind"], string> = {
  labour: "Labour",
  loaded_labour: "Loaded labour",
  material: "Material",
  equipment: "Equipment",
  lump: "Lump",
};

/** "m2" becomes "m²". */
export function unitWords(unit = ""): string {
  return unit.replace(/^(m|ft)2$/, "$1²").replace(/^(m|ft)3$/, "$1³");
}

/** "$52.40 / hr", with the places of a rate that has more than two. */
export function rateWords(format: Format, { rate, unit }: { rate: string; unit?: string }): string {
  const amount = format.money(rate, { exact: true });
  return unit ? `${amount} / ${unitWords(unit)}` : amount;
}

/** A rate's code, without the description that tells it from others under the same cost code. */
export function shortCode({ code, description }: Api.ContractsRate): string {
  return code.replace(description, "").trim();
}
