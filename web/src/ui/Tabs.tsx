import { type ReactNode, useEffect, useRef } from "react";
import { Tab as AriaTab, Tabs as AriaTabs, TabList, TabPanel } from "react-aria-components";

export interface Tab {
  id: string;
  label: string;
  count?: number;
  /** Rendered only while the tab is open. */
  content: ReactNode;
}

interface TabsProps {
  label: string;
  tabs: readonly Tab[];
  /** Pass the pair from `useSelection`, so that the tab survives a reload. Without it the tabs keep their own state. */
  value?: string;
  onChange?: (id: string) => void;
  /** Fills a stage whose layout is "fill". */
  fill?: boolean;
}

/** Scrolls a row of tabs that is wider than a phone to the open one. */
function reveal(tab: HTMLElement | null) {
  const row = tab?.parentElement;
  if (!tab || !row) return;
  const hidden = tab.getBoundingClientRect().right - row.getBoundingClientRect().right;
  if (hidden > 0) row.scrollLeft += hidden;
}

export function Tabs({ label, tabs, value, onChange, fill }: TabsProps) {
  const open = tabs.find((tab) => tab.id === value) ?? tabs[0];
  const list = useRef<HTMLDivElement>(null);
  // On a phone the open tab may lie beyond the edge.
  useEffect(() => {
    const tab = list.current?.querySelector(`[data-key="${CSS.escape(value ?? "")}"]`);
    if (!list.current || !(tab instanceof HTMLElement)) return;
    list.current.scrollLeft = tab.offsetLeft - (list.current.clientWidth - tab.offsetWidth) / 2;
  }, [value]);
  return (
    <AriaTabs
      className="tabs"
      data-fill={fill}
      selectedKey={onChange && open?.id}
      onSelectionChange={(key) => onChange?.(String(key))}
    >
      <TabList ref={list} className="tab-list" aria-label={label}>
        {tabs.map((tab) => (
          <AriaTab key={tab.id} id={tab.id} className="tab" ref={tab === open ? reveal : undefined}>
            {tab.label}
            {tab.count !== undefined && <span className="count">{tab.count}</span>}
          </AriaTab>
        ))}
      </TabList>
      {tabs.map((tab) => (
        <TabPanel key={tab.id} id={tab.id} className="tab-panel">
          {tab.content}
        </TabPanel>
      ))}
    </AriaTabs>
  );
}
