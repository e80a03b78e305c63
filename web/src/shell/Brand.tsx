import type { ReactNode } from "react";

/** The mark of a hold point: a decision's diamond around a pause sign. */
export function Logo() {
  return (
    <svg className="logo" viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="7" fill="var(--accent)" />
      <g fill="none" stroke="var(--on-accent)" strokeLinejoin="round" strokeLinecap="round">
        <path d="M16 5 27 16 16 27 5 16Z" strokeWidth="2.2" />
        <path d="M13.5 12.5v7M18.5 12.5v7" strokeWidth="2.4" />
      </g>
    </svg>
  );
}

/** The frame of the pages that come before any project. */
export function Doorway({
  wide,
  corner,
  children,
}: {
  wide?: boolean;
  corner?: ReactNode;
  children: ReactNode;
}) {
  return (
    <main className="doorway">
      <div className="doorway-column stack loose" data-wide={wide}>
        <div className="row spread">
          <span className="row brand">
            <Logo />
            Holdpoint
          </span>
          {corner}
        </div>
        {children}
        <p className="muted small">The agent investigates, the server computes, a person decides.</p>
      </div>
    </main>
  );
}
