import { ArrowLeft } from "lucide-react";
import { type ReactNode, type Ref, useEffect, useRef } from "react";
import { Link } from "wouter";
import { placeUrl, useProject, useTouched } from "../api";
import type { Standing } from "./Badge";

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  /** The page that lists this item, such as "decisions". */
  back?: string;
  badges?: ReactNode;
  /** The buttons at the right of the title. */
  actions?: ReactNode;
  /** A strip of tools above the stage. */
  toolbar?: ReactNode;
  /** The thing under review: on the right, or below the stage on a phone. */
  panel?: ReactNode;
  panelLabel?: string;
  /** What was chosen to open the panel. A phone scrolls down to it whenever this changes. */
  panelFor?: string;
  /** "fill" gives a drawing the whole stage; "narrow" centres a column for reading. */
  layout?: "padded" | "fill" | "narrow";
  children: ReactNode;
}

/** The frame of every page: title, toolbar, centre stage and review panel. */
export function Page(props: PageProps) {
  const { title, subtitle, back, badges, actions, toolbar, panel, panelFor, children } = props;
  const project = useProject();
  useEffect(() => {
    document.title = [title, project.name, "Holdpoint"].filter(Boolean).join(" · ");
  }, [title, project.name]);
  const panelRegion = useRef<HTMLElement>(null);
  useEffect(() => {
    if (panelFor) panelRegion.current?.scrollIntoView({ block: "start" });
  }, [panelFor]);

  return (
    <div className="page">
      <div className="page-header">
        {back && (
          <Link
            href={placeUrl(project.id, back)}
            className="button"
            data-variant="quiet"
            data-icon-only
            aria-label={`Back to ${back}`}
          >
            <ArrowLeft />
          </Link>
        )}
        <div className="page-heading">
          <div className="row">
            <h1>{title}</h1>
            {badges}
          </div>
          {subtitle && <div className="muted small">{subtitle}</div>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      <div className="page-body">
        <div className="page-centre">
          {toolbar && <div className="page-toolbar">{toolbar}</div>}
          <ScrollRegion className="page-stage" label={title} layout={props.layout}>
            {children}
          </ScrollRegion>
        </div>
        {panel && (
          <ScrollRegion ref={panelRegion} className="page-panel" label={props.panelLabel ?? "Review"}>
            {panel}
          </ScrollRegion>
        )}
      </div>
    </div>
  );
}

/** A named area that scrolls, and so must be reachable by keyboard. */
export function ScrollRegion(props: {
  className: string;
  label: string;
  layout?: string;
  ref?: Ref<HTMLElement>;
  children: ReactNode;
}) {
  return (
    <section
      ref={props.ref}
      className={props.className}
      aria-label={props.label}
      data-layout={props.layout}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: arrow keys scroll only what has the focus
      tabIndex={0}
    >
      {props.children}
    </section>
  );
}

interface SectionProps {
  title: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** A titled part of a stage or panel. */
export function Section({ title, actions, children }: SectionProps) {
  return (
    <section className="section">
      <div className="row spread">
        <h2>{title}</h2>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

interface CardProps extends Partial<SectionProps> {
  /** The id of the item shown, so that the card lights up when an agent changes it. */
  item?: string;
  /** Gives the card the outline of that standing. */
  standing?: Standing;
  selected?: boolean;
}

/** One thing in a box. */
export function Card({ title, actions, item, standing, selected, children }: CardProps) {
  const touched = useTouched();
  return (
    <article
      className="card"
      aria-label={typeof title === "string" ? title : undefined}
      data-standing={standing}
      data-selected={selected}
      data-touched={item !== undefined && touched.has(item)}
    >
      {(title || actions) && (
        <div className="row spread">
          {title && <h2>{title}</h2>}
          {actions && <div className="row">{actions}</div>}
        </div>
      )}
      {children}
    </article>
  );
}
