import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { Link } from "wouter";
import { type ActionName, useMay } from "../api";

export interface ButtonLook {
  /** One primary button to a view; quiet ones for toolbars and rows. */
  variant?: "primary" | "plain" | "quiet" | "danger";
  small?: boolean;
  icon?: LucideIcon;
}

export interface ButtonProps extends ButtonLook, Omit<ComponentProps<"button">, "className"> {
  /** Shows a spinner and ignores clicks, but keeps the keyboard's focus. */
  pending?: boolean;
  /** The action that it leads to. A role that may not call it gets no button. */
  needs?: ActionName;
}

export function Spinner() {
  return <LoaderCircle className="spinner" />;
}

function ignore(event: MouseEvent) {
  event.preventDefault();
}

export function Button(props: ButtonProps) {
  const { variant, small, icon: Icon, pending, needs, onClick, children, ...rest } = props;
  const may = useMay();
  if (needs && !may(needs)) return null;
  return (
    <button
      type="button"
      className="button"
      data-variant={variant}
      data-small={small}
      aria-busy={pending}
      aria-disabled={pending || undefined}
      onClick={pending ? ignore : onClick}
      {...rest}
    >
      {pending ? <Spinner /> : Icon && <Icon />}
      {children}
    </button>
  );
}

/** A button that shows only its icon. Give `aria-pressed` to make it a toggle. */
export function IconButton({ label, ...rest }: ButtonProps & { label: string; icon: LucideIcon }) {
  return <Button variant="quiet" aria-label={label} title={label} data-icon-only {...rest} />;
}

/** A link within Holdpoint that looks like a button. */
export function LinkButton({
  href,
  variant,
  small,
  icon: Icon,
  children,
}: ButtonLook & { href: string; children: ReactNode }) {
  return (
    <Link href={href} className="button" data-variant={variant} data-small={small}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
