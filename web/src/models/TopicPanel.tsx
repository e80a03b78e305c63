import { Box } from "lucide-react";
import { type Api, downloadUrl, useAct, useProject, useRead, useSelection } from "../api";
import {
  Badge,
  Button,
  DownloadLink,
  Facts,
  Form,
  Loaded,
  Notice,
  plural,
  Quote,
  Section,
  Select,
  TextField,
  useFields,
  useFormat,
} from "../ui";
import { ElementRows } from "./Elements";
import { BackRow, DecisionButton, ExportBcf } from "./parts";
import { useViewName } from "./place";

function Viewpoints({ topic }: { topic: Api.ModelTopicDetail }) {
  const project = useProject().id;
  const [, setViewpoint] = useSelection("viewpoint");
  const [, setView] = useViewName();
  function look(guid: string) {
    setViewpoint(guid);
    setView("3d");
  }
  return topic.viewpoints.map(({ guid, snapshot, camera }, index) => (
    <div key={guid} className="stack tight">
      {snapshot && (
        <img
          className="models-snapshot"
          alt={`What the author saw, view ${index + 1}`}
          loading="lazy"
          src={downloadUrl(project, "get_topic_file", { topic: topic.id, key: guid })}
        />
      )}
      {camera && (
        <div className="row">
          <Button small icon={Box} onClick={() => look(guid)}>
            Look from viewpoint {index + 1}
          </Button>
        </div>
      )}
    </div>
  ));
}

function Comments({ topic }: { topic: Api.ModelTopicDetail }) {
  const format = useFormat();
  const comment = useAct("comment_on_topic");
  const fields = useFields({ text: "", status: "" });
  async function submit() {
    if ((await comment.run({ topic: topic.id, ...fields.values })).ok) fields.reset();
  }
  return (
    <Section title="Comments">
      {topic.comments.map(({ guid, author, date, text }) => (
        <div key={guid} className="stack tight">
          <span className="muted small">
            {[author, date && format.dateTime(date)].filter(Boolean).join(" · ")}
          </span>
          <Quote>{text}</Quote>
        </div>
      ))}
      <Form act={comment} submitLabel="Add comment" onSubmit={submit}>
        <TextField label="Your comment" required rows={2} maxLength={4000} {...fields.bind("text")} />
        <Select
          label="Status"
          placeholder={`Leave it ${topic.status}`}
          options={["Open", "Resolved", "Closed"].map((value) => ({ value, label: value }))}
          {...fields.bind("status")}
        />
      </Form>
    </Section>
  );
}

function Documents({ topic }: { topic: Api.ModelTopicDetail }) {
  if (topic.documents.length === 0) return null;
  return (
    <Section title="Documents">
      {topic.documents.map(({ key, name, url }) => (
        <div key={key ?? name} className="row">
          {key ? (
            <DownloadLink small action="get_topic_file" input={{ topic: topic.id, key }}>
              {name}
            </DownloadLink>
          ) : (
            <span className="models-row-title">{[...new Set([name, url])].filter(Boolean).join(": ")}</span>
          )}
        </div>
      ))}
    </Section>
  );
}

export function TopicPanel({ id }: { id: string }) {
  const read = useRead("get_topic", { topic: id });
  const format = useFormat();
  return (
    <div className="stack">
      <BackRow label="All topics">
        <ExportBcf input={{ topics: [id] }} />
      </BackRow>
      <Loaded read={read}>
        {(topic) => (
          <div className="stack loose">
            <div className="stack tight">
              <div className="row">
                <span className="muted">{topic.id}</span>
                <Badge tone={topic.open ? "warn" : "ok"}>{topic.status}</Badge>
              </div>
              <h2 className="models-title">{topic.title}</h2>
            </div>
            {topic.description && <Quote>{topic.description}</Quote>}
            <div className="row">
              <DecisionButton decision={topic.decision} from={{ topic: topic.id }} />
            </div>
            <Viewpoints topic={topic} />
            <Facts
              facts={[
                ["Raised by", topic.author],
                ["Raised", topic.created && format.date(topic.created)],
                ["Assigned to", topic.assigned_to],
                ["Due", topic.due && format.date(topic.due)],
                ["Type", topic.type],
                ["Priority", topic.priority],
                ["Labels", topic.labels.join(", ")],
              ]}
            />
            {topic.missing > 0 && (
              <Notice tone="warn">
                It names {plural(topic.missing, "element")} that no model here holds.
              </Notice>
            )}
            {topic.elements.length > 0 && (
              <Section title="Elements">
                <ElementRows elements={topic.elements} />
              </Section>
            )}
            <Documents topic={topic} />
            <Comments topic={topic} />
          </div>
        )}
      </Loaded>
    </div>
  );
}
