import { type Api, type Input, toast, useAct } from "../api";

export interface PartProps {
  contract: Api.ContractView;
}

/** Saves some parts of the contract. */
export function usePart(contract: Api.ContractView) {
  const act = useAct("set_contract");
  async function save(parts: Input<"set_contract">) {
    const reply = await act.run({ ...parts, revision: contract.revision });
    if (reply.ok) toast("Saved. Open decisions follow the contract.");
  }
  return { act, save };
}
