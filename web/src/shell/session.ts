import { cache } from "../api/cache";
import { caller, isPassing, type Refusal, refusalOf, send } from "../api/client";
import { signWithPasskey } from "../api/passkey";
import { Store } from "../api/store";

export interface User {
  id: string;
  name: string;
  admin?: boolean;
}

export type Session =
  | { state: "unknown" }
  | { state: "signed_in"; user: User }
  | { state: "signed_out" }
  | { state: "failed"; refusal: Refusal };

export const session = new Store<Session>({ state: "unknown" });

function forget() {
  caller.csrf = "";
  session.set({ state: "signed_out" });
  cache.clear();
}

caller.onSignedOut = forget;

/** Asks the server who this browser is signed in as. */
export async function loadSession(): Promise<void> {
  try {
    const { user, csrf } = await send<{ user: User; csrf: string }>("GET", "/session");
    caller.csrf = csrf;
    session.set({ state: "signed_in", user });
  } catch (error) {
    const refusal = refusalOf(error);
    const serverAnswered = !isPassing(refusal);
    session.set(serverAnswered ? { state: "signed_out" } : { state: "failed", refusal });
  }
}

/** Spends a sign-in code. Throws a RefusalError if it is wrong, used or expired. */
export async function signIn(code: string): Promise<void> {
  await send("POST", "/session", { code });
  cache.clear();
  await loadSession();
}

export async function signInWithPasskey(): Promise<void> {
  const challenge = await send<PublicKeyCredentialRequestOptionsJSON>("POST", "/session/challenge");
  await send("POST", "/session/passkey", await signWithPasskey(challenge));
  cache.clear();
  await loadSession();
}

export async function signOut(): Promise<void> {
  await send("DELETE", "/session");
  forget();
}
