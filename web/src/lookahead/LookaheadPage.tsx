import { useEffect } from "react";
import { navigate } from "wouter/use-browser-location";
import { placeUrl, useProject, useRead } from "../api";
import { Loaded, Loading } from "../ui";
import { Overview } from "./Overview";
import { useOutboxDelivery } from "./outbox";
import { PackagePage } from "./PackagePage";
import "./lookahead.css";
import "./board.css";
import "./package.css";

const viewOfKind: Record<string, string> = {
  constraint: "constraints",
  report: "reports",
  source: "registers",
};

export default function LookaheadPage({ id }: { id?: string }) {
  useOutboxDelivery();
  return id ? <OpenItem key={id} id={id} /> : <Overview />;
}

/** An address may name a package, or something that is selected in one of the overview's tabs. */
function OpenItem({ id }: { id: string }) {
  const place = useRead("get_lookahead_place", { id });
  return (
    <Loaded read={place}>
      {({ item }) => {
        const view = item && viewOfKind[item.kind];
        return view ? <Forward view={view} kind={item.kind} id={item.id} /> : <PackagePage id={id} />;
      }}
    </Loaded>
  );
}

function Forward({ view, kind, id }: { view: string; kind: string; id: string }) {
  const url = placeUrl(useProject().id, "lookahead", "", { view, [kind]: id });
  useEffect(() => navigate(url, { replace: true }), [url]);
  return <Loading />;
}
