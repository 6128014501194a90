import { expect, test } from 'vitest';
import { dead, discards, FIELD, winner } from '../../support/battles';
import { choices, fight, told } from '../../support/factions';
import { kinds, valuesAfter } from '../../support/ixians';
import { conceal, finishBattle, outcome, skilledBattle, skillsOf, totals } from '../../support/skills';

const REP = { leader: 'guild-rep' };
const STRONG = { leader: 'staban-tuek', dial: 6 };

function duel(skill, emperor = {}, guild = {}, more = {}) {
  return skilledBattle({ [skill]: 'caid' }, { emperor, guild }, more);
}

function led(skill, emperor, guild, plans, more = {}) {
  const g = conceal(duel(skill, emperor, guild, more), 'emperor');
  return fight(g, { emperor: { leader: 'caid', ...plans.emperor }, guild: plans.guild ?? REP });
}

const spread = (g, faction, area = FIELD) => [area, 'reserves', 'tanks'].map((where) => g.forces(faction, where));
const ARMED = { ...REP, weapon: 'stunner', defense: 'shield' };

test.each([
  ['kulon', [], ['kulon', 'shield', 'stunner']],
  ['none', ['caid'], ['kulon']],
])('SKILL-50 SKILL-51 SKILL-53 a Diplomat who copies with %s leaves %o dead', (card, fallen, gone) => {
  const g = led(
    'diplomat',
    { hand: ['kulon'] },
    { hand: ['stunner', 'shield'] },
    { emperor: { weapon: 'kulon' }, guild: ARMED },
  );
  finishBattle(g.do('emperor', 'copy-defense', { card }));
  expect([dead(g), discards(g)]).toEqual([fallen, gone]);
});

test('SKILL-50 a plan with a defense of its own copies nothing', () => {
  const g = duel('diplomat', { hand: ['kulon', 'snooper'] }, { hand: ['stunner', 'shield'] });
  fight(g, { emperor: { leader: 'bashar', weapon: 'kulon', defense: 'snooper' }, guild: ARMED });
  expect(dead(g)).toEqual(['bashar']);
});

test('SKILL-51 a copied Weirding Way is no Shield against Artillery Strike', () => {
  const guild = { ...REP, weapon: 'artillery-strike', defense: 'weirding-way' };
  const g = duel(
    'diplomat',
    { hand: ['kulon'] },
    { hand: ['artillery-strike', 'weirding-way'] },
    { modules: ['ix-cards'] },
  );
  fight(g, { emperor: { leader: 'bashar', defense: 'kulon' }, guild }).do('emperor', 'copy-defense', { card: 'kulon' });
  expect(dead(g)).toEqual(['bashar', 'guild-rep']);
});

test('SKILL-52 RCARD-48 a late Portable Snooper can be copied then', () => {
  const factions = {
    emperor: { hand: ['kulon'] },
    guild: { hand: ['chaumas', 'portable-snooper'] },
    richese: { forces: {} },
  };
  const g = skilledBattle({ diplomat: 'caid' }, factions);
  fight(g, { emperor: { leader: 'bashar', weapon: 'kulon' }, guild: { ...REP, weapon: 'chaumas' } });
  g.do('guild', 'react', { action: 'portable-snooper' }).do('emperor', 'copy-defense', { card: 'kulon' });
  expect([totals(g), dead(g)]).toEqual([[2, 1], []]);
});

test('SKILL-94 the ally of Moritani cannot keep a card that a skill has spent', () => {
  const factions = { emperor: { hand: ['hajr', 'shield'], ally: 'moritani' }, guild: {}, moritani: { forces: {} } };
  const g = conceal(skilledBattle({ planetologist: 'caid' }, factions), 'emperor');
  fight(g, { emperor: { leader: 'caid', weapon: 'hajr', defense: 'shield' }, guild: STRONG }).until(
    'emperor',
    'salvage-card',
  );
  expect(choices(g, 'emperor', 'card').sort()).toEqual(['none', 'shield']);
});

const flee = (count, to = 'basin:9') => ({ action: 'retreat', to, forces: { 'rim-wall-west:9/normal': count } });

test('SKILL-54 SKILL-EX11 a beaten Diplomat retreats with as many undialed forces as its strength', () => {
  const g = led('diplomat', { forces: { [FIELD]: 8 } }, {}, { emperor: { dial: 4 }, guild: STRONG });
  expect(g.refusal('emperor', 'retreat', flee(4))).toBeTruthy();
  g.do('emperor', 'retreat', flee(3));
  expect([g.forces('emperor', 'basin'), g.forces('emperor', 'tanks')]).toEqual([3, 5]);
});

test('SKILL-54 those left behind must account for the dial', () => {
  const emperor = { forces: { [FIELD]: { normal: 2, elite: 1 } } };
  const g = led(
    'diplomat',
    emperor,
    {},
    { emperor: { dial: 2, spice: 1 }, guild: { ...STRONG, spice: 6 } },
    { rules: 'advanced' },
  );
  expect(
    g.refusal('emperor', 'retreat', { ...flee(1), starred: '1', elites: { 'rim-wall-west:9/elite': 1 } }),
  ).toBeTruthy();
  g.do('emperor', 'retreat', flee(2));
  expect(g.of('emperor').tanks).toEqual({ normal: 0, elite: 1 });
});

test('SKILL-55 the refuge is adjacent, empty, clear of the storm and no stronghold', () => {
  const guild = { forces: { [FIELD]: 6, 'old-gap:11': 1 } };
  const g = led('diplomat', { circle: 11 }, { ...guild, circle: 2 }, { guild: STRONG }, { storm: 10 });
  expect(valuesAfter(g, 'emperor', 'retreat', 'retreat').sort()).toEqual([
    'basin:9',
    'hole-in-the-rock:9',
    'imperial-basin:9',
  ]);
});

test('SKILL-56 ATR-10 forces that retreat are not lost, and collect spice', () => {
  const more = { rules: 'advanced', spice: { 'basin:9': 8 } };
  const g = conceal(skilledBattle({ diplomat: 'gurney-halleck' }, { atreides: {}, guild: {} }, more), 'atreides');
  fight(g, { atreides: { leader: 'gurney-halleck' }, guild: { leader: 'staban-tuek' } }).do(
    'atreides',
    'retreat',
    flee(3),
  );
  expect([g.state.memory.kwisatz.losses, g.spice('atreides')]).toEqual([3, 16]);
});

test('SKILL-68 after each win the Decipherer alone sees two cards, which stay in the deck', () => {
  const g = duel('rihani-decipherer', { traitors: ['staban-tuek'] });
  const deck = g.state.traitorDeck.toSorted();
  fight(g, { emperor: { leader: 'bashar' }, guild: REP });
  expect(told(g, 'emperor')).toMatch(/The Traitor deck holds .+ and .+\./);
  expect(told(g, 'guild')).not.toContain('deck holds');
  expect([g.state.traitorDeck.toSorted(), g.offered('emperor', 'draw-traitors')]).toEqual([deck, undefined]);
});

test('SKILL-69 SKILL-70 the Decipherer exchanges a traitor, showing only the old one', () => {
  const g = led('rihani-decipherer', { traitors: ['staban-tuek'] }, {}, {}).do('emperor', 'draw-traitors', {
    confirm: 'yes',
  });
  const drawn = choices(g, 'emperor', 'leader');
  const before = g.log(null).length;
  g.do('emperor', 'exchange-traitor', { leader: drawn[1] });
  expect([drawn.length, g.of('emperor').traitors]).toEqual([2, [drawn[1]]]);
  expect(g.log(null)[before]).toBe('The Rihani Decipherer of Emperor gave up Staban Tuek for a new traitor.');
  expect(g.state.traitorDeck).toEqual(expect.arrayContaining(['staban-tuek', drawn[0]]));
});

test('SKILL-71 a traitor called in this battle cannot be exchanged', () => {
  const g = led('rihani-decipherer', { traitors: ['guild-rep'] }, {}, {}).pass('emperor');
  expect([told(g, 'emperor').includes('deck holds'), g.offered('emperor', 'draw-traitors')]).toEqual([true, undefined]);
});

test('SKILL-71 the Tleilaxu exchange a Face Dancer', () => {
  const tleilaxu = { traitors: ['staban-tuek', 'master-bewt', 'esmar-tuek'] };
  const g = conceal(skilledBattle({ 'rihani-decipherer': 'wykk' }, { tleilaxu, guild: {} }), 'tleilaxu');
  fight(g, { tleilaxu: { leader: 'wykk' }, guild: REP }).do('tleilaxu', 'draw-traitors', { confirm: 'yes' });
  const [leader] = choices(g, 'tleilaxu', 'leader');
  g.do('tleilaxu', 'exchange-traitor', { leader, given: 'master-bewt' });
  expect(g.view('tleilaxu').pieces.faceDancers).toContainEqual({ leader, revealed: false });
});

test.each([
  [8, 5, 6],
  [4, 4, undefined],
])(
  'SKILL-77 SKILL-82 SKILL-83 SKILL-89 SKILL-EX8 of %i spice a beaten Smuggler takes %i, before the Sandmaster',
  (there, taken, left) => {
    const forces = { 'old-gap:10': 6 };
    const skills = { smuggler: 'captain-aramsham', sandmaster: 'staban-tuek' };
    const g = skilledBattle(skills, { emperor: { forces }, guild: { forces } }, { spice: { 'old-gap:10': there } });
    fight(conceal(conceal(g, 'emperor'), 'guild'), { emperor: { leader: 'captain-aramsham' }, guild: STRONG });
    expect([winner(g), g.spice('emperor'), g.state.spice['old-gap:10']]).toEqual(['guild', 10 + taken, left]);
  },
);

test('SKILL-14 a killed Smuggler takes nothing', () => {
  const guild = { ...STRONG, weapon: 'stunner' };
  const g = finishBattle(led('smuggler', {}, { hand: ['stunner'] }, { guild }, { spice: { [FIELD]: 8 } }));
  expect([g.spice('emperor'), g.state.spice['rim-wall-west:9']]).toEqual([10, 8]);
});

const saving = (count) => ({ forces: { 'rim-wall-west:9/normal': count } });

test.each([
  [3, [2, 17, 1]],
  [0, [1, 15, 4]],
])('SKILL-85 SKILL-EX9 the Suk Graduate saves %i, of whom one stays', (count, expected) => {
  const g = led('suk-graduate', { forces: { [FIELD]: 5 } }, {}, { emperor: { dial: 4 } });
  expect(g.refusal('emperor', 'save-forces', saving(4))).toBeTruthy();
  expect(spread(g.do('emperor', 'save-forces', saving(count)), 'emperor')).toEqual(expected);
});

test('SKILL-85 when it saves two kinds of force, its owner picks the one that stays', () => {
  const forces = { [FIELD]: { normal: 1, elite: 1 } };
  const g = led('suk-graduate', { forces }, {}, { emperor: { dial: 3, spice: 2 } }, { rules: 'advanced' });
  g.do('emperor', 'save-forces', { forces: { 'rim-wall-west:9/normal': 1, 'rim-wall-west:9/elite': 1 } });
  g.do('emperor', 'keep-on-field', { forces: { 'rim-wall-west:9/elite': 1 } });
  expect([g.stacks('emperor', FIELD), spread(g, 'emperor')]).toMatchObject([[{ normal: 0, elite: 1 }], [1, 19, 0]]);
});

test('SKILL-84 SKILL-EX9 face up it sends one to the reserves, even if the leader who fought is killed', () => {
  const g = duel('suk-graduate', { forces: { [FIELD]: 5 } }, { hand: ['stunner'] });
  fight(g, { emperor: { leader: 'bashar', dial: 4 }, guild: { ...REP, weapon: 'stunner' } });
  expect([dead(g), spread(g, 'emperor')]).toEqual([['bashar'], [1, 16, 3]]);
});

test('SKILL-86 with no losses nothing is saved, not even the price of Reinforcements', () => {
  const g = led(
    'suk-graduate',
    { hand: ['reinforcements'] },
    {},
    { emperor: { weapon: 'reinforcements' } },
    { modules: ['ecaz-cards'] },
  );
  expect(spread(finishBattle(g), 'emperor')).toEqual([6, 11, 3]);
});

test('SKILL-87 ATR-22 saved forces count toward the Kwisatz Haderach', () => {
  const g = conceal(
    skilledBattle({ 'suk-graduate': 'thufir-hawat' }, { atreides: {}, guild: {} }, { rules: 'advanced' }),
    'atreides',
  );
  finishBattle(fight(g, { atreides: { leader: 'thufir-hawat', dial: 4, spice: 4 }, guild: REP }));
  expect([g.forces('atreides', 'tanks'), g.state.memory.kwisatz.losses]).toEqual([1, 4]);
});

test('SKILL-91 SKILL-EX10 TLX-43 the rescue comes before Ixian substitution', () => {
  const ixians = { forces: { [FIELD]: { elite: 3, normal: 1 } } };
  const g = skilledBattle({ 'suk-graduate': 'cammar-pilru' }, { ixians, guild: {} });
  finishBattle(fight(g, { ixians: { leader: 'kailea-vernius', dial: 6 }, guild: REP }));
  expect([kinds(g, FIELD), kinds(g, 'tanks')]).toEqual([
    [1, 0],
    [1, 1],
  ]);
});

test('SKILL-89 SKILL-18 a Face Dance kills the Suk Graduate only after its rescue', () => {
  const factions = { emperor: {}, guild: {}, tleilaxu: { forces: {}, traitors: ['caid', 'bashar', 'burseg'] } };
  const g = conceal(skilledBattle({ 'suk-graduate': 'caid' }, factions), 'emperor');
  fight(g, { emperor: { leader: 'caid', dial: 4 }, guild: REP }).until('tleilaxu', 'face-dance');
  finishBattle(g.do('tleilaxu', 'face-dance', { confirm: 'yes' }));
  expect([skillsOf(g), g.forces('emperor', 'tanks')]).toEqual([{}, 1]);
});

test('SKILL-92 RICH-65 the Suk Graduate saves the real forces that a No-Field produced', () => {
  const richese = { forces: { [FIELD]: { noField: true } } };
  const memory = { noField: { value: 3, revealed: false } };
  const g = conceal(skilledBattle({ 'suk-graduate': 'ein-calimar' }, { richese, guild: {} }, { memory }), 'richese');
  finishBattle(fight(g, { richese: { leader: 'ein-calimar', dial: 3 }, guild: REP }));
  expect(spread(g, 'richese')).toEqual([1, 19, 0]);
});

function coalition(skills) {
  const factions = {
    ecaz: { forces: { [FIELD]: 4 }, ally: 'emperor' },
    emperor: { forces: { [FIELD]: 3 } },
    guild: {},
  };
  return skilledBattle(skills, factions).until('ecaz', 'name-lead').do('ecaz', 'name-lead', { faction: 'ecaz' });
}

test("SKILL-95 ECAZ-70 only the lead's skill works in a joint army, and on its own forces", () => {
  const g = conceal(coalition({ 'suk-graduate': 'sanya-ecaz', mentat: 'caid' }), 'ecaz');
  expect(g.asked).toEqual(['ecaz:plan', 'guild:plan']);
  finishBattle(fight(g, { ecaz: { leader: 'sanya-ecaz', dial: 5 }, guild: REP }));
  expect([spread(g, 'ecaz'), spread(g, 'emperor')]).toEqual([
    [3, 17, 0],
    [0, 17, 3],
  ]);
});

test('SKILL-95 the share of Ecaz is what its Diplomat must leave behind', () => {
  const g = conceal(coalition({ diplomat: 'sanya-ecaz' }), 'ecaz');
  fight(g, { ecaz: { leader: 'sanya-ecaz', dial: 3 }, guild: STRONG });
  expect(g.refusal('ecaz', 'retreat', flee(3))).toBeTruthy();
  expect(g.do('ecaz', 'retreat', flee(2)).forces('ecaz', 'basin')).toBe(2);
});

test('SKILL-96 HOME-106 natives that are saved stay on their world', () => {
  const factions = { guild: { forces: {} }, atreides: { forces: { 'homeworld:junction': 2 } } };
  const g = conceal(skilledBattle({ 'suk-graduate': 'staban-tuek' }, factions, { modules: ['homeworlds'] }), 'guild');
  finishBattle(fight(g, { guild: { leader: 'staban-tuek', dial: 4 }, atreides: { leader: 'duncan-idaho' } }));
  expect([outcome(g).winner, g.forces('guild', 'reserves')]).toEqual(['aggressor', 19]);
});

test('SKILL-96 an Advanced Emperor says which world a saved force goes to', () => {
  const g = duel('suk-graduate', {}, {}, { rules: 'advanced', modules: ['homeworlds'] });
  fight(g, { emperor: { leader: 'bashar', dial: 2, spice: 2 }, guild: REP }).do('emperor', 'send-home', saving(1));
  expect(g.state.memory.redeployed.normal).toBe(1);
});
