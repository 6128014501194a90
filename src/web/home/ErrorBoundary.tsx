import { Component, type ReactNode } from 'react';
import { Button, Notice } from '../ui';
import { MessagePage } from './MessagePage';

export class ErrorBoundary extends Component<{ children: ReactNode }, { failure: string | null }> {
  override state = { failure: null };

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: String(error) };
  }

  override render(): ReactNode {
    if (this.state.failure === null) return this.props.children;
    return (
      <MessagePage title="This page broke">
        <p>Your games are safe on the server. Reload to pick up where you were.</p>
        <Notice tone="danger">{this.state.failure}</Notice>
        <Button variant="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </MessagePage>
    );
  }
}
