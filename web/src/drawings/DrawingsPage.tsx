import { Layers } from "lucide-react";
import { useState } from "react";
import { type Api, useMay, useOpen, useRead } from "../api";
import { Checkbox, Empty, Loaded, Page, Section, Table, useFormat } from "../ui";
import { ImportDrawing } from "./ImportDrawing";
import { SheetPage } from "./SheetPage";
import { SheetStatus } from "./SheetStatus";
import "./drawings.css";

export default function DrawingsPage({ id }: { id?: string }) {
  return id ? <SheetPage key={id} id={id} /> : <DrawingList />;
}

function DrawingList() {
  const [archived, setArchived] = useState(false);
  const read = useRead("list_drawings", { archived, limit: 500 }, { keepPrevious: true });
  const open = useOpen();
  const may = useMay();
  const { date } = useFormat();
  return (
    <Page
      title="Drawings"
      subtitle="Plans from DXF and PDF, for work with no model"
      actions={<Checkbox label="Show archived" value={archived} onChange={setArchived} />}
      panel={
        may("import_drawing") && (
          <Section title="Import">
            <ImportDrawing />
          </Section>
        )
      }
      panelLabel="Import"
    >
      <Loaded read={read}>
        {({ drawings }) => (
          <Table<Api.DrawingSummary>
            label="Drawings"
            rows={drawings}
            rowKey={(sheet) => sheet.id}
            onSelect={(sheet) => open("drawings", sheet.id)}
            columns={[
              { header: "Name", cell: (sheet) => sheet.name, sort: (sheet) => sheet.name },
              { header: "Format", cell: (sheet) => sheet.format.toUpperCase() },
              { header: "Revision", cell: (sheet) => sheet.label ?? sheet.revision },
              { header: "Scale", cell: (sheet) => <SheetStatus sheet={sheet} /> },
              { header: "Imported", cell: (sheet) => date(sheet.imported), sort: (sheet) => sheet.imported },
            ]}
            empty={
              <Empty icon={Layers} title="No drawings yet">
                {may("import_drawing")
                  ? "Import a DXF or a page of a PDF, then pick two points on it and give the length between them."
                  : "The sheets that the site team imports appear here."}
              </Empty>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}
