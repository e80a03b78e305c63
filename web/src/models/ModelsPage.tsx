import { Boxes } from "lucide-react";
import { useState } from "react";
import { type Api, useMay, useRead, useSelection } from "../api";
import { Empty, Loaded, Page, plural, Tabs, useDebounced } from "../ui";
import { ClashList } from "./ClashList";
import { ClashPanel } from "./ClashPanel";
import { ElementCard, ElementSearch } from "./Elements";
import { ImportDialog, ImportModels, useImport, useOpenOnDrag } from "./Import";
import { ModelList } from "./ModelList";
import { ModelPanel } from "./ModelPanel";
import { kindOf, useClashFilter } from "./place";
import { TestList } from "./TestList";
import { TopicList } from "./TopicList";
import { TopicPanel } from "./TopicPanel";
import { useStage } from "./useStage";
import { useCutting, Views, ViewToolbar } from "./Views";
import "./models.css";

const groupsAtATime = 100;

export default function ModelsPage({ id }: { id?: string }) {
  const read = useRead("list_models", {});
  return <Loaded read={read}>{(listing) => <Models id={id} listing={listing} />}</Loaded>;
}

function Models({ id, listing }: { id?: string; listing: Api.ModelListing }) {
  const { filter } = useClashFilter();
  const text = useDebounced(filter.text);
  const [limit, setLimit] = useState(groupsAtATime);
  const clashes = useRead(
    "list_clashes",
    { ...filter, text, limit, per_group: 10_000 },
    { keepPrevious: true },
  );
  const groups = clashes.data?.groups ?? [];
  const stage = useStage(
    id,
    listing,
    clashes.data || clashes.refusal ? groups.flatMap((group) => group.clashes) : undefined,
  );
  const cutting = useCutting();
  const may = useMay();
  const importer = useImport();
  const [tab, setTab] = useSelection("tab");
  // A model's panel and the list of topics have drop zones of their own.
  useOpenOnDrag(importer, kindOf(id) !== "model" && tab !== "topics");
  const [element] = useSelection("element");

  const inUse = listing.models.filter(({ archived }) => !archived);
  const elements = inUse.reduce((sum, model) => sum + model.elements, 0);
  const kind = kindOf(id);
  const showMore = () => setLimit(Math.min(2000, limit + groupsAtATime));
  const tabs = [
    {
      id: "clashes",
      label: "Clashes",
      count: clashes.data?.clashes,
      content: <ClashList read={clashes} listing={listing} onMore={showMore} />,
    },
    { id: "models", label: "Models", count: inUse.length, content: <ModelList listing={listing} /> },
    ...(may("run_clash_test")
      ? [
          { id: "tests", label: "Tests", content: <TestList listing={listing} /> },
          { id: "topics", label: "BCF", content: <TopicList /> },
        ]
      : []),
    { id: "find", label: "Find", content: <ElementSearch /> },
  ];
  const panel = (
    <>
      {importer.open && <ImportDialog importer={importer} />}
      {element && <ElementCard key={element} guid={element} onClear={() => stage.pick(undefined)} />}
      {id && kind === "clash" && <ClashPanel id={id} groups={groups} listing={listing} />}
      {id && kind === "model" && <ModelPanel key={id} id={id} />}
      {id && kind === "topic" && <TopicPanel key={id} id={id} />}
      {!id && <Tabs label="Lists" tabs={tabs} value={tab} onChange={setTab} />}
    </>
  );

  return (
    <Page
      title="Models"
      subtitle={`${plural(inUse.length, "model")} · ${plural(elements, "element")}`}
      layout="fill"
      actions={<ImportModels importer={importer} />}
      toolbar={inUse.length > 0 && <ViewToolbar stage={stage} storeys={listing.storeys} cutting={cutting} />}
      panel={panel}
      panelLabel="Clashes, models and topics"
    >
      {inUse.length > 0 ? (
        <div className="models-stage">
          <Views id={id} stage={stage} cutting={cutting} />
        </div>
      ) : (
        <div className="models-stage models-empty">
          <Empty icon={Boxes} title="No models yet" actions={<ImportModels importer={importer} primary />}>
            Bring each trade's IFC file. With the second, their clashes appear by themselves.
          </Empty>
        </div>
      )}
    </Page>
  );
}
