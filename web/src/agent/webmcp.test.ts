// A stand-in host shows what Chromium cannot: a host that limits changes. tests/webmcp.test.ts uses the real one.
import { expect, test } from "vitest";
import { type ModelContext, ToolList } from "./webmcp";

const run = async () => ({});
const tools = (...names: string[]) => names.map((name) => ({ name, description: "Does it." }));

function limitedHost() {
  const offered = new Set<string>();
  const registrations: string[] = [];
  const context: ModelContext = {
    async registerTool({ name }, { signal }) {
      if (offered.has(name) || name.includes(" ")) throw new Error(`cannot register ${name}`);
      offered.add(name);
      registrations.push(name);
      signal.addEventListener("abort", () => offered.delete(name));
    },
  };
  return { list: new ToolList(context), offered, registrations };
}

test("a change touches only the tools that differ", async () => {
  const { list, offered, registrations } = limitedHost();
  await list.replace(tools("read", "evaluate", "revise"), run);
  await list.replace([...tools("read", "draft"), { name: "revise", description: "Reworded." }], run);
  expect([...offered].sort()).toEqual(["draft", "read", "revise"]);
  expect(registrations).toEqual(["read", "evaluate", "revise", "draft", "revise"]);
});

test("one failed registration withdraws every tool, and the next list starts clean", async () => {
  const { list, offered } = limitedHost();
  await list.replace(tools("read"), run);
  await expect(list.replace(tools("read", "bad name", "draft"), run)).rejects.toThrow("bad name");
  expect([...offered]).toEqual([]);
  await list.replace(tools("read", "draft"), run);
  expect([...offered]).toEqual(["read", "draft"]);
});

test("a limited host gets ten changes and keeps the tenth list; repeats are not changes", async () => {
  const { list, offered } = limitedHost();
  for (let change = 1; change <= 10; change++) {
    expect(await list.replace(tools(`tool_${change}`), run)).toBe(true);
    expect(await list.replace(tools(`tool_${change}`), run)).toBe(true);
  }
  expect(await list.replace(tools("tool_11"), run)).toBe(false);
  expect([...offered]).toEqual(["tool_10"]);
});

test("tools that are withdrawn during a change do not come back", async () => {
  const { list, offered } = limitedHost();
  await list.replace(tools("read"), run);
  const change = list.replace([{ name: "read", description: "Reworded." }], run);
  list.withdraw();
  await change;
  expect([...offered]).toEqual([]);
});
