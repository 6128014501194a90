import { expect, test } from 'vitest';
import { ACTION_KINDS, CARD_IDS, CARDS, FACTION_INFO, plainText } from '../../src/rules';
import { FACTIONS } from '../../src/rules/factions';
import { opportunities } from '../../src/rules/opportunities';
import { ACTION_TIMINGS } from '../../src/rules/opportunities/actions';
import { cardTiming } from '../../src/rules/opportunities/cards';
import { POWER_TIMINGS } from '../../src/rules/opportunities/powers';
import { shipping } from '../support/goes';
import { play } from '../support/play';
import { randomGames } from '../support/random-games';

/** The kind of prompt that offers it, or the reason why none does. */
function status(game, seat, id) {
  const { offer, why } = opportunities(game.view(seat)).find((each) => each.id === id)!;
  return offer?.kind ?? plainText(why!);
}

test('CARD-24 Hajr says what it waits for at each step, and is then offered', () => {
  const game = shipping({ emperor: {}, guild: { hand: ['hajr'], forces: { 'polar-sink': 2 } } });
  expect(status(game, 'guild', 'hajr')).toBe('It is not your go.');
  expect(status(game.until('guild', 'ship'), 'guild', 'hajr')).toMatch(/^Your shipment comes first/);
  expect(status(game.until('guild', 'move'), 'guild', 'hajr')).toBe('move');
});

test('BG-7 a card that the Voice forbids says so, and another is offered', () => {
  const factions = {
    'bene-gesserit': { forces: { carthag: 1 } },
    emperor: { hand: ['lasgun', 'snooper'], forces: { carthag: 1 } },
  };
  const game = play({ phase: 'battle', factions }).until('bene-gesserit', 'voice');
  game.do('bene-gesserit', 'voice', { action: 'forbid', cards: 'lasgun' });
  expect(status(game, 'emperor', 'lasgun')).toBe('No plan that obeys the Voice can hold it.');
  expect(status(game, 'emperor', 'snooper')).toBe('plan');
  game.do('emperor', 'plan', { leader: 'burseg', dial: 0 });
  expect(status(game, 'emperor', 'snooper')).toBe('You have sealed your plan.');
});

test('KARAMA-19 a once-a-game power names the first thing that it lacks', () => {
  const holding = (hand) => shipping({ emperor: { hand, tanks: 2 }, guild: {} }, { rules: 'advanced' });
  expect(status(holding([]), 'emperor', 'imperial-revival')).toBe('You hold no Karama.');
  expect(status(holding(['karama']), 'emperor', 'imperial-revival')).toBe('This is not the Revival phase.');
  expect(status(holding([]), 'emperor', 'imperial-gift')).toBe('You have no ally.');
});

test('every special card, free action and advantage that is used at will has a timing', () => {
  const advantages = Object.values(FACTIONS).flatMap((faction) => faction.advantages);
  const chosen = advantages.filter(({ modify }) => modify?.actions ?? modify?.reactions).map(({ id }) => id);
  expect(Object.keys(POWER_TIMINGS)).toEqual(expect.arrayContaining(chosen));
  const known = Object.values(FACTION_INFO).flatMap((faction) => faction.advantages.map(({ id }) => id));
  expect(known).toEqual(expect.arrayContaining(Object.keys(POWER_TIMINGS)));

  const holder = { view: { prompt: null } } as any;
  const specials = CARD_IDS.filter((id) => CARDS[id].type === 'special' && !CARDS[id].tactic);
  expect(specials.filter((id) => cardTiming(id, holder).when.includes('In your battle plan'))).toEqual([]);

  const timings = [...ACTION_TIMINGS, ...Object.values(POWER_TIMINGS), ...specials.map((id) => cardTiming(id, holder))];
  const untimed = ACTION_KINDS.filter(
    (kind) => !kind.endsWith('-orders') && !timings.some((each) => each.action === kind),
  );
  // Three answer another's move, and two are found by the card that they play.
  expect(untimed.toSorted()).toEqual(['answer-deal', 'nexus-card', 'offer-karama', 'price-revival', 'rejoin-nexus']);
});

test('in random games each held card is offered or has a reason, and nothing on offer is said to lack anything', () => {
  const faults = new Set<string>();
  const offered = new Set<string>();
  for (const { game, seat } of randomGames(Number(process.env.WHY_GAMES ?? 2))) {
    if (game.result) continue;
    const view = game.glance(seat);
    const all = opportunities(view);
    for (const card of game.state.factions[seat]!.hand)
      if (!all.some((each) => each.of === 'card' && each.id === card)) faults.add(`${card} is not listed`);
    if (view.pieces.nexusCards?.hands[seat] && !all.some((each) => each.of === 'nexus-card'))
      faults.add('a Nexus card is not listed');
    for (const { id, of, offer, why, lack } of all) {
      if (offer) offered.add(of);
      if (!offer === !why) faults.add(`${id} has both or neither of an offer and a reason`);
      if (offer && lack) faults.add(`${id} is offered by ${offer.kind}, although: ${lack}`);
    }
    // What a window or a card's own action offers must never be called unusable.
    for (const prompt of [view.prompt, ...view.actions]) {
      const playsCard =
        prompt?.kind === 'react'
          ? JSON.stringify(prompt.fields).includes('"of":"card"')
          : ['nexus-card', 'offer-karama', 'special-karama'].includes(prompt?.kind ?? '');
      if (playsCard && !all.some((each) => each.offer?.id === prompt!.id || (each.offer && each.cards.length > 0)))
        faults.add(`nothing leads to ${prompt!.title}`);
    }
  }
  expect([...faults]).toEqual([]);
  expect([...offered]).toEqual(expect.arrayContaining(['card', 'advantage', 'action']));
}, 600_000);
