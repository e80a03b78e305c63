import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import type { Reply } from "../api";
import { IconButton } from "./Button";
import { Form, type FormProps } from "./Form";

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** Lets a click outside close it. Not for forms, where that would lose what was typed. */
  dismissable?: boolean;
  children: ReactNode;
}

/** A form is ready for typing, unless a field has asked for the focus itself. */
function focusFirstField(body: HTMLElement | null) {
  if (body?.contains(document.activeElement)) return;
  body?.querySelector<HTMLElement>("form .input:enabled")?.focus({ preventScroll: true });
}

/** A modal dialog. It is open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, dismissable, children }: DialogProps) {
  return (
    <ModalOverlay className="scrim" isOpen isDismissable={dismissable} onOpenChange={onClose}>
      <Modal className="dialog" data-wide={wide}>
        <AriaDialog>
          <div className="dialog-header">
            <Heading slot="title">{title}</Heading>
            <IconButton icon={X} label="Close" onClick={onClose} />
          </div>
          <div className="dialog-body stack" ref={focusFirstField}>
            {children}
          </div>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

interface FormDialogProps
  extends Pick<DialogProps, "title" | "onClose" | "wide">,
    Omit<FormProps, "onSubmit" | "onCancel"> {
  /** Return the reply of `act.run`: the dialog closes if it was accepted. */
  onSubmit: () => Promise<Reply | undefined>;
}

/** A dialog that makes one write. */
export function FormDialog({ title, onClose, wide, onSubmit, ...form }: FormDialogProps) {
  function close() {
    form.act.clear();
    onClose();
  }
  async function submit() {
    if ((await onSubmit())?.ok) close();
  }
  return (
    <Dialog title={title} onClose={close} wide={wide}>
      <Form onSubmit={submit} onCancel={close} onFixed={close} {...form} />
    </Dialog>
  );
}
