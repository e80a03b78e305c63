import { TriangleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Button, Empty } from "../ui";

interface Props {
  children: ReactNode;
  /** A change of this value gives the children another try. */
  resetOn?: string;
}

/** Keeps one broken page, or one that an upgrade has replaced, from blanking the whole window. */
export class ErrorBoundary extends Component<Props, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown) {
    return { error };
  }

  override componentDidUpdate(previous: Props) {
    if (this.state.error && previous.resetOn !== this.props.resetOn) this.setState({ error: undefined });
  }

  override render() {
    if (!this.state.error) return this.props.children;
    const reload = <Button onClick={() => location.reload()}>Reload</Button>;
    return (
      <Empty icon={TriangleAlert} title="This page could not be shown" actions={reload}>
        <p>Everything that you saved is on the server.</p>
        <code>{String(this.state.error)}</code>
      </Empty>
    );
  }
}
