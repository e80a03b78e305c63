import { Calculator, Pencil, PenLine, Plus, Route } from "lucide-react";
import { useState } from "react";
import {
  Author,
  Badge,
  Button,
  Card,
  humanize,
  Menu,
  type MenuChoice,
  Notice,
  Quote,
  Section,
  useFormat,
} from "../ui";
import { Findings } from "./Checks";
import { asJudged, type Decision, delayWords, type Option } from "./decision";
import { OptionDialog } from "./OptionDialog";
import { Choice, Letter, StatusBadge } from "./OptionParts";
import { offsetAround, type RouteDraft } from "./routeDraft";
import { SuggestDialog } from "./SuggestDialog";

interface OptionListProps {
  decision: Decision;
  focused: Option | undefined;
  onFocus: (id: string) => void;
  onEditRoute: (draft: RouteDraft) => void;
}

function OptionDetail({
  decision,
  option,
  onEditRoute,
}: Omit<OptionListProps, "focused" | "onFocus"> & { option: Option }) {
  const [editing, setEditing] = useState(false);
  const { id, route, section, moves, rejection } = option;
  const remarks = option.report?.checks.filter(({ verdict }) => verdict !== "pass") ?? [];
  const changeable = decision.editable && !rejection;
  return (
    <>
      <div className="muted small">
        <Author author={option.author} />
      </div>
      {option.rationale && <Quote>{option.rationale}</Quote>}
      {rejection && (
        <Notice title={`${rejection.by.name}: ${humanize(rejection.ground).toLowerCase()}`}>
          {rejection.reason}
        </Notice>
      )}
      {option.problem && !option.report && <Notice tone="danger">{option.problem}</Notice>}
      {!rejection && remarks.length > 0 && <Findings findings={remarks} />}
      {changeable && (
        <div className="row">
          <Choice decision={decision} option={option} />
          {route && !option.twin && (
            <Button small icon={PenLine} onClick={() => onEditRoute({ option: id, route, section, moves })}>
              Adjust route
            </Button>
          )}
          <Button
            small
            variant="quiet"
            icon={Pencil}
            aria-label={`Edit option ${id}`}
            onClick={() => setEditing(true)}
          />
        </div>
      )}
      {editing && <OptionDialog decision={decision} existing={option} onClose={() => setEditing(false)} />}
    </>
  );
}

function OptionCard({ option, focused, onFocus, ...detail }: OptionListProps & { option: Option }) {
  const format = useFormat();
  const open = option.id === focused?.id;
  const { cost, delay_days, estimated } = asJudged(detail.decision, option);
  const unreviewed =
    option.author.agent &&
    !detail.decision.proposal &&
    (option.status === "available" || option.status === "revised");
  return (
    <Card selected={open} standing={unreviewed ? "prepared" : undefined}>
      <button
        type="button"
        className="decisions-option"
        data-status={option.status}
        aria-expanded={open}
        onClick={() => onFocus(option.id)}
      >
        <Letter id={option.id} />
        <span className="decisions-option-title">{option.title}</span>
        <span className="row decisions-option-figures">
          <strong className="num">{format.money(cost)}</strong>
          <span className="muted">{delayWords(delay_days)}</span>
          <StatusBadge status={option.status} />
          {estimated && <Badge>Estimate</Badge>}
          {option.needs_engineer && <Badge tone="warn">Needs engineer</Badge>}
        </span>
      </button>
      {open && <OptionDetail option={option} {...detail} />}
    </Card>
  );
}

export function OptionList(props: OptionListProps) {
  const { decision, onEditRoute } = props;
  const [dialog, setDialog] = useState<"suggest" | "estimate">();
  const close = () => setDialog(undefined);
  const { options } = decision.full;
  const run = decision.run?.points;
  const { point } = decision;

  const choices: MenuChoice[] = [
    { label: "An option that I estimate", icon: Calculator, onSelect: () => setDialog("estimate") },
  ];
  if (run && point) {
    choices.push({
      label: "A route that I draw",
      icon: PenLine,
      onSelect: () => onEditRoute({ route: offsetAround(run, point) }),
    });
  }
  const actions = decision.editable && (
    <>
      {run && (
        <Button
          small
          icon={Route}
          variant={options.length > 0 ? "plain" : "primary"}
          onClick={() => setDialog("suggest")}
        >
          Find routes
        </Button>
      )}
      <Menu label="Add" icon={Plus} small choices={choices} />
    </>
  );

  return (
    <Section title="Options" actions={actions}>
      {options.length === 0 && (
        <p className="muted">
          {run
            ? "Have the server find the ways out, add your own, or ask your agent."
            : "Add your own options, or ask your agent."}
        </p>
      )}
      {options.map((option) => (
        <OptionCard key={option.id} option={option} {...props} />
      ))}
      {dialog === "suggest" && <SuggestDialog decision={decision} onClose={close} />}
      {dialog === "estimate" && <OptionDialog decision={decision} onClose={close} />}
    </Section>
  );
}
