import { useCallback, useEffect, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { type Refusal, refusalOf } from "../api";
import { Card, Form, Loading, TextField } from "../ui";
import { Doorway } from "./Brand";
import { loadSession, session, signIn } from "./session";

/** Signs in with the code in the URL, or with a link that the person pastes. */
export function SignIn() {
  const [linkCode] = useState(() => new URLSearchParams(location.search).get("code"));
  const [pasted, setPasted] = useState("");
  const [pending, setPending] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();

  const submit = useCallback(async (code: string) => {
    setPending(true);
    try {
      await signIn(code);
      // On any other address the page that was asked for now shows.
      if (location.pathname === "/signin") navigate("/", { replace: true, state: { signedIn: true } });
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
                A link works once. Ask your project's administrator for one, or run{" "}
                <code>holdpoint login-link</code> on the server.
              </>
            }
          />
        </Form>
        {current.state === "signed_in" && <a href="/">Carry on as {current.user.name}</a>}
      </Card>
    </Doorway>
  );
}
