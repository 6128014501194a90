import { expect, test } from 'vitest';
import { reportOn } from './battle';

const emperor = { faction: 'emperor', forces: { normal: 4, elite: 2 }, leader: 'burseg', dial: 4, spice: 2 };
const atreides = { faction: 'atreides', forces: { normal: 5 }, leader: 'gurney-halleck', dial: 2.5 };

function report(a, d, top, json) {
  const value = {
    rules: 'advanced',
    territory: 'carthag',
    aggressor: { ...emperor, ...a },
    defender: { ...atreides, ...d },
    ...top,
  };
  return reportOn({ value, lineOf: () => 1 }, json).text;
}
const result = (a = {}, d = {}, top = {}) => JSON.parse(report(a, d, top, true));
const forces = (normal, elite = 0) => ({ normal, elite });

test('SKILL-28, SKILL-29: a discipline gives its own leader 3 and another leader 1', () => {
  const armed = { weapon: 'crysknife', skill: 'Swordmaster of Ginaz' };
  expect(result({ weapon: 'crysknife' }).aggressorTotal).toBe(7);
  expect(result(armed).aggressorTotal).toBe(10);
  expect(result({ ...armed, skilledLeaderFights: false }).aggressorTotal).toBe(8);
  expect(result(armed, { weapon: 'chaumas' }).aggressorTotal).toBe(4);
});

test('SKILL-42, SKILL-48, SKILL-50, SKILL-63: the Bureaucrat, Spice Banker, Diplomat and Planetologist', () => {
  expect(result({ skill: 'bureaucrat' }).defenderTotal).toBe(5.5);
  expect(result({ skill: 'bureaucrat' }, { strongholds: 3 }).defenderTotal).toBe(3.5);
  expect(result({ skill: 'spice-banker', stake: 3 }).aggressorTotal).toBe(10);
  const [diplomat, rival] = [
    { skill: 'diplomat', defense: 'kulon' },
    { weapon: 'chaumas', defense: 'snooper' },
  ];
  expect(result(diplomat, rival)).toMatchObject({ aggressorLeaderKilled: false, aggressorDiscards: ['kulon'] });
  expect(result({ ...diplomat, copiesDefense: false }, rival).aggressorLeaderKilled).toBe(true);
  expect(result({ skill: 'planetologist', weapon: 'hajr' })).toMatchObject({
    aggressorTotal: 9,
    aggressorDiscards: ['hajr'],
  });
});

test('HOLD-9, HOLD-14, HOLD-15, HOLD-19: a Stronghold Card pays, or wins a tie', () => {
  expect(result({ strongholdCard: 'arrakeen' }, {}, { territory: 'arrakeen' }).aggressorSubsidy).toBe(2);
  const tie = [{}, { dial: 3, spice: 1, strongholdCard: 'habbanya-sietch' }, { territory: 'habbanya-sietch' }];
  expect(report(...tie, false)).toContain('won by Atreides on a tie, through the Habbanya Sietch card');
  const lent = result({ strongholdCard: 'sietch-tabr' }, {}, { territory: 'hidden-mobile-stronghold' });
  expect(lent.aggressorPayouts).toMatchObject([{ amount: 2 }]);
});

test('HOME-27, HOME-31, HOME-58: the native has its bonus, and loses no more to an explosion', () => {
  const kaitain = { territory: 'Kaitain' };
  expect(result({}, {}, kaitain)).toMatchObject({ aggressorTotal: 9, defenderTotal: 6.5 });
  expect(result({ forces: forces(2, 2) }, {}, kaitain).aggressorTotal).toBe(10);
  expect(result({}, {}, { ...kaitain, worldSide: 'low' }).aggressorTotal).toBe(10);
  expect(result({ weapon: 'lasgun' }, { defense: 'shield' }, kaitain)).toMatchObject({
    aggressorLossOptions: [forces(2), forces(1, 1), forces(0, 2)],
    defenderLosses: forces(5),
  });
  const sardaukar = { forces: forces(0, 2), dial: 4, spice: 0 };
  expect(result(sardaukar).error).toMatch(/takes 2 spice/);
  expect(result(sardaukar, {}, { salusa: 'high' }).aggressorTotal).toBe(7);
  expect(result(sardaukar, {}, { territory: 'Salusa Secundus' }).aggressorTotal).toBe(10);
  expect(result(sardaukar, {}, { salusa: 'occupied' }).error).toMatch(/highest is 2/);
});

test('ECAZ-41, ECAZ-43, ECAZ-44, ECARD-16: half of Ecaz is on the dial, and only the lead withdraws', () => {
  const joint = { ally: { faction: 'ecaz', forces: { normal: 5 } }, dial: 5, spice: 0, forces: forces(6) };
  expect(result(joint)).toMatchObject({
    aggressorTotal: 8,
    aggressorLosses: forces(7),
    aggressorAllyLosses: forces(3),
  });
  expect(result({ ...joint, dial: 3 })).toMatchObject({ aggressorLosses: forces(11), aggressorAllyLosses: forces(5) });
  expect(result({ ...joint, dial: 2 }).error).toMatch(/The lowest is 3/);
  const harass = { ...joint, weapon: 'harass-and-withdraw' };
  expect(result({ ...harass, dial: 3 })).toMatchObject({ aggressorWithdrawn: forces(6), aggressorLosses: forces(5) });
  const led = {
    ...harass,
    faction: 'ecaz',
    leader: 'duke-prad-vidal',
    ally: { faction: 'emperor', forces: forces(4) },
  };
  expect(result(led)).toMatchObject({ aggressorWithdrawn: forces(3), aggressorAllyLosses: forces(4) });
});

test.each([
  [{ ally: { faction: 'fremen', forces: { normal: 1 } } }, {}, {}, 'aggressor.ally: Only Ecaz'],
  [{ ally: { faction: 'atreides', forces: { normal: 1 } } }, {}, {}, 'has Atreides in it twice'],
  [{ skill: 'mentat' }, { skill: 'mentat' }, {}, 'aggressor.skill: There is only one'],
  [{ skill: 'mentat', leader: 'cheap-hero' }, {}, {}, 'aggressor.skill: Only a leader'],
  [{ stake: 1 }, {}, {}, 'aggressor.stake: Only a Spice Banker'],
  [{ skill: 'spice-banker', stake: 4 }, {}, {}, 'at most 3'],
  [{ weapon: 'hajr' }, {}, {}, 'Hajr does not fit'],
  [{ strongholdCard: 'arrakeen' }, {}, {}, 'does nothing in Carthag'],
  [{ strongholdCard: 'carthag' }, { strongholdCard: 'carthag' }, {}, 'Only one side'],
  [{ callsTraitor: true }, {}, { territory: 'caladan' }, 'only its native'],
  [{}, { defense: 'harass-and-withdraw' }, { territory: 'caladan' }, 'own world'],
  [{}, {}, { territory: 'Salusa Secundus', rules: 'basic' }, 'only in the Advanced game'],
])('a battle that no game allows is explained: %j %j %j', (a, d, top, message) => {
  expect(result(a, d, top).error).toContain(message);
});

const duke = { faction: 'moritani', leader: 'Duke Prad Vidal' };

test('ECAZ-52, ECAZ-18, HOME-84: Duke Vidal fights at 6 for Moritani, Ecaz or whoever has him, and is worth 6 dead', () => {
  for (const faction of ['moritani', 'ecaz', 'atreides'])
    expect(result({}, { ...duke, faction })).toMatchObject({ winner: 'defender', defenderTotal: 8.5 });
  expect(result({ weapon: 'crysknife' }, duke)).toMatchObject({
    winner: 'aggressor',
    defenderTotal: 2.5,
    defenderLeaderKilled: true,
    aggressorSpiceGained: 6,
  });
  expect(result({ leader: duke.leader }, duke).error).toContain('Duke Prad Vidal cannot lead both sides.');
});

test('ECAZ-52, SKILL-5, SKILL-28: Duke Vidal is no traitor and has no skill, but gains from one that lies face up', () => {
  expect(result({ callsTraitor: true }, duke).error).toContain('no leader who can turn traitor');
  expect(result({ callsTraitor: true, dial: 3, spice: 1 }, { ...duke, leader: 'lupino-ord' }).winner).toBe('aggressor');
  const skilled = { ...duke, skill: 'warmaster', defense: 'kulon' };
  expect(result({}, skilled).error).toContain('defender.skill: Duke Prad Vidal cannot have a skill.');
  expect(result({}, { ...skilled, skilledLeaderFights: false }).defenderTotal).toBe(9.5);
});

test('CHOAM-39, CHOAM-46: the Auditor fights only for CHOAM, in the Advanced game, and without a skill', () => {
  const auditor = { faction: 'choam', leader: 'auditor', dial: 2 };
  expect(result({}, auditor).defenderTotal).toBe(4);
  expect(result({ spice: 0 }, auditor, { rules: 'basic' }).error).toContain('only in the Advanced game');
  expect(result({}, { ...auditor, skill: 'mentat' }).error).toContain('cannot have a skill');
  for (const faction of ['harkonnen', 'tleilaxu'])
    expect(result({}, { ...auditor, faction }).error).toContain('is not a leader of');
});
