import type { Script, ScriptContext } from "../agent/script";

const pour = "WP-001";
const ready = "WP-018";

const now = async ({ read }: ScriptContext, id: string) => ({
  package: id,
  expected_version: (await read("get_package", { package: id })).version,
});

const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

const pourThatLooksReady: Script = {
  id: "pour-looks-ready",
  title: "Find out why tomorrow’s pour is not ready",
  summary:
    "The foreman reports it complete. The agent reads the evidence and proposes a new date; you decide.",
  item: pour,
  steps: [
    {
      say: "The foreman reports the pour 100% prepared. The agent asks the gate.",
      tool: "get_package",
      input: { package: pour },
    },
    {
      say: ({ result }) =>
        `The report changes nothing. ${result("get_package")
          .reasons.map(({ detail }) => `${detail}.`)
          .join(" ")}`,
    },
    {
      say: "It looks up what the new revision changed. Older revisions come back labelled as superseded.",
      tool: "search_evidence",
      input: { query: "S-810", package: pour },
    },
    {
      say: "Suppose that it asks for a release anyway. The server refuses, and names the inspection.",
      tool: "propose_release",
      refused: "rule_broken",
      input: async (context) => ({
        ...(await now(context, pour)),
        reason: "The foreman reports it complete.",
      }),
    },
    {
      say: "It proposes a later start instead. The schedule engine works out what else would move.",
      tool: "propose_forecast",
      input: async (context) => ({
        ...(await now(context, pour)),
        start: inDays(5),
        reason: "Grid C-E needs another rebar inspection, and the embed at C4 must move.",
      }),
    },
    {
      say: "It cannot apply its own proposal.",
      tool: "apply_package_change",
      refused: "approval_required",
      input: ({ result }) => ({ proposal: result("propose_forecast").proposal }),
    },
    {
      say: "Read what would change, then choose Approve.",
      person: "approve_proposal",
      input: ({ result }) => ({
        proposal: result("propose_forecast").proposal,
        digest: result("propose_forecast").digest,
      }),
    },
    {
      say: "Now the command runs, once. The forecast moves and the baseline stays.",
      tool: "apply_package_change",
      input: ({ result }) => ({ proposal: result("propose_forecast").proposal }),
    },
  ],
};

const approvalLapses: Script = {
  id: "release-lapses",
  title: "See an approval lapse when a drawing changes",
  summary:
    "You approve a release. A new revision arrives before it is applied, and the approval no longer holds.",
  item: ready,
  steps: [
    {
      say: "The agent finds nothing on record against the duct insulation.",
      tool: "get_package",
      input: { package: ready },
    },
    {
      say: "It proposes a release, bound to today’s drawing, submittal and inspection.",
      tool: "propose_release",
      input: async (context) => ({
        ...(await now(context, ready)),
        reason: "The leakage test has passed and the ducts are accepted.",
      }),
    },
    {
      say: "Read the evidence, then choose Approve.",
      person: "approve_proposal",
      input: ({ result }) => ({
        proposal: result("propose_release").proposal,
        digest: result("propose_release").digest,
      }),
    },
    {
      say: "A new revision comes in. Under More, enter drawing M-203 revision 5, for construction.",
      person: "enter_record",
      input: {
        register: "drawings",
        fields: { number: "M-203", revision: "5", title: "Level 3 ductwork", status: "For construction" },
      },
    },
    {
      say: "The agent sends the command, and is refused.",
      tool: "apply_package_change",
      refused: "approval_lapsed",
      input: ({ result }) => ({ proposal: result("propose_release").proposal }),
    },
    { say: ({ refusal }) => `${refusal().message} The package goes back to you for review.` },
  ],
};

export default [pourThatLooksReady, approvalLapses];
