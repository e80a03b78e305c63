import { Plus } from "lucide-react";
import { useState } from "react";
import { type Api, useAct, useRead, useSelection } from "../api";
import { Badge, Button, Empty, humanize, Loaded, Menu, Notice, useFormat } from "../ui";
import { Row } from "./parts";
import { useClashFilter } from "./place";
import { TestDialog } from "./TestDialog";

export function TestList({ listing }: { listing: Api.ModelListing }) {
  const read = useRead("list_clash_tests", {});
  const edit = useAct("edit_clash_test");
  const [editing, setEditing] = useState<Api.ModelTestRow | "new">();
  const [, setTab] = useSelection("tab");
  const { setTest } = useClashFilter();
  const format = useFormat();

  function showClashes(test: string) {
    setTest(test);
    setTab("clashes");
  }
  const choices = (test: Api.ModelTestRow) => [
    { label: test.retired ? "Edit and use again…" : "Edit…", onSelect: () => setEditing(test) },
    {
      label: "Retire",
      danger: true,
      disabled: test.retired,
      onSelect: () => void edit.run({ clash_test: test.id, expected_version: test.version, retired: true }),
    },
  ];

  return (
    <Loaded read={read}>
      {({ tests }) => (
        <div className="stack">
          <div className="row spread">
            <span className="muted small">Tests run again whenever a model changes.</span>
            <Button small icon={Plus} onClick={() => setEditing("new")}>
              New test
            </Button>
          </div>
          {tests.length === 0 && (
            <Empty title="No tests yet">The first is made when a second model comes in.</Empty>
          )}
          <ul className="models-list">
            {tests.map((test) => (
              <li key={test.id} className="models-switch">
                <Row
                  title={test.name}
                  detail={`${test.id} · ${humanize(test.mode)}, ${format.length(test.tolerance)} · ran ${format.dateTime(test.ran)}`}
                  aside={
                    test.retired ? (
                      <Badge>Retired</Badge>
                    ) : (
                      <span className="num nowrap">{test.open.toLocaleString()} open</span>
                    )
                  }
                  onSelect={() => showClashes(test.id)}
                />
                <Menu label={`Change ${test.id}`} iconOnly small choices={choices(test)} />
              </li>
            ))}
          </ul>
          {tests.map(
            ({ id, shortfall }) =>
              shortfall && (
                <Notice key={id} tone="warn">
                  {shortfall}
                </Notice>
              ),
          )}
          {editing && (
            <TestDialog
              test={editing === "new" ? undefined : editing}
              listing={listing}
              onRun={showClashes}
              onClose={() => setEditing(undefined)}
            />
          )}
        </div>
      )}
    </Loaded>
  );
}
