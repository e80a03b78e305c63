import { X } from "lucide-react";
import { useState } from "react";
import { type Api, useMay, useRead, useSelection } from "../api";
import { ActivityLink } from "../schedule/ActivityLink";
import {
  Button,
  Card,
  Empty,
  Facts,
  IconButton,
  Loaded,
  Notice,
  plural,
  Related,
  TextField,
  useDebounced,
  useFormat,
} from "../ui";
import { ClashRow } from "./ClashList";
import { className, Row } from "./parts";
import { useShowElement } from "./place";
import { TieDialog } from "./TieDialog";

function Properties({ properties }: { properties: readonly Api.ModelProperty[] }) {
  return [...Map.groupBy(properties, ({ set }) => set)].map(([set, members]) => (
    <details key={set} className="models-details">
      <summary>{set || "Properties"}</summary>
      <Facts facts={members.map(({ name, value, unit }) => [name, unit ? `${value} ${unit}` : value])} />
    </details>
  ));
}

function ElementFacts({ element }: { element: Api.ModelElementDetail }) {
  const format = useFormat();
  const { box } = element;
  const size = box && (["x", "y", "z"] as const).map((axis) => format.length(box.max[axis] - box.min[axis]));
  return (
    <Facts
      facts={[
        ["Class", className(element.class)],
        ["Name", element.long_name],
        ["Type", element.type],
        ["Model", element.model_name],
        ["Storey", element.storey],
        ["System", element.system],
        ["Material", element.material],
        ["Extent", size?.join(" × ")],
        ["Heights", box && `${format.length(box.min.z)} to ${format.length(box.max.z)}`],
        [
          "Activities",
          element.activities.length > 0 &&
            element.activities.map((code) => (
              <p key={code}>
                <ActivityLink code={code} name="" />
              </p>
            )),
        ],
        ["GUID", <code key="guid">{element.guid}</code>],
      ]}
    />
  );
}

/** The selected element. */
export function ElementCard({ guid, onClear }: { guid: string; onClear: () => void }) {
  const read = useRead("get_element", { element: guid });
  const [tying, setTying] = useState(false);
  const may = useMay();
  return (
    <Card
      title={read.data ? read.data.name || className(read.data.class) : "Element"}
      actions={<IconButton small label="Clear the selection" icon={X} onClick={onClear} />}
    >
      <Loaded read={read}>
        {(element) => (
          <>
            {element.unbuilt && (
              <Notice tone="warn" title="Not built, and so not checked">
                {element.unbuilt}
              </Notice>
            )}
            <ElementFacts element={element} />
            <Related element={element.guid} />
            <div>
              <Properties properties={element.properties} />
              {element.clashes.length > 0 && (
                <details className="models-details">
                  <summary>{plural(element.clashes.length, "clash", "clashes")}</summary>
                  {element.clashes.map((clash) => (
                    <ClashRow key={clash.id} clash={clash} />
                  ))}
                </details>
              )}
            </div>
            {may("tie_elements") && (
              <div className="row">
                <Button small onClick={() => setTying(true)}>
                  Tie to an activity…
                </Button>
              </div>
            )}
            {tying && <TieDialog element={element} onClose={() => setTying(false)} />}
          </>
        )}
      </Loaded>
    </Card>
  );
}

export function ElementRows({ elements }: { elements: readonly Api.ModelElement[] }) {
  const [selected] = useSelection("element");
  const showElement = useShowElement();
  return (
    <ul className="models-list">
      {elements.map(({ guid, name, class: ifcClass, storey, system, model }) => (
        <li key={model + guid}>
          <Row
            title={name || className(ifcClass)}
            detail={[className(ifcClass), system, storey].filter(Boolean).join(" · ")}
            current={guid === selected}
            onSelect={() => showElement(guid)}
          />
        </li>
      ))}
    </ul>
  );
}

export function ElementSearch() {
  const [typed, setTyped] = useSelection("find");
  const text = useDebounced(typed);
  const read = useRead("find_elements", { text, limit: 50 }, { keepPrevious: true });
  return (
    <>
      <TextField
        label="Find an element"
        hideLabel
        type="search"
        placeholder="Name, tag, class, system or GUID"
        value={typed ?? ""}
        onChange={setTyped}
      />
      <Loaded read={read}>
        {({ total, elements }) =>
          total === 0 ? (
            <Empty title="No element matches">Try part of its name or class.</Empty>
          ) : (
            <div className="stack">
              <output className="muted small">
                {total > elements.length && `The first ${elements.length} of `}
                {plural(total, "element")}
              </output>
              <ElementRows elements={elements} />
            </div>
          )
        }
      </Loaded>
    </>
  );
}
