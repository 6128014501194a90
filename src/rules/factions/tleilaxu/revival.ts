import { textOf } from '../../../engine';
import type { FactionId } from '../../ids';
import { factionField } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import type { Note } from '../../view/types';
import { specialAction, specialReaction } from '../../table/special-karama';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { addTo, dealings } from './dealings';

export const tankKeepers: Advantage = {
  id: 'tank-keepers',
  name: 'Keepers of the Tanks',
  text: 'You see every leader in the Tanks, face down or not. With you in the game, every faction may pay to revive forces.',
  rule: 'TLX-24',
  on: {
    phaseEnded: (t) => void delete t.state.memory.revivalDealings,
  },
  modifyAny: {
    revivalTerms: (_t, _use, terms) => ({ ...terms, soldToAll: true }),
    tankKeepers: (_t, { by }, keepers) => [...keepers, by],
  },
};

export const zoal: Advantage = {
  id: 'zoal',
  name: 'Zoal',
  text: "In battle Zoal is as strong as the opposing leader's disc. Reviving him always costs 3 spice.",
  rule: 'TLX-15',
  modify: {
    leaderOffers: (_t, _use, offers) => offers.map((each) => (each.id === 'zoal' ? { ...each, firm: true } : each)),
  },
};

export const unlimitedRevival: Advantage = {
  id: 'unlimited-revival',
  name: 'Unlimited revival',
  text: 'You may revive any number of forces.',
  rule: 'TLX-18',
  lostFor: 'phase',
  modify: { revivalTerms: (_t, use, terms) => ({ ...terms, limit: Infinity, raisedBy: use }) },
};

export const cheapRevival: Advantage = {
  id: 'cheap-revival',
  name: 'Half-price revival',
  text: 'You revive forces and leaders at half price, rounded up.',
  rule: 'TLX-18',
  lostFor: 'phase',
  modify: { revivalTerms: (_t, use, terms) => ({ ...terms, halvedBy: use }) },
};

function ban(t: Table, by: FactionId, faction: FactionId): void {
  addTo(t, 'banned', faction);
  t.log(`${say.faction(by)} barred ${say.faction(faction)} from reviving this turn.`, { rule: 'TLX-34' });
}

export const revivalBan: Advantage = {
  id: 'revival-ban',
  name: 'Closing the Tanks',
  text: 'Once a game, play a Karama in Revival to stop one faction from reviving for the rest of the phase.',
  rule: 'TLX-34',
  advanced: true,
  modify: {
    actions: (t, use, actions) => [
      ...actions,
      ...specialAction(t, use, () =>
        t.state.phase === 'revival'
          ? {
              label: 'Stop a faction from reviving with Karama',
              fields: [factionField('Faction', t.others(use.by))],
              run: (answer) => ban(t, use.by, textOf<FactionId>(answer, 'faction')),
            }
          : null,
      ),
    ],
    reactions(t, use, reactions, { moment }) {
      if (moment.at !== 'revival' || moment.faction === use.by) return reactions;
      const label = `Stop ${say.faction(moment.faction)} from reviving this turn`;
      return [
        ...reactions,
        ...specialReaction(t, use, { label, fields: [], run: () => ban(t, use.by, moment.faction) }),
      ];
    },
    notes: (t, _use, notes) => [
      ...notes,
      ...dealings(t).banned.map((faction): Note => ({
        faction,
        label: 'Revival',
        text: 'Barred this turn',
        private: false,
      })),
    ],
  },
  modifyAny: {
    revivalTerms: (t, { by }, terms, { faction }) =>
      dealings(t).banned.includes(faction)
        ? { ...terms, barred: `${say.faction(by)} have barred you from reviving this turn.` }
        : terms,
  },
};
