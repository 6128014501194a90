import { expect, test } from 'vitest';
import { dead, discards, FIELD, winner } from '../../support/battles';
import { choices, factionSeen, fight, told } from '../../support/factions';
import { HMS } from '../../support/ixians';
import { conceal, finishBattle, outcome, skilledBattle, totals } from '../../support/skills';

const REP = { leader: 'guild-rep' };
const cardsOf = ({ weapon, defense }) => [weapon, defense].filter(Boolean);

/** Caid (3) has the skill, and the Emperor attacks the Guild. */
function duel(skill, emperor = {}, guild = {}, more = {}) {
  return skilledBattle({ [skill]: 'caid' }, { emperor, guild }, { modules: ['ix-cards'], ...more });
}

/** The same with Caid behind the shield, and both plans sealed. */
function led(skill, own, theirs = REP, more = {}) {
  const g = duel(skill, { hand: cardsOf(own) }, { hand: cardsOf(theirs) }, more);
  return fight(conceal(g, 'emperor'), { emperor: { leader: 'caid', ...own }, guild: theirs });
}

test('SKILL-9 SKILL-10 the aggressor takes a posture first, and a face-up leader cannot be played', () => {
  const g = skilledBattle({ warmaster: 'caid', diplomat: 'guild-rep' }, { emperor: {}, guild: {} });
  expect(g.asked).toEqual(['emperor:posture']);
  g.do('emperor', 'posture', { posture: 'face-up' });
  expect(told(g, 'guild')).toContain('Emperor left Caid, their Warmaster, face up.');
  conceal(g, 'guild');
  expect(choices(g, 'emperor', 'leader')).not.toContain('caid');
  expect(choices(g, 'guild', 'leader')).toContain('guild-rep');
});

test('SKILL-8 SKILL-9 SKILL-15 a leader who has fought elsewhere lies face up again, and its upper band works', () => {
  const forces = { [FIELD]: 3, 'sietch-tabr': 3 };
  const g = duel('warmaster', { forces, hand: ['kulon'] }, { forces });
  g.do('emperor', 'choose-battle', { battle: `${FIELD}/guild` });
  fight(conceal(g, 'emperor'), { emperor: { leader: 'caid' }, guild: REP });
  expect(g.asked).toEqual(['emperor:plan', 'guild:plan']);
  expect(choices(g, 'emperor', 'leader')).not.toContain('caid');
  fight(g, { emperor: { leader: 'bashar', weapon: 'kulon' }, guild: { leader: 'soo-soo-sook' } });
  expect(totals(g)).toEqual([3, 2]);
});

const LAST = ['hasimir-fenring', 'captain-aramsham', 'burseg', 'bashar'];

test('SKILL-13 the last leader goes behind the shield by itself', () => {
  const g = duel('warmaster', { dead: LAST });
  expect(choices(g, 'emperor', 'leader')).toEqual(['caid']);
  expect(g.view(null).pieces.skills[0].concealed).toBe(true);
});

test('SKILL-13 at a timed table it is asked all the same, so that a Cheap Hero stays secret', () => {
  const [without, withHero] = [['kulon'], ['cheap-hero']].map((hand) =>
    duel('warmaster', { dead: LAST, hand }, {}, { windows: 'timed', modules: [] }),
  );
  expect(without.view('guild')).toEqual(withHero.view('guild'));
  expect([choices(without, 'emperor', 'posture'), choices(withHero, 'emperor', 'posture').length]).toEqual([
    ['conceal'],
    2,
  ]);
});

test('SKILL-13 SKILL-88 the Voice comes after the posture, and can force the leader behind the shield', () => {
  const g = skilledBattle(
    { warmaster: 'caid' },
    { emperor: { dead: LAST, hand: ['cheap-hero'] }, 'bene-gesserit': {} },
  );
  g.do('emperor', 'posture', { posture: 'face-up' });
  g.do('bene-gesserit', 'voice', { action: 'forbid', cards: 'cheap-hero' });
  expect(choices(g, 'emperor', 'leader')).toEqual(['caid']);
  expect(told(g, null)).toContain('took Caid, their Warmaster, behind the shield');
});

test.each([
  ['conceal', 'thufir-hawat', 10],
  ['face-up', 'duncan-idaho', 5],
  ['conceal', 'duncan-idaho', 4],
])('SKILL-11 SKILL-12 SKILL-28 SKILL-29 SKILL-EX2 after %s, %s with Chaumas totals %i', (posture, leader, total) => {
  const g = skilledBattle({ 'master-of-assassins': 'thufir-hawat' }, { atreides: { hand: ['chaumas'] }, guild: {} });
  g.do('atreides', 'posture', { posture });
  expect(totals(fight(g, { atreides: { leader, weapon: 'chaumas', dial: 2 }, guild: REP }))[0]).toBe(total);
});

test.each([
  ['killer-medic', { defense: 'snooper' }, 3],
  ['killer-medic', { defense: 'shield-snooper' }, 3],
  ['killer-medic', { defense: 'chemistry' }, 3],
  ['killer-medic', { weapon: 'chemistry', defense: 'shield' }, 0],
  ['master-of-assassins', { weapon: 'chemistry', defense: 'shield' }, 3],
  ['master-of-assassins', { weapon: 'poison-blade' }, 3],
  ['master-of-assassins', { weapon: 'stunner' }, 0],
  ['prana-bindu-adept', { defense: 'shield' }, 3],
  ['prana-bindu-adept', { weapon: 'chaumas', defense: 'weirding-way' }, 3],
  ['prana-bindu-adept', { weapon: 'weirding-way' }, 0],
  ['swordmaster-of-ginaz', { weapon: 'weirding-way' }, 3],
  ['swordmaster-of-ginaz', { weapon: 'poison-blade' }, 3],
  ['swordmaster-of-ginaz', { weapon: 'lasgun' }, 0],
  ['warmaster', { defense: 'kulon' }, 3],
  ['warmaster', { weapon: 'baliset', defense: 'kulon' }, 3],
  ['warmaster', {}, 0],
])('SKILL-29 SKILL-30 a %s with %o gains %i', (skill, cards, bonus) => {
  expect(totals(led(skill, cards))[0]).toBe(3 + bonus);
});

test.each([
  ['yes', 6],
  ['no', 3],
])('SKILL-31 with the answer %s to using the Poison Tooth, the Master of Assassins totals %i', (confirm, total) => {
  const g = led('master-of-assassins', { weapon: 'poison-tooth', defense: 'chemistry' });
  expect(totals(g.do('emperor', 'use-weapon', { confirm }))[0]).toBe(total);
});

test('SKILL-31 RCARD-52 Mirror Weapon qualifies as what it copies', () => {
  const factions = {
    emperor: { hand: ['mirror-weapon', 'shield'] },
    guild: { hand: ['stunner'] },
    richese: { forces: {} },
  };
  const g = conceal(skilledBattle({ 'swordmaster-of-ginaz': 'caid' }, factions), 'emperor');
  const emperor = { leader: 'caid', weapon: 'mirror-weapon', defense: 'shield' };
  expect(totals(fight(g, { emperor, guild: { ...REP, weapon: 'stunner' } }))).toEqual([6, 0]);
});

test('SKILL-28 the upper band helps a Cheap Hero', () => {
  const g = duel('warmaster', { hand: ['cheap-hero', 'kulon'] });
  expect(totals(fight(g, { emperor: { leader: 'cheap-hero', weapon: 'kulon' }, guild: REP }))).toEqual([1, 1]);
});

test('SKILL-14 SKILL-16 a killed leader adds no bonus, and is worth its printed strength', () => {
  const g = led('mentat', { dial: 1 }, { ...REP, weapon: 'stunner', dial: 1 });
  expect([totals(g), outcome(g).aggressor.bonuses, outcome(g).defender.spiceGained]).toEqual([[1, 2], [], 3]);
});

test('SKILL-16 TLX-15 Zoal copies no bonus', () => {
  const g = conceal(skilledBattle({ mentat: 'caid' }, { emperor: {}, tleilaxu: {} }), 'emperor');
  expect(totals(fight(g, { emperor: { leader: 'caid' }, tleilaxu: { leader: 'zoal' } }))).toEqual([5, 3]);
});

test('SKILL-17 IXCARD-10 no bonus counts under Artillery Strike', () => {
  const g = led('prana-bindu-adept', { defense: 'shield', dial: 1 }, { ...REP, weapon: 'artillery-strike', dial: 2 });
  expect([totals(g), dead(g)]).toEqual([[1, 2], ['guild-rep']]);
});

test('SKILL-7 KARAMA-23 a skill gives a Karama nothing to cancel', () => {
  const g = duel('warmaster', { hand: ['kulon'] }, { hand: ['karama'] }).pass('emperor');
  g.do('emperor', 'plan', { leader: 'bashar', weapon: 'kulon', dial: 0 }).do('guild', 'plan', { ...REP, dial: 0 });
  expect([g.asked, totals(g)]).toEqual([['emperor:keep-cards'], [3, 1]]);
});

test('SKILL-32 SKILL-35 SKILL-88 the Mentat may name any weapon of the game, then go behind the shield for +2', () => {
  const g = duel('mentat', {}, { hand: ['kulon'] });
  const names = choices(g, 'emperor', 'card');
  expect(names).toEqual(expect.arrayContaining(['none', 'lasgun', 'weirding-way', 'poison-tooth']));
  expect(names.filter((id) => ['chemistry', 'kulon', 'karama', 'stone-burner'].includes(id))).toEqual([]);
  g.do('emperor', 'name-weapon', { card: 'lasgun' }).pass('guild');
  fight(conceal(g, 'emperor'), { emperor: { leader: 'caid' }, guild: REP });
  expect(totals(g)).toEqual([5, 1]);
  expect(told(g, null)).toContain('Mentat added 2 to the total of Emperor.');
});

test('SKILL-33 SKILL-34 the named weapon must be shown, and the table cannot tell whether it was', () => {
  const [held, lacking] = ['lasgun', 'shield'].map((card) =>
    duel('mentat', {}, { hand: [card, 'kulon'] }).do('emperor', 'name-weapon', { card: 'lasgun' }),
  );
  expect([choices(held, 'guild', 'card'), choices(lacking, 'guild', 'card')]).toEqual([
    ['lasgun'],
    ['shield', 'kulon'],
  ]);
  expect(held.view(null)).toEqual(lacking.view(null));
  held.pass('guild');
  lacking.do('guild', 'show-card', { card: 'kulon' });
  expect([held.view(null), held.log(null)]).toEqual([lacking.view(null), lacking.log(null)]);
  expect([held, lacking].map((g) => factionSeen(g, 'emperor', 'guild').knownCards)).toEqual([['lasgun'], ['kulon']]);
});

test('SKILL-34 an empty hand is not asked about', () => {
  expect(duel('mentat').asked).toEqual(['emperor:posture']);
});

test('SKILL-42 SKILL-EX6 the Bureaucrat takes 1 for each stronghold, the contested one included', () => {
  const guild = { forces: { arrakeen: 6, carthag: 1, 'tueks-sietch': 1, [FIELD]: 1 } };
  const g = conceal(duel('bureaucrat', { forces: { arrakeen: 6 } }, guild), 'emperor');
  fight(g, { emperor: { leader: 'caid', dial: 4 }, guild: { leader: 'staban-tuek', dial: 4 } });
  expect([totals(g), winner(g)]).toEqual([[7, 6], 'emperor']);
});

test('SKILL-42 IX-41 the mobile stronghold counts, and a total can go below 0', () => {
  const ixians = { forces: { [FIELD]: 2, [HMS]: 1, carthag: 1 } };
  const g = skilledBattle(
    { bureaucrat: 'caid' },
    { emperor: {}, ixians },
    { memory: { strongholdAt: 'polar-sink:0' } },
  );
  fight(conceal(g, 'emperor'), { emperor: { leader: 'caid' }, ixians: { leader: 'cammar-pilru' } });
  expect(totals(g)).toEqual([3, -1]);
});

test.each([
  [{}, 8, 10],
  [{ weapon: 'stunner', dial: 2 }, 2, 13],
])("SKILL-48 SKILL-49 SKILL-EX12 against %o the Banker's 3 spice total %i, and are paid", (theirs, total, guild) => {
  const g = led('spice-banker', { stake: 3, dial: 2 }, { ...REP, ...theirs });
  expect([totals(g)[0], g.spice('emperor'), g.spice('guild')]).toEqual([total, 7, guild]);
});

test('SKILL-48 the stake is secret, is held back, and comes on top of the support', () => {
  const g = conceal(duel('spice-banker', { spice: 4 }, {}, { rules: 'advanced' }), 'emperor').until('emperor', 'plan');
  g.do('emperor', 'plan', { leader: 'caid', stake: 3, dial: 2, spice: 2 });
  expect(told(g, 'emperor')).toContain('You cannot pay for both');
  g.do('emperor', 'plan', { leader: 'caid', stake: 2, dial: 2, spice: 2 });
  expect([g.offered('emperor', 'bribe'), g.view('guild').battle.aggressor.plan]).toEqual([undefined, null]);
});

test('SKILL-49 a win by traitor keeps the stake', () => {
  const g = conceal(duel('spice-banker', { traitors: ['guild-rep'] }), 'emperor');
  finishBattle(fight(g, { emperor: { leader: 'caid', stake: 3 }, guild: REP }));
  expect(g.spice('emperor')).toBe(11);
});

test('SKILL-63 SKILL-65 SKILL-67 a green card gives the Planetologist 2, does nothing else, and is discarded', () => {
  const g = led('planetologist', { weapon: 'hajr', defense: 'shield' });
  expect([totals(g), dead(g)]).toEqual([[5, 1], []]);
  expect([finishBattle(g).hand('emperor'), discards(g)]).toEqual([['shield'], ['hajr']]);
});

test('SKILL-63 SKILL-64 no other leader may carry one, and only green Special cards qualify', () => {
  const g = conceal(duel('planetologist', { hand: ['hajr', 'cheap-hero', 'kulon', 'amal'] }), 'emperor');
  expect(g.refusal('emperor', 'plan', { leader: 'bashar', weapon: 'hajr', dial: 0 })).toBeTruthy();
  expect(g.refusal('emperor', 'plan', { leader: 'caid', weapon: 'cheap-hero', dial: 0 })).toBeTruthy();
  expect(totals(fight(g, { emperor: { leader: 'caid', weapon: 'kulon' }, guild: REP }))[0]).toBe(3);
});

test('SKILL-67 the card goes even after a win by traitor', () => {
  const g = conceal(duel('planetologist', { hand: ['hajr'], traitors: ['guild-rep'] }), 'emperor');
  finishBattle(fight(g, { emperor: { leader: 'caid', weapon: 'hajr' }, guild: REP }));
  expect([winner(g), discards(g)]).toEqual(['emperor', ['hajr']]);
});

test.each([
  ['yes', 0],
  ['no', 3],
])('SKILL-65 Reinforcements with carry: %s costs %i forces, and adds 2 once', (carry, cost) => {
  const g = led('planetologist', { weapon: 'reinforcements', carry }, REP, { modules: ['ecaz-cards'] });
  expect([totals(g)[0], g.forces('emperor', 'tanks')]).toEqual([5, cost]);
});

test('SKILL-66 ATR-21 Prescience is told of a carried card', () => {
  const factions = { emperor: { hand: ['reinforcements'] }, atreides: {} };
  const g = conceal(skilledBattle({ planetologist: 'caid' }, factions, { modules: ['ecaz-cards'] }), 'emperor');
  g.do('atreides', 'prescience', { element: 'weapon' }).do('emperor', 'foresee', { value: 'reinforcements' });
  fight(g, { emperor: { leader: 'caid', weapon: 'reinforcements' }, atreides: { leader: 'duncan-idaho' } });
  expect(outcome(g).aggressor.bonuses.map((each) => each.name)).toEqual(['Planetologist']);
});

test('SKILL-EX3 RCARD-52 a carried Residual Poison poisons nobody, and wins the tie for an empty No-Field', () => {
  const richese = { forces: { [FIELD]: { noField: true } }, hand: ['residual-poison'] };
  const memory = { noField: { value: 0, revealed: false } };
  const g = conceal(skilledBattle({ planetologist: 'ein-calimar' }, { richese, guild: {} }, { memory }), 'richese');
  fight(g, {
    richese: { leader: 'ein-calimar', weapon: 'residual-poison' },
    guild: { leader: 'staban-tuek', dial: 2 },
  });
  expect([totals(g), winner(g), dead(g), finishBattle(g).hand('richese')]).toEqual([[7, 7], 'richese', [], []]);
});

test('SKILL-EX1 the upper band helps Duke Vidal', () => {
  const edit = (state) => (state.leaders['duke-prad-vidal'].holder = 'ecaz');
  const factions = { ecaz: { hand: ['baliset'] }, emperor: {} };
  const g = skilledBattle({ warmaster: 'sanya-ecaz' }, factions, { rules: 'advanced', edit });
  fight(g, {
    ecaz: { leader: 'duke-prad-vidal', weapon: 'baliset' },
    emperor: { leader: 'captain-aramsham', dial: 2, spice: 2 },
  });
  expect([totals(g), winner(g)]).toEqual([[7, 7], 'ecaz']);
});
