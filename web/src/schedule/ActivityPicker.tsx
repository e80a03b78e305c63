import { X } from "lucide-react";
import { useState } from "react";
import { ComboBox, Label, ListBox, ListBoxItem, Popover, Text } from "react-aria-components";
import { useRead } from "../api";
import { IconButton, useDebounced, useFormat } from "../ui";
import { SearchInput } from "../ui/SearchInput";
import "./parts.css";

interface ActivityPickerProps {
  label: string;
  /** The codes of the chosen activities. */
  value: readonly string[];
  onChange: (codes: string[]) => void;
  /** A new choice replaces the old one. */
  single?: boolean;
  /** Offers only milestones. */
  milestones?: boolean;
  hint?: string;
}

/** Searches the forecast by code, name or WBS, and keeps a list of chosen activities. */
export function ActivityPicker({ label, value, onChange, single, milestones, hint }: ActivityPickerProps) {
  const format = useFormat();
  const [text, setText] = useState("");
  const query = useDebounced(text);
  const found = useRead("find_activities", { text: query, milestones, limit: 30 }, { keepPrevious: true });
  const offered = found.data?.activities.filter(({ code }) => !value.includes(code)) ?? [];
  const settled = query === text && !found.fetching;
  const none = query ? "No activity matches." : "No activities. Import a schedule on the Schedule page.";

  return (
    <div className="stack tight">
      <ComboBox
        className="field"
        items={offered}
        inputValue={text}
        onInputChange={setText}
        selectedKey={null}
        onSelectionChange={(code) => {
          if (code === null) return;
          onChange(single ? [String(code)] : [...value, String(code)]);
          setText("");
        }}
        allowsEmptyCollection
        menuTrigger="manual"
      >
        <Label className="field-label">{label}</Label>
        <SearchInput text={text} placeholder="Search by ID, name or WBS" />
        {hint && (
          <Text slot="description" className="field-hint">
            {hint}
          </Text>
        )}
        <Popover className="popover activity-offers">
          <ListBox<(typeof offered)[number]>
            className="menu"
            renderEmptyState={() => <p className="menu-item muted">{settled ? none : "Searching…"}</p>}
          >
            {(activity) => (
              <ListBoxItem id={activity.code} textValue={activity.code} className="menu-item">
                <span className="grow">
                  <strong>{activity.code}</strong> {activity.name}
                  <span className="muted small activity-offer-detail">
                    {[
                      activity.wbs,
                      `${format.date(activity.start)} to ${format.date(activity.finish)}`,
                      activity.status === "complete" ? "finished" : `${activity.float_days} d float`,
                    ]
                      .filter(Boolean)
                      .join(" · ")}
                  </span>
                </span>
              </ListBoxItem>
            )}
          </ListBox>
        </Popover>
      </ComboBox>
      {value.length > 0 && <Chosen label={label} value={value} onChange={onChange} />}
    </div>
  );
}

function Chosen({ label, value, onChange }: Pick<ActivityPickerProps, "label" | "value" | "onChange">) {
  const read = useRead("find_activities", { codes: [...value], limit: value.length }, { keepPrevious: true });
  const names = new Map(read.data?.activities.map(({ code, name }) => [code, name]));
  const missing = read.data && !read.fetching ? "is not in the schedule" : "";
  return (
    <ul className="plain-list activity-chips" aria-label={`Chosen: ${label}`}>
      {value.map((code) => (
        <li key={code}>
          <span className="truncate">
            <strong>{code}</strong> {names.get(code) ?? missing}
          </span>
          <IconButton
            label={`Remove ${code}`}
            icon={X}
            small
            variant="quiet"
            onClick={() => onChange(value.filter((other) => other !== code))}
          />
        </li>
      ))}
    </ul>
  );
}
