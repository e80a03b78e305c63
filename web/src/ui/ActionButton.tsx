import { Download } from "lucide-react";
import { type MouseEvent, type ReactNode, useState } from "react";
import {
  type ActionName,
  type Input,
  type Result,
  refusalOf,
  toast,
  toastRefusal,
  useAct,
  useDownloadUrl,
} from "../api";
import { readAnswer, unreachable } from "../api/client";
import { Button, type ButtonLook, type ButtonProps, Spinner } from "./Button";

interface ActionButtonProps<Name extends ActionName> extends Omit<ButtonProps, "onClick" | "pending"> {
  action: Name;
  input: Input<Name>;
  /** A toast to show when it has worked. */
  done?: string;
  onDone?: (result: Result<Name>) => void;
}

/** A button that calls one action, for the roles that may. A refusal appears as a toast, with its fixes. */
export function ActionButton<Name extends ActionName>({
  action,
  input,
  done,
  onDone,
  ...rest
}: ActionButtonProps<Name>) {
  const { run, pending } = useAct(action);
  async function press() {
    const reply = await run(input);
    if (!reply.ok) return;
    if (done) toast(done);
    onDone?.(reply.result);
  }
  return <Button needs={action} pending={pending} onClick={press} {...rest} />;
}

function fileName(disposition: string): string {
  const encoded = /filename\*=utf-8''([^;]+)/i.exec(disposition)?.[1];
  if (encoded) return decodeURIComponent(encoded);
  return /filename="?([^";]+)/i.exec(disposition)?.[1] ?? "download";
}

/** Saves the file at an address. A refusal is shown, where a plain link would save it as the file. */
export async function saveFile(url: string): Promise<void> {
  try {
    const response = await fetch(url);
    if (!response.ok) readAnswer(response.status, await response.text());
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await response.blob());
    link.download = fileName(response.headers.get("Content-Disposition") ?? "");
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch (error) {
    // fetch throws a TypeError when the connection fails.
    toastRefusal(error instanceof TypeError ? unreachable : refusalOf(error));
  }
}

interface DownloadLinkProps<Name extends ActionName> extends ButtonLook {
  action: Name;
  input: Input<Name>;
  children: ReactNode;
}

/** A link, drawn as a button, to the file that an action returns. */
export function DownloadLink<Name extends ActionName>(props: DownloadLinkProps<Name>) {
  const { action, input, variant, small, icon: Icon = Download, children } = props;
  const url = useDownloadUrl(action, input);
  const [pending, setPending] = useState(false);
  async function save(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (pending) return;
    setPending(true);
    await saveFile(url);
    setPending(false);
  }
  return (
    <a
      href={url}
      className="button"
      data-variant={variant}
      data-small={small}
      aria-busy={pending}
      onClick={save}
    >
      {pending ? <Spinner /> : <Icon />}
      {children}
    </a>
  );
}
