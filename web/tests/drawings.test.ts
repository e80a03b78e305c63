import { expect, test } from "vitest";
import { startDemo } from "./harness";

const demo = startDemo();

/** A square room of 240 units about the middle of the view, in a file that claims millimetres. */
const room = `0 SECTION 2 HEADER 9 $INSUNITS 70 4 0 ENDSEC 0 SECTION 2 ENTITIES
  0 LWPOLYLINE 8 Walls 70 1 10 0 20 0 10 240 20 0 10 240 20 240 10 0 20 240 0 ENDSEC 0 EOF`;

test("a person imports a DXF, scales it by two corners and measures on it", async () => {
  const tab = await demo.open("drawings", { as: "manager" });
  const { page } = tab;
  await page.getByLabel("Import a drawing").setInputFiles({
    name: "Plant room.dxf",
    mimeType: "application/dxf",
    buffer: Buffer.from(room.split(/\s+/).join("\n")),
  });
  const surface = page.getByRole("application", { name: "Drawing of Plant room" });
  await page.getByText("No scale yet").waitFor();
  const box = await surface.boundingBox();
  if (!box) throw new Error("The drawing is not on the page.");
  // Each click misses its corner by a few pixels, and must snap to it.
  const half = Math.min(box.width, box.height) / 2 - 36 - 3;
  const pick = (right: number, down: number) =>
    surface.click({ position: { x: box.width / 2 + right * half, y: box.height / 2 + down * half } });

  await pick(-1, -1);
  await pick(1, -1);
  await page.getByLabel("Real length").fill("20'");
  await page.getByRole("button", { name: "Set the scale" }).click();
  await page.getByText("drawn in inches", { exact: true }).waitFor();
  await pick(-1, 1);
  await pick(1, -1);
  await page.getByText(/Measured: 8\.62/).waitFor();

  const { result } = await tab.call("get_drawing");
  expect(result.width).toBeCloseTo(6.096, 6);
  expect(await tab.axe()).toEqual([]);
});
