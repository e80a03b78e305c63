// The checks that come and go with the room's goal and contents, as an agent gets them.
import { Check, X } from "lucide-react";
import { useRead } from "../../api";
import { Badge, Facts, humanize, Section, Table } from "../../ui";
import type { Desk } from "../useDesk";
import { useWords } from "../words";

function Passes({ passes }: { passes: boolean }) {
  return (
    <Badge tone={passes ? "ok" : "warn"} icon={passes ? Check : X}>
      {passes ? "Passes" : "Falls short"}
    </Badge>
  );
}

export function Checks({ desk }: { desk: Desk }) {
  const { room } = desk;
  const words = useWords();
  const say = (text: string) => words.sentence(room, text);
  const input = (tool: string) =>
    desk.tools.includes(tool) && room.id === desk.view.entered ? { room: desk.id } : null;
  const access = useRead("access_check", input("access_check")).data;
  const bedside = useRead("bedside_check", input("bedside_check")).data;
  const triangle = useRead("work_triangle", input("work_triangle")).data;
  return (
    <>
      {access && input("access_check") && (
        <Section title="Wheelchair access" actions={<Passes passes={access.passes} />}>
          <p>{access.verdict}</p>
          <Table
            label="Access to each piece"
            rows={access.pieces ?? []}
            rowKey={(row) => row.piece}
            empty={<span />}
            columns={[
              { header: "Piece", cell: (row) => say(row.piece) },
              {
                header: "Route",
                numeric: true,
                cell: (row) => (row.route_cm === undefined ? "None" : words.length(row.route_cm)),
              },
              { header: "Can turn", cell: (row) => (row.turns_at ? "Yes" : "No") },
            ]}
          />
          <Facts
            facts={[
              ["Route", say(access.route)],
              ["Turning", say(access.turning)],
              ["Narrow doors", access.narrow_doors?.map(say).join("; ")],
            ]}
          />
        </Section>
      )}
      {input("bedside_check") &&
        bedside?.beds.map((bed) => (
          <Section key={bed.bed} title={say(`Beside ${bed.bed}`)} actions={<Passes passes={bed.passes} />}>
            <Facts
              facts={[
                ["Needs", `${words.length(bed.required_cm)} on ${bed.on}`],
                ...bed.sides.map(
                  ({ side, clear_cm, to }) => [humanize(side), say(`${clear_cm} cm to ${to}`)] as const,
                ),
              ]}
            />
          </Section>
        ))}
      {triangle && input("work_triangle") && (
        <Section title="Work triangle" actions={triangle.legs && <Passes passes={triangle.passes} />}>
          <p>{say(triangle.verdict)}</p>
          <Facts
            facts={(triangle.legs ?? []).map(
              (leg) => [say(leg.between), say(`${leg.length_cm} cm. ${leg.note ?? ""}`)] as const,
            )}
          />
        </Section>
      )}
    </>
  );
}
