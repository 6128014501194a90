import type { FactionId } from '../../ids';
import { isBannedFromKarama } from '../../table/karama';
import type { Table } from '../../table/table';
import { offerReactions } from '../../table/windows';
import { say } from '../../text';
import { whileDeclared } from './declaring';
import { definePower, makeLast, powerReaction } from './worthless';

function ban(t: Table, faction: FactionId): void {
  makeLast(t, { power: 'kull-wahad', faction });
  const go = t.state.shipping?.go;
  if (go?.karamaOffer?.by === faction) go.karamaOffer = null;
}

export const kullWahad = definePower('kull-wahad', {
  text: 'Stop a Karama as it is played. Its player keeps the card, and may play no Karama for the rest of the phase.',
  on: {
    *karamaDeclared(t, _use, { faction, card, title }) {
      const moment = { at: 'karama', faction } as const;
      const stopped = (): boolean => isBannedFromKarama(t, faction);
      const window = offerReactions(t, moment, () => title, 'CHOAM-26', stopped);
      yield* whileDeclared(t, faction, card, window);
      if (stopped()) t.log(`${say.faction(faction)} kept ${say.card(card)}.`, { rule: 'CHOAM-26' });
    },
  },
  modify: {
    reactions(t, use, reactions, { moment }) {
      if (moment.at !== 'karama' || moment.faction === use.by) return reactions;
      const { faction } = moment;
      const stop = powerReaction(t, use, {
        power: 'kull-wahad',
        label: 'Stop the Karama with Kull Wahad',
        fields: [],
        deed: () => ({
          purpose: `to keep ${say.faction(faction)} from playing Karama in this phase`,
          run: () => ban(t, faction),
        }),
      });
      return [...reactions, stop];
    },
  },
});
