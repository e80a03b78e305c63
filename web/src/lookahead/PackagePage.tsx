import { Ghost } from "lucide-react";
import { useMay, useRead, useSelection } from "../api";
import {
  ActionButton,
  Badge,
  Facts,
  ItemLink,
  Loaded,
  Notice,
  Page,
  ProposalCard,
  Related,
  Section,
  useFormat,
} from "../ui";
import { HeldNotes } from "./FieldNote";
import { FourStates } from "./FourStates";
import { PackageActions } from "./PackageActions";
import { AsKnownOn, OutageNotice, PackageLinks, PastNotice, StateBadge } from "./parts";
import { Timeline } from "./Timeline";
import { Verdict } from "./Verdict";
import type { Package } from "./words";

function Requests({ work }: { work: Package }) {
  const may = useMay();
  return work.proposals?.map(({ id, status }) => (
    <ProposalCard key={id} id={id}>
      {status === "approved" && work.shadow && (
        <Notice>This trade is in shadow mode, so it stays a draft.</Notice>
      )}
      {status === "approved" && !work.shadow && may("apply_package_change") && (
        <div className="row end">
          <ActionButton
            variant="primary"
            action="apply_package_change"
            input={{ proposal: id, idempotency_key: `apply ${id}` }}
            done="Applied."
          >
            Apply
          </ActionButton>
        </div>
      )}
    </ProposalCard>
  ));
}

function Details({ work }: { work: Package }) {
  const format = useFormat();
  const may = useMay();
  const links = (ids?: string[]) => ids && <PackageLinks ids={ids} />;
  const dates =
    work.finish === work.start
      ? format.day(work.start)
      : `${format.day(work.start)} – ${format.day(work.finish)}`;
  return (
    <Section title="Package">
      <Facts
        facts={[
          ["Forecast", work.start ? dates : "No dates yet"],
          ["Baseline start", work.baseline && format.day(work.baseline)],
          [
            "Activity",
            may("explain_date") && work.activity ? (
              <ItemLink
                key="activity"
                item={{ id: "", page: "schedule" }}
                selection={{ activity: work.activity }}
              >
                {work.activity}
              </ItemLink>
            ) : (
              work.activity
            ),
          ],
          ["Location", work.location],
          ["Company", work.company],
          ["Rate", work.rate],
          ["Inspections", work.inspections?.join(", ")],
          ["Submittals", work.submittals?.join(", ")],
          ["Waits for", links(work.predecessors)],
          ["Successors", links(work.successors)],
          ["Later in the schedule", links(work.later_in_schedule)],
        ]}
      />
    </Section>
  );
}

export function PackagePage({ id }: { id: string }) {
  const [on] = useSelection("on");
  const read = useRead("get_package", { package: id, on }, { keepPrevious: true });
  return (
    <Loaded read={read}>
      {(work) => (
        <Page
          title={work.title}
          subtitle={[work.id, work.trade, work.location].filter(Boolean).join(" · ")}
          back="lookahead"
          badges={
            <>
              <StateBadge state={work.state} />
              {work.archived && <Badge>Archived</Badge>}
              {work.shadow && <Badge icon={Ghost}>Shadow mode</Badge>}
            </>
          }
          actions={!on && <PackageActions work={work} version={read.version} />}
          panel={
            <>
              <HeldNotes />
              <Requests work={work} />
              <Details work={work} />
              <Related package={work.id} activity={work.activity} kinds={["decision", "shift"]} />
              <Related title="Rooms that it works in" package={work.id} kinds={["room"]} limit={8} />
            </>
          }
        >
          <PastNotice />
          <OutageNotice
            warnings={work.reasons
              .filter(({ code }) => code === "source_unverified")
              .map(({ detail }) => detail)}
          />
          <FourStates work={work} />
          <Verdict work={work} version={on ? undefined : read.version} />
          <Section title="Evidence" actions={<AsKnownOn />}>
            <Timeline work={work} />
          </Section>
        </Page>
      )}
    </Loaded>
  );
}
