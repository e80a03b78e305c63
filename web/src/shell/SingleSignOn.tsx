import { useQuery } from "@tanstack/react-query";
import { Building2 } from "lucide-react";
import { send } from "../api";
import { Button, RefusalNotice } from "../ui";
import { useAttempt } from "./useAttempt";

export function useSingleSignOn() {
  return useQuery({
    queryKey: ["sso"],
    queryFn: () => send<{ enabled: boolean; linked: boolean }>("GET", "/sso"),
  }).data;
}

interface Props {
  label: string;
  /** The page to come back to. */
  next: string;
  invitation?: string;
  /** Links the provider's account to the person who is signed in. */
  link?: boolean;
}

/** A button that leaves for the company's sign-on provider, if the server has one. */
export function SingleSignOn({ label, next, invitation, link }: Props) {
  const attempt = useAttempt();
  async function leave() {
    const { url } = await send<{ url: string }>("POST", link ? "/sso/link" : "/sso/start", {
      next,
      invitation,
    });
    location.assign(url);
  }
  if (!useSingleSignOn()?.enabled) return null;
  return (
    <>
      <Button icon={Building2} pending={attempt.pending} onClick={() => attempt.run(leave)}>
        {label}
      </Button>
      <RefusalNotice refusal={attempt.refusal} />
    </>
  );
}
