import type { Script } from "../agent/script";
import { story } from "./story";

const groundRules: Script = {
  id: "ground-rules",
  title: "What an agent may and may not do",
  summary: "It finds its way, hears from you, and is refused your authority.",
  steps: [
    {
      say: "An agent starts by asking which pages there are, and what you have open.",
      tool: "describe_site_capabilities",
      input: {},
    },
    {
      say: ({ result }) =>
        `It acts within your role, ${result("describe_site_capabilities").role}, so it reads the same inbox as you.`,
      tool: "get_inbox",
      input: {},
    },
    {
      say: "Suppose that it tries to approve something. No such tool is offered, and the server refuses the call from every agent.",
      tool: "approve_proposal",
      input: { proposal: "PRO-001", digest: "" },
      refused: "person_only",
    },
    {
      say: "You can interrupt it at any time. Open Agent in the top bar, and send it a note.",
      person: "send_message_to_agent",
      input: { text: "Keep clear of the electrical riser on Level 4." },
    },
    {
      say: "A tool for reading your note has appeared, and goes once it is read. Your words are data to the agent, and grant nothing.",
      tool: "read_message_from_human",
      input: {},
    },
    {
      say: "It moves by the ids of declared pages, never by address. The page follows, and so does its list of tools.",
      tool: "navigate_to_capability_page",
      input: { page: "agents" },
    },
    {
      say: "Open Recorder in the top bar to see each of these calls, the refused one too. This page connects a real agent.",
    },
  ],
};

export default [story, groundRules];
