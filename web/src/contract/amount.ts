/** An amount as people write it, with their language's separators, and as the server takes it. */
export function amountText(language?: string) {
  const format = new Intl.NumberFormat(language, { numberingSystem: "latn", maximumFractionDigits: 8 });
  const write = (plain: string) =>
    /^-?\d+(\.\d+)?$/.test(plain) ? format.format(plain as Intl.StringNumericLiteral) : plain;
  const point = format.formatToParts(0.5).find(({ type }) => type === "decimal")?.value ?? ".";
  const spaced = (text: string) => text.replace(/\s/g, " ");

  /** Separators are dropped only where they stand as the language puts them. The server refuses the rest. */
  function read(typed: string): string {
    const text = typed.trim();
    const [whole = "", fraction, ...more] = text.replace("−", "-").split(point);
    const digits = whole.replace(/[^\d-]/g, "");
    const wellGrouped = whole === digits || spaced(whole) === spaced(write(digits)).replace("−", "-");
    if (!wellGrouped || more.length > 0) return text;
    return fraction === undefined ? digits : `${digits}.${fraction}`;
  }
  return { read, write };
}
