// Browsers claim to be each other, so the more particular names come first.
const browsers = {
  Edg: "Edge",
  OPR: "Opera",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  CriOS: "Chrome",
  Chrome: "Chrome",
  Safari: "Safari",
};
const systems = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  Windows: "Windows",
  Macintosh: "macOS",
  CrOS: "ChromeOS",
  Linux: "Linux",
};

/** A User-Agent header in a few words, such as "Edge on Windows". */
export function browserName(userAgent: string): string {
  const [browser, system] = [browsers, systems].map(
    (names) => Object.entries(names).find(([mark]) => userAgent.includes(mark))?.[1],
  );
  if (!browser) return userAgent.slice(0, 40) || "An unknown program";
  return system ? `${browser} on ${system}` : browser;
}
