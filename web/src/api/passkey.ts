// The browser's side of passkeys. What is signed, and whether it counts, is the server's business.

/** A passkey that was not given, in words for its person. */
export class PasskeyError extends Error {
  readonly next: string;

  constructor(message: string, next: string) {
    super(message);
    this.next = next;
  }
}

function explain(error: unknown): unknown {
  if (!(error instanceof DOMException) || error.name === "AbortError") return error;
  if (error.name === "SecurityError") {
    return new PasskeyError(
      "Passkeys do not work at this address.",
      "Open Holdpoint by its own name, as in your sign-in link.",
    );
  }
  if (error.name === "InvalidStateError") {
    return new PasskeyError(
      "This device has your passkey already.",
      "Add one on another device or security key.",
    );
  }
  return new PasskeyError(
    "No passkey was given.",
    "Try again, and confirm with your fingerprint, face or PIN.",
  );
}

async function ceremony(ask: () => Promise<Credential | null>): Promise<unknown> {
  if (!window.PublicKeyCredential?.parseRequestOptionsFromJSON) {
    throw new PasskeyError("This browser cannot use passkeys here.", "Use a current browser, over https.");
  }
  try {
    return ((await ask()) as PublicKeyCredential).toJSON();
  } catch (error) {
    throw explain(error);
  }
}

export function signWithPasskey(options: PublicKeyCredentialRequestOptionsJSON, signal?: AbortSignal) {
  return ceremony(() =>
    navigator.credentials.get({
      publicKey: PublicKeyCredential.parseRequestOptionsFromJSON(options),
      signal,
    }),
  );
}

export function makePasskey(options: PublicKeyCredentialCreationOptionsJSON) {
  return ceremony(() =>
    navigator.credentials.create({ publicKey: PublicKeyCredential.parseCreationOptionsFromJSON(options) }),
  );
}
