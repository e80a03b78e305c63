import type { Refusal } from "../api";
import { Badge, Button, humanize, Section, Table, useFormat } from "../ui";

/** One of a file's projects, as the refusal of an import lists it. */
interface FileProject {
  key: string;
  code: string;
  name: string;
  activities: number;
  data_date?: string;
  role?: "baseline" | "linked";
}

/** The projects to choose from, if that is what the import was refused for. */
export function projectsIn(refusal: Refusal | undefined): readonly FileProject[] | undefined {
  return Array.isArray(refusal?.details) ? refusal.details : undefined;
}

interface ProjectChoiceProps {
  title: string;
  projects: readonly FileProject[];
  onChoose: (key: string) => void;
}

export function ProjectChoice({ title, projects, onChoose }: ProjectChoiceProps) {
  const format = useFormat();
  return (
    <Section title={title}>
      <div className="schedule-long">
        <Table
          label="Projects in the file"
          rows={projects}
          rowKey={(project) => project.key}
          columns={[
            {
              header: "Project",
              sort: (project) => project.code,
              cell: ({ code, name, role }) => (
                <>
                  <strong>{code}</strong> {name} {role && <Badge>{humanize(role)}</Badge>}
                </>
              ),
            },
            {
              header: "Data date",
              cell: (project) => <span className="nowrap">{format.date(project.data_date)}</span>,
            },
            { header: "Activities", numeric: true, cell: (project) => format.number(project.activities) },
            {
              header: "Choose",
              hideHeader: true,
              cell: ({ key, code, activities }) => (
                <Button
                  small
                  aria-label={`Import ${code}`}
                  disabled={activities === 0}
                  onClick={() => onChoose(key)}
                >
                  Import
                </Button>
              ),
            },
          ]}
        />
      </div>
    </Section>
  );
}
