import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { refusalOf, send, useRead } from "../api";
import { Card, Facts, Form, Loading, RefusalNotice, Select } from "../ui";
import { Doorway } from "./Brand";
import type { User } from "./session";
import { UserMenu } from "./UserMenu";
import { useAttempt } from "./useAttempt";

function consent(answer?: "allow" | "deny", project?: string) {
  const body = { query: location.search, answer, project };
  return send<{ client: string; destination: string; url: string }>("POST", "/oauth/consent", body);
}

/** Where an MCP client sends its person, to be let in as their agent. */
export default function Consent({ user }: { user: User }) {
  const request = useQuery({ queryKey: ["consent", location.search], queryFn: () => consent() });
  const listed = useRead("list_projects", {});
  const projects = listed.data?.projects;
  const refusal = request.error ? refusalOf(request.error) : listed.refusal;
  const [chosen, setChosen] = useState<string>();
  const attempt = useAttempt();
  useEffect(() => {
    document.title = "Connect an agent · Holdpoint";
  }, []);

  const project = chosen ?? (projects?.length === 1 ? projects[0]?.id : undefined);
  const answer = (word: "allow" | "deny") =>
    attempt.run(async () => location.assign((await consent(word, project)).url));
  if (!refusal && !(request.data && projects)) return <Loading />;
  return (
    <Doorway corner={<UserMenu user={user} />}>
      <RefusalNotice refusal={refusal} />
      {request.data && projects && (
        <Card>
          <h1>Connect an agent?</h1>
          <Facts
            facts={[
              ["It calls itself", request.data.client],
              ["Access goes to", request.data.destination],
              ["It acts for", user.name],
            ]}
          />
          <p>
            It can read and prepare what you can in one project, for 90 days. It can never approve. Allow it
            only if you have just asked this program to connect.
          </p>
          <Form
            act={attempt}
            submitLabel="Allow"
            onSubmit={() => answer("allow")}
            onCancel={() => answer("deny")}
          >
            <Select
              label="Project"
              required
              hint="You can revoke it on the project's Agents page."
              value={project}
              onChange={setChosen}
              options={projects.map(({ id, name }) => ({ value: id, label: name }))}
            />
          </Form>
        </Card>
      )}
    </Doorway>
  );
}
