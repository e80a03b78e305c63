// The form of a "Watch an agent" script. Tests load scripts too, so a script imports only types.
import type { ActionName, Input, Refusal, Result } from "../api/client";
import type { Selection } from "../api/place";

/** What a step may know when it works out its arguments. */
export interface ScriptContext {
  /** The result of the latest accepted call of that tool. For what the viewer did, use `read`. */
  result<Name extends ActionName>(tool: Name): Result<Name>;
  /** The refusal that the latest `refused` step got. */
  refusal(): Refusal;
  /** Reads the project as it is now, without a step of its own. */
  read<Name extends ActionName>(
    action: Name,
    input: Input<Name>,
  ): Promise<{ result: Result<Name>; version: number }>;
}

/** A value, or a function that works it out when the step is reached. */
export type Computed<Value> = Value | ((context: ScriptContext) => Value | Promise<Value>);

interface Narrated {
  /** What the viewer reads while the step plays. */
  say: Computed<string>;
}

/** The agent calls a tool, with the page's agent token. */
type ToolStep = {
  [Name in ActionName]: Narrated & {
    tool: Name;
    input: Computed<Input<Name>>;
    /** The code of the refusal that this call is meant to get. */
    refused?: string;
    /** Set when the call asks the viewer a question: the answer that "Do it for me" gives. */
    answer?: "yes" | "no";
  };
}[ActionName];

/** The agent sends the first fix of the refusal that it has just got. */
interface FixStep extends Narrated {
  fix: true;
}

/**
 * The script waits until the viewer has called this action, by any click that does. `input` is
 * what "Do it for me" sends.
 */
type PersonStep = {
  [Name in ActionName]: Narrated & { person: Name; input: Computed<Input<Name>> };
}[ActionName];

/** The page turns to another item or selection. */
interface OpenStep extends Narrated {
  open: Computed<{ page: string; item?: string; selection?: Selection }>;
}

export type Step = ToolStep | FixStep | PersonStep | OpenStep | Narrated;

export interface Script {
  /** Unique across the product. */
  id: string;
  title: string;
  summary: string;
  /** The item that is open when it starts, on the page that the script is registered under. */
  item?: string;
  steps: readonly Step[];
}
