import { CirclePlay, History, Inbox, type LucideIcon, Search, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useView } from "../agent/view";
import { useProject, useRead } from "../api";
import { useStore } from "../api/store";
import { Button, Spinner, useMediaQuery } from "../ui";
import { Logo } from "./Brand";
import { dialog, recorderOpen, sheet } from "./overlays";
import { UserMenu } from "./UserMenu";

interface BarButtonProps {
  label: string;
  icon?: LucideIcon;
  expanded?: boolean;
  onClick: () => void;
  children?: ReactNode;
}

/** A narrow window shows the icon alone. */
function BarButton({ label, icon, expanded, onClick, children }: BarButtonProps) {
  return (
    <Button variant="quiet" icon={icon} title={label} aria-expanded={expanded} onClick={onClick}>
      <span className="bar-label">{label}</span>
      {children}
    </Button>
  );
}

export function TopBar() {
  const project = useProject();
  const { calling } = useStore(useView().status);
  const waiting = useRead("get_inbox", {}).data?.total ?? 0;
  const openSheet = useStore(sheet);
  const recording = useStore(recorderOpen);
  const narrow = useMediaQuery("(max-width: 1180px)");
  const toggles = (name: "inbox" | "agent") => ({
    expanded: openSheet === name,
    onClick: () => sheet.set(openSheet === name ? null : name),
  });

  return (
    <header className="top-bar">
      <Link href="/" aria-label="All projects">
        <Logo />
      </Link>
      <strong className="grow truncate">{project.name}</strong>
      <BarButton label="Search" icon={Search} onClick={() => dialog.set("search")}>
        <kbd>{navigator.platform.startsWith("Mac") ? "⌘K" : "Ctrl K"}</kbd>
      </BarButton>
      <BarButton label="Watch an agent" icon={CirclePlay} onClick={() => dialog.set("scripts")} />
      <BarButton label="Agent" icon={Sparkles} {...toggles("agent")}>
        {calling.length > 0 && <Spinner />}
      </BarButton>
      <BarButton
        label="Recorder"
        icon={History}
        expanded={recording}
        onClick={() => recorderOpen.set(!recording)}
      />
      <BarButton label="Needs you" icon={Inbox} {...toggles("inbox")}>
        {waiting > 0 && <span className="count">{waiting}</span>}
      </BarButton>
      <UserMenu user={project.user} iconOnly={narrow} />
    </header>
  );
}
