// One script for each scene. Every step is a real call on ROOM-001 of a scratch copy.
import type { Script, ScriptContext, Step } from "../agent/script";
import type { Input } from "../api/client";

const room = "ROOM-001";

/** Adds the room and its present version to some arguments. */
function now<const More extends object>(more: More) {
  return async ({ read }: ScriptContext) => ({
    room,
    expected_version: (await read("get_room_page", { room })).version,
    ...more,
  });
}

function load(scene: Input<"preset">["scene"], say: string): Step {
  return { say, tool: "preset", input: now({ scene }) };
}

const arranged: Step = {
  say: (c) => {
    const { score_before, score } = c.result("baseline");
    return `The score went from ${score_before} to ${score}. Every figure was the server's.`;
  },
};

const visit: Step[] = [
  load("visit", "The agent opens a living room that scores 90 for its owner."),
  {
    say: "A visitor comes in a wheelchair, so it changes the goal. The score falls to 41, and a new tool appears.",
    tool: "set_profile",
    input: now({ profile: "accessibility" }),
  },
  {
    say: "That tool finds no way to the sofa, and nowhere to turn at three pieces.",
    tool: "access_check",
    input: { room },
  },
  {
    say: "The agent wants the coffee table gone. That loses something, so it must ask you. Decline.",
    tool: "remove_item",
    input: now({ item: "coffee_table-1" }),
    answer: "no",
    refused: "declined",
  },
  { say: "It keeps everything and runs the arranger instead.", tool: "baseline", input: now({}) },
  { say: "It shows the way from the door to the sofa.", tool: "show", input: { room, route: "sofa-1" } },
  {
    say: "Then the view from there, at the eye height of someone in a wheelchair.",
    tool: "show",
    input: { room, from: "sofa-1", eye: 115 },
  },
  arranged,
];

const pile: Step[] = [
  load("pile", "The movers have left everything in one corner."),
  {
    say: "The agent tries the sofa across the doorway. The server refuses, and nothing moves.",
    tool: "move_items",
    input: now({ moves: [{ item: "sofa-1", x: 200, y: 360, rotation: 180 }] }),
    refused: "rule_broken",
  },
  { say: "The refusal came with spots that work. It takes the first.", fix: true },
  {
    say: "Your turn. Select the sofa and pin it, so that it stays there.",
    person: "pin_item",
    input: now({ item: "sofa-1", pinned: true }),
  },
  { say: "The arranger lays out the rest around your pin.", tool: "baseline", input: now({}) },
  {
    say: "The agent measures from the sofa to the television.",
    tool: "measure",
    input: { room, from: "sofa-1", to: "tv_unit-1" },
  },
  {
    say: "It tells you, and the server checks its figure.",
    tool: "say",
    input: (c) => ({
      room,
      about: ["sofa-1", "tv_unit-1"],
      text: `The screen is ${Math.round(c.result("measure").distance_cm)} cm from the sofa.`,
    }),
  },
  arranged,
];

const studio: Step[] = [
  load("studio", "One person sleeps and works here, and the wardrobe has no place yet."),
  {
    say: "The agent asks where the wardrobe could go. The server searches the whole floor.",
    tool: "find_space",
    input: { room, item: "wardrobe-1", wall: true },
  },
  {
    say: "It brings the wardrobe in without naming a coordinate.",
    tool: "move_items",
    input: now({ moves: [{ item: "wardrobe-1", wall: true }] }),
  },
  { say: "The chair goes to its desk.", tool: "dock_item", input: now({ item: "chair-1" }) },
  {
    say: "The desk gets a light to work by.",
    tool: "dock_item",
    input: now({ item: "pendant", host: "desk-1" }),
  },
  { say: "The arranger takes the bed out of the draught.", tool: "baseline", input: now({}) },
  {
    say: "The room has a bed, so the agent has a tool that measures beside it.",
    tool: "bedside_check",
    input: { room },
  },
  arranged,
];

const office: Step[] = [
  load("office", "At four o'clock the sun comes through the west window, onto both screens."),
  { say: "In the morning there is no glare.", tool: "sun", input: now({ hour: 9 }) },
  { say: "But people work in the afternoon too.", tool: "sun", input: now({ hour: 16 }) },
  {
    say: "The agent has a blind cut to the window.",
    tool: "dock_item",
    input: now({ item: "blind", host: "window-1" }),
  },
  {
    say: "Both desks still have the door behind them, which the arranger mends.",
    tool: "baseline",
    input: now({}),
  },
  arranged,
];

const openPlan: Step[] = [
  load("open_plan", "This L-shaped room is for four people, and has seats for three."),
  {
    say: "The agent checks the walk between the sink, the hob and the fridge.",
    tool: "work_triangle",
    input: { room },
  },
  {
    say: "It adds a chair and an armchair. The server picks the spots.",
    tool: "add_item",
    input: now({ kind: "chair", also: [{ kind: "armchair" }] }),
  },
  {
    say: "It would like the coffee table nearer the sofa, and shows that as a ghost.",
    tool: "move_items",
    input: now({
      moves: [{ item: "coffee_table-1", dx: 10 }],
      propose: true,
      reason: "It is easier to reach from the sofa.",
    }),
  },
  {
    say: "Nothing moves until you approve.",
    person: "approve_proposal",
    input: (c) => ({
      proposal: c.result("move_items").proposed?.proposal,
      digest: c.result("move_items").proposed?.digest ?? "",
    }),
  },
  { say: "The agent shows the room in 3D.", tool: "show", input: { room, view: "3d" } },
];

const cabin: Step[] = [
  load("cabin", "In this site office, lockers stand in the working space of the electrical panel."),
  {
    say: "The agent points it out.",
    tool: "say",
    input: { room, about: ["electrical_panel-1"], text: "This panel needs clear floor in front." },
  },
  {
    say: "Your turn. The panel is wired in, so select it and pin it.",
    person: "pin_item",
    input: now({ item: "electrical_panel-1", pinned: true }),
  },
  {
    say: "One call lines both lockers up against the north wall.",
    tool: "arrange",
    input: now({ items: ["locker-1", "locker-2"], gap: 0, at: "north wall" }),
  },
  {
    say: "The second person gets a desk, a chair and a light.",
    tool: "add_item",
    input: now({ kind: "desk", also: [{ kind: "chair" }, { kind: "pendant" }] }),
  },
  { say: "The arranger tidies up, and leaves the panel where it is.", tool: "baseline", input: now({}) },
  arranged,
];

const empty: Step[] = [
  load("empty", "The agent starts from an empty room."),
  {
    say: "It puts a sofa in the doorway, and is refused.",
    tool: "add_item",
    input: now({ kind: "sofa", x: 0, y: 30 }),
    refused: "rule_broken",
  },
  { say: "It sends the server's fix.", fix: true },
  {
    say: "Now it wants a whole home. That would lose the sofa, so it asks you. Allow it.",
    tool: "define_flat",
    input: now({ bedrooms: 2, people: 4, furnish: true }),
    answer: "yes",
  },
  {
    say: "In the bathroom, the goal is accessibility, and the tools follow.",
    tool: "enter_room",
    input: now({ to: "bathroom" }),
  },
  { say: "There is room to turn at every fixture.", tool: "access_check", input: { room } },
  { say: "From the hall, the whole home is in view.", tool: "enter_room", input: now({ to: "hall" }) },
  {
    say: "The agent hands it over as a dimensioned PDF, with a page for each room.",
    tool: "plan_sheet",
    input: { room },
  },
];

function script(id: string, title: string, summary: string, steps: Step[]): Script {
  return { id: `rooms-${id}`, title, summary, item: room, steps };
}

export default [
  script("visit", "Make room for a wheelchair", "A good living room fails a visitor, and is mended.", visit),
  script("pile", "Clear up after the movers", "A refusal, its fix, your pin and the arranger.", pile),
  script("studio", "Fit a tight studio", "Finding space without guessing a coordinate.", studio),
  script(
    "office",
    "Take the glare off the screens",
    "Sunlight from the hour, the date and the window.",
    office,
  ),
  script("open-plan", "Finish an open plan", "An L-shaped room, and a move that waits for you.", openPlan),
  script("cabin", "Lay out a site cabin", "Working space at a panel, and a desk for everyone.", cabin),
  script(
    "empty",
    "From an empty room to a home",
    "Two bedrooms for four people, furnished and printed.",
    empty,
  ),
];
