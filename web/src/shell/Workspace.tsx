import { FlaskConical, MapPinOff, WifiOff } from "lucide-react";
import { lazy, Suspense, useEffect, useRef, useState } from "react";
import { Link, useLocation, useSearch } from "wouter";
import { AskPrompt } from "../agent/Asks";
import { loadBookmark } from "../agent/player/bookmark";
import { View, ViewContext } from "../agent/view";
import { placeUrl, useProject } from "../api";
import { connected, followProject, onLiveEvent } from "../api/events";
import { currentPlace } from "../api/place";
import { useStore } from "../api/store";
import { pages } from "../pages";
import { Empty, LinkButton, Loading } from "../ui";
import { ErrorBoundary } from "./ErrorBoundary";
import { Inbox } from "./Inbox";
import { dialog, recorderOpen, sheet } from "./overlays";
import { type PageId, pageIds } from "./pageList";
import { Rail } from "./Rail";
import Search from "./Search";
import { Sheet } from "./Sheet";
import { TopBar } from "./TopBar";

const AgentPanel = lazy(() => import("../agent/AgentPanel"));
const Player = lazy(() => import("../agent/player/Player"));
const Recorder = lazy(() => import("./Recorder"));
const ScriptPicker = lazy(() => import("../agent/player/ScriptPicker"));
const lazyPages = new Map(Object.entries(pages).map(([id, load]) => [id, lazy(load)]));

/** This tab's view, kept in step with the address bar and with the project's live events. */
function useLiveView(project: string): View {
  const [view] = useState(() => new View(project));
  const address = `${useLocation()[0]}?${useSearch()}`;

  useEffect(() => {
    const close = view.open();
    const stopFollowing = followProject(project);
    // Even an agent's read can change the tools, by collecting a message, or move the view.
    const stopListening = onLiveEvent(({ type, by_agent }) => {
      if (type !== "trace" || by_agent) void view.sync();
    });
    return () => {
      stopListening();
      stopFollowing();
      close();
    };
  }, [project, view]);

  useEffect(() => {
    if (address) void view.sync();
  }, [address, view]);
  return view;
}

function useSearchShortcut() {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      dialog.set("search");
    }
    addEventListener("keydown", onKeyDown);
    return () => {
      removeEventListener("keydown", onKeyDown);
      dialog.set(null);
    };
  }, []);
}

function Banners({ scratch, origin }: { scratch: boolean; origin: string }) {
  const online = useStore(connected);
  return (
    <div className="banners" role="status">
      {scratch && (
        <p data-tone="agent">
          <FlaskConical /> This is a scratch copy of the demo. <Link href={origin}>Leave it</Link>
        </p>
      )}
      {!online && (
        <p data-tone="warn">
          <WifiOff /> The connection is lost, so this page may be out of date. Trying again…
        </p>
      )}
    </div>
  );
}

function Overlays({ offered }: { offered: readonly PageId[] }) {
  const { page, item } = currentPlace();
  const openSheet = useStore(sheet);
  const openDialog = useStore(dialog);
  const closeSheet = () => sheet.set(null);
  const closeDialog = () => dialog.set(null);
  return (
    <>
      {/* The inbox, which the home page also has, shows the same questions. */}
      {openSheet !== "inbox" && page !== "home" && <AskPrompt item={item} />}
      {openSheet && (
        <Sheet key={openSheet} title={openSheet === "inbox" ? "Needs you" : "Agent"} onClose={closeSheet}>
          {openSheet === "inbox" ? <Inbox onLeave={closeSheet} /> : <AgentPanel onLeave={closeSheet} />}
        </Sheet>
      )}
      {openDialog === "search" && <Search offered={offered} onClose={closeDialog} />}
      <Suspense>{openDialog === "scripts" && <ScriptPicker onClose={closeDialog} />}</Suspense>
    </>
  );
}

/** The frame around a project's pages: top bar, rail, drawers and the open page. */
export function Workspace({ scratch }: { scratch: boolean }) {
  const { id: project, pages: allowed } = useProject();
  const offered = pageIds.filter((id) => lazyPages.has(id) && allowed.includes(id));
  const view = useLiveView(project);
  const [bookmark] = useState(() => loadBookmark(project));
  const recording = useStore(recorderOpen);
  const main = useRef<HTMLElement>(null);
  useSearchShortcut();

  const { page, item } = currentPlace();
  const Page = offered.some((id) => id === page) ? lazyPages.get(page) : undefined;
  const home = <LinkButton href={placeUrl(project, "home")}>Project home</LinkButton>;
  return (
    <ViewContext value={view}>
      <div className="shell">
        <button type="button" className="button skip-link" onClick={() => main.current?.focus()}>
          Skip to the page
        </button>
        <TopBar />
        <Rail offered={offered} current={page} />
        <Banners scratch={scratch} origin={bookmark?.origin ?? "/"} />
        <main className="shell-main" key={page} ref={main} tabIndex={-1}>
          <ErrorBoundary resetOn={item}>
            <Suspense fallback={<Loading />}>
              {Page ? (
                <Page id={item || undefined} />
              ) : (
                <Empty icon={MapPinOff} title="There is no such page for your role" actions={home} />
              )}
            </Suspense>
          </ErrorBoundary>
        </main>
        <div className="dock">
          <Suspense>{bookmark && <Player bookmark={bookmark} />}</Suspense>
          <Suspense>{recording && <Recorder item={item} onClose={() => recorderOpen.set(false)} />}</Suspense>
        </div>
        <Overlays offered={offered} />
      </div>
    </ViewContext>
  );
}
