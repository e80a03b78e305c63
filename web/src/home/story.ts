import type { Script, ScriptContext, Step } from "../agent/script";
import { approval, now, options } from "../decisions/scripts";

const decision = "DEC-001";
const ducts = "WP-011";
const unit = "VAV-4-02";

const day = (date: string) =>
  new Date(`${date.slice(0, 10)}T12:00`).toLocaleDateString("en", { month: "long", day: "numeric" });

async function ductWork({ read }: ScriptContext) {
  return { package: ducts, expected_version: (await read("get_package", { package: ducts })).version };
}

async function release(context: ScriptContext) {
  return { ...(await ductWork(context)), reason: "The new route is approved." };
}

async function theUnit({ read }: ScriptContext) {
  return (await read("get_asset_page", { asset: unit })).result;
}

const clashHoldsWork: readonly Step[] = [
  {
    say: "It starts in the models: on Level 4, supply duct D22 runs through beam B14.",
    open: async ({ read }) => {
      const { groups } = (await read("list_clashes", { text: "D22" })).result;
      return { page: "models", item: groups[0]?.clashes[0]?.id };
    },
  },
  {
    say: `The clash has opened ${decision}, and an open decision holds the work that it touches.`,
    open: { page: "lookahead", item: ducts },
  },
  {
    say: "The agent asks to release the duct installation. The server refuses, and names the decision.",
    tool: "propose_release",
    refused: "rule_broken",
    input: async (context) => ({ ...(await ductWork(context)), reason: "The crew is on site." }),
  },
];

const decisionMovesForecast: readonly Step[] = [
  { say: "So the agent turns to the decision.", open: { page: "decisions", item: decision } },
  { say: "It has the server search for routes that pass.", tool: "suggest_routes", input: { decision } },
  {
    say: "It offers three. The server checks, prices and schedules each.",
    tool: "evaluate_resolution_options",
    input: options,
  },
  {
    say: "Only a person selects. Choose an option.",
    person: "select_option",
    input: async (context) => ({ ...(await now(context)), option: "A" }),
  },
  { say: "The server runs it through the schedule.", tool: "simulate_project_impact", input: now },
  {
    say: "The agent puts it before you, bound to its evidence.",
    tool: "prepare_change_decision",
    input: async (context) => ({ ...(await now(context)), summary: "Reroute D22 clear of B14." }),
  },
  { say: "No tool can approve. Read it, and press Approve.", person: "approve_proposal", input: approval },
  { say: "The agent drafts the change order.", tool: "draft_change_order", input: now },
  {
    say: async ({ read }) => {
      const { activity } = (await read("explain_date", { activity: "A4110" })).result;
      return `The approved work is in the forecast. The duct installation now ends on ${day(activity.finish)}.`;
    },
    open: { page: "schedule", selection: { activity: "A4110" } },
  },
];

const releaseBooksDelivery: readonly Step[] = [
  { say: "The approval has lifted the hold on the package.", open: { page: "lookahead", item: ducts } },
  { say: "The agent asks for the release again.", tool: "propose_release", input: release },
  {
    say: "Read the evidence, then press Approve.",
    person: "approve_proposal",
    input: ({ result }) => ({
      proposal: result("propose_release").proposal,
      digest: result("propose_release").digest,
    }),
  },
  {
    say: "The agent applies the release.",
    tool: "apply_package_change",
    input: ({ result }) => ({ proposal: result("propose_release").proposal }),
  },
  {
    say: "The release has booked the duct fittings on the board for the day that they are promised.",
    open: async ({ read }) => {
      const [shift] = (await read("list_related", { package: ducts, kinds: ["shift"] })).result.entries;
      if (!shift) throw new Error(`No board carries a delivery for ${ducts}.`);
      return { page: "logistics", item: shift.id, selection: shift.selection };
    },
  },
];

const spaceIsHandedOver: readonly Step[] = [
  { say: "Suppose that the ducts are in.", open: { page: "lookahead", item: ducts } },
  {
    say: "Only a person accepts work. Accept it, under More.",
    person: "accept_work",
    input: { package: ducts },
  },
  {
    say: "The finished office that D22 serves is a space of the architect’s model.",
    open: async (context) => {
      const element = (await theUnit(context)).place?.guid;
      const [space] = (await context.read("list_related", { element, kinds: ["room"] })).result.entries;
      return { page: "rooms", selection: space?.selection };
    },
  },
  {
    say: "The agent opens it as a room.",
    tool: "create_room_plan",
    input: { space: "Open office south" },
  },
  {
    say: `It has the model’s walls, doors and windows, ready to furnish. ${unit} hangs over its ceiling.`,
    open: ({ result }) => ({ page: "rooms", item: result("create_room_plan").room }),
  },
  {
    say: "The same model has made that unit an asset.",
    open: async (context) => ({ page: "assets", item: (await theUnit(context)).id }),
  },
  {
    say: "Years on, an operator’s agent can still read why the duct that feeds it takes a detour.",
    tool: "read_asset_context",
    input: { asset: unit },
  },
  {
    say: ({ result }) =>
      `The asset remembers ${result("read_asset_context").decisions?.join("; ")}. Every link on the way leads back, too.`,
  },
];

/** One duct's way through every workspace. */
export const story: Script = {
  id: "one-duct",
  title: "Follow one duct through every workspace",
  summary: "A clash, its decision, the work that it held, a delivery, a room and an asset.",
  steps: [...clashHoldsWork, ...decisionMovesForecast, ...releaseBooksDelivery, ...spaceIsHandedOver],
};
