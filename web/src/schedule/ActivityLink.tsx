import { Link } from "wouter";
import { placeUrl, useProject } from "../api";

/** Opens an activity on the Gantt chart. */
export function ActivityLink({ code, name, of }: { code?: string; name?: string; of?: string }) {
  const project = useProject().id;
  if (!code) return name;
  return (
    <span>
      <Link href={placeUrl(project, "schedule", "", { activity: code, of: of ?? "" })}>{code}</Link> {name}
    </span>
  );
}
