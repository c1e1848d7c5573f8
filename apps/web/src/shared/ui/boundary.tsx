import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode, Suspense } from 'react';
import { Button } from './button.tsx';
import { EmptyState, Loading } from './empty-state.tsx';
import { errorText } from './toast.tsx';

interface BoundaryProps {
  /** A failure is forgotten when this changes. */
  about?: unknown;
  children: ReactNode;
}

interface BoundaryState {
  about?: unknown;
  failure?: string;
}

/** Waits for a pane's code to load, and keeps an error in that pane from blanking the page. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = {};

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { failure: errorText(error) };
  }

  static getDerivedStateFromProps({ about }: BoundaryProps, state: BoundaryState): BoundaryState | null {
    return about === state.about ? null : { about, failure: undefined };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (failure === undefined) return <Suspense fallback={<Loading />}>{this.props.children}</Suspense>;
    return (
      <EmptyState
        icon={TriangleAlert}
        title="Inspector could not show this pane"
        action={<Button onClick={() => location.reload()}>Reload</Button>}
      >
        <p>This is an error in Inspector, not in your server. Your drafts and the traffic are kept.</p>
        <code className="text-sm">{failure}</code>
      </EmptyState>
    );
  }
}
