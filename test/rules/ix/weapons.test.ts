import { describe, expect, test } from 'vitest';
import { openValues } from '../../../src/engine';
import { MODULE_IDS } from '../../../src/rules';
import { committedCards } from '../../../src/rules/table/ledger';
import { battle, dead, discards, FIELD, seal, winner } from '../../support/battles';
import { play } from '../../support/play';

const IX = { modules: ['ix-cards'] };
const [TOOTH, ARTILLERY, BLADE, WAY, BOTH] = [
  ...['poison-tooth', 'artillery-strike', 'poison-blade', 'weirding-way', 'shield-snooper'],
];

const cardsOf = ({ leader, weapon, defense }) =>
  [leader === 'cheap-hero' && leader, weapon, defense].filter((card) => card && card !== 'none');

/** Deals each side the cards of its plan, and seals both. The first faction is the aggressor. */
function fight(plans, positions = {}, more = {}) {
  const sides = Object.entries(plans).map(([id, plan]) => [id, { hand: cardsOf(plan), ...positions[id] }]);
  const game = battle(Object.fromEntries(sides), { ...IX, ...more });
  return seal(game.until(sides[0][0], 'plan'), plans);
}

const bashar = (plan = {}) => ({ leader: 'bashar', ...plan });
const tuek = (plan = {}) => ({ leader: 'staban-tuek', ...plan });
const bite = (game, confirm = 'yes', seat = 'emperor') => game.do(seat, 'use-weapon', { confirm });
const outcome = (game) => (game.view(null).battle?.report ?? game.view(null).lastBattle).outcome;
const totals = (game) => [outcome(game).aggressor.total, outcome(game).defender.total];

/** Every pair of cards that the Emperor's plan prompt offers, as `weapon+defense`. */
function pairs(game) {
  const [led] = game.offered('emperor', 'plan').fields[0].options;
  return led.fields[0].options
    .flatMap((weapon) => openValues(weapon.fields[0]).map((defense) => `${weapon.id}+${defense}`))
    .sort();
}

test('IXCARD-1 CARD-30 fourteen cards join the 33 of the base deck', () => {
  const deck = (modules) =>
    play({ phase: 'storm', modules, factions: { emperor: {}, guild: {} } }).state.treachery.cards.toSorted();
  const added = [TOOTH, ARTILLERY, BLADE, WAY, BOTH, 'hunter-seeker', 'basilia-weapon', 'shield', 'snooper'];
  added.push('chemistry', 'kull-wahad', 'harvester', 'thumper', 'amal');
  expect(deck(['ix-cards'])).toEqual([...deck([]), ...added].sort());
  expect(deck(MODULE_IDS)).toHaveLength(50);
  expect(deck(['sandtrout', 'tech-tokens', 'cheap-hero-traitor'])).toHaveLength(33);
});

describe('IXCARD-2 IXCARD-3 the table of weapons against defenses', () => {
  const DEFENSES = ['none', 'kull-wahad', 'shield', 'snooper', BOTH, WAY, 'chemistry'];
  // One letter for each defense: dies, lives, explosion, or a dash where the deck has no second copy.
  test.each([
    ['hunter-seeker', 'ddldlld'],
    [WAY, 'ddldl-d'],
    ['basilia-weapon', 'dddlldl'],
    ['chemistry', 'dddlld-'],
    [BLADE, 'ddddldd'],
    [TOOTH, 'ddddddl'],
    [ARTILLERY, 'ddldldd'],
    ['lasgun', 'ddededd'],
    ['kull-wahad', 'l-lllll'],
  ])('%s', (weapon, row) => {
    const fates = DEFENSES.map((defense) => {
      if (defense === weapon) return '-';
      const game = fight({
        emperor: bashar({ weapon, defense: weapon === 'chemistry' ? 'snooper' : 'none' }),
        guild: tuek({ defense, weapon: defense === WAY ? 'stunner' : 'none' }),
      });
      if (weapon === TOOTH) bite(game);
      if (outcome(game).decidedBy === 'explosion') return 'e';
      return dead(game).includes('staban-tuek') ? 'd' : 'l';
    });
    expect(fates.join('')).toBe(row);
  });

  test.each([
    [TOOTH, ['chemistry']],
    [ARTILLERY, ['shield', BOTH]],
    [BLADE, ['none', 'shield', 'snooper', BOTH, WAY, 'chemistry']],
  ])('the leader who plays %s survives behind %s', (weapon, safe) => {
    const survived = ['none', 'shield', 'snooper', BOTH, WAY, 'chemistry'].filter((defense) => {
      const game = fight({ emperor: bashar({ weapon, defense }), guild: tuek() });
      return !dead(weapon === TOOTH ? bite(game) : game).includes('bashar');
    });
    expect(survived).toEqual(safe);
  });
});

test('IXCARD-3 an explosion overrides Artillery Strike, and a traitor overrides both', () => {
  const plans = { emperor: bashar({ weapon: ARTILLERY, defense: 'shield' }), guild: tuek({ weapon: 'lasgun' }) };
  expect([winner(fight(plans)), dead(fight(plans))]).toEqual([null, ['bashar', 'staban-tuek']]);
  const game = fight(plans, { guild: { traitors: ['bashar'] } }).do('guild', 'call-traitor', { confirm: 'yes' });
  expect([winner(game), dead(game), game.spice('guild')]).toEqual(['guild', ['bashar'], 12]);
});

test.each([
  [BOTH, null],
  [WAY, 'emperor'],
])('IXCARD-4 IXCARD-5 CARD-30 a Lasgun beside %s in the same plan leaves the winner %s', (defense, won) => {
  expect(winner(fight({ emperor: bashar({ weapon: 'lasgun', defense }), guild: tuek() }))).toBe(won);
});

test.each([
  [[WAY], ['none+none', `${WAY}+none`]],
  [
    [WAY, 'stunner'],
    ['none+none', `${WAY}+none`, 'stunner+none', `stunner+${WAY}`],
  ],
  [
    ['chemistry', 'shield'],
    ['none+none', 'none+chemistry', 'none+shield', 'chemistry+shield'],
  ],
  [
    [WAY, 'chemistry'],
    ['none+none', 'none+chemistry', `${WAY}+none`, `${WAY}+chemistry`],
  ],
  [
    [WAY, 'kulon', 'amal'],
    ['none+none', 'none+kulon', 'kulon+none', `${WAY}+none`, `${WAY}+kulon`],
  ],
  [
    ['chemistry', 'kulon'],
    ['none+none', 'none+kulon', 'kulon+none', 'none+chemistry', 'kulon+chemistry'],
  ],
])('IXCARD-5 IXCARD-6 IXCARD-7 the plans that a hand of %s allows', (hand, legal) => {
  expect(pairs(battle({ emperor: { hand }, guild: {} }, IX))).toEqual(legal.sort());
});

test('IXCARD-6 Chemistry as a weapon defends against nothing', () => {
  const game = fight({
    emperor: bashar({ weapon: 'chemistry', defense: 'shield' }),
    guild: tuek({ weapon: 'chaumas' }),
  });
  expect(dead(game)).toEqual(['bashar', 'staban-tuek']);
});

describe('Poison Tooth', () => {
  const plans = { emperor: bashar({ weapon: TOOTH, dial: 1 }), guild: tuek({ defense: 'snooper' }) };

  test('IXCARD-9 it is decided in public, after the reveal and before traitors', () => {
    const game = fight(plans, { guild: { traitors: ['bashar'] } });
    expect([game.asked, game.view('emperor').battle.defender.plan.leader]).toEqual([
      ['emperor:use-weapon'],
      'staban-tuek',
    ]);
    expect(game.offered('emperor', 'use-weapon').help).toMatch('both leaders die and you win, 1 to 0');
    expect(bite(game, 'no').asked).toEqual(['guild:call-traitor']);
    expect(game.log()).toContain('Emperor left Poison Tooth unused.');
  });

  test('IXCARD-9 IXCARD-12 used, it kills both leaders, pays for both and is discarded', () => {
    const game = bite(fight(plans));
    expect([winner(game), dead(game), game.spice('emperor')]).toEqual(['emperor', ['bashar', 'staban-tuek'], 17]);
    expect(discards(game)).toEqual([TOOTH, 'snooper']);
    expect(game.log()).toContain('Bashar was killed by Poison Tooth.');
  });

  test('IXCARD-9 IXCARD-12 unused, it kills nobody and a winner may keep it', () => {
    const game = fight({ ...plans, emperor: bashar({ weapon: TOOTH, dial: 3 }) });
    expect(game.offered('emperor', 'use-weapon').fallback).toEqual({ confirm: 'no' });
    bite(game, 'no').do('emperor', 'keep-cards', { cards: {} });
    expect([dead(game), game.hand('emperor')]).toEqual([[], [TOOTH]]);
  });

  test('IXCARD-EX2 Chemistry saves its player, and a Shield Snooper does not save the opponent', () => {
    const game = fight({
      emperor: bashar({ dial: 2, weapon: TOOTH, defense: 'chemistry' }),
      fremen: { leader: 'stilgar', dial: 3, defense: BOTH },
    });
    bite(game).do('emperor', 'keep-cards', { cards: {} });
    expect([dead(game), totals(game), game.spice('emperor')]).toEqual([['stilgar'], [4, 3], 17]);
    expect(game.hand('emperor')).toEqual(['chemistry']);
  });
});

test.each([TOOTH, ARTILLERY])('IXCARD-12 a winner by a traitor may keep %s', (weapon) => {
  const game = fight({ emperor: bashar({ weapon }), guild: tuek() }, { emperor: { traitors: ['staban-tuek'] } });
  if (weapon === TOOTH) bite(game);
  game.do('emperor', 'call-traitor', { confirm: 'yes' }).do('emperor', 'keep-cards', { cards: {} });
  expect([game.hand('emperor'), dead(game)]).toEqual([[weapon], ['staban-tuek']]);
});

describe('Artillery Strike', () => {
  test('IXCARD-10 IXCARD-12 survivors add nothing, the aggressor wins the tie, and the card is lost', () => {
    const game = fight({
      emperor: bashar({ dial: 2, weapon: ARTILLERY, defense: 'shield' }),
      guild: tuek({ dial: 2, defense: 'shield' }),
    }).do('emperor', 'keep-cards', { cards: {} });
    expect([winner(game), totals(game), dead(game), game.hand('emperor')]).toEqual(['emperor', [2, 2], [], ['shield']]);
  });

  test('IXCARD-11 nobody is paid even for a leader whom the other weapon killed, and losses are as usual', () => {
    const game = fight(
      {
        emperor: bashar({ dial: 2, spice: 2, weapon: ARTILLERY, defense: 'shield' }),
        guild: tuek({ dial: 1, weapon: 'chaumas', defense: 'shield' }),
      },
      {},
      { rules: 'advanced' },
    );
    expect([dead(game), game.spice('emperor'), game.forces('emperor', FIELD)]).toEqual([['bashar'], 8, 4]);
  });

  test('IXCARD-EX1 the dials alone decide', () => {
    const game = fight({
      harkonnen: { leader: 'feyd-rautha', dial: 3, weapon: ARTILLERY, defense: 'shield' },
      atreides: { leader: 'duncan-idaho', dial: 4, weapon: 'crysknife', defense: WAY },
    });
    expect([winner(game), totals(game), dead(game)]).toEqual(['atreides', [3, 4], ['duncan-idaho']]);
    expect(game.spice('atreides')).toBe(10);
  });
});

const AWAKE = {
  rules: 'advanced',
  edit: (state) => void (state.memory.kwisatz = { losses: 7, dead: false, fought: null }),
};
const jessica = (plan = {}) => ({ leader: 'lady-jessica', escort: 'kwisatz-haderach', ...plan });

test('IXCARD-10 ATR-22 under Artillery Strike the Kwisatz Haderach adds nothing and is not killed', () => {
  const plans = { emperor: bashar({ weapon: ARTILLERY }), atreides: jessica({ defense: 'shield' }) };
  expect(totals(fight(plans, {}, AWAKE))).toEqual([0, 0]);
  const game = fight({ ...plans, atreides: jessica() }, {}, AWAKE);
  expect([dead(game), game.state.memory.kwisatz.dead]).toEqual([['bashar', 'lady-jessica'], false]);
});

describe('Zoal', () => {
  const zoal = (plan = {}) => ({ leader: 'zoal', ...plan });

  test.each([
    ['Staban Tuek', tuek(), 5],
    ['the Guild Rep.', { leader: 'guild-rep' }, 1],
    ['a Cheap Hero', { leader: 'cheap-hero' }, 0],
  ])('TLX-15 against %s', (_name, guild, strength) => {
    expect(totals(fight({ tleilaxu: zoal(), guild }))[0]).toBe(strength);
  });

  test('TLX-15 he copies a leader who is killed, and has 0 against none', () => {
    expect(totals(fight({ tleilaxu: zoal({ weapon: 'stunner' }), guild: tuek() }))).toEqual([5, 0]);
    const leaders = ['staban-tuek', 'master-bewt', 'esmar-tuek', 'soo-soo-sook', 'guild-rep'];
    expect(totals(fight({ tleilaxu: zoal(), guild: { leader: 'none' } }, { guild: { dead: leaders } }))).toEqual([
      0, 0,
    ]);
  });

  test('TLX-16 as a traitor he pays the copied strength', () => {
    const game = fight({ tleilaxu: zoal(), guild: tuek() }, { guild: { traitors: ['zoal'] } });
    expect(game.do('guild', 'call-traitor', { confirm: 'yes' }).spice('guild')).toBe(15);
  });

  test('TLX-EX2 TLX-16 ATR-22 he does not copy the Kwisatz Haderach, and his death pays 5', () => {
    expect(totals(fight({ tleilaxu: zoal(), atreides: jessica() }, {}, AWAKE))).toEqual([5, 7]);
    const game = fight({ tleilaxu: zoal(), atreides: jessica({ weapon: 'stunner' }) }, {}, AWAKE);
    expect([dead(game), game.spice('atreides')]).toEqual([['zoal'], 15]);
  });
});

describe('the Voice', () => {
  const facing = (hand, more = IX) => battle({ emperor: { hand }, 'bene-gesserit': {} }, more);
  const voiced = (hand, action, cards) => facing(hand).do('bene-gesserit', 'voice', { action, cards });
  const nameable = (game) => openValues(game.offered('bene-gesserit', 'voice').fields[0].options[0].fields[0]);

  test('IXCARD-13 BG-32 it names the special cards of this game only', () => {
    expect(nameable(facing([])).slice(6)).toEqual(['lasgun', BLADE, WAY, TOOTH, ARTILLERY, BOTH, 'chemistry']);
    expect(nameable(facing([], {})).slice(6)).toEqual(['lasgun']);
  });

  test.each([
    [BLADE, ['projectile-weapon', 'poison-weapon', BLADE]],
    [BOTH, ['projectile-defense', 'poison-defense', BOTH]],
    [TOOTH, ['poison-weapon', TOOTH]],
    [ARTILLERY, [ARTILLERY]],
    [WAY, ['projectile-weapon', WAY]],
    ['chemistry', ['poison-defense', 'chemistry']],
    ['kull-wahad', ['worthless']],
  ])('IXCARD-8 IXCARD-13 BG-32 %s, alone in a hand, answers to %s', (card, orders) => {
    const all = nameable(facing([]));
    expect(all.filter((id) => !pairs(voiced([card], 'play', id)).includes('none+none'))).toEqual(orders);
    expect(all.filter((id) => pairs(voiced([card], 'forbid', id)).length === 1)).toEqual(orders);
  });

  test.each([
    ['forbid', 'projectile-weapon', [WAY, 'chaumas'], ['none+none', 'chaumas+none', `chaumas+${WAY}`]],
    ['forbid', 'projectile-defense', [WAY, 'chaumas'], ['none+none', 'chaumas+none', `${WAY}+none`]],
    ['forbid', 'poison-defense', ['chemistry', 'shield'], ['none+none', 'none+shield', 'chemistry+shield']],
    ['forbid', WAY, [WAY, 'chaumas'], ['none+none', 'chaumas+none']],
    ['play', WAY, [WAY, 'chaumas'], [`${WAY}+none`, `chaumas+${WAY}`]],
    ['play', 'projectile-weapon', [WAY, 'chaumas'], [`${WAY}+none`]],
    ['play', 'projectile-defense', [WAY, 'chaumas'], ['none+none', 'chaumas+none', `${WAY}+none`, `chaumas+${WAY}`]],
    [
      'play',
      'poison-weapon',
      ['chemistry', 'shield'],
      ['none+none', 'none+shield', 'none+chemistry', 'chemistry+shield'],
    ],
    [
      'play',
      'poison-weapon',
      ['chemistry', 'shield', 'chaumas'],
      ['chaumas+none', 'chaumas+shield', 'chaumas+chemistry', 'chemistry+shield'],
    ],
  ])('IXCARD-14 BG-32 %s %s, to a hand of %s', (action, cards, hand, legal) => {
    expect(pairs(voiced(hand, action, cards))).toEqual(legal.sort());
  });

  test('IXCARD-14 a forced Poison Tooth may be left unused', () => {
    const game = voiced([TOOTH], 'play', 'poison-weapon');
    seal(game, { emperor: bashar({ weapon: TOOTH }), 'bene-gesserit': { leader: 'alia' } });
    expect([winner(bite(game, 'no')), dead(game)]).toEqual(['bene-gesserit', []]);
  });
});

test('IXCARD-15 a foreseen Weirding Way stays in the defense slot, and obliges a weapon that is not shown', () => {
  const game = battle({ emperor: { hand: [WAY, 'chaumas', 'kulon'] }, atreides: {} }, IX);
  game.do('atreides', 'prescience', { element: 'defense' }).do('emperor', 'foresee', { value: WAY });
  expect(pairs(game)).toEqual([`chaumas+${WAY}`]);
  expect(committedCards(game.game.table, 'emperor')).toEqual([WAY, 'chaumas']);
  expect(JSON.stringify([game.view('atreides'), game.log('atreides')])).not.toMatch(/chaumas/i);

  const unarmed = battle({ emperor: { hand: [WAY, 'kulon'] }, atreides: {} }, IX);
  unarmed.do('atreides', 'prescience', { element: 'defense' }).refusal('emperor', 'foresee', { value: WAY });
});

test('IXCARD-27 the Bene Gesserit play Kull Wahad as a Karama', () => {
  const game = battle({ atreides: {}, 'bene-gesserit': { hand: ['kull-wahad'] } }, { ...IX, rules: 'advanced' });
  game.until('atreides', 'prescience').do('atreides', 'prescience', { element: 'dial' });
  game.do('bene-gesserit', 'react', { action: 'cancel:prescience', card: 'kull-wahad' });
  expect([discards(game), game.state.battle.defender.foreseen]).toEqual([['kull-wahad'], null]);
});

describe('the Cheap Hero traitor', () => {
  const HERO = { modules: ['cheap-hero-traitor'] };
  const holder = { emperor: { traitors: ['cheap-hero'] } };

  test.each(['cheap-hero', 'cheap-heroine'])('IXCARD-25 CARD-31 it turns a %s, pays nothing and is kept', (card) => {
    const plans = { emperor: bashar(), guild: { leader: 'cheap-hero', dial: 6 } };
    const game = fight(plans, { ...holder, guild: { hand: [card] } }, HERO);
    game.do('emperor', 'call-traitor', { confirm: 'yes' });
    expect([winner(game), game.spice('emperor'), discards(game)]).toEqual(['emperor', 10, [card]]);
    expect(game.of('emperor')).toMatchObject({ traitors: ['cheap-hero'], calledTraitors: ['cheap-hero'] });
    expect(game.log()).toContain('Emperor called Cheap Hero a traitor.');
  });

  test('IXCARD-25 the Kwisatz Haderach protects a Cheap Hero', () => {
    const game = fight({ emperor: bashar(), atreides: jessica({ leader: 'cheap-hero', dial: 1 }) }, holder, {
      ...HERO,
      ...AWAKE,
    });
    expect([winner(game), outcome(game).decidedBy]).toEqual(['atreides', 'totals']);
  });

  test('CARD-31 only with that card in the game is anyone asked about a Cheap Hero', () => {
    const asked = (modules) =>
      fight({ emperor: bashar(), guild: { leader: 'cheap-hero' } }, {}, { modules, windows: 'timed' }).asked;
    expect(asked(HERO.modules)).toContain('emperor:call-traitor');
    expect(asked([])).toEqual(['guild:call-traitor']);
  });

  test('IXCARD-25 it is dealt like any Traitor card', () => {
    const game = play({
      ...HERO,
      phase: 'setup',
      options: { 'harkonnen-mulligan': true },
      traitorDeck: ['cheap-hero'],
      factions: { harkonnen: {}, emperor: {} },
    });
    expect(game.reach('storm').of('harkonnen').traitors).toContain('cheap-hero');
  });
});
