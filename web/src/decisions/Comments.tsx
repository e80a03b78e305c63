import { MapPin, MessageSquare } from "lucide-react";
import { useState } from "react";
import { type Api, useAct, useProject, useRead, useSelection } from "../api";
import { keepsBooks } from "../changes/words";
import { useCompanyName } from "../contract/companies";
import {
  ActionButton,
  Author,
  Badge,
  Button,
  Checkbox,
  FormDialog,
  Quote,
  Section,
  TextField,
  useFields,
  useFormat,
} from "../ui";
import type { Point, View } from "../viewer";
import type { Decision } from "./decision";

const placing = "placing";

/** The place of a comment that is being written. It is kept in the URL, between the plan and the panel. */
export function useCommentPin() {
  const [pin, setPin] = useSelection("pin");
  const [x = Number.NaN, y = Number.NaN] = pin?.split(",").map(Number) ?? [];
  return {
    placing: pin === placing,
    at: Number.isFinite(x + y) ? ([x, y] as [number, number]) : undefined,
    start: () => setPin(placing),
    place: (at: Point) => setPin(`${at.x.toFixed(2)},${at.y.toFixed(2)}`),
    clear: () => setPin(undefined),
  };
}

export function useReview(decision: Decision) {
  return useRead("get_decision_review", { decision: decision.decision }).data;
}

export function CommentPins({ decision, view }: { decision: Decision; view: View }) {
  return useReview(decision)?.comments?.map(({ id, at, status, text }, place) => {
    if (!at || status === "resolved") return null;
    const { x, y } = view.toScreen({ x: at[0], y: at[1] });
    return (
      <g key={id} className="decisions-pin" transform={`translate(${x} ${y})`} data-comment={id}>
        <title>{text}</title>
        <path d="M0 0v-11a11 11 0 1 1 11 11z" />
        <text x={11} y={-7}>
          {place + 1}
        </text>
      </g>
    );
  });
}

interface DialogProps {
  decision: Decision;
  people: string[];
  at?: [number, number];
  onClose: () => void;
}

function CommentDialog({ decision, people, at, onClose }: DialogProps) {
  const comment = useAct("comment_on_decision");
  const request = useAct("request_decision_changes");
  const fields = useFields({ text: "", internal: false, blocking: false, atClash: false });
  const { text, internal, blocking, atClash } = fields.values;
  const { point } = decision;
  const act = blocking ? request : comment;
  const underReview = ["option_selected", "impact_simulated", "ready_for_approval"].includes(decision.phase);
  const submit = () =>
    act.run({
      decision: decision.decision,
      text,
      internal,
      at: atClash && point ? [point[0], point[1]] : at,
    });
  return (
    <FormDialog
      title="Comment"
      submitLabel={blocking ? "Request changes" : "Post"}
      act={act}
      onClose={onClose}
      onSubmit={submit}
    >
      <TextField
        label="Your comment"
        hint="A subcontractor reads it only if one of its people writes it or is mentioned."
        rows={4}
        required
        autoFocus
        maxLength={2000}
        {...fields.bind("text")}
      />
      <div className="row">
        {people.map((user) => (
          <Button
            key={user}
            small
            variant="quiet"
            onClick={() => fields.set({ text: `${text.trimEnd()} @${user} `.trimStart() })}
          >
            @{user}
          </Button>
        ))}
      </div>
      {point && !at && <Checkbox label="Pin it at the clash" {...fields.bind("atClash")} />}
      {underReview && <Checkbox label="Ask for changes before it is approved" {...fields.bind("blocking")} />}
      {keepsBooks(decision.role) && (
        <Checkbox label="Internal: for the contractor’s own people" {...fields.bind("internal")} />
      )}
    </FormDialog>
  );
}

function Comment({
  comment,
  number,
  role,
}: {
  comment: Api.DecisionCommentView;
  number: number;
  role: string;
}) {
  const format = useFormat();
  const companyName = useCompanyName();
  const { user } = useProject();
  const { id, by, status, text } = comment;
  const mayResolve =
    role === "manager" || by.user === user.id || (status === "open" && text.includes(`@${user.id}`));
  return (
    <div className="stack tight">
      <div className="row small">
        <Author author={by} />
        <span className="muted">{format.dateTime(comment.written)}</span>
        {comment.at && <Badge icon={MapPin}>{number}</Badge>}
        {status === "changes_requested" && <Badge tone="warn">Changes requested</Badge>}
        {status === "resolved" && <Badge tone="ok">Resolved</Badge>}
        {comment.internal && <Badge>Internal</Badge>}
        {comment.shared_with?.map((company) => (
          <Badge key={company}>{companyName(company)}</Badge>
        ))}
      </div>
      <Quote>{text}</Quote>
      {status !== "resolved" && mayResolve && (
        <div className="row">
          <ActionButton
            action="resolve_comment"
            input={{ comment: id }}
            small
            variant="quiet"
            aria-label={`Resolve ${id}`}
          >
            Resolve
          </ActionButton>
        </div>
      )}
    </div>
  );
}

export function Comments({
  decision,
  review,
  onPlan,
}: {
  decision: Decision;
  review: Api.DecisionReview;
  onPlan: boolean;
}) {
  const [writing, setWriting] = useState(false);
  const pin = useCommentPin();
  const actions = decision.role !== "viewer" && (
    <>
      {onPlan && (
        <Button small icon={MapPin} aria-pressed={pin.placing} onClick={pin.placing ? pin.clear : pin.start}>
          Pin
        </Button>
      )}
      <Button small icon={MessageSquare} onClick={() => setWriting(true)}>
        Comment
      </Button>
    </>
  );
  return (
    <Section title="Comments" actions={actions}>
      {pin.placing && <p role="status">Click the place on the plan.</p>}
      {!review.comments && !pin.placing && (
        <p className="muted">None yet. Mention a reviewer to bring them in.</p>
      )}
      {review.comments?.map((comment, place) => (
        <Comment key={comment.id} comment={comment} number={place + 1} role={decision.role} />
      ))}
      {(writing || pin.at) && (
        <CommentDialog
          decision={decision}
          people={review.people}
          at={pin.at}
          onClose={() => {
            setWriting(false);
            pin.clear();
          }}
        />
      )}
    </Section>
  );
}
