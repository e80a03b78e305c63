import { X } from "lucide-react";
import { type ReactNode, Suspense, useEffect, useRef } from "react";
import { IconButton, Loading, ScrollRegion } from "../ui";

/** A panel over the right of the page. It takes the focus when it opens, and gives it back. */
export function Sheet({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ReactNode;
}) {
  const frame = useRef<HTMLElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    frame.current?.focus();
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, []);

  return (
    <aside
      className="sheet"
      aria-label={title}
      ref={frame}
      tabIndex={-1}
      onKeyDown={(event) => event.key === "Escape" && onClose()}
    >
      <div className="drawer-header">
        <h2 className="grow">{title}</h2>
        <IconButton icon={X} label={`Close ${title}`} onClick={onClose} />
      </div>
      <ScrollRegion className="drawer-body" label={`${title} panel`}>
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </ScrollRegion>
    </aside>
  );
}
