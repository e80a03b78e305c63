import type { Script, ScriptContext } from "../agent/script";

const decision = "DEC-001";

export async function now({ read }: ScriptContext) {
  return { decision, expected_version: (await read("get_decision_context", { decision })).version };
}

function suggested({ result }: ScriptContext, place: number) {
  return result("suggest_routes").routes[place]?.points ?? [];
}

/** The first three routes that the server found, as an agent would put them. */
export async function options(context: ScriptContext) {
  const drafts = context.result("suggest_routes").routes.slice(0, 3);
  return {
    ...(await now(context)),
    options: drafts.map(({ title, points }, place) => ({
      title,
      route: points,
      rationale:
        place === 0
          ? "The shortest way past the beam, with the least new metal."
          : "Keeps the duct at its height, clear of the ceiling.",
      assumptions: ["The ceiling is still open."],
      risks: [
        place === 0
          ? "Leaves little room above the ceiling tiles."
          : "Takes space that other trades may want.",
      ],
      risk: place === 0 ? ("medium" as const) : ("low" as const),
      confidence: 0.8,
    })),
  };
}

export async function approval({ read }: ScriptContext) {
  const { result } = await read("get_decision_context", { decision, detail: "full" });
  return { proposal: result.proposal, digest: result.full?.proposal?.digest ?? "" };
}

/** A square of 0.6 m over the clash, where the first route passes. */
async function constraint(context: ScriptContext) {
  const [x = 0, y = 0] = context.result("get_decision_context").point ?? [];
  const polygon = [-0.3, 0.3].flatMap((dx) => [-dx, dx].map((dy): [number, number] => [x + dx, y + dy]));
  return {
    ...(await now(context)),
    label: "Cable tray to come",
    reason: "The electrician needs this space.",
    polygon,
  };
}

const reroute: Script = {
  id: "reroute",
  title: "Reroute a duct around a beam",
  summary: "From a clash to a change order. You draw a constraint, select and approve.",
  item: decision,
  steps: [
    { say: "The agent reads the issue.", tool: "get_decision_context", input: { decision } },
    { say: "It has the server search for routes that pass.", tool: "suggest_routes", input: { decision } },
    {
      say: "It offers three. The server checks, prices and schedules each.",
      tool: "evaluate_resolution_options",
      input: options,
    },
    {
      say: "You know something that the model does not. Draw a rectangle over the clash, where option A runs.",
      person: "draw_constraint",
      input: constraint,
    },
    { say: "The agent reads your constraint.", tool: "get_user_constraints", input: { decision } },
    {
      say: "It tries to keep its route. The server refuses, and offers one that passes.",
      tool: "revise_resolution_option",
      refused: "rule_broken",
      input: async (context) => ({
        ...(await now(context)),
        option: "A",
        route: suggested(context, 0),
      }),
    },
    { say: "It takes the server’s fix.", fix: true },
    {
      say: "Only a person selects. Choose an option.",
      person: "select_option",
      input: async (context) => ({ ...(await now(context)), option: "A" }),
    },
    { say: "The server runs it through the schedule.", tool: "simulate_project_impact", input: now },
    {
      say: "The agent puts it before you, bound to its evidence.",
      tool: "prepare_change_decision",
      input: async (context) => ({
        ...(await now(context)),
        summary: "Reroute D22 clear of B14 and of the space kept for the tray.",
      }),
    },
    { say: "No tool can approve. Read it, and press Approve.", person: "approve_proposal", input: approval },
    { say: "Only now is draft_change_order a tool.", tool: "draft_change_order", input: now },
    { say: "The change order is ready to print and issue, and its work is in the forecast." },
  ],
};

export default [reroute];
