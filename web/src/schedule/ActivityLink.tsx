import { ItemLink } from "../ui";

/** Opens an activity on the Gantt chart. */
export function ActivityLink({ code, name, of }: { code?: string; name?: string; of?: string }) {
  if (!code) return name;
  return (
    <span>
      <ItemLink item={{ id: "", page: "schedule" }} selection={{ activity: code, of: of ?? "" }}>
        {code}
      </ItemLink>{" "}
      {name}
    </span>
  );
}
