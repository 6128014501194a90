// The Mentat's question.
import { type Flow, textOf } from '../../../engine';
import { CARD_IDS, type CardId, CARDS } from '../../cards/catalog';
import { copiesOf } from '../../decks';
import type { FactionId } from '../../ids';
import { opponentOf, sidesOf } from '../../table/armies';
import { ask, type Spec } from '../../table/asking';
import { noteLack } from '../../table/card-notes';
import { cardField, glimpse, keepsNotes, showCards } from '../../table/hands';
import type { Plugin } from '../../table/hooks';
import type { Battle } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { skillName } from './catalog';
import { upperBand } from './holdings';

function questionPrompt(t: Table, opponent: FactionId): Spec {
  const field = cardField(CARD_IDS.filter((id) => CARDS[id].type === 'weapon' && copiesOf(t.state.setup, id) > 0));
  return {
    kind: 'name-weapon',
    title: `Ask ${say.faction(opponent)} about a weapon?`,
    help: 'If they hold it they must show it to you. If not, they show you any one card.',
    rule: 'SKILL-32',
    fields: [{ ...field, label: 'Weapon', options: [{ id: 'none', label: 'Ask nothing' }, ...field.options] }],
  };
}

function showingPrompt(t: Table, asker: FactionId, opponent: FactionId, weapon: CardId): Spec {
  const { hand } = t.of(opponent);
  const held = hand.includes(weapon);
  return {
    kind: 'show-card',
    title: held ? `Show ${say.card(weapon)} to ${say.faction(asker)}` : `Show any card to ${say.faction(asker)}`,
    help: 'Only they see it. It stays in your hand, and you need not play it.',
    rule: 'SKILL-33',
    discreet: true,
    fields: [cardField(held ? [weapon] : hand)],
  };
}

function* question(t: Table, battle: Battle): Flow {
  const side = sidesOf(battle).find(({ faction }) => faction === upperBand(t, 'mentat'));
  if (!side) return;
  const [asker, opponent] = [side.faction, opponentOf(battle, side).faction];
  if (t.of(opponent).hand.length === 0) return;
  const weapon = textOf<CardId | 'none'>(yield* ask(asker, () => questionPrompt(t, opponent), 'solid'), 'card');
  if (weapon === 'none') return;
  t.log(`The ${skillName('mentat')} of ${say.faction(asker)} asked ${say.faction(opponent)} for ${say.card(weapon)}.`, {
    rule: 'SKILL-32',
  });
  const shown = textOf<CardId>(yield* ask(opponent, () => showingPrompt(t, asker, opponent, weapon), 'solid'), 'card');
  showCards(t, opponent, [shown], [asker]);
  if (shown !== weapon && keepsNotes(t, asker)) noteLack(t, opponent, [asker], [weapon]);
  t.log(`${say.faction(opponent)} showed ${say.faction(asker)} a card.`, { rule: 'SKILL-33' });
  t.tell([opponent], `${say.faction(opponent)} showed ${say.card(shown)}.`, { rule: 'SKILL-33' });
  glimpse(t, asker, (card) => `${say.faction(opponent)} showed ${card}.`, [shown], 'SKILL-33');
}

export const mentat: Plugin = { on: { battlePosture: question } };
