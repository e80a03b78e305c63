import { Link } from "wouter";
import { placeUrl, useProject } from "../api";
import { type PageId, pageLooks } from "./pageList";

/** Switches workspace: down the left, or along the bottom of a phone. */
export function Rail({ offered, current }: { offered: readonly PageId[]; current: string }) {
  const project = useProject().id;
  return (
    <nav className="rail" aria-label="Workspaces">
      {offered.map((id, index) => {
        const { title, icon: Icon, group } = pageLooks[id];
        const previous = offered[index - 1];
        return (
          <Link
            key={id}
            href={placeUrl(project, id)}
            aria-current={id === current ? "page" : undefined}
            data-starts={previous && pageLooks[previous].group !== group ? group : undefined}
            ref={id === current ? reveal : undefined}
          >
            <Icon />
            {title}
          </Link>
        );
      })}
    </nav>
  );
}

/** A phone's rail scrolls sideways. scrollIntoView would also move the start of the Tab order. */
function reveal(link: HTMLAnchorElement | null) {
  const rail = link?.parentElement;
  if (link && rail) rail.scrollLeft = link.offsetLeft - (rail.clientWidth - link.clientWidth) / 2;
}
