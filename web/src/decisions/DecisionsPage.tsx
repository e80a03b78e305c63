import { useMay, useProject, useRead } from "../api";
import { Loaded } from "../ui";
import { DecisionList } from "./DecisionList";
import { DecisionRoom } from "./DecisionRoom";
import { decisionOf } from "./decision";
import "./decisions.css";

function OneDecision({ id }: { id: string }) {
  const read = useRead("get_decision_context", { decision: id, detail: "full" });
  const [role] = useProject().roles;
  const may = useMay();
  return (
    <Loaded read={read}>
      {(context) =>
        context.full && (
          <DecisionRoom decision={decisionOf(context, context.full, read.version, { role, may })} />
        )
      }
    </Loaded>
  );
}

export default function DecisionsPage({ id }: { id?: string }) {
  return id ? <OneDecision key={id} id={id} /> : <DecisionList />;
}
