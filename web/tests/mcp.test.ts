// The decision loop through the official TypeScript MCP client, which shares no code with the server.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, onTestFinished, test } from "vitest";
import type { ActionName, Input, Reply, Result } from "../src/api/client";
import { accepted, binary, Server } from "./harness/server";

const transports = {
  "Streamable HTTP": (url: string, token: string) =>
    new StreamableHTTPClientTransport(new URL("/mcp?workspace=decisions", url), {
      requestInit: { headers: { Authorization: `Bearer ${token}` } },
    }),
  stdio: (url: string, token: string) =>
    new StdioClientTransport({
      command: binary(),
      args: ["mcp", "--url", url],
      env: { HOLDPOINT_TOKEN: token },
    }),
};

test.each(Object.entries(transports))("the decision loop runs over %s", async (_, transport) => {
  const server = await Server.start();
  const client = new Client({ name: "test", version: "1" });
  onTestFinished(async () => {
    await client.close();
    await server.stop();
  });
  await client.connect(transport(server.url, await server.token()));
  const person = await server.person();

  async function attempt<Name extends ActionName>(name: Name, input: Input<Name>) {
    const answer = await client.callTool({ name, arguments: input });
    return answer.structuredContent as Reply<Result<Name>>;
  }
  const call = async <Name extends ActionName>(name: Name, input: Input<Name>) =>
    accepted(name, await attempt(name, input));
  const decision = "DEC-001";
  const now = async () => ({
    decision,
    expected_version: (await call("get_decision_context", { decision })).version ?? 0,
  });

  const names = (await client.listTools()).tools.map(({ name }) => name);
  expect(names).toContain("draft_change_order");
  expect(names).not.toContain("approve_decision");
  expect(JSON.stringify(await client.getPrompt({ name: "decisions" }))).toContain("suggest_routes");
  expect(await attempt("draft_change_order", await now())).toMatchObject({
    refusal: { code: "wrong_phase", next: expect.stringContaining("suggest_routes") },
  });

  const { routes } = (await call("suggest_routes", { decision, limit: 2 })).result;
  const options = routes.map(({ title, points }) => ({
    title,
    route: points,
    rationale: "It clears the beam.",
  }));
  await call("evaluate_resolution_options", { ...(await now()), options });
  await person.call("select_option", { ...(await now()), option: "A" });
  await call("simulate_project_impact", await now());
  const { digest } = (
    await call("prepare_change_decision", { ...(await now()), summary: "Drop under the beam." })
  ).result;
  await person.call("approve_decision", { ...(await now()), digest });
  expect((await call("draft_change_order", await now())).result.change_order.status).toBe("draft");
});
