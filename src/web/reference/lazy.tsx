import { type ComponentProps, lazy, type ReactElement, Suspense, useEffect } from 'react';
import { ArrowLeft } from 'lucide-react';
import { closeLookup, lookBack, useLookup } from '../text/lookup';
import { Button } from '../ui';
import type { Scope } from './scope';

const Loaded = lazy(async () => ({ default: (await import('./ReferenceDialog')).ReferenceDialog }));

/** A dialog about something that needs no game to be read. Its code is fetched when one is first opened. */
export function ReferenceDialog(props: ComponentProps<typeof Loaded>): ReactElement {
  return (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}

/** Shows what is looked up on a page that has no game. */
export function ReferenceLookup({ scope = null }: { scope?: Scope | null }): ReactElement {
  const trail = useLookup((state) => state.trail);
  useEffect(() => closeLookup, []);
  const back = (
    <Button onClick={lookBack}>
      <ArrowLeft aria-hidden /> Back
    </Button>
  );
  return (
    <>
      {trail.map((subject, index) => (
        <ReferenceDialog key={index} subject={subject} scope={scope} actions={index > 0 && back} />
      ))}
    </>
  );
}
