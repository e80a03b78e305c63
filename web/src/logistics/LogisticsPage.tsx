import { useRead } from "../api";
import { Loaded } from "../ui";
import { ShiftList } from "./ShiftList";
import { ShiftPage } from "./ShiftPage";
import "./logistics.css";
import "./floor.css";
import "./timeline.css";

export default function LogisticsPage({ id }: { id?: string }) {
  return id ? <OpenShift key={id} id={id} /> : <ShiftList />;
}

function OpenShift({ id }: { id: string }) {
  const read = useRead("get_board", { shift: id });
  return <Loaded read={read}>{(shift) => <ShiftPage shift={shift} version={read.version} />}</Loaded>;
}
