import { useState } from "react";
import { type Api, useAct, useRead } from "../api";
import { Badge, Button, Dialog, Loaded, RefusalNotice, Table, useFormat } from "../ui";
import { RatePicker } from "./RatePicker";
import { rateWords } from "./words";

type RouteRate = Api.ContractRouteRate;

function ChoiceDialog({ priced, onClose }: { priced: RouteRate; onClose: () => void }) {
  const act = useAct("set_route_rate");
  async function choose(code?: string) {
    if ((await act.run({ quantity: priced.quantity, code })).ok) onClose();
  }
  return (
    <Dialog title={priced.name} onClose={onClose}>
      <div className="stack">
        <RatePicker label="Price it at" measuring={priced.quantity} onPick={({ code }) => choose(code)} />
        <p className="muted small">
          Only rates in a unit that fits are offered. Open decisions are priced again.
        </p>
        <RefusalNotice refusal={act.refusal} />
        {priced.code && (
          <div className="row end">
            <Button onClick={() => choose()}>Go back to the file’s choice</Button>
          </div>
        )}
      </div>
    </Dialog>
  );
}

/** What the server measures on a route, and the rate that prices each. */
export function RouteRates() {
  const format = useFormat();
  const [choosing, setChoosing] = useState<RouteRate>();
  return (
    <Loaded read={useRead("list_route_rates", {})}>
      {({ quantities }) => (
        <>
          <Table
            label="Rates for routes"
            rows={quantities}
            rowKey={({ quantity }) => quantity}
            columns={[
              { header: "Measured", cell: ({ name }) => name },
              { header: "Priced at", cell: ({ code }) => code ?? <Badge tone="warn">Starter rate</Badge> },
              { header: "Rate", numeric: true, cell: (priced) => rateWords(format, priced) },
              {
                header: "Change",
                cell: (priced) => (
                  <Button
                    small
                    aria-label={`Choose a rate for ${priced.name}`}
                    onClick={() => setChoosing(priced)}
                  >
                    Choose
                  </Button>
                ),
              },
            ]}
          />
          {choosing && <ChoiceDialog priced={choosing} onClose={() => setChoosing(undefined)} />}
        </>
      )}
    </Loaded>
  );
}
