import type { ReactNode } from "react";
import { Link } from "wouter";
import { placeUrl, type Selection, useProject, useTouched } from "../api";

/** Any item of any workspace, as the server points to it. */
export interface ItemRef {
  kind?: string;
  id: string;
  page?: string;
  title?: string;
  selection?: Selection;
}

/** A link to an item on its own page. An item that has no page, or none that the viewer may open, is shown as text. */
export function ItemLink({
  item,
  selection,
  children,
}: {
  item: ItemRef;
  selection?: Selection;
  children?: ReactNode;
}) {
  const { id: project, pages } = useProject();
  const touched = useTouched().has(item.id);
  const label = children ?? (item.title || item.id);
  if (!item.page || !pages.includes(item.page)) return <span>{label}</span>;
  return (
    <Link href={placeUrl(project, item.page, item.id, selection ?? item.selection)} data-touched={touched}>
      {label}
    </Link>
  );
}
