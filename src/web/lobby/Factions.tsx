import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Room, Settings } from '../../protocol';
import { FACTION_IDS, FACTION_NAMES, type FactionId, say, SUGGESTED_FACTIONS } from '../../rules/reference';
import { Button, Dialog, Notice, Switch } from '../ui';
import { nameOf, seatCount, useLobby } from './context';
import { FactionCard } from './FactionCard';
import styles from './Factions.module.css';
import lobby from './Lobby.module.css';
import { Setting } from './Setting';

const WAYS: { value: Settings['choosing']; label: string }[] = [
  { value: 'free', label: 'Pick freely' },
  { value: 'random', label: 'Random' },
  { value: 'draft', label: 'Draft' },
];

const WAY_TEXTS: Record<Settings['choosing'], string> = {
  free: 'Take any free faction. Whoever has none at the start is dealt one.',
  random: 'Factions are dealt at the start, or sooner to leave time for exchanges.',
  draft: 'Once everyone is here, the host draws an order and players pick one by one.',
};

/** None for a table that needs no advice: one that is too small to play, or uses every faction. */
function suggestedFor(room: Room): readonly FactionId[] {
  const seats = seatCount(room);
  return seats >= 2 && seats < SUGGESTED_FACTIONS.length ? SUGGESTED_FACTIONS.slice(0, seats) : [];
}

function OfferDialog({ onClose }: { onClose(): void }): ReactElement {
  const { room, change } = useLobby();
  const { offered } = room.settings;
  const suggested = suggestedFor(room);
  const offer = (keep: (id: FactionId) => boolean): void => change({ offered: FACTION_IDS.filter(keep) });
  const actions = (
    <>
      {suggested.length > 0 && <Button onClick={() => offer((id) => suggested.includes(id))}>Only suggested</Button>}
      <Button onClick={() => offer(() => true)}>All</Button>
      <Button variant="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="Factions on offer" onClose={onClose} actions={actions}>
      {FACTION_IDS.map((faction) => (
        <Switch
          key={faction}
          label={FACTION_NAMES[faction]}
          checked={offered.includes(faction)}
          onChange={(on) => offer((id) => (id === faction ? on : offered.includes(id)))}
        />
      ))}
    </Dialog>
  );
}

export function Factions(): ReactElement {
  const { room, me, isHost, act, change } = useLobby();
  const [offering, setOffering] = useState(false);
  const { choosing, offered } = room.settings;
  const suggested = suggestedFor(room);
  const dealt = room.draft !== null || room.members.some(({ seats }) => seats.some((seat) => seat.faction));
  const [next, ...later] = room.draft ?? [];

  return (
    <section className={lobby.panel}>
      <h2>Factions</h2>
      <div className={styles.controls}>
        <Setting
          label="How they are chosen"
          options={WAYS}
          value={choosing}
          text={WAY_TEXTS[choosing]}
          editable={isHost}
          onChange={(value) => change({ choosing: value })}
        />
        {isHost && (
          <div className={lobby.buttons}>
            {choosing !== 'free' && (
              <Button variant={dealt ? 'plain' : 'primary'} onClick={() => act('deal', {})}>
                <Dices /> {choosing === 'random' ? 'Deal' : 'Draw the order'} {dealt ? 'again' : 'now'}
              </Button>
            )}
            <Button onClick={() => setOffering(true)}>
              On offer: {offered.length === FACTION_IDS.length ? 'all' : offered.length}
            </Button>
          </div>
        )}
      </div>
      {next && (
        <Notice>
          <strong>{next === me?.id ? 'Your turn to pick.' : `${nameOf(room, next)} picks now.`}</strong>
          {later.length > 0 && ` Then ${say.list(later.map((id) => nameOf(room, id)))}.`}
        </Notice>
      )}
      <ul className={styles.cards} aria-label="Factions">
        {offered.map((faction) => (
          <FactionCard key={faction} faction={faction} suggested={suggested.includes(faction)} />
        ))}
      </ul>
      {suggested.length > 0 && (
        <p className={lobby.aside}>
          Suggested for a table of {suggested.length}: {say.list(suggested.map((id) => FACTION_NAMES[id]))}. Any mix can
          be played.
        </p>
      )}
      {isHost && offering && <OfferDialog onClose={() => setOffering(false)} />}
    </section>
  );
}
