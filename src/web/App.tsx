import type { ReactElement } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { parseCode } from '../protocol';
import { ErrorBoundary } from './home/ErrorBoundary';
import { HomePage } from './home/HomePage';
import { NoSuchPage, NoSuchRoom } from './home/MessagePage';
import { RoomPage } from './lobby/RoomPage';

function RoomRoute({ typed }: { typed: string }): ReactElement {
  const code = parseCode(typed);
  if (!code) return <NoSuchRoom />;
  return code === typed ? <RoomPage key={code} code={code} /> : <Redirect to={`/r/${code}`} replace />;
}

export function App(): ReactElement {
  return (
    <ErrorBoundary>
      <Switch>
        <Route path="/" component={HomePage} />
        <Route path="/r/:code">{({ code }) => <RoomRoute typed={code} />}</Route>
        <Route component={NoSuchPage} />
      </Switch>
    </ErrorBoundary>
  );
}
