import { BookOpen } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { ReferenceLookup } from '../reference/lazy';
import { openReference } from '../reference/reading';
import { useRoom } from '../room/context';
import { Button } from '../ui';

/** The reference, for the game as it is being set up. */
export function LobbyReference(): ReactElement {
  const { settings } = useRoom().room;
  const scope = useMemo(
    () => ({
      rules: settings.rules,
      factions: [...new Set([...settings.offered, ...settings.onRequest])],
      modules: settings.modules,
    }),
    [settings],
  );
  return (
    <>
      <Button onClick={() => openReference()}>
        <BookOpen /> Rules and reference
      </Button>
      <ReferenceLookup scope={scope} />
    </>
  );
}
