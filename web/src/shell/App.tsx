import { QueryClientProvider } from "@tanstack/react-query";
import { lazy, Suspense, useEffect } from "react";
import { Redirect, Route, Switch } from "wouter";
import { cache } from "../api/cache";
import { useStore } from "../api/store";
import { publicPages } from "../pages";
import { Button, Loading, RefusalNotice } from "../ui";
import { Toasts } from "../ui/Toasts";
import { Doorway } from "./Brand";
import { ErrorBoundary } from "./ErrorBoundary";
import { ProjectList } from "./ProjectList";
import { ProjectShell } from "./ProjectShell";
import { SignIn } from "./SignIn";
import { loadSession, session } from "./session";

const Consent = lazy(() => import("./Consent"));
const publicRoutes = Object.entries(publicPages).map(([path, load]) => ({ path, Page: lazy(load) }));

function PrivateRoutes() {
  const current = useStore(session);
  useEffect(() => {
    if (current.state === "unknown") void loadSession();
  }, [current]);

  switch (current.state) {
    case "unknown":
      return <Loading />;
    case "signed_out":
      return <SignIn />;
    case "failed":
      return (
        <Doorway>
          <RefusalNotice refusal={current.refusal} />
          <Button onClick={loadSession}>Try again</Button>
        </Doorway>
      );
    case "signed_in":
      return (
        <Switch>
          <Route path="/">
            <ProjectList user={current.user} />
          </Route>
          <Route path="/oauth/authorize">
            <Consent user={current.user} />
          </Route>
          <Route path="/p/:project/*?">
            {({ project }) => <ProjectShell key={project} id={project} user={current.user} />}
          </Route>
          <Redirect to="/" replace />
        </Switch>
      );
  }
}

export function App() {
  return (
    <QueryClientProvider client={cache}>
      <ErrorBoundary>
        <Suspense fallback={<Loading />}>
          <Switch>
            <Route path="/signin" component={SignIn} />
            {publicRoutes.map(({ path, Page }) => (
              <Route key={path} path={path}>
                {(params) => <Page params={params} />}
              </Route>
            ))}
            <PrivateRoutes />
          </Switch>
        </Suspense>
      </ErrorBoundary>
      <Toasts />
    </QueryClientProvider>
  );
}
