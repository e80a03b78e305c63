import { Archive, Ruler, TriangleAlert } from "lucide-react";
import type { Api } from "../api";
import { Badge } from "../ui";

export function SheetStatus({ sheet }: { sheet: Pick<Api.DrawingSummary, "status" | "scale"> }) {
  switch (sheet.status) {
    case "archived":
      return <Badge icon={Archive}>Archived</Badge>;
    case "unscaled":
      return (
        <Badge tone="warn" icon={TriangleAlert}>
          No scale yet
        </Badge>
      );
    default:
      return (
        <Badge tone="ok" icon={Ruler}>
          {sheet.scale}
        </Badge>
      );
  }
}
