import { Pencil, UserMinus } from "lucide-react";
import { useState } from "react";
import { useAct, useMay, useRead } from "../api";
import { Badge, FormDialog, humanize, Loaded, Menu, Section, Table, useFields } from "../ui";
import { Invitations } from "./Invitations";
import { type Place, PlaceFields, type Project } from "./PlaceFields";

type Member = Project["members"][number];

interface DialogProps {
  project: Project;
  member: Member;
  onClose: () => void;
}

function EditMember({ project, member, onClose }: DialogProps) {
  const update = useAct("update_member");
  const place = useFields<Place>({ role: member.role as Place["role"], company: member.company });
  return (
    <FormDialog
      title={member.name}
      submitLabel="Save"
      act={update}
      onSubmit={() => update.run({ user: member.user, ...place.values })}
      onClose={onClose}
    >
      <PlaceFields project={project} value={place.values} onChange={place.set} />
    </FormDialog>
  );
}

function RemoveMember({ member, onClose }: DialogProps) {
  const remove = useAct("remove_member");
  return (
    <FormDialog
      title={`Remove ${member.name}?`}
      submitLabel="Remove"
      danger
      act={remove}
      onSubmit={() => remove.run({ user: member.user })}
      onClose={onClose}
    >
      <p>
        They and their agents lose access to this project at once. What they have done stays on the record.
      </p>
    </FormDialog>
  );
}

function Members({ project }: { project: Project }) {
  const [open, setOpen] = useState<{ member: Member; Dialog: typeof EditMember }>();
  const may = useMay();
  const companyOf = (member: Member) => project.companies.find(({ id }) => id === member.company)?.name ?? "";
  return (
    <Section title="Members">
      <Table
        label="Members"
        rows={project.members}
        rowKey={(member) => member.user}
        columns={[
          {
            header: "Name",
            sort: (member) => member.name,
            cell: (member) => (
              <>
                <strong>{member.name}</strong> {member.user === project.user && <Badge>You</Badge>}
              </>
            ),
          },
          { header: "Role", cell: (member) => humanize(member.role), sort: (member) => member.role },
          { header: "Company", cell: companyOf, sort: companyOf },
          {
            header: "Actions",
            hideHeader: true,
            numeric: true,
            cell: (member) =>
              may("update_member") && (
                <Menu
                  label={`Manage ${member.name}`}
                  iconOnly
                  small
                  choices={[
                    {
                      label: "Change role or company",
                      icon: Pencil,
                      onSelect: () => setOpen({ member, Dialog: EditMember }),
                    },
                    {
                      label: "Remove",
                      icon: UserMinus,
                      danger: true,
                      onSelect: () => setOpen({ member, Dialog: RemoveMember }),
                    },
                  ]}
                />
              ),
          },
        ]}
      />
      {open && <open.Dialog project={project} member={open.member} onClose={() => setOpen(undefined)} />}
    </Section>
  );
}

export default function PeopleTab() {
  const read = useRead("get_project", {});
  const may = useMay();
  return (
    <Loaded read={read}>
      {(project) => (
        <>
          <Members project={project} />
          {may("invite_member") && <Invitations project={project} />}
        </>
      )}
    </Loaded>
  );
}
