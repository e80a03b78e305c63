import { Suspense } from "react";
import { useProject, useSelection } from "../api";
import { Loading, Page, Tabs } from "../ui";
import { type SettingsTab, settingsTabs } from "./tabs";

export default function SettingsPage({ id }: { id?: string }) {
  const { name, roles, user } = useProject();
  const [tab, setTab] = useSelection("tab");
  function offered(each: SettingsTab): boolean {
    if (each.admin && !user.admin) return false;
    return roles.some((role) => role === "manager" || (each.roles?.includes(role) ?? true));
  }
  return (
    <Page title="Settings" subtitle={name} layout="narrow">
      <Tabs
        label="Settings"
        value={tab ?? (id?.startsWith("CON-") ? "connections" : undefined)}
        onChange={setTab}
        tabs={settingsTabs.filter(offered).map(({ id, label, Content }) => ({
          id,
          label,
          content: (
            <Suspense fallback={<Loading />}>
              <div className="stack loose">
                <Content />
              </div>
            </Suspense>
          ),
        }))}
      />
    </Page>
  );
}
