import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { placeUrl, refusalOf, send } from "../api";
import { useStore } from "../api/store";
import { Card, Form, LinkButton, Loading, RefusalNotice, TextField } from "../ui";
import { Doorway } from "./Brand";
import { SingleSignOn } from "./SingleSignOn";
import { loadSession, session, type User } from "./session";
import { useAttempt } from "./useAttempt";

interface Offer {
  project: string;
  title: string;
  from: string;
  name: string;
  role: string;
}

function Accept({ code, offer, user }: { code: string; offer: Offer; user: User | undefined }) {
  const attempt = useAttempt();
  const [name, setName] = useState(offer.name);
  async function join() {
    await send("POST", user ? "/invitation/accept" : "/invitation/join", { code, name });
    await loadSession();
    // Somebody new needs a way to sign in again, so they start where passkeys are added.
    const first = user
      ? placeUrl(offer.project, "home")
      : `${placeUrl(offer.project, "settings")}?tab=account`;
    navigate(first, { replace: true });
  }
  return (
    <Card>
      <h1>Join {offer.title}</h1>
      <p>
        {offer.from} invites {offer.name} to take part as {offer.role}.
      </p>
      <Form
        act={attempt}
        submitLabel={user ? `Join as ${user.name}` : "Join"}
        onSubmit={() => attempt.run(join)}
      >
        {!user && (
          <TextField
            label="Your name"
            required
            maxLength={120}
            autoComplete="name"
            value={name}
            onChange={setName}
          />
        )}
      </Form>
      {!user && (
        <SingleSignOn
          label="Join with single sign-on"
          next={placeUrl(offer.project, "home")}
          invitation={code}
        />
      )}
    </Card>
  );
}

/** Where an invitation's link leads. Its code is in the fragment, which no log sees. */
export default function Join() {
  const code = location.hash.slice(1);
  const current = useStore(session);
  const { data, error } = useQuery({
    queryKey: ["invitation", code],
    queryFn: () => send<Offer>("POST", "/invitation", { code }),
  });
  useEffect(() => {
    document.title = "Join · Holdpoint";
    void loadSession();
  }, []);

  if (error) {
    return (
      <Doorway>
        <RefusalNotice refusal={refusalOf(error)} />
        <LinkButton href="/">Go to Holdpoint</LinkButton>
      </Doorway>
    );
  }
  if (!data || current.state === "unknown") return <Loading />;
  return (
    <Doorway>
      <Accept code={code} offer={data} user={current.state === "signed_in" ? current.user : undefined} />
    </Doorway>
  );
}
