// Where Ecaz meets the other factions and the modules.
import { describe, expect, test } from 'vitest';
import { leadersOf } from '../../../src/rules';
import { dead } from '../../support/battles';
import { discovering, found } from '../../support/discoveries';
import { advanced, allow, basic, choices, fight, journey, leaderSeen, ship, told } from '../../support/factions';
import { destinations } from '../../support/goes';
import { finishBattle, skilled } from '../../support/skills';
import { promptsOfPhase } from '../homeworlds/support';
import { TOKEN, tokenAt } from '../richese/tokens';
import { ADVANCED, batchWith, DUKE, embassy, serving, token, triggered, used } from './support';

const JACURUTU = 'site:jacurutu-sietch';
const there = (count, more = {}) => ({ forces: { carthag: count }, ...more });

/** Ecaz 5 and its ally 4 face 3 of the Guild in Carthag, under this lead. */
function joint(lead, ally, positions = {}, more = {}) {
  const seated = { [ally]: there(4), guild: there(3), ecaz: there(5, { ally }) };
  for (const [id, own] of Object.entries(positions)) seated[id] = { ...seated[id], ...own };
  return basic('battle', seated, more).until('ecaz', 'name-lead').do('ecaz', 'name-lead', { faction: lead });
}
const REP = { guild: { leader: 'guild-rep' } };

describe('Ambassadors', () => {
  test('ECAZ-9 DISC-32 one stands in a revealed Jacurutu Sietch, and in no other location', () => {
    const tokens = [found('jacurutu-sietch'), found('cistern', 'gara-kulon:8')];
    const g = discovering('revival', { guild: {}, ecaz: {} }, tokens, {
      memory: { ambassadors: { batch: batchWith('emperor') } },
    }).until('ecaz', 'place-ambassador');
    const place = (territory) => ({ action: 'place', ambassador: token('emperor'), territory });
    g.refusal('ecaz', 'place-ambassador', place('site:cistern'));
    expect(embassy(g.do('ecaz', 'place-ambassador', place(JACURUTU))).placed).toEqual({ [JACURUTU]: token('emperor') });
    expect(ship(g, 'guild', JACURUTU, 1).asked).toEqual(['ecaz:trigger-ambassador']);
  });

  test('ECAZ-24 a No-Field is relocated face down', () => {
    const factions = { moritani: {}, ecaz: { ally: 'richese' }, richese: { forces: { arrakeen: TOKEN } } };
    const g = triggered('fremen', factions, { memory: { noField: { value: 5, revealed: false } } }, 'ally');
    const forces = { 'arrakeen:10/no-field': 1 };
    g.do('richese', 'ambassador-move', { action: 'move', from: 'arrakeen', to: 'sietch-tabr:14', forces });
    expect([tokenAt(g), g.forces('richese', 'reserves')]).toEqual(['sietch-tabr:14', 20]);
  });

  test.each([
    ['choam', 'auditor', { dead: ['auditor'] }, {}],
    ['atreides', 'kwisatz-haderach', {}, { kwisatz: { losses: 7, dead: true, fought: null } }],
  ])('ECAZ-30 %s can revive the %s', (ally, leader, own, memory) => {
    const factions = { moritani: {}, ecaz: { ally }, [ally]: own };
    const g = triggered('tleilaxu', factions, { ...ADVANCED, memory }, 'ally');
    const before = g.spice(ally);
    allow(g).do(ally, 'ambassador-revive', { revive: 'leader', leader });
    expect([dead(g), g.state.memory.kwisatz?.dead ?? false, g.spice(ally)]).toEqual([[], false, before]);
  });

  test.each([
    ['guild', 'ambassador-send', { action: 'send', to: 'site:cistern', forces: { normal: 2 } }],
    ['fremen', 'ambassador-move', journey('arrakeen:10', 'site:cistern', 2)],
  ])('DISC-44 the %s Ambassador reaches a location, unless it is full', (name, kind, answer) => {
    const more = { storm: 18, modules: ['discoveries'], memory: { discoveries: [found('cistern')] } };
    const inside = { forces: { 'site:cistern': 1 } };
    const start = (others) => used(name, { forces: { arrakeen: 2 } }, others, more);
    expect(start({ atreides: inside }).do('ecaz', kind, answer).forces('ecaz', 'site:cistern')).toBe(2);
    expect(start({ atreides: inside, emperor: inside }).refusal('ecaz', kind, answer)).toMatch(/Two other factions/);
  });

  test('MORI-11 ECAZ-28 the Guild Ambassador sends nobody into the Aftermath', () => {
    const g = used('guild', {}, {}, { memory: { aftermath: 'sietch-tabr' } });
    const answer = { action: 'send', to: 'sietch-tabr:14', forces: { normal: 1 } };
    expect(g.refusal('ecaz', 'ambassador-send', answer)).toMatch(/Aftermath/);
  });
});

describe('sharing ground', () => {
  test('ECAZ-33 MOVE-7 a route passes through a stronghold that only the coalition holds, and round two sides', () => {
    const route = (ecaz) => {
      const guild = { forces: { 'arsunt:11': 2, arrakeen: 1 } };
      const g = basic('shipment', { guild, emperor: there(1), ecaz: there(1, ecaz) }).until('guild', 'move');
      return destinations(g, 'guild', 'arsunt').routes['tsimpo:11'][1];
    };
    expect([{ ally: 'emperor' }, {}].map(route)).toEqual(['carthag:11', 'imperial-basin:11']);
  });

  test('ECAZ-50 DISC-32 Jacurutu Sietch can be one of the three', () => {
    const forces = { carthag: 1, arrakeen: 1, [JACURUTU]: 1 };
    const factions = { guild: {}, emperor: { forces }, ecaz: { forces, ally: 'emperor' } };
    expect(discovering('mentat', factions, [found('jacurutu-sietch')]).state.result.rule).toBe('ECAZ-50');
  });

  test.each([
    ['emperor', ['atreides']],
    ['ecaz', ['atreides', 'ecaz', 'emperor']],
  ])('ECAZ-49 WIN-13 only Ecaz counts a co-occupied stronghold: if %s holds another, %j win', (holder, winners) => {
    const factions = {
      atreides: { forces: { arrakeen: 1, 'sietch-tabr': 1 } },
      emperor: there(1),
      ecaz: there(1, { ally: 'emperor' }),
    };
    factions[holder].forces['tueks-sietch'] = 1;
    expect(basic('mentat', factions, { turn: 10 }).state.result.winners.toSorted()).toEqual(winners);
  });
});

describe('a joint army', () => {
  test("ECAZ-42 CHOAM-35 CHOAM earns from the ally's support, and nothing from the share", () => {
    const g = joint('ecaz', 'emperor', { choam: { spice: 10 } }, ADVANCED);
    fight(g, { ecaz: { leader: 'sanya-ecaz', dial: 5, spice: 2 }, ...REP });
    expect(finishBattle(g).spice('choam')).toBe(11);
  });

  test('ECAZ-44 an explosion costs both members all their forces', () => {
    const g = joint('emperor', 'emperor', { emperor: { hand: ['lasgun'] }, guild: { hand: ['shield'] } });
    fight(g, {
      emperor: { leader: 'caid', weapon: 'lasgun', dial: 3 },
      guild: { leader: 'guild-rep', defense: 'shield' },
    });
    expect(['ecaz', 'emperor'].map((each) => finishBattle(g).forces(each, 'tanks'))).toEqual([5, 4]);
  });

  test.each([
    ['atreides', 'thufir-hawat', true],
    ['ecaz', 'sanya-ecaz', false],
  ])('ECAZ-66 HOME-48 under %s with %s, Caladan adds a force: %s', (lead, leader, adds) => {
    const g = fight(joint(lead, 'atreides', {}, { modules: ['homeworlds'] }), { [lead]: { leader, dial: 3 }, ...REP });
    expect(promptsOfPhase(g).includes('atreides:caladan-reinforcement')).toBe(adds);
  });

  test.each([
    ['moritani', 'vando-terboli', true],
    ['ecaz', 'bindikk-narvi', false],
  ])('ECAZ-66 MORI-27 under %s with %s, Moritani may assassinate: %s', (lead, leader, may) => {
    const g = joint(lead, 'moritani', { moritani: { traitors: ['esmar-tuek'] } }, ADVANCED);
    fight(g, { [lead]: { leader, dial: 3 }, guild: { leader: 'staban-tuek', dial: 1.5 } });
    expect(promptsOfPhase(g).includes('moritani:assassinate')).toBe(may);
  });

  test('ECAZ-66 the Auditor serves only when CHOAM leads', () => {
    const leaders = (lead) => choices(joint(lead, 'choam', {}, ADVANCED).until(lead, 'plan'), lead, 'leader');
    expect(['choam', 'ecaz'].map((lead) => leaders(lead).includes('auditor'))).toEqual([true, false]);
  });

  test.each([
    ['ecaz', 'sanya-ecaz', 'ecaz'],
    ['emperor', 'caid', 'guild'],
  ])('ECAZ-66 HOLD-22 with the Habbanya card of Ecaz, under %s with %s, a tie goes to %s', (lead, leader, victor) => {
    const forces = { 'habbanya-sietch': 4 };
    const factions = { guild: { forces, spice: 9 }, emperor: { forces }, ecaz: { forces, ally: 'emperor' } };
    const more = { modules: ['stronghold-cards'], memory: { strongholdCards: { 'habbanya-sietch': 'ecaz' } } };
    const g = advanced('battle', factions, more).do('ecaz', 'name-lead', { faction: lead });
    fight(g, { [lead]: { leader, dial: 2 }, guild: { leader: 'staban-tuek', dial: lead === 'ecaz' ? 1 : 0 } });
    expect(told(finishBattle(g), null)).toMatch(new RegExp(`${victor} won in Habbanya Sietch, (\\d) to \\1`, 'i'));
  });
});

describe('the special Karama', () => {
  const SNOOPER = 'portable-snooper';
  function revealed(hand, theirs, more = {}) {
    const factions = { ecaz: there(4, { hand: ['karama', ...hand] }), guild: there(2, { hand: theirs }), richese: {} };
    const g = advanced('battle', factions, more);
    if (more.modules) g.until('ecaz', 'posture').do('ecaz', 'posture', { posture: 'conceal' });
    return fight(g, {
      ecaz: { leader: 'bindikk-narvi', ...(hand.includes('kulon') && { weapon: 'kulon' }) },
      guild: { leader: 'staban-tuek', ...(theirs.includes('shield') && { defense: 'shield' }) },
    });
  }
  const diplomat = skilled({ diplomat: 'bindikk-narvi' });

  test('ECAZ-64 no Portable Snooper can be added after it', () => {
    const snoops = (action) =>
      revealed([SNOOPER], []).do('ecaz', 'leader-gap', { action }).state.battle?.stage === 'addingDefenses';
    expect(['pass', 'add'].map(snoops)).toEqual([true, false]);
  });

  test('ECAZ-64 SKILL-50 a defense that the Diplomat has copied rules it out', () => {
    const after = (card) => revealed(['kulon'], ['shield'], diplomat).do('ecaz', 'copy-defense', { card });
    expect(['none', 'kulon'].map((card) => after(card).asked.includes('ecaz:leader-gap'))).toEqual([true, false]);
  });

  test("ECAZ-64 SKILL-50 after it the Diplomat cannot copy the opponent's Portable Snooper", () => {
    const copies = (action) =>
      revealed(['kulon'], [SNOOPER], diplomat)
        .do('ecaz', 'leader-gap', { action })
        .do('guild', 'react', { action: SNOOPER, card: SNOOPER })
        .asked.includes('ecaz:copy-defense');
    expect(['pass', 'add'].map(copies)).toEqual([true, false]);
  });
});

describe('Duke Vidal and the Harkonnen', () => {
  test('ECAZ-55 a captive who is a ghola goes back to the Tleilaxu', () => {
    const tleilaxu = there(1, { dead: leadersOf('tleilaxu'), gholas: [DUKE] });
    const g = advanced('battle', { harkonnen: there(6), tleilaxu, guild: {}, ecaz: {} });
    fight(g, { harkonnen: { leader: 'feyd-rautha', dial: 1 }, tleilaxu: { leader: DUKE } });
    g.do('harkonnen', 'capture', { confirm: 'yes' }).do('harkonnen', 'captive', { action: 'keep' });
    expect(leaderSeen(g, 'harkonnen', DUKE).holder).toBe('harkonnen');
    finishBattle(fight(ship(g, 'guild', 'carthag:11', 1), { harkonnen: { leader: DUKE }, ...REP }));
    expect(leaderSeen(g, null, DUKE)).toMatchObject({ holder: 'tleilaxu', dead: false });
  });

  test('ECAZ-54 in their service he is no captive, and stays when their last leader dies', () => {
    const [last, ...others] = leadersOf('harkonnen');
    const factions = { harkonnen: there(1, { dead: others }), guild: there(3, { hand: ['stunner'] }), ecaz: {} };
    const g = advanced('battle', factions, serving('harkonnen'));
    finishBattle(fight(g, { harkonnen: { leader: last }, guild: { leader: 'guild-rep', weapon: 'stunner' } }));
    expect(leaderSeen(g, null, DUKE).holder).toBe('harkonnen');
  });
});
