import { useState } from "react";
import { ComboBox, Label, ListBox, ListBoxItem, Popover } from "react-aria-components";
import { type Api, useRead } from "../api";
import { useDebounced, useFormat } from "../ui";
import { SearchInput } from "../ui/SearchInput";
import "./contract.css";
import { useCompanyName } from "./companies";
import { costKindNames, rateWords, shortCode } from "./words";

type Rate = Api.ContractsRate;

interface RatePickerProps {
  label: string;
  /** Offers only the whole project's rates that can price this quantity of a route. */
  measuring?: string;
  onPick: (rate: Rate) => void;
}

/** Searches the rate book by code or description. */
export function RatePicker({ label, measuring, onPick }: RatePickerProps) {
  const format = useFormat();
  const companyName = useCompanyName();
  const [text, setText] = useState("");
  const found = useRead(
    "list_rates",
    { text: useDebounced(text), measuring, limit: 40 },
    { keepPrevious: true },
  );
  const offered = (found.data?.rates ?? [])
    .filter((rate) => !(measuring && rate.company))
    .map((rate) => ({ ...rate, id: `${rate.company} ${rate.code}` }));
  return (
    <ComboBox
      className="field"
      items={offered}
      inputValue={text}
      onInputChange={setText}
      selectedKey={null}
      onSelectionChange={(id) => {
        const rate = offered.find((each) => each.id === id);
        if (!rate) return;
        setText("");
        onPick(rate);
      }}
      allowsEmptyCollection
      menuTrigger="manual"
    >
      <Label className="field-label">{label}</Label>
      <SearchInput text={text} placeholder="Search by code or description" />
      <Popover className="popover contract-offers">
        <ListBox<(typeof offered)[number]>
          className="menu"
          renderEmptyState={() => <p className="menu-item muted">No rate in the rate book fits.</p>}
        >
          {(rate) => (
            <ListBoxItem id={rate.id} textValue={rate.code} className="menu-item">
              <span className="grow">
                {rate.description}
                <br />
                <span className="muted small">
                  {[shortCode(rate), costKindNames[rate.kind], rate.company && companyName(rate.company)]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </span>
              <span className="num nowrap">{rateWords(format, rate)}</span>
            </ListBoxItem>
          )}
        </ListBox>
      </Popover>
    </ComboBox>
  );
}
