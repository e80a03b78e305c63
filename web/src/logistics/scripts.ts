import type { Script, ScriptContext } from "../agent/script";

const shift = "SHIFT-1";
const order = ["B", "R", "P", "A"];
const reason = "The switchgear goes first, so it is on time even on one berth.";

const now = async ({ read }: ScriptContext) => ({
  shift,
  expected_version: (await read("get_board", { shift })).version,
});

const lostBerth: Script = {
  id: "lost-berth",
  title: "Reorder deliveries to survive a lost berth",
  summary:
    "The agent finds why the critical load would be late and argues for another order. You confirm it.",
  item: shift,
  steps: [
    { say: "Only a person starts a shift. Choose Start shift.", person: "start_shift", input: now },
    {
      say: "The agent reads the board: four loads, one prep crew and two berths.",
      tool: "inspect_board",
      input: { shift },
    },
    { say: "It asks where the work piles up if a berth is lost.", tool: "find_bottleneck", input: { shift } },
    { say: "It runs the current order on one berth.", tool: "simulate_disruption", input: { shift } },
    {
      say: ({ result }) => {
        const { explained, because = [] } = result("simulate_disruption");
        return `${explained}. ${because[0]}`;
      },
    },
    {
      say: "It tries to stage an order that it has not compared, and is refused.",
      tool: "stage_schedule",
      refused: "precondition_failed",
      input: async (context) => ({ ...(await now(context)), order, reason }),
    },
    { say: "It takes the server's fix, and compares that order with the current one.", fix: true },
    { say: "It asks the solver whether any order does better.", tool: "optimize_schedule", input: { shift } },
    {
      say: ({ result }) => {
        const { search, current, candidate } = result("optimize_schedule");
        return `${search} On one berth it scores ${candidate.disrupted.score}, against ${current.disrupted.score}. The agent stages it.`;
      },
      tool: "stage_schedule",
      input: async (context) => ({
        ...(await now(context)),
        comparison: context.result("optimize_schedule").comparison,
        reason,
      }),
    },
    {
      say: "Nothing has changed yet. Read the proposal, then choose Confirm.",
      person: "approve_proposal",
      input: ({ result }) => ({
        proposal: result("stage_schedule").proposal,
        digest: result("stage_schedule").digest,
      }),
    },
    { say: "Choose Close shift, to grade the order with the berth lost.", person: "close_shift", input: now },
    { say: "The agent reads the shift's card.", tool: "review_shift", input: { shift } },
  ],
};

export default [lostBerth];
