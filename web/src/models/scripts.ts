import type { Script, ScriptContext } from "../agent/script";

const mostUrgent = ({ result }: ScriptContext) => result("list_clashes").groups[0]?.clashes[0];

const triage: Script = {
  id: "triage",
  title: "Sort out the clashes",
  summary: "It ranks them, inspects the worst and tests for clearance. Accepting one stays with you.",
  steps: [
    {
      say: "The agent asks for the clashes. They come grouped into problems, the least schedule float first.",
      tool: "list_clashes",
      input: {},
    },
    {
      say: (context) => `It inspects the first: ${mostUrgent(context)?.title}.`,
      tool: "get_clash",
      input: (context) => ({ clash: mostUrgent(context)?.id }),
    },
    {
      say: "It shows you the element that it means. Plan, section and 3D share that selection.",
      tool: "show_element",
      input: ({ result }) => ({ element: result("get_clash").a.guid }),
    },
    {
      say: "Insulation needs room, so it saves a test for 50 mm between the ducts and the structure.",
      tool: "run_clash_test",
      input: {
        mode: "clearance",
        tolerance: 0.05,
        a: { models: ["mechanical"] },
        b: { models: ["structure"] },
      },
    },
    {
      say: "Suppose that it tries to accept a clash. That is no tool, and the server refuses it.",
      tool: "accept_clash",
      input: (context) => ({
        clash: mostUrgent(context)?.id,
        expected_version: 1,
        reason: "It looks small.",
      }),
      refused: "person_only",
    },
    { say: "Open a clash in the list to accept it, or to start a decision from it." },
  ],
};

export default [triage];
