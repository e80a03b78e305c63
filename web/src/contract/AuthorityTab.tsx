import { Plus, Trash2 } from "lucide-react";
import { type Api, useAct, useMay, useRead } from "../api";
import {
  ActionButton,
  Button,
  Card,
  Checkbox,
  FieldRow,
  Form,
  humanize,
  IconButton,
  Loaded,
  NumberField,
  Select,
  TextField,
  useFields,
  useFormat,
} from "../ui";
import { MoneyField } from "./MoneyField";
import "./contract.css";
import { type PartProps, usePart } from "./usePart";

type Limit = Api.ContractsLimit;

const roles = ["manager", "superintendent", "engineer", "operator", "owner"] as const;

function useMembers() {
  return useRead("get_project", {}).data?.members ?? [];
}

function LimitRow({
  limit,
  onChange,
  onRemove,
}: {
  limit: Limit;
  onChange: (limit: Limit) => void;
  onRemove: () => void;
}) {
  const people = useMembers().filter(({ role }) => role !== "subcontractor" && role !== "viewer");
  const options = [
    ...roles.map((role) => ({ value: role as string, label: `Any ${role}` })),
    ...people.map(({ user, name }) => ({ value: `@${user}`, label: name })),
  ];
  function choose(value: string) {
    const role = roles.find((each) => each === value);
    onChange({ ...limit, role, user: role ? undefined : value.slice(1) });
  }
  return (
    <div className="contract-entry">
      <div className="grow">
        <FieldRow>
          <Select
            label="Approver"
            options={options}
            value={limit.role ?? `@${limit.user}`}
            onChange={choose}
          />
          <MoneyField
            label="Up to"
            placeholder="No limit"
            value={limit.amount ?? ""}
            onChange={(amount) => onChange({ ...limit, amount: amount || undefined })}
          />
          <NumberField
            label="Days of delay"
            min={0}
            placeholder="No limit"
            value={limit.days}
            onChange={(days) => onChange({ ...limit, days })}
          />
        </FieldRow>
      </div>
      <IconButton
        icon={Trash2}
        label={`Remove the limit of ${limit.user ?? humanize(limit.role ?? "")}`}
        onClick={onRemove}
      />
    </div>
  );
}

function Policy({ contract }: PartProps) {
  const { act, save } = usePart(contract);
  const fields = useFields({
    limits: [] as Limit[],
    confirm_above: "",
    second_person_above: "",
    count_agents: false,
    architect_signs: false,
    owner_signs_here: false,
    shares_history: false,
    ...contract.policy,
  });
  const { limits, confirm_above, second_person_above } = fields.values;
  const policy = {
    ...fields.values,
    confirm_above: confirm_above || undefined,
    second_person_above: second_person_above || undefined,
  };
  const rows = limits.map((limit, place) => ({ limit, place }));
  return (
    <Card title="Review policy">
      <Form act={act} submitLabel="Save policy" onSubmit={() => save({ policy })}>
        <p className="muted">
          A limit is held against the larger of a change’s additions and its credits, summed over related
          decisions. A manager with no limit may approve anything. Work on structure or a fire rating always
          needs the engineer.
        </p>
        {rows.map(({ limit, place }) => (
          <LimitRow
            key={place}
            limit={limit}
            onChange={(next) => fields.set({ limits: limits.map((each) => (each === limit ? next : each)) })}
            onRemove={() => fields.set({ limits: limits.filter((each) => each !== limit) })}
          />
        ))}
        <div className="row">
          <Button
            small
            icon={Plus}
            onClick={() => fields.set({ limits: [...limits, { role: "superintendent" }] })}
          >
            Add a limit
          </Button>
        </div>
        <FieldRow>
          <MoneyField
            label="Subcontractor confirms its price above"
            placeholder="Never"
            {...fields.bind("confirm_above")}
          />
          <MoneyField
            label="A second person approves above"
            placeholder="Never"
            {...fields.bind("second_person_above")}
          />
        </FieldRow>
        <Checkbox
          label="For the second person, an agent’s work counts as its user’s"
          {...fields.bind("count_agents")}
        />
        <Checkbox
          label="The architect or engineer signs change orders too"
          {...fields.bind("architect_signs")}
        />
        <Checkbox
          label="The owner signs here, and not on a recorded copy"
          {...fields.bind("owner_signs_here")}
        />
        <Checkbox
          label="Members’ agents in other projects may find this project’s settled decisions"
          {...fields.bind("shares_history")}
        />
      </Form>
    </Card>
  );
}

function Delegations() {
  const format = useFormat();
  const members = useMembers();
  const { delegations = [], stand_ins = [] } = useRead("list_delegations", {}).data ?? {};
  const act = useAct("delegate_authority");
  const fields = useFields({ to: "", first: format.today(), last: "", cap: "" });
  const nameOf = (user: string) => members.find((member) => member.user === user)?.name ?? user;

  async function submit() {
    if ((await act.run({ ...fields.values, cap: fields.values.cap || undefined })).ok) fields.reset();
  }

  return (
    <Card title="Delegation">
      <p className="muted">
        A colleague can approve, sign off and sign for you, with no more authority than you have.
      </p>
      {delegations.map(({ id, from, to, first, last, cap }) => (
        <div key={id} className="row spread">
          <span>
            <strong>{nameOf(to)}</strong> for {nameOf(from)}, {format.date(first)} to {format.date(last)}
            {cap && `, up to ${format.money(cap)}`}
          </span>
          <ActionButton action="end_delegation" input={{ delegation: id }} small aria-label={`End ${id}`}>
            End
          </ActionButton>
        </div>
      ))}
      {stand_ins.length === 0 ? (
        <p>Your company has no other member on this project.</p>
      ) : (
        <Form act={act} submitLabel="Delegate" onSubmit={submit}>
          <FieldRow>
            <Select
              label="Stand-in"
              required
              options={stand_ins.map(({ user, name }) => ({ value: user, label: name }))}
              {...fields.bind("to")}
            />
            <TextField label="From" type="date" required {...fields.bind("first")} />
            <TextField label="Until" type="date" required {...fields.bind("last")} />
            <MoneyField label="At most" placeholder="Your limit" {...fields.bind("cap")} />
          </FieldRow>
        </Form>
      )}
    </Card>
  );
}

function ManagersPolicy() {
  return (
    <Loaded read={useRead("get_contract", {})}>
      {(contract) => <Policy key={JSON.stringify(contract.policy)} contract={contract} />}
    </Loaded>
  );
}

export default function AuthorityTab() {
  return (
    <>
      {useMay()("set_contract") && <ManagersPolicy />}
      <Delegations />
    </>
  );
}
