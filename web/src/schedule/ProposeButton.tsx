import { useState } from "react";
import { type Api, useAct, useMay, useSelection } from "../api";
import { Button, FormDialog, TextField, useFields } from "../ui";

/** Puts a change up for approval, and shows the proposal. */
export function ProposeButton({ change, onProposed }: { change: Api.ImpactChange; onProposed?: () => void }) {
  const propose = useAct("propose_schedule_change");
  const [, setTab] = useSelection("tab");
  const may = useMay();
  const [open, setOpen] = useState(false);
  const fields = useFields({ name: "", reason: "" });
  if (!may("propose_schedule_change")) return null;

  async function submit() {
    // With no id of its own, the change's steps are named after the proposal.
    const reply = await propose.run({
      change: { ...change, id: undefined, name: fields.values.name },
      reason: fields.values.reason,
    });
    if (reply.ok) {
      setTab("whatif");
      onProposed?.();
    }
    return reply;
  }

  return (
    <>
      <Button variant="primary" onClick={() => setOpen(true)}>
        Propose for the forecast
      </Button>
      {open && (
        <FormDialog
          title="Propose this change"
          submitLabel="Propose"
          act={propose}
          onClose={() => setOpen(false)}
          onSubmit={submit}
        >
          <TextField label="Title" required autoFocus {...fields.bind("name")} />
          <TextField label="Reason" required rows={3} {...fields.bind("reason")} />
        </FormDialog>
      )}
    </>
  );
}
