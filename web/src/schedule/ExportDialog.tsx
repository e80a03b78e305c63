import { Download } from "lucide-react";
import { useState } from "react";
import { type Input, useRead } from "../api";
import { Dialog, DownloadLink, FieldRow, Loaded, Notice, Select } from "../ui";
import { ExportDrifts } from "./ExportDrifts";
import { SchedulePicker } from "./SchedulePicker";

type Format = Input<"export_schedule">["format"] & string;

export const formatNames = {
  xer: "Primavera XER",
  pmxml: "Primavera P6 XML",
  mspdi: "MS Project XML",
  list: "Activity list",
};

export function ExportDialog({ stamp, onClose }: { stamp?: string; onClose: () => void }) {
  const [of, setOf] = useState("forecast");
  const [format, setFormat] = useState<Format>();
  const check = useRead(
    "check_schedule_export",
    { of, format, limit: 5000 },
    { live: false, revision: stamp },
  );
  return (
    <Dialog title="Export the schedule" onClose={onClose}>
      <div className="stack loose">
        <FieldRow>
          <SchedulePicker label="Schedule" value={of} onChange={setOf} />
          <Select<Format>
            label="Format"
            value={format ?? check.data?.format}
            onChange={setFormat}
            options={(["xer", "pmxml", "mspdi"] as const).map((value) => ({
              value,
              label: formatNames[value],
            }))}
          />
        </FieldRow>
        <Loaded read={check}>
          {(checked) => (
            <>
              {checked.lost.length === 0 ? (
                <Notice tone="ok" title="Nothing is lost: read back, the file gives the same dates." />
              ) : (
                <Notice tone="warn" title="This format cannot carry everything">
                  <ul className="schedule-notes">
                    {checked.lost.map((line) => (
                      <li key={line}>{line}</li>
                    ))}
                  </ul>
                </Notice>
              )}
              <ExportDrifts checked={checked} />
              <div className="row end">
                <DownloadLink
                  action="export_schedule"
                  input={{ of, format }}
                  variant="primary"
                  icon={Download}
                >
                  Download {checked.name}
                </DownloadLink>
              </div>
            </>
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}
