import { Cable, Plus } from "lucide-react";
import { useState } from "react";
import { useMay, useProject, useRead } from "../api";
import { Button, Empty, Loaded, Section } from "../ui";
import { ConnectDialog } from "./ConnectDialog";
import { ConnectionCard } from "./ConnectionCard";

export default function ConnectionsTab() {
  const read = useRead("get_connection_settings", {});
  const { user } = useProject();
  const [connecting, setConnecting] = useState(false);
  const manages = useMay()("configure_connection");
  const connect = (
    <Button icon={Plus} onClick={() => setConnecting(true)}>
      Connect a system
    </Button>
  );
  return (
    <Section title="Connections" actions={manages && user.admin && connect}>
      <p className="muted">
        Holdpoint keeps only what your packages rely on, and writes only what a person has approved. Check
        your vendor's terms before you connect.
      </p>
      <Loaded read={read}>
        {(settings) => (
          <div className="stack loose">
            {settings.connections.length === 0 && (
              <Empty icon={Cable} title="Nothing is connected">
                An administrator can connect Procore, Autodesk Construction Cloud, Primavera P6 or a BCF
                server. Importing files does every job without one.
              </Empty>
            )}
            {settings.connections.map((connection) => {
              const vendor = settings.vendors.find(({ id }) => id === connection.setup.vendor);
              return (
                vendor && (
                  <ConnectionCard key={connection.id} {...{ connection, vendor, settings, manages }} />
                )
              );
            })}
            {connecting && <ConnectDialog settings={settings} onClose={() => setConnecting(false)} />}
          </div>
        )}
      </Loaded>
    </Section>
  );
}
