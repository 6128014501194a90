import { battle, seal } from '../../support/battles';
import { play } from '../../support/play';

/** A game with the Richese cards in it. Richese sits last, and its cache is empty unless the scenario says otherwise. */
export function withCards(phase, factions, more = {}) {
  return play({ phase, cache: [], factions: { ...factions, richese: factions.richese ?? {} }, ...more });
}

/** A Battle phase in which Richese looks on. */
export function field(factions, more = {}) {
  return battle({ ...factions, richese: factions.richese ?? { forces: {} } }, { cache: [], ...more });
}

/** The Emperor's Bashar (2) against the Guild's Staban Tuek (5). Each holds the cards of its plan, and any in `also`. */
export function fight(ours, theirs, more = {}) {
  const position = ({ weapon, defense, also = [], at = {} }) => ({
    hand: [weapon, defense, ...also].filter(Boolean),
    ...at,
  });
  const plan = ({ also: _also, at: _at, ...rest }) => rest;
  const game = field({ emperor: position(ours), guild: position(theirs) }, more);
  game.until('emperor', 'plan');
  return seal(game, {
    emperor: { leader: 'bashar', ...plan(ours) },
    guild: { leader: 'staban-tuek', ...plan(theirs) },
  });
}

export function react(game, seat, card, more = {}) {
  return game.do(seat, 'react', { action: card, card, ...more });
}

export function outcome(game) {
  const view = game.view(null);
  return (view.battle?.report ?? view.lastBattle).outcome;
}

export const IX = { modules: ['ix-cards'] };
export const YES = { confirm: 'yes' };
export const NO = { confirm: 'no' };

/** Gives fallback answers until the battle is over. */
export function finish(game) {
  return game.passWhile(() => game.state.battle !== null);
}
