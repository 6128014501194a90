import { type ChoiceField, type Flow, shuffled, textOf } from '../../../engine';
import type { FactionId, LeaderId } from '../../ids';
import { ask, choice, confirm, type Spec } from '../../table/asking';
import { without } from '../../table/lists';
import type { Table } from '../../table/table';
import { noteTraitors, traitorsChanged } from '../../table/traitors';
import { say } from '../../text';
import { skillName } from './catalog';
import { ledBy, upperBand } from './holdings';

const DRAWN = 2;
const NAME = skillName('rihani-decipherer');

/** They stay in the deck until one is kept, so that every card is somewhere while the player decides. */
function sample(t: Table): LeaderId[] {
  return shuffled(t.draw('traitors'), t.state.traitorDeck).slice(0, DRAWN);
}

function look(t: Table, faction: FactionId): void {
  const seen = sample(t);
  if (seen.length === 0) return;
  noteTraitors(t, seen, null, [faction]);
  t.log(`The ${NAME} of ${say.faction(faction)} saw ${say.count(seen.length, 'card')} of the Traitor deck.`, {
    rule: 'SKILL-68',
  });
  t.tell([faction], `The Traitor deck holds ${say.list(seen.map(say.leader))}.`, { rule: 'SKILL-68' });
}

function traitorField(key: string, label: string, cards: readonly LeaderId[]): ChoiceField {
  const options = cards.map((id) => ({ id, label: say.leader(id) }));
  return choice(key, label, options, { of: 'leader' });
}

function* exchange(t: Table, faction: FactionId): Flow {
  const own = t.of(faction);
  const unused = without(own.traitors, own.calledTraitors);
  if (unused.length === 0 || t.state.traitorDeck.length < DRAWN) return;
  const noun = t.sheet(faction).callsTraitors ? 'traitor' : 'Face Dancer';
  const question = {
    kind: 'draw-traitors',
    title: `Draw ${DRAWN} Traitor cards, to exchange a ${noun}?`,
    help: `You must then keep one of them, and show everyone the unused ${noun} that you give up for it.`,
    rule: 'SKILL-69',
    yes: 'Draw',
    no: 'Keep what I have',
  } as const;
  if (!(yield* confirm(faction, question, 'solid'))) return;

  const drawn = sample(t);
  const prompt: Spec = {
    kind: 'exchange-traitor',
    title: `Exchange a ${noun}`,
    rule: 'SKILL-70',
    fields: [
      traitorField('leader', 'Keep one that you drew', drawn),
      traitorField('given', 'Give up, face up', unused),
    ],
  };
  const answer = yield* ask(faction, () => prompt, 'solid');
  const [kept, given] = [textOf(answer, 'leader'), textOf(answer, 'given')];
  own.traitors = [...without(own.traitors, [given]), kept];
  t.state.traitorDeck = shuffled(t.draw('traitors'), [...without(t.state.traitorDeck, [kept]), given]);
  traitorsChanged(t, faction);
  noteTraitors(t, [given], null, 'all');
  noteTraitors(t, without(drawn, [kept]), null, [faction]);
  t.log(`The ${NAME} of ${say.faction(faction)} gave up ${say.leader(given)} for a new ${noun}.`, { rule: 'SKILL-70' });
  t.tell([faction], `${say.faction(faction)} drew ${say.list(drawn.map(say.leader))}, and kept ${say.leader(kept)}.`, {
    rule: 'SKILL-70',
  });
}

/** Both bands, for the winner of a battle. */
export function* decipher(t: Table, winner: FactionId): Flow {
  if (upperBand(t, 'rihani-decipherer') === winner) look(t, winner);
  if (ledBy(t, 'rihani-decipherer')?.faction === winner) yield* exchange(t, winner);
}
