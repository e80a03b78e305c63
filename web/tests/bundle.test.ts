import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

const html = readFileSync("dist/index.html", "utf8");
const firstFiles = [...html.matchAll(/"(\/assets\/[^"]+)"/g)].map(([, file]) => readFileSync(`dist${file}`));

test("the first page's scripts and styles are under 250 kB gzipped", () => {
  expect(firstFiles.length).toBeGreaterThanOrEqual(2);
  expect(firstFiles.reduce((total, file) => total + gzipSync(file).length, 0)).toBeLessThan(250_000);
});

test("three.js waits until a page needs it", () => {
  expect(firstFiles.filter((file) => file.includes("WebGLRenderer"))).toHaveLength(0);
});

test("the page has no inline script or style, which the content policy would block", () => {
  expect(html).not.toMatch(/<script(?![^>]* src=)|<style| on\w+=| style=/);
});
