import { toast, useAct, useRead } from "../api";
import { Card, Loaded, Select } from "../ui";

const choices = [
  { value: "at_once", label: "At once" },
  { value: "daily", label: "In a daily digest, from 06:00" },
  { value: "never", label: "Never" },
] as const;

export function Notifications({ hasAddress }: { hasAddress: boolean }) {
  const read = useRead("get_notifications", {});
  const set = useAct("set_notifications");
  const addressHint = hasAddress ? undefined : "Give your e-mail address above to be mailed.";
  return (
    <Card title="Notifications">
      <Loaded read={read}>
        {({ when, can_send }) => (
          <Select
            label="Mail me what needs me in this project"
            hint={can_send ? addressHint : "This server has not been set up to send mail."}
            options={choices}
            value={when}
            onChange={async (chosen) =>
              (await set.run({ when: chosen })).ok && toast("Your choice is saved.")
            }
          />
        )}
      </Loaded>
    </Card>
  );
}
