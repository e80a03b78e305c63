import { Badge, humanize } from "../ui";
import { toneOf } from "./words";

/** A paper's status, or the outcome of an answer to it. */
export function PaperBadge({ status }: { status: string }) {
  return <Badge tone={toneOf(status)}>{humanize(status)}</Badge>;
}
