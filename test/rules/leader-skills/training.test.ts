import { expect, test } from 'vitest';
import { leadersOf, SKILL_IDS, SKILLS } from '../../../src/rules';
import { dead } from '../../support/battles';
import { choices, factionSeen, fight, leaderSeen, told } from '../../support/factions';
import { conceal, finishBattle, outcome, skilledBattle, skilledPlay, skillsOf, totals } from '../../support/skills';

const dealt = (factions = { emperor: {}, harkonnen: {}, guild: {} }, more = {}) =>
  skilledPlay({}, { phase: 'setup', factions, ...more });

test('SKILL-2 SETUP-17 the Treachery cards come first, then the skills, and then the traitors', () => {
  const g = dealt();
  expect(g.asked).toEqual(['emperor:choose-skill', 'harkonnen:choose-skill', 'guild:choose-skill']);
  expect([g.hand('emperor').length, g.hand('harkonnen').length, g.of('harkonnen').traitors]).toEqual([1, 2, []]);
  g.pass();
  expect(g.asked).toEqual(['emperor:keep-traitor', 'guild:keep-traitor']);
  g.reach('storm');
  expect([g.hand('emperor').length, g.hand('harkonnen').length]).toEqual([1, 2]);
});

test('SKILL-1 SKILL-3 each faction is offered two cards of the fourteen that nobody else is', () => {
  const seen = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const g = dealt(undefined, { seed: String(seed) });
    const offers = g.state.order.flatMap((seat) => choices(g, seat, 'skill'));
    expect(new Set(offers).size).toBe(6);
    for (const id of offers) seen.add(id);
  }
  expect([...seen].sort()).toEqual(SKILL_IDS);
  expect(SKILL_IDS).toHaveLength(14);
});

test('SKILL-3 SKILL-4 the choices are shown together, and the other card never', () => {
  const g = dealt();
  const [kept, returned] = choices(g, 'emperor', 'skill');
  g.do('emperor', 'choose-skill', { skill: kept, leader: 'caid' });
  expect(JSON.stringify([g.view('guild'), g.log('guild')])).not.toMatch(
    new RegExp(`"${kept}"|${SKILLS[kept].name}\\b`),
  );
  expect(skillsOf(g)).toEqual({});
  g.pass();
  expect(skillsOf(g)[kept]).toBe('caid');
  expect(Object.keys(skillsOf(g))).toHaveLength(3);
  expect(told(g, 'guild')).not.toContain(SKILLS[returned].name);
});

test('SKILL-5 CHOAM-46 only the five ordinary leaders can carry a skill, Zoal among them', () => {
  const g = dealt({ choam: {}, tleilaxu: {}, ecaz: {} }, { rules: 'advanced' }).until('choam', 'choose-skill');
  expect(choices(g, 'choam', 'leader')).toEqual(leadersOf('choam'));
  expect(choices(g, 'choam', 'leader')).toHaveLength(5);
  expect(choices(g, 'ecaz', 'leader')).toHaveLength(5);
  expect(choices(g, 'tleilaxu', 'leader')).toContain('zoal');
});

test.each([
  ['caid', {}],
  ['bashar', { warmaster: 'caid' }],
])('SKILL-18 the death of %s leaves the skills %o', (leader, left) => {
  const g = skilledBattle({ warmaster: 'caid' }, { emperor: {}, guild: { hand: ['stunner'] } });
  fight(conceal(g, 'emperor'), { emperor: { leader }, guild: { leader: 'guild-rep', weapon: 'stunner' } });
  expect(skillsOf(finishBattle(g))).toEqual(left);
});

const FIVE = leadersOf('emperor');
const reviving = (skills = {}, emperor = { dead: FIVE }) =>
  skilledPlay(skills, { phase: 'revival', factions: { emperor: { spice: 10, ...emperor }, guild: {} } });
const CAID = { action: 'revive', leader: 'caid' };

test('SKILL-19 SKILL-20 a revived leader may draw two cards after the price is paid, and must keep one', () => {
  const g = reviving({ mentat: 'guild-rep' }).do('emperor', 'revive', CAID);
  expect([g.asked, g.spice('emperor')]).toEqual([['emperor:draw-skills'], 7]);
  expect(told(g, 'emperor')).not.toContain('drew the skills');
  g.do('emperor', 'draw-skills', { confirm: 'yes' });
  const [skill] = choices(g, 'emperor', 'skill');
  expect(choices(g, 'emperor', 'leader')).toEqual(['caid']);
  expect(skillsOf(g.do('emperor', 'choose-skill', { skill }))).toEqual({ mentat: 'guild-rep', [skill]: 'caid' });
});

test('SKILL-20 a faction that declines has no skill', () => {
  const g = reviving().do('emperor', 'revive', CAID).do('emperor', 'draw-skills', { confirm: 'no' });
  expect([skillsOf(g), g.offered('emperor', 'choose-skill')]).toEqual([{}, undefined]);
});

const GHOLA = { revive: 'leader', leader: 'caid' };

test('SKILL-6 a faction that has a skill draws no second one', () => {
  const g = reviving({ mentat: 'bashar' }, { dead: ['caid'], hand: ['tleilaxu-ghola'], tanks: 2 });
  g.do('emperor', 'ghola', GHOLA);
  expect([dead(g), g.offered('emperor', 'draw-skills')]).toEqual([[], undefined]);
});

test('SKILL-21 CARD-33 a ghola in its own battle draws, takes a posture, and the plans go on', () => {
  const g = skilledBattle({}, { emperor: { dead: ['caid'], hand: ['tleilaxu-ghola'] }, guild: {} });
  g.do('emperor', 'ghola', GHOLA).pass('emperor').pass('emperor');
  expect(g.asked).toEqual(['emperor:posture']);
  g.do('emperor', 'posture', { posture: 'face-up' });
  expect(g.asked).toEqual(['emperor:plan', 'guild:plan']);
  expect(choices(g, 'emperor', 'leader')).not.toContain('caid');
});

test("SKILL-26 another faction's leader brings the Tleilaxu no draw", () => {
  const factions = { tleilaxu: { dead: ['blin'], spice: 10 }, emperor: { dead: ['caid'] } };
  const g = skilledPlay({}, { rules: 'advanced', phase: 'revival', factions });
  g.until('tleilaxu', 'revive').do('tleilaxu', 'revive', { ...CAID, then: 'more' });
  expect(leaderSeen(g, null, 'caid').holder).toBe('tleilaxu');
  expect(g.offered('tleilaxu', 'draw-skills')).toBeUndefined();
});

test('SKILL-27 the Kwisatz Haderach brings no draw', () => {
  const memory = { kwisatz: { losses: 7, dead: true, fought: null } };
  const factions = { atreides: { hand: ['tleilaxu-ghola'], tanks: 2 }, guild: {} };
  const g = skilledPlay({}, { rules: 'advanced', phase: 'revival', factions, memory });
  g.do('atreides', 'ghola', { revive: 'leader', leader: 'kwisatz-haderach' });
  expect([g.state.memory.kwisatz.dead, g.offered('atreides', 'draw-skills')]).toEqual([false, undefined]);
});

/** The Harkonnen beat the Atreides, who are left with Thufir Hawat alone, and then face the Guild. */
function captured(action, skills = { mentat: 'thufir-hawat', warmaster: 'umman-kudu' }) {
  const g = skilledBattle(
    skills,
    {
      harkonnen: { forces: { 'rim-wall-west': 6, 'sietch-tabr': 4 }, hand: ['stunner', 'baliset'] },
      atreides: { dead: ['lady-jessica', 'gurney-halleck', 'dr-wellington-yueh'], hand: ['tleilaxu-ghola'] },
      guild: { forces: { 'sietch-tabr': 2 } },
    },
    { rules: 'advanced' },
  );
  g.do('harkonnen', 'choose-battle', { battle: 'rim-wall-west/atreides' });
  fight(g, { harkonnen: { leader: 'feyd-rautha', weapon: 'stunner' }, atreides: { leader: 'duncan-idaho' } });
  return g.until('harkonnen', 'captive').do('harkonnen', 'captive', { action });
}

test('SKILL-22 HARK-21 everyone sees the capture of a skilled leader', () => {
  const g = captured('keep');
  expect(leaderSeen(g, null, 'thufir-hawat').holder).toBe('harkonnen');
  expect(factionSeen(g, null, 'atreides').unnamedLosses).toBe(0);
  expect(told(g, null)).toContain('Harkonnen kept Thufir Hawat captive.');
});

test('SKILL-23 SKILL-24 SKILL-EX14 the captor has only the lower band, beside its own skill, and the card goes home', () => {
  const g = captured('keep');
  expect(g.asked).toEqual(['harkonnen:posture']);
  fight(g, { harkonnen: { leader: 'thufir-hawat', weapon: 'baliset' }, guild: { leader: 'guild-rep' } });
  expect(totals(g)).toEqual([8, 1]);
  expect(outcome(g).aggressor.bonuses.map((each) => each.name)).toEqual(['Mentat', 'Warmaster']);
  const card = finishBattle(g).view(null).pieces.skills[0];
  expect(card).toMatchObject({ id: 'mentat', holder: 'atreides', concealed: false });
});

test('SKILL-18 SKILL-24 an execution returns the card, and so names the dead', () => {
  const g = captured('kill');
  expect(skillsOf(g)).toEqual({ warmaster: 'umman-kudu' });
  expect(dead(g)).toContain('thufir-hawat');
});

test('SKILL-25 a faction whose skilled leader is captive draws nothing', () => {
  const g = captured('keep').do('atreides', 'ghola', { revive: 'leader', leader: 'lady-jessica' });
  expect(dead(g)).not.toContain('lady-jessica');
  expect(g.offered('atreides', 'draw-skills')).toBeUndefined();
});
