import type { ReactElement } from 'react';
import { FACTION_IDS, FACTION_NAMES, type FactionId } from '../../rules/reference';
import { Sigil } from '../art';
import { Button, Dialog, Segmented } from '../ui';
import { useLobby } from './context';
import styles from './Factions.module.css';
import lobby from './Lobby.module.css';

type Standing = 'offered' | 'onRequest' | 'out';

const STANDINGS: { value: Standing; label: string }[] = [
  { value: 'offered', label: 'In' },
  { value: 'onRequest', label: 'If picked' },
  { value: 'out', label: 'Out' },
];

interface OfferDialogProps {
  suggested: readonly FactionId[];
  onClose(): void;
}

export function OfferDialog({ suggested, onClose }: OfferDialogProps): ReactElement {
  const { room, change } = useLobby();
  const standingOf = (id: FactionId): Standing =>
    (['offered', 'onRequest'] as const).find((list) => room.settings[list].includes(id)) ?? 'out';
  const offer = (standing: (id: FactionId) => Standing): void =>
    change({
      offered: FACTION_IDS.filter((id) => standing(id) === 'offered'),
      onRequest: FACTION_IDS.filter((id) => standing(id) === 'onRequest'),
    });
  const actions = (
    <>
      {suggested.length > 0 && (
        <Button onClick={() => offer((id) => (suggested.includes(id) ? 'offered' : 'out'))}>Only suggested</Button>
      )}
      <Button onClick={() => offer(() => 'offered')}>All</Button>
      <Button variant="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="Factions on offer" onClose={onClose} actions={actions}>
      <p className={lobby.aside}>“If picked” leaves a faction open to pick, but never deals it.</p>
      {FACTION_IDS.map((faction) => (
        <div key={faction} className={styles.offer}>
          <Sigil faction={faction} size={26} />
          <span aria-hidden>{FACTION_NAMES[faction]}</span>
          <Segmented
            label={FACTION_NAMES[faction]}
            hideLabel
            options={STANDINGS}
            value={standingOf(faction)}
            onChange={(chosen) => offer((id) => (id === faction ? chosen : standingOf(id)))}
          />
        </div>
      ))}
    </Dialog>
  );
}
