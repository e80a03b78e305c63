import { Fingerprint } from "lucide-react";
import { useCallback, useEffect, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { type Refusal, refusalOf } from "../api";
import { Button, Card, Form, Loading, Notice, RefusalNotice, TextField } from "../ui";
import { Doorway } from "./Brand";
import { SingleSignOn } from "./SingleSignOn";
import { loadSession, session, signIn, signInWithPasskey } from "./session";
import { useAttempt } from "./useAttempt";

/** Why single sign-on sent the browser back here, by the code of its refusal. */
const ssoTroubles = new Map([
  ["forbidden", "That account has no access here. Open your invitation, or link the account under Settings."],
  ["not_found", "That invitation has been used or withdrawn, or has expired."],
  ["wrong_phase", "That account is linked to someone else, or is a member already."],
]);

/** On any other address the page that was asked for now shows. */
function arrive() {
  if (location.pathname === "/signin") navigate("/", { replace: true, state: { signedIn: true } });
}

function OtherWays() {
  const attempt = useAttempt();
  const trouble = new URLSearchParams(location.search).get("sso");
  return (
    <>
      {trouble && (
        <Notice tone="danger">
          {ssoTroubles.get(trouble) ?? "Single sign-on did not finish. Try again."}
        </Notice>
      )}
      <Button
        icon={Fingerprint}
        pending={attempt.pending}
        onClick={() => attempt.run(() => signInWithPasskey().then(arrive))}
      >
        Use a passkey
      </Button>
      <RefusalNotice refusal={attempt.refusal} />
      <SingleSignOn
        label="Use single sign-on"
        next={location.pathname === "/signin" ? "/" : location.pathname + location.search}
      />
    </>
  );
}

/** Signs in with the code in the URL, a passkey, single sign-on, or a link that the person pastes. */
export function SignIn() {
  const [linkCode] = useState(() => new URLSearchParams(location.search).get("code"));
  const [pasted, setPasted] = useState("");
  const [pending, setPending] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();

  const submit = useCallback(async (code: string) => {
    setPending(true);
    try {
      await signIn(code);
      arrive();
    } catch (error) {
      await loadSession();
      setRefusal(refusalOf(error));
    }
    setPending(false);
  }, []);

  useEffect(() => {
    document.title = "Sign in · Holdpoint";
    if (linkCode) void submit(linkCode);
  }, [linkCode, submit]);

  if (linkCode && !refusal) return <Loading label="Signing in…" />;
  const current = session.get();
  return (
    <Doorway>
      <Card>
        <h1>Sign in</h1>
        <OtherWays />
        <Form
          act={{ pending, refusal, clear: () => setRefusal(undefined), cancel: () => {} }}
          submitLabel="Sign in"
          onSubmit={() => submit(/code=([^&\s]+)/.exec(pasted)?.[1] ?? pasted.trim())}
        >
          <TextField
            label="Sign-in link or code"
            value={pasted}
            onChange={setPasted}
            required
            hint={
              <>
                A link works once. Ask an administrator for one, or run <code>holdpoint login-link</code> on
                the server.
              </>
            }
          />
        </Form>
        {current.state === "signed_in" && <a href="/">Carry on as {current.user.name}</a>}
      </Card>
    </Doorway>
  );
}
