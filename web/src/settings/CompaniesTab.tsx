import { Plus } from "lucide-react";
import { useState } from "react";
import { type Result, useAct, useRead } from "../api";
import { Button, FormDialog, Loaded, Section, Table, TextField } from "../ui";

type Company = Result<"save_company">;

function CompanyDialog({ company, onClose }: { company: Partial<Company>; onClose: () => void }) {
  const save = useAct("save_company");
  const [name, setName] = useState(company.name ?? "");
  return (
    <FormDialog
      title={company.id ? "Rename the company" : "Add a company"}
      submitLabel="Save"
      act={save}
      onSubmit={() => save.run({ company: company.id, name })}
      onClose={onClose}
    >
      <TextField label="Name" required autoFocus maxLength={120} value={name} onChange={setName} />
    </FormDialog>
  );
}

export default function CompaniesTab() {
  const read = useRead("get_project", {});
  const [editing, setEditing] = useState<Partial<Company>>();
  const add = (
    <Button needs="save_company" icon={Plus} onClick={() => setEditing({})}>
      Add a company
    </Button>
  );
  return (
    <Section title="Companies" actions={add}>
      <p className="muted">A subcontractor sees only the work and prices of their own company.</p>
      <Loaded read={read}>
        {({ companies, members }) => (
          <Table
            label="Companies"
            rows={companies}
            rowKey={(company) => company.id}
            columns={[
              { header: "Name", cell: (company) => <strong>{company.name}</strong> },
              {
                header: "Members",
                numeric: true,
                cell: (company) => members.filter((member) => member.company === company.id).length,
              },
              {
                header: "Actions",
                hideHeader: true,
                numeric: true,
                cell: (company) => (
                  <Button needs="save_company" small onClick={() => setEditing(company)}>
                    Rename
                  </Button>
                ),
              },
            ]}
          />
        )}
      </Loaded>
      {editing && <CompanyDialog company={editing} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}
