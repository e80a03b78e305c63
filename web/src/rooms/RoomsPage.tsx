import { useProject } from "../api";
import { Planner } from "./Planner";
import { RoomList } from "./RoomList";
import { Imperial } from "./words";
import "./plan.css";
import "./rooms.css";

export default function RoomsPage({ id }: { id?: string }) {
  return (
    <Imperial value={useProject().units === "imperial"}>
      {id ? <Planner key={id} id={id} /> : <RoomList />}
    </Imperial>
  );
}
