import { lazy, type ReactElement, Suspense } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { parseCode } from '../protocol';
import { ErrorBoundary } from './home/ErrorBoundary';
import { HomePage } from './home/HomePage';
import { NoSuchPage, NoSuchRoom } from './home/MessagePage';
import { StorageAway } from './net/StorageAway';

// The front page need not wait for the map and the table.
const RoomPage = lazy(async () => ({ default: (await import('./lobby/RoomPage')).RoomPage }));
const AdminPage = lazy(async () => ({ default: (await import('./admin/AdminPage')).AdminPage }));
const LearnPage = lazy(async () => ({ default: (await import('./learn/LearnPage')).LearnPage }));
const LessonPage = lazy(async () => ({ default: (await import('./learn/LessonPage')).LessonPage }));
const RulesPage = lazy(async () => ({ default: (await import('./reference/RulesPage')).RulesPage }));
const CalculatorPage = lazy(async () => ({ default: (await import('./calculator/CalculatorPage')).CalculatorPage }));

function RoomRoute({ typed, page }: { typed: string; page?: string }): ReactElement {
  const code = parseCode(typed);
  if (!code) return <NoSuchRoom />;
  if (page && page !== 'replay') return <NoSuchPage />;
  if (code !== typed) return <Redirect to={`/r/${code}${page ? `/${page}` : ''}${location.hash}`} replace />;
  return (
    <Suspense>
      <RoomPage key={code} code={code} replay={page === 'replay'} />
    </Suspense>
  );
}

export function App(): ReactElement {
  return (
    <ErrorBoundary>
      <Switch>
        <Route path="/" component={HomePage} />
        <Route path="/r/:code/:page?">{({ code, page }) => <RoomRoute typed={code} page={page} />}</Route>
        <Route path="/learn/:id?">
          {({ id }) => <Suspense>{id ? <LessonPage id={id} /> : <LearnPage />}</Suspense>}
        </Route>
        <Route path="/rules/:place?">
          {({ place }) => (
            <Suspense>
              <RulesPage typed={place} />
            </Suspense>
          )}
        </Route>
        <Route path="/battle">
          <Suspense>
            <CalculatorPage />
          </Suspense>
        </Route>
        <Route path="/admin">
          <Suspense>
            <AdminPage />
          </Suspense>
        </Route>
        <Route component={NoSuchPage} />
      </Switch>
      <StorageAway />
    </ErrorBoundary>
  );
}
