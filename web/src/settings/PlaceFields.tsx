import type { Input, Result } from "../api";
import { FieldRow, humanize, Select } from "../ui";

export type Project = Result<"get_project">;
export type Place = Pick<Input<"update_member">, "role" | "company">;

const roles: Record<Place["role"], string> = {
  manager: "May do everything, and manages the project's people.",
  superintendent: "Runs the lookahead and the site's deliveries.",
  engineer: "Works on models and decisions, and signs off on design.",
  operator: "Looks after the building's assets.",
  owner: "Follows the project, and approves what the contract sends to the owner.",
  subcontractor: "Sees and updates only their own company's work.",
  viewer: "Reads, and changes nothing.",
};

interface Props {
  project: Project;
  value: Place;
  onChange: (changes: Partial<Place>) => void;
}

export function PlaceFields({ project, value, onChange }: Props) {
  return (
    <FieldRow>
      <Select
        label="Role"
        hint={roles[value.role]}
        value={value.role}
        onChange={(role) => onChange({ role })}
        options={(Object.keys(roles) as Place["role"][]).map((role) => ({
          value: role,
          label: humanize(role),
        }))}
      />
      <Select
        label="Company"
        required
        value={value.company}
        onChange={(company) => onChange({ company })}
        options={project.companies.map(({ id, name }) => ({ value: id, label: name }))}
      />
    </FieldRow>
  );
}
