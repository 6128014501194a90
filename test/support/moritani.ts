import { basic, ship } from './factions';

export const SIETCH = 'sietch-tabr';
export const TABR = 'sietch-tabr:14';

/** The memory of a game with these tokens face down in one territory. */
export function lying(tokens, area = SIETCH) {
  return { terror: [tokens].flat().map((token) => ({ token, area })) };
}

/** Shipment and Movement with Terror in Sietch Tabr. The Emperor goes first, unless others are listed before it. */
export function ambush(tokens, factions = {}, more = {}) {
  const seated = { ...factions };
  for (const id of ['emperor', 'moritani', 'atreides']) seated[id] ??= {};
  const ordered = 'emperor' in factions ? seated : { emperor: {}, ...seated };
  return basic('shipment', ordered, { memory: lying(tokens), ...more });
}

/** The Emperor has shipped 3 forces onto the tokens, and Moritani is asked. */
export function entered(tokens, factions = {}, more = {}) {
  return ship(ambush(tokens, factions, more), 'emperor', TABR, 3);
}

export function reveal(g, token) {
  return g.do('moritani', 'terror', { action: 'reveal', token });
}

export function sprung(token, factions = {}, more = {}) {
  return reveal(entered(token, factions, more), token);
}

export function terror(g, seat = 'moritani') {
  return g.view(seat).pieces.terror;
}
