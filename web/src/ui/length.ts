const metresPerInch = 0.0254;

const metresPer = new Map([
  ["mm", 0.001],
  ["cm", 0.01],
  ["m", 1],
  ["in", metresPerInch],
  ["ft", 12 * metresPerInch],
]);

/** Reads "1.5" and "1,5". "1,500" has two readings and so gets none. */
export function parseNumber(text: string): number | undefined {
  const typed = text.trim().replace("−", "-");
  if (/^-?[1-9]\d{0,2},\d{3}$/.test(typed) || !/^-?(\d+[.,]?\d*|[.,]\d+)$/.test(typed)) return undefined;
  return Number(typed.replace(",", "."));
}

const feetAndInchesPattern =
  /^(-)?(?:(\d+(?:\.\d+)?) ?ft)?[ -]*(?:(\d+(?:\.\d+)?)(?![\d/]))?[ -]*(?:(\d+)\/([1-9]\d*))? ?(in)?$/;

/** Reads a length as people write it, giving metres. A bare number is in the `bare` unit. */
export function parseLength(text: string, bare: "m" | "ft"): number | undefined {
  const typed = text
    .trim()
    .toLowerCase()
    .replace("−", "-")
    .replace(/["″”]|''|inch(es)?/g, "in")
    .replace(/['′’]|feet|foot/g, "ft")
    .replace(/\s+/g, " ");

  const [, digits = "", unit = bare] = /^([-\d.,]+) ?([a-z]+)?$/.exec(typed) ?? [];
  const amount = parseNumber(digits);
  const scale = metresPer.get(unit);
  if (amount !== undefined && scale !== undefined) return Number((amount * scale).toFixed(6));

  const [, minus, feet, inches, over, under, inchMark] = feetAndInchesPattern.exec(typed) ?? [];
  if (!feet && !(inchMark && (inches || over))) return undefined;
  const total = Number(feet ?? 0) * 12 + Number(inches ?? 0) + Number(over ?? 0) / Number(under ?? 1);
  return Number(((minus ? -total : total) * metresPerInch).toFixed(6));
}

const eighthsAsFractions = ["", "1/8", "1/4", "3/8", "1/2", "5/8", "3/4", "7/8"];

/** Writes metres as a drawing would, to the nearest eighth of an inch: 4′-6 1/2″. */
export function feetAndInches(metres: number): string {
  const eighths = Math.round((Math.abs(metres) / metresPerInch) * 8);
  const feet = Math.floor(eighths / 96);
  const whole = Math.floor((eighths % 96) / 8);
  const fraction = eighthsAsFractions[eighths % 8];
  const inches = fraction && whole === 0 && feet === 0 ? fraction : `${whole} ${fraction}`.trim();
  return `${metres < 0 && eighths > 0 ? "-" : ""}${feet > 0 ? `${feet}′-` : ""}${inches}″`;
}
