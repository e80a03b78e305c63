import { useState } from "react";
import { Link } from "wouter";
import { placeUrl, toast, useAct, useProject } from "../api";
import { useStore } from "../api/store";
import { Form, Notice, Section, Segmented, TextField } from "../ui";
import { CapabilityTree } from "./CapabilityTree";
import { toolList, useView } from "./view";

function Note() {
  const send = useAct("send_message_to_agent");
  const [text, setText] = useState("");
  async function submit() {
    if (!(await send.run({ text })).ok) return;
    setText("");
    toast("Your agent gets the note with its next reply.");
  }
  return (
    <Form act={send} submitLabel="Send note" onSubmit={submit}>
      <TextField
        label="Note to your agent"
        placeholder="Keep clear of the riser; the ceiling closes on Friday."
        rows={2}
        maxLength={1000}
        required
        value={text}
        onChange={setText}
      />
    </Form>
  );
}

/** Whether this browser's agent gets the page's tools, and in which way. */
export function BrowserStatus() {
  const view = useView();
  const { mode, fault } = useStore(view.status);
  if (!toolList) {
    return (
      <Notice title="This browser has no WebMCP">
        {isSecureContext ? (
          <>
            Everything works by hand. For an agent in the browser, start Chromium with{" "}
            <code className="nowrap">--enable-features=WebMCP</code>.
          </>
        ) : (
          "Everything works by hand. WebMCP needs an https address, or localhost."
        )}
      </Notice>
    );
  }
  return (
    <div className="stack">
      {fault ? (
        <Notice tone="danger" title="The page's tools are off">
          {fault}
        </Notice>
      ) : (
        <Notice tone="ok">WebMCP is on: an agent in this browser can use each page’s tools.</Notice>
      )}
      <Segmented
        label="Tool list"
        value={mode}
        onChange={(chosen) => view.setMode(chosen)}
        options={[
          { value: "contextual", label: "Follows the work", disabled: toolList.limited },
          { value: "fixed", label: "Fixed list" },
        ]}
      />
      <p className="muted small">
        {mode === "fixed"
          ? "All of a page’s tools stay listed, and the server refuses those that are not valid yet."
          : "Only the tools that are valid now are listed. Choose the fixed list if your agent misses changes."}
      </p>
    </div>
  );
}

/** What the person can say to their agent, and what that agent can do here. */
export default function AgentPanel({ onLeave }: { onLeave: () => void }) {
  return (
    <div className="stack loose">
      <Note />
      <Section
        title="In this browser"
        actions={
          <Link href={placeUrl(useProject().id, "agents")} onClick={onLeave}>
            Connect another agent
          </Link>
        }
      >
        <BrowserStatus />
      </Section>
      <CapabilityTree />
    </div>
  );
}
