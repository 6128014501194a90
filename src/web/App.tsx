import { lazy, type ReactElement, Suspense } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { parseCode } from '../protocol';
import { ErrorBoundary } from './home/ErrorBoundary';
import { HomePage } from './home/HomePage';
import { NoSuchPage, NoSuchRoom } from './home/MessagePage';

// The front page need not wait for the map and the table.
const RoomPage = lazy(async () => ({ default: (await import('./lobby/RoomPage')).RoomPage }));

function RoomRoute({ typed }: { typed: string }): ReactElement {
  const code = parseCode(typed);
  if (!code) return <NoSuchRoom />;
  if (code !== typed) return <Redirect to={`/r/${code}`} replace />;
  return (
    <Suspense>
      <RoomPage key={code} code={code} />
    </Suspense>
  );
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
