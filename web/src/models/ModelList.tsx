import { type Api, useTouched } from "../api";
import { Badge, Checkbox, Empty, humanize, plural } from "../ui";
import { inkOfTrade } from "../viewer";
import { Row } from "./parts";
import { useHiddenModels, useOpenItem } from "./place";

export function ModelList({ listing }: { listing: Api.ModelListing }) {
  const [hidden, setHidden] = useHiddenModels();
  const openItem = useOpenItem();
  const touched = useTouched();
  if (listing.models.length === 0) return <Empty title="No models yet">Import each trade's IFC file.</Empty>;
  return (
    <ul className="models-list">
      {listing.models.map(({ id, name, trade, revision, elements, unbuilt, archived, stray }) => (
        <li key={id} className="models-switch">
          <Checkbox
            label={`Show ${name}`}
            hideLabel
            disabled={archived}
            value={!archived && !hidden.includes(id)}
            onChange={(shown) => setHidden(id, !shown)}
          />
          <Row
            title={name}
            touched={touched.has(id)}
            detail={
              <>
                {humanize(trade)} · revision {revision} · {plural(elements, "element")}
                {archived && <Badge>Archived</Badge>}
                {stray && <Badge tone="warn">Overlaps no other</Badge>}
                {unbuilt ? <Badge tone="warn">{unbuilt} not built</Badge> : null}
              </>
            }
            aside={<span className="models-swatch" style={{ color: `var(--${inkOfTrade(trade)})` }} />}
            onSelect={() => openItem(id)}
          />
        </li>
      ))}
    </ul>
  );
}
