import type { Script, ScriptContext } from "../agent/script";

const incident = { case: "CASE-001" };

const caseNow = async ({ read }: ScriptContext) => ({
  ...incident,
  expected_version: (await read("read_case_context", incident)).version,
});

const assetOf = ({ result }: ScriptContext) => result("read_case_context").asset.id;

const assetNow = async (context: ScriptContext) => ({
  asset: assetOf(context),
  expected_version: (await context.read("read_asset_context", { asset: assetOf(context) })).version,
});

const proposal = ({ result }: ScriptContext) => ({ proposal: result("request_sensitive_action").proposal });

const coldRoom: Script = {
  id: "cold-room",
  title: "Work a cold room’s failure",
  summary: "From readings out of limits to a work order that you approve.",
  item: incident.case,
  steps: [
    {
      say: "The hotel’s cold room is warming. The agent reads the case.",
      tool: "read_case_context",
      input: incident,
    },
    {
      say: "It selects the noisy condenser fan. That gives it two more tools, for this component alone.",
      tool: "select_case_component",
      input: { ...incident, component: "condenser_fan" },
    },
    { say: "It reads the fan’s state and its current.", tool: "read_selected_component", input: incident },
    {
      say: "Its observation appears under the diagram, marked as prepared.",
      tool: "prepare_component_diagnostic",
      input: {
        ...incident,
        observation:
          "The fan’s current dropped twice while the room warmed, which fits a motor that stalls. Check its bearing and capacitor.",
      },
    },
    {
      say: "Clearing the selection withdraws the two tools.",
      tool: "clear_case_component_selection",
      input: incident,
    },
    {
      say: "It drafts a work plan, for you to edit, keep or discard.",
      tool: "create_work_plan",
      input: async (context) => ({
        ...(await caseNow(context)),
        steps: [
          "Move perishable stock to the reserve cooler.",
          "Lock out the condensing unit.",
          "Check the condenser fan’s bearing and capacitor, and replace what has failed.",
          "Restore power, and watch the room return below 5 °C.",
        ],
      }),
    },
    {
      say: "It drafts an update for the kitchen. Nothing is sent.",
      tool: "prepare_customer_update",
      input: async (context) => ({
        ...(await caseNow(context)),
        message:
          "Cold room CR-02 is at 8 °C, and we suspect its condenser fan. Please keep the door shut and move perishable stock to the reserve cooler.",
      }),
    },
    {
      say: "Sending a technician costs money, so the agent can only propose it.",
      tool: "request_sensitive_action",
      input: async (context) => ({
        ...(await caseNow(context)),
        action: "dispatch_technician",
        component: "condenser_fan",
        reason: "The room is 3 °C over its limit and still warming.",
      }),
    },
    {
      say: "It tries to apply its own proposal, and the server refuses.",
      tool: "apply_approved_action",
      refused: "approval_required",
      input: proposal,
    },
    {
      say: "Read what would change, then press Approve.",
      person: "approve_proposal",
      input: (context) => ({
        ...proposal(context),
        digest: context.result("request_sensitive_action").digest,
      }),
    },
    {
      say: "Now it applies the action, and a numbered work order opens.",
      tool: "apply_approved_action",
      input: proposal,
    },
    {
      say: "An approval is used once. A repeat is refused.",
      tool: "apply_approved_action",
      refused: "already_applied",
      input: proposal,
    },
    {
      say: "On the asset’s page, the inspector’s tools replace those of the case.",
      open: (context) => ({ page: "assets", item: assetOf(context) }),
    },
    {
      say: "The agent fills in an inspection note. It has no tool that saves one.",
      tool: "prepare_inspection_note",
      input: async (context) => ({
        ...(await assetNow(context)),
        note: "The room reached 8 °C with the compressor running and the condenser fan faltering. A technician has been dispatched.",
      }),
    },
    { say: "Press Save note to put it on the record.", person: "save_note", input: assetNow },
  ],
};

export default [coldRoom];
