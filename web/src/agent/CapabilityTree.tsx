import { Check, CirclePause, Hand, TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { type Result, useRead } from "../api";
import { useStore } from "../api/store";
import { Badge, Loaded, plural, Section } from "../ui";
import { useView } from "./view";

type Tree = Result<"read_page_capability_tree">;

function Capability({ name, why, children }: { name: string; why?: string; children: ReactNode }) {
  return (
    <li>
      <div className="row spread">
        <code>{name}</code>
        {children}
      </div>
      {why && <p className="muted small">{why}</p>}
    </li>
  );
}

function Region({ region }: { region: Tree["regions"][number] }) {
  return (
    <details className="disclosure" open>
      <summary>{region.title}</summary>
      <ul className="capabilities">
        {region.live?.map((name) => (
          <Capability key={name} name={name}>
            <Badge tone="ok" icon={Check}>
              Live
            </Badge>
          </Capability>
        ))}
        {region.not_now?.flatMap(({ tools, why }) =>
          tools.map((name) => (
            <Capability key={name} name={name} why={why}>
              <Badge icon={CirclePause}>Not now</Badge>
            </Capability>
          )),
        )}
        {region.person_only?.map((name) => (
          <Capability key={name} name={name}>
            <Badge tone="accent" icon={Hand}>
              Person only
            </Badge>
          </Capability>
        ))}
      </ul>
    </details>
  );
}

function Observed({ observed }: { observed: Tree["observed"] }) {
  if (!observed) return <p className="muted">No tools are registered in this browser.</p>;
  if (observed.failure) return <p className="muted">Nothing could be observed. {observed.failure}</p>;
  const faults = [
    ...(observed.stray ?? []).map((name) => ({
      name,
      label: "Stray",
      why: "Not declared. The server gives it no authority.",
    })),
    ...(observed.missing ?? []).map((name) => ({ name, label: "Missing", why: "Live, but not registered." })),
  ];
  return (
    <>
      <p className="muted">
        {plural(observed.registered, "tool")} registered{faults.length === 0 && ", all as declared"}.
      </p>
      {faults.length > 0 && (
        <ul className="capabilities">
          {faults.map(({ name, label, why }) => (
            <Capability key={name} name={name} why={why}>
              <Badge tone="warn" icon={TriangleAlert}>
                {label}
              </Badge>
            </Capability>
          ))}
        </ul>
      )}
    </>
  );
}

/** What the open page declares that an agent and a person can do, apart from what the browser really offers. */
export function CapabilityTree() {
  const { revision } = useStore(useView().status);
  const tree = useRead("read_page_capability_tree", {});
  const { refetch } = tree;
  useEffect(() => {
    if (revision > 0) void refetch();
  }, [revision, refetch]);

  return (
    <Loaded read={tree}>
      {({ title, item, regions, observed }) => (
        <>
          <Section title="Observed in the browser">
            <Observed observed={observed} />
          </Section>
          <Section title={`Declared for ${title}${item ? `, ${item.id}` : ""}`}>
            <div>
              {regions.map((region) => (
                <Region key={region.title} region={region} />
              ))}
            </div>
          </Section>
        </>
      )}
    </Loaded>
  );
}
