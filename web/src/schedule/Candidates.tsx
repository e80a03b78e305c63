import { type Api, useRead } from "../api";
import { Button, Loaded, Section, Table, useDebounced } from "../ui";
import { ActivityLink } from "./ActivityLink";

interface CandidatesProps {
  days?: number;
  changes: Api.ImpactChange[];
  stamp?: string;
  /** The codes of the activities that are on offer already. */
  offered: readonly string[];
  onOffer: (candidate: Api.MitigationCandidate) => void;
}

/** The work on the longest path, and what shortening each piece alone would win. */
export function Candidates({ days, changes, stamp, offered, onOffer }: CandidatesProps) {
  const asked = useDebounced(days || 1);
  const read = useRead(
    "find_mitigation",
    { days: asked, changes },
    { live: false, revision: stamp, keepPrevious: true },
  );
  return (
    <Section title="Where time can be won">
      <p className="muted">
        Offer what may be shortened or overlapped, with its price a day. The search follows the critical path
        as it moves.
      </p>
      <Loaded read={read}>
        {({ candidates = [], summary }) => (
          <Table
            label="Work on the longest path"
            rows={candidates}
            rowKey={(row) => row.activity}
            empty={<p>{summary}</p>}
            columns={[
              { header: "Activity", cell: (row) => <ActivityLink code={row.activity} name={row.name} /> },
              { header: "Days left", numeric: true, cell: (row) => row.remaining_days },
              { header: "Wins alone", numeric: true, cell: (row) => row.could_win_days },
              {
                header: "Offer",
                hideHeader: true,
                cell: (row) => (
                  <Button
                    small
                    aria-label={`Offer ${row.activity}`}
                    disabled={offered.includes(row.activity)}
                    onClick={() => onOffer(row)}
                  >
                    Offer
                  </Button>
                ),
              },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
