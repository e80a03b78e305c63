import { Ellipsis } from "lucide-react";
import { Link } from "wouter";
import { placeUrl, useOpen, useProject } from "../api";
import { Menu, useMediaQuery } from "../ui";
import { type PageId, pageLooks } from "./pageList";

const slotsOnAPhone = 6;

/** The entries that fit a phone beside their menu. The open page is always among them. */
function thatFit(offered: readonly PageId[], current: string): readonly PageId[] {
  if (offered.length <= slotsOnAPhone) return offered;
  const first = offered.slice(0, slotsOnAPhone - 1);
  const beyond = offered.find((id) => id === current && !first.includes(id));
  return beyond ? [...first.slice(0, -1), beyond] : first;
}

/** Switches workspace: down the left, or along the bottom of a phone. */
export function Rail({ offered, current }: { offered: readonly PageId[]; current: string }) {
  const project = useProject().id;
  const open = useOpen();
  const shown = useMediaQuery("(max-width: 860px)") ? thatFit(offered, current) : offered;
  const more = offered
    .filter((id) => !shown.includes(id))
    .map((id) => ({ label: pageLooks[id].title, icon: pageLooks[id].icon, onSelect: () => open(id) }));
  return (
    <nav className="rail" aria-label="Workspaces">
      {shown.map((id, index) => {
        const { title, icon: Icon, group } = pageLooks[id];
        const previous = shown[index - 1];
        return (
          <Link
            key={id}
            href={placeUrl(project, id)}
            aria-current={id === current ? "page" : undefined}
            data-starts={previous && pageLooks[previous].group !== group ? group : undefined}
          >
            <Icon />
            {title}
          </Link>
        );
      })}
      {more.length > 0 && <Menu label="Others" variant="quiet" icon={Ellipsis} choices={more} />}
    </nav>
  );
}
