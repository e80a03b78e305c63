import { ChevronRight, CircleCheck } from "lucide-react";
import { useState } from "react";
import { type Api, type Read, useRead, useTouched } from "../api";
import { Badge, Button, Empty, humanize, Loaded, Notice, plural, Select, TextField, useFormat } from "../ui";
import { ClashStatus, ExportBcf, measureText, Row, UrgencyBadge } from "./parts";
import { useClashFilter, useOpenItem } from "./place";

const rowsAtATime = 50;

function Filters({ listing }: { listing: Api.ModelListing }) {
  const { filter, statuses, ...set } = useClashFilter();
  const tests = useRead("list_clash_tests", {}).data?.tests ?? [];
  return (
    <div className="models-filters">
      <TextField
        label="Filter clashes"
        hideLabel
        type="search"
        placeholder="Element, class or system"
        value={filter.text ?? ""}
        onChange={set.setText}
      />
      <Select
        label="Status"
        hideLabel
        value={filter.status}
        onChange={set.setStatus}
        options={statuses.map((value) => ({ value, label: humanize(value) }))}
      />
      <Select
        label="Of the model"
        hideLabel
        placeholder="All models"
        value={filter.model}
        onChange={set.setModel}
        options={listing.models.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <Select
        label="On the storey"
        hideLabel
        placeholder="All storeys"
        value={filter.storey}
        onChange={set.setStorey}
        options={listing.storeys.map(({ name }) => ({ value: name, label: name }))}
      />
      <Select
        label="From the test"
        hideLabel
        placeholder="All tests"
        value={filter.test}
        onChange={set.setTest}
        options={tests.map(({ id, name }) => ({ value: id, label: name }))}
      />
    </div>
  );
}

export function ClashRow({ clash, urgency }: { clash: Api.ModelClashRow; urgency?: Api.ModelUrgency }) {
  const format = useFormat();
  const openItem = useOpenItem();
  return (
    <Row
      title={clash.title}
      touched={useTouched().has(clash.id)}
      detail={
        <>
          {[clash.id, clash.storey].filter(Boolean).join(" · ")}
          {clash.status !== "open" && <ClashStatus status={clash.status} />}
          {clash.decision && <Badge tone="accent">{clash.decision}</Badge>}
          {urgency && <UrgencyBadge urgency={urgency} />}
        </>
      }
      aside={<span className="num nowrap">{measureText(clash, format)}</span>}
      onSelect={() => openItem(clash.id)}
    />
  );
}

function Group({ group: { title, count, clashes, urgency } }: { group: Api.ModelGroup }) {
  const [shown, setShown] = useState(0);
  const [worst] = clashes;
  if (worst && count === 1) return <ClashRow clash={worst} urgency={urgency} />;
  return (
    <>
      <button
        type="button"
        className="models-row"
        aria-expanded={shown > 0}
        onClick={() => setShown(shown > 0 ? 0 : rowsAtATime)}
      >
        <span className="models-row-text">
          <span className="models-row-title">{title}</span>
          <span className="muted small">
            {[plural(count, "clash", "clashes"), worst?.storey].filter(Boolean).join(" · ")}
            {urgency && <UrgencyBadge urgency={urgency} />}
          </span>
        </span>
        <ChevronRight className="models-chevron" />
      </button>
      {shown > 0 && (
        <div className="models-members">
          {clashes.slice(0, shown).map((clash) => (
            <ClashRow key={clash.id} clash={clash} />
          ))}
          {shown < clashes.length && (
            <Button small variant="quiet" onClick={() => setShown(shown + rowsAtATime)}>
              Show more
            </Button>
          )}
        </div>
      )}
    </>
  );
}

function Nothing({ models }: { models: number }) {
  const { status, ...narrowed } = useClashFilter().filter;
  const tested = useRead("list_clash_tests", {}).data?.tests.some(({ retired }) => !retired);
  if (Object.values(narrowed).some(Boolean) || status !== "open") {
    return <Empty title="No clash matches">Widen the filter to see others.</Empty>;
  }
  return models < 2 && !tested ? (
    <Empty title="Nothing has been tested yet">
      Import another trade's model, or test one model against itself under Tests.
    </Empty>
  ) : (
    <Empty icon={CircleCheck} title="No open clashes">
      The tests run again whenever a model changes.
    </Empty>
  );
}

export function ClashList(props: {
  read: Read<Api.ModelClashList>;
  listing: Api.ModelListing;
  onMore: () => void;
}) {
  const { read, listing, onMore } = props;
  const { filter } = useClashFilter();
  return (
    <>
      <Filters listing={listing} />
      <Loaded read={read}>
        {({ groups, clashes, problems, caveats }) => (
          <div className="stack">
            {caveats?.map((caveat) => (
              <Notice key={caveat} tone="warn">
                {caveat}
              </Notice>
            ))}
            {clashes === 0 ? (
              <Nothing models={listing.models.length} />
            ) : (
              <div className="row spread">
                <output className="muted small">
                  {plural(clashes, "clash", "clashes")} from {plural(problems, "problem")}
                </output>
                <ExportBcf input={{ clashes: filter }} />
              </div>
            )}
            <ul className="models-list">
              {groups.map((group) => (
                <li key={group.clashes[0]?.id}>
                  <Group group={group} />
                </li>
              ))}
            </ul>
            {groups.length < problems && <Button onClick={onMore}>Show more problems</Button>}
          </div>
        )}
      </Loaded>
    </>
  );
}
