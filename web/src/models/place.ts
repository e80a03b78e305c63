// What the Models page keeps in its address, and so shares with the person's agents.
import { type Input, useOpen, useSelection } from "../api";
import { currentPlace } from "../api/place";

export type ViewName = "plan" | "section" | "3d";
export type ClashFilter = Pick<Input<"list_clashes">, "status" | "test" | "model" | "storey" | "text">;

export function kindOf(id: string | undefined): "clash" | "model" | "topic" | undefined {
  if (!id) return undefined;
  if (/^MOD-/i.test(id)) return "model";
  return /^TOP-/i.test(id) ? "topic" : "clash";
}

export function useViewName(): [ViewName, (view: ViewName) => void] {
  const [view, setView] = useSelection("view");
  return [view === "section" || view === "3d" ? view : "plan", setView];
}

/** Opens an item, or the lists if there is none. The view and the filters carry over. */
export function useOpenItem(): (id?: string) => void {
  const open = useOpen();
  return (id) =>
    open("models", id, {
      ...currentPlace().selection,
      element: "",
      cut: "",
      storey: "",
      viewpoint: "",
      since: "",
    });
}

/** Selects an element from a list, and lets the views go to it. */
export function useShowElement(): (guid: string) => void {
  const open = useOpen();
  return (element) => {
    const { item, selection } = currentPlace();
    open("models", item, { ...selection, element, storey: "", cut: "" });
  };
}

const statuses = ["open", "accepted", "resolved", "untested", "all"] as const;

export function useClashFilter() {
  const [status, setStatus] = useSelection("status");
  const [test, setTest] = useSelection("test");
  const [model, setModel] = useSelection("of");
  const [storey, setStorey] = useSelection("on");
  const [text, setText] = useSelection("text");
  const filter: ClashFilter = {
    status: statuses.find((known) => known === status) ?? "open",
    test,
    model,
    storey,
    text,
  };
  return { filter, statuses, setStatus, setTest, setModel, setStorey, setText };
}

/** The ids of the models that are switched off. */
export function useHiddenModels(): [string[], (id: string, hidden: boolean) => void] {
  const [text, setText] = useSelection("hide");
  const hidden = text?.split(",") ?? [];
  const set = (id: string, hide: boolean) =>
    setText([...hidden.filter((other) => other !== id), ...(hide ? [id] : [])].join(","));
  return [hidden, set];
}
