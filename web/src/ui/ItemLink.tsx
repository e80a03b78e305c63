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

/** A link to an item on its own page. An item that has no page is shown as text. */
export function ItemLink({
  item,
  selection,
  children,
}: {
  item: ItemRef;
  selection?: Selection;
  children?: ReactNode;
}) {
  const project = useProject().id;
  const touched = useTouched().has(item.id);
  const label = children ?? (item.title || item.id);
  if (!item.page) return <span>{label}</span>;
  return (
    <Link href={placeUrl(project, item.page, item.id, selection ?? item.selection)} data-touched={touched}>
      {label}
    </Link>
  );
}
