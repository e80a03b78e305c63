import { Check, ChevronDown, ChevronUp, Undo2 } from "lucide-react";
import { useState } from "react";
import { type Api, useAct, useRead } from "../api";
import {
  ActionButton,
  Button,
  Checkbox,
  Facts,
  FormDialog,
  IconButton,
  Loaded,
  Notice,
  plural,
  Quote,
  Section,
  TextField,
  useFields,
  useFormat,
} from "../ui";
import {
  BackRow,
  ClashStatus,
  className,
  DecisionButton,
  ExportBcf,
  NotChecked,
  Row,
  UrgencyBadge,
} from "./parts";
import { useOpenItem, useShowElement } from "./place";

interface AcceptProps {
  clash: Api.ModelClashDetail;
  siblings: readonly Api.ModelClashRow[];
  onClose: () => void;
}

function AcceptDialog({ onClose, ...shown }: AcceptProps) {
  // The acceptance is for the versions seen when the dialog opened, whatever arrives meanwhile.
  const [{ clash, siblings }] = useState(shown);
  const accept = useAct("accept_clash");
  const fields = useFields({ reason: "", all: false });
  const { reason, all } = fields.values;
  const also = all ? siblings.map(({ id, version }) => ({ clash: id, version })) : undefined;
  return (
    <FormDialog
      title={`Accept ${clash.id}`}
      submitLabel={all ? `Accept ${siblings.length + 1} clashes` : "Accept"}
      act={accept}
      onClose={onClose}
      onSubmit={() => accept.run({ clash: clash.id, expected_version: clash.version, reason, also })}
    >
      <p>{clash.title}. It stays as it is, and reopens if either element changes.</p>
      <TextField
        label="Why it may stay"
        required
        autoFocus
        rows={3}
        maxLength={1000}
        {...fields.bind("reason")}
      />
      {siblings.length > 0 && (
        <Checkbox
          label={`Also the ${plural(siblings.length, "other open clash", "other open clashes")} of this problem`}
          {...fields.bind("all")}
        />
      )}
    </FormDialog>
  );
}

function Parties({ clash, listing }: { clash: Api.ModelClashDetail; listing: Api.ModelListing }) {
  const showElement = useShowElement();
  const parties = [
    { element: clash.a, tone: "danger" },
    { element: clash.b, tone: "accent" },
  ];
  return (
    <ul className="models-list">
      {parties.map(({ element, tone }) => {
        const model = listing.models.find(({ id }) => id === element.model)?.name;
        return (
          <li key={tone} data-tone={tone} className="models-party">
            <Row
              title={element.name || className(element.class)}
              detail={[className(element.class), element.system, model].filter(Boolean).join(" · ")}
              onSelect={() => showElement(element.guid)}
            />
          </li>
        );
      })}
    </ul>
  );
}

interface ClashPanelProps {
  id: string;
  groups: readonly Api.ModelGroup[];
  listing: Api.ModelListing;
}

function ClashFacts({ clash }: { clash: Api.ModelClashDetail }) {
  const format = useFormat();
  const { point, urgency } = clash;
  return (
    <Facts
      facts={[
        ["Must move to come free", clash.depth > 0 && format.length(clash.depth)],
        ["Gap", clash.mode === "clearance" && clash.depth === 0 && format.length(clash.gap ?? 0)],
        ["Storey", clash.storey],
        ["At", [point.x, point.y, point.z].map(format.length).join(", ")],
        ["Activity", urgency && `${urgency.name}, from ${format.date(urgency.start)}`],
        ["Float", urgency && <UrgencyBadge key="float" urgency={urgency} />],
        ["Found by", clash.tests.join(", ")],
      ]}
    />
  );
}

export function ClashPanel({ id, groups, listing }: ClashPanelProps) {
  const read = useRead("get_clash", { clash: id }, { keepPrevious: true });
  const [accepting, setAccepting] = useState(false);
  const format = useFormat();
  const openItem = useOpenItem();
  const listed = groups.flatMap((group) => group.clashes);
  const position = listed.findIndex((clash) => clash.id === id);
  const [before, after] = [listed[position - 1], listed[position + 1]];
  const group = groups.find(({ clashes }) => clashes.some((clash) => clash.id === id));
  const siblings = group?.clashes.filter((clash) => clash.id !== id && clash.status === "open") ?? [];

  return (
    <div className="stack">
      <BackRow label="All clashes">
        {position >= 0 && <span className="muted small num">{`${position + 1} of ${listed.length}`}</span>}
        <IconButton
          small
          label="Previous clash"
          icon={ChevronUp}
          disabled={!before}
          onClick={() => openItem(before?.id)}
        />
        <IconButton
          small
          label="Next clash"
          icon={ChevronDown}
          disabled={!after}
          onClick={() => openItem(after?.id)}
        />
      </BackRow>
      <Loaded read={read}>
        {(clash) => (
          <div className="stack loose">
            <div className="stack tight">
              <div className="row">
                <span className="muted">{clash.id}</span>
                <ClashStatus status={clash.status} />
                <span className="grow" />
                <ExportBcf input={{ clashes: { status: "all", text: clash.id } }} />
              </div>
              <h2 className="models-title">{clash.title}</h2>
              {group && group.count > 1 && (
                <span className="muted small">
                  One of {group.count}: {group.title}
                </span>
              )}
            </div>
            {clash.note && <Notice tone={clash.status === "open" ? "warn" : "neutral"}>{clash.note}</Notice>}
            <Parties clash={clash} listing={listing} />
            <ClashFacts clash={clash} />
            <NotChecked elements={clash.not_checked} />
            {clash.acceptance && (
              <Section title={`Accepted by ${clash.acceptance.by.name}, ${format.date(clash.acceptance.at)}`}>
                <Quote>{clash.acceptance.reason}</Quote>
              </Section>
            )}
            <div className="row">
              {(clash.status === "open" || clash.decision) && (
                <DecisionButton decision={clash.decision} from={{ clash: clash.id }} />
              )}
              {clash.status === "open" && (
                <Button icon={Check} needs="accept_clash" onClick={() => setAccepting(true)}>
                  Accept…
                </Button>
              )}
              {clash.status === "accepted" && (
                <ActionButton
                  action="reopen_clash"
                  input={{ clash: clash.id, expected_version: clash.version }}
                  icon={Undo2}
                >
                  Reopen
                </ActionButton>
              )}
            </div>
            {accepting && (
              <AcceptDialog clash={clash} siblings={siblings} onClose={() => setAccepting(false)} />
            )}
          </div>
        )}
      </Loaded>
    </div>
  );
}
