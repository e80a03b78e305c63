import type { Script } from "../agent/script";

const extraWork = (id: string, activity: string) => ({
  id,
  activities: [activity],
  steps: [{ name: "Rework", days: 2 }],
});
const delays = [extraWork("DUCT", "A4110"), extraWork("TEST", "A4120")];

const twoDelays: Script = {
  id: "two-delays",
  title: "Two delays that each fit the float",
  summary: "The agent tries them together, finds the cheapest recovery, and leaves the decision to you.",
  steps: [
    {
      say: "The agent asks why the Level 4 ducts start when they do.",
      tool: "explain_date",
      input: { activity: "A4110" },
    },
    {
      say: ({ result }) => `${result("explain_date").summary} It tries two days of rework there.`,
      tool: "try_schedule_change",
      input: { changes: delays.slice(0, 1) },
    },
    {
      say: ({ result }) =>
        `${result("try_schedule_change").impact.summary} Now it adds two days on the duct test.`,
      tool: "try_schedule_change",
      input: { changes: delays },
    },
    {
      say: ({ result }) =>
        `${result("try_schedule_change").impact.summary} It asks for the cheapest way back.`,
      tool: "find_mitigation",
      input: {
        days: 2,
        changes: delays,
        levers: [
          { activity: "A9510", max_days: 3, cost_per_day: "400" },
          { activity: "A4110", max_days: 1, cost_per_day: "1800" },
          { activity: "A4160", max_days: 3, cost_per_day: "2500" },
        ],
      },
    },
    {
      say: ({ result }) =>
        `${result("find_mitigation").summary} The roofing is cheaper, but buys nothing. It proposes the plan.`,
      tool: "propose_schedule_change",
      input: ({ result }) => ({
        change: { ...result("find_mitigation").change, name: "Overtime on Level 4" },
        reason: "Two days of rework on the ducts and two on their test would delay completion.",
      }),
    },
    {
      say: "Open What if, and approve the proposal. Only a person changes the forecast.",
      person: "approve_proposal",
      input: ({ result }) => {
        const { proposal, digest } = result("propose_schedule_change");
        return { proposal, digest };
      },
    },
  ],
};

export default [twoDelays];
