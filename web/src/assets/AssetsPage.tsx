import { CasePage } from "./CasePage";
import { Inspector } from "./Inspector";
import { OrderPage } from "./OrderPage";
import { Register } from "./Register";
import "./assets.css";

/** Four views share this path. The id says which one is meant. */
export default function AssetsPage({ id }: { id?: string }) {
  if (!id) return <Register />;
  if (/^case-\d+$/i.test(id)) return <CasePage key={id} id={id} />;
  if (/^wo-\d+$/i.test(id)) return <OrderPage key={id} id={id} />;
  return <Inspector key={id} id={id} />;
}
