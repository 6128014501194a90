import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Room, Settings } from '../../protocol';
import { FACTION_NAMES, type FactionId, say, SUGGESTED_FACTIONS } from '../../rules/reference';
import { Button, Notice } from '../ui';
import { nameOf, pickable, seatCount, useLobby } from './context';
import { FactionCard } from './FactionCard';
import styles from './Factions.module.css';
import lobby from './Lobby.module.css';
import { OfferDialog } from './OfferDialog';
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

export function Factions(): ReactElement {
  const { room, me, isHost, act, change } = useLobby();
  const [offering, setOffering] = useState(false);
  const { choosing } = room.settings;
  const listed = pickable(room.settings);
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
            <Button onClick={() => setOffering(true)}>On offer: {listed.length}</Button>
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
        {listed.map((faction) => (
          <FactionCard key={faction} faction={faction} suggested={suggested.includes(faction)} />
        ))}
      </ul>
      {suggested.length > 0 && (
        <p className={lobby.aside}>
          Suggested for a table of {suggested.length}: {say.list(suggested.map((id) => FACTION_NAMES[id]))}. Any mix can
          be played.
        </p>
      )}
      {isHost && offering && <OfferDialog suggested={suggested} onClose={() => setOffering(false)} />}
    </section>
  );
}
