import { type Flow, pick } from '../../../engine';
import type { FactionId, LeaderId } from '../../ids';
import { foresights, opponentOf, sidesOf, undecidedSide } from '../../table/armies';
import { freeAction, type Spec } from '../../table/asking';
import { discard } from '../../table/hands';
import type { Plugin, Reaction } from '../../table/hooks';
import { availableLeaders, killLeader, leaderState } from '../../table/leaders';
import { canPlay } from '../../table/ledger';
import type { Side } from '../../table/state';
import type { Table } from '../../table/table';
import { offerReactions } from '../../table/windows';
import { say } from '../../text';
import { showPlay } from './showing';

declare module '../../table/hooks' {
  interface Moments {
    leaders: { at: 'leaders' };
  }
}

const HINT = "One of your opponent's available leaders, picked at random, goes to the Tanks. Nobody is paid for it.";

function hasFixedLeader(side: Side): boolean {
  return side.plan !== null || foresights(side).some(({ element, value }) => element === 'leader' && value !== null);
}

/** RCARD-31 and RCARD-32. */
function targetOf(t: Table, faction: FactionId): { opponent: FactionId; leaders: LeaderId[] } | null {
  const { battle } = t.state;
  const side = undecidedSide(t, faction);
  if (!battle || !side || battle.stage === 'battleChosen' || sidesOf(battle).some(hasFixedLeader)) return null;
  const opponent = opponentOf(battle, side).faction;
  const leaders = availableLeaders(t, opponent, battle.area);
  return leaders.length > 0 ? { opponent, leaders } : null;
}

function* poison(t: Table, faction: FactionId): Flow {
  const target = targetOf(t, faction);
  if (!target) return;
  showPlay(t, faction, 'residual-poison', `against ${say.faction(target.opponent)}`);
  const victim = pick(t.draw('residual-poison'), target.leaders);
  leaderState(t, victim).secret = null;
  t.log(`${say.leader(victim)} died of the poison.`, { rule: 'RCARD-33' });
  yield* killLeader(t, victim);
  yield* discard(t, faction, 'residual-poison');
}

export const residualPoison: Plugin = {
  on: {
    battleCards: (t, { area }) =>
      offerReactions(t, { at: 'leaders' }, () => `Leaders are about to be chosen ${say.inArea(area)}`, 'RCARD-31'),
  },
  modify: {
    reactions(t, { faction, moment }, reactions) {
      if (moment.at !== 'leaders' || !targetOf(t, faction)) return reactions;
      const reaction: Reaction = {
        id: 'residual-poison',
        label: 'Play Residual Poison',
        hint: HINT,
        cards: ['residual-poison'],
        run: () => poison(t, faction),
      };
      return [...reactions, reaction];
    },
    actions(t, { faction }, actions) {
      if (!canPlay(t, faction, 'residual-poison') || !targetOf(t, faction)) return actions;
      const spec: Spec<'residual-poison'> = {
        kind: 'residual-poison',
        title: 'Play Residual Poison',
        help: HINT,
        rule: 'RCARD-31',
        fields: [],
      };
      return [...actions, freeAction(spec, () => poison(t, faction))];
    },
    windowTopics: (_t, _query, topics) => ({ ...topics, leaders: 'Residual Poison, before leaders are chosen' }),
  },
};
