import { play } from './play';

/** The part of a scenario that gives factions these Nexus cards. */
export function holding(nexusHands, more = {}) {
  return { ...more, modules: ['nexus-cards', ...(more.modules ?? [])], memory: { nexusHands, ...more.memory } };
}

export function start(phase, factions, nexusHands, more = {}) {
  return play({ phase, factions, ...holding(nexusHands, more) });
}

/** Plays an effect in the open window, or else as a free action. */
export function playEffect(game, seat, effect, answer = {}) {
  const kind = game.game.prompt(seat)?.kind === 'react' ? 'react' : 'nexus-card';
  return game.do(seat, kind, { action: `nexus:${effect}`, ...answer });
}

/** Waits for the seat's window, and plays an effect in it. */
export function answerWith(game, seat, effect, answer = {}) {
  return playEffect(game.until(seat, 'react'), seat, effect, answer);
}

export function cardOf(game, faction) {
  return game.view(faction).pieces.nexusCards.hands[faction];
}
