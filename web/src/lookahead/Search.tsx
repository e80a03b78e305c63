import { SearchIcon } from "lucide-react";
import { useRead, useSelection } from "../api";
import { Empty, Loaded, plural, TextField, useDebounced } from "../ui";
import { EvidenceList } from "./Timeline";

const shown = 100;

export function Search() {
  const [typed = "", setTyped] = useSelection("query");
  const query = useDebounced(typed.trim(), 250);
  const read = useRead("search_evidence", query ? { query, limit: shown } : null, { keepPrevious: true });
  return (
    <div className="lookahead-view">
      <TextField
        label="Search the evidence"
        type="search"
        placeholder="S-810, embed, firestopping"
        maxLength={200}
        value={typed}
        onChange={setTyped}
      />
      {query ? (
        <Loaded read={read}>
          {({ evidence, total }) => (
            <>
              <p className="muted small" role="status">
                {plural(total, "record")}
                {total > shown && `; the newest ${shown} are shown`}
              </p>
              <EvidenceList evidence={evidence} />
            </>
          )}
        </Loaded>
      ) : (
        <Empty icon={SearchIcon} title="Find a drawing, inspection, RFI, note or report">
          Superseded documents are labelled.
        </Empty>
      )}
    </div>
  );
}
