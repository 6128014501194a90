import type { FactionId } from '../ids';
import { isLeader } from '../leaders';
import { hasPlan } from '../phases/battle/loadouts';
import { currentBattle, sidesOf, undecidedSide } from '../table/armies';
import { freeAction, type Spec } from '../table/asking';
import { playCard } from '../table/hands';
import type { Plugin } from '../table/hooks';
import type { Revivable } from '../table/revival-hooks';
import { availableLeaders } from '../table/leaders';
import { canPlay } from '../table/ledger';
import { extraRevivalField, revivables, reviveExtra } from '../table/revivals';
import type { Table } from '../table/table';
import { CARDS } from './catalog';

const MOST_FORCES = 5;

/** A leader who would make an answer to Prescience impossible must stay dead until the battle is over (ATR-6). */
function candidates(t: Table, faction: FactionId): Revivable[] {
  const side = undecidedSide(t, faction);
  return revivables(t, faction).filter(
    ({ id }) =>
      !side || !isLeader(id) || hasPlan(t, side, [...availableLeaders(t, faction, currentBattle(t).area), id]),
  );
}

/** CARD-29. */
function hasSealed(t: Table, faction: FactionId): boolean {
  return t.state.battle !== null && sidesOf(t.state.battle).some((side) => side.faction === faction && side.plan);
}

export const ghola: Plugin = {
  modify: {
    actions(t, { faction }, actions) {
      const playable = t.state.turn > 0 && canPlay(t, faction, 'tleilaxu-ghola') && !hasSealed(t, faction);
      const field = playable && extraRevivalField(t, faction, MOST_FORCES, candidates(t, faction));
      if (!field) return actions;
      const spec: Spec<'ghola'> = {
        kind: 'ghola',
        title: 'Play Tleilaxu Ghola',
        help: CARDS['tleilaxu-ghola'].text,
        rule: 'CARD-26',
        fields: [field],
      };
      const play = freeAction(
        spec,
        function* (answer) {
          yield* playCard(t, faction, 'tleilaxu-ghola', 'to raise the dead', 'CARD-26');
          yield* reviveExtra(t, faction, answer, 'CARD-26');
          yield* t.emit('revivedByCard', { faction, card: 'tleilaxu-ghola' });
        },
        'paused',
      );
      return [...actions, play];
    },
  },
};
