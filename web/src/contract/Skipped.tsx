import type { Api } from "../api";
import { plural } from "../ui";

/** What reading a file assumed, and the lines that it left out. */
export function Skipped({ skipped, notes }: { skipped?: Api.TableSkip[]; notes?: string[] }) {
  return (
    <>
      {notes?.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {skipped && (
        <details className="disclosure">
          <summary>{plural(skipped.length, "line")} left out</summary>
          {skipped.map(({ line, reason, text }) => (
            <p key={`${line} ${reason}`} className="small">
              Line {line}, {reason}: {text}
            </p>
          ))}
        </details>
      )}
    </>
  );
}
