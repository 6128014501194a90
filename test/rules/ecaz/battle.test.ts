import { describe, expect, test } from 'vitest';
import { advanced, allow, basic, cancel, choices, fight, told, victor } from '../../support/factions';
import { ADVANCED, DUKE, serving, techTokens } from './support';

const inCarthag = (count, more = {}) => ({ forces: { carthag: count }, ...more });

/** Ecaz 5 and its ally 4 face 1 of the enemy in Carthag. Storm order is the ally, the enemy, Ecaz. */
function joint(positions = {}, more = {}, [ally, enemy] = ['emperor', 'harkonnen']) {
  const usual = { [ally]: inCarthag(4), [enemy]: inCarthag(1), ecaz: inCarthag(5, { ally }) };
  for (const [id, own] of Object.entries(positions)) usual[id] = { ...usual[id], ...own };
  return basic('battle', usual, more);
}
const lead = (g, faction) => g.until('ecaz', 'name-lead').do('ecaz', 'name-lead', { faction });
const left = (g, ally = 'emperor', where = 'carthag') => [g.forces('ecaz', where), g.forces(ally, where)];
const settle = (g) => g.passWhile(() => g.state.battle !== null);
const WEAK = { harkonnen: { leader: 'umman-kudu' } };
const STRONG = { harkonnen: { leader: 'feyd-rautha', dial: 1 } };

describe('one battle', () => {
  test.each([
    ['ecaz', 'sanya-ecaz'],
    ['emperor', 'caid'],
  ])(
    'ECAZ-37 ECAZ-41 ECAZ-43 ECAZ-EX3 under %s the dial runs from 3 to 7, and a win with 5 leaves 2 and 2',
    (faction, leader) => {
      const g = joint();
      expect(g.asked).toEqual(['ecaz:name-lead']);
      expect(choices(lead(g, faction), faction, 'dial')).toEqual(['3', '4', '5', '6', '7']);
      settle(fight(g, { [faction]: { leader, dial: 5 }, ...WEAK }));
      expect([victor(g), left(g), g.state.turn]).toEqual([faction, [2, 2], 3]);
      expect(g.state.lastBattle[faction === 'ecaz' ? 'defender' : 'aggressor'].lostBy).toEqual({
        ecaz: { normal: 3, elite: 0 },
        emperor: { normal: 2, elite: 0 },
      });
    },
  );

  test('ECAZ-44 ECAZ-EX3 a defeat costs all nine', () => {
    const g = settle(fight(lead(joint(), 'emperor'), { emperor: { leader: 'bashar', dial: 3 }, ...STRONG }));
    expect(left(g, 'emperor', 'tanks')).toEqual([5, 4]);
  });

  test.each([
    [{ emperor: { traitors: ['umman-kudu'] } }, [5, 4]],
    [{ emperor: { traitors: ['umman-kudu'] }, harkonnen: { traitors: ['caid'] } }, [0, 0]],
  ])('ECAZ-44 with the traitors %j they keep %j', (positions, kept) => {
    expect(
      left(settle(fight(lead(joint(positions), 'emperor'), { emperor: { leader: 'caid', dial: 7 }, ...WEAK }))),
    ).toEqual(kept);
  });

  test('ECAZ-37 the enemy sees one battle among its choices', () => {
    const g = basic('battle', {
      guild: { forces: { carthag: 1, arrakeen: 1 } },
      emperor: inCarthag(1),
      ecaz: { forces: { carthag: 1, arrakeen: 1 }, ally: 'emperor' },
    });
    expect(choices(g, 'guild', 'battle').toSorted()).toEqual(['arrakeen/ecaz', 'carthag/emperor']);
  });

  test('ECAZ-37 a member whom the storm cuts off is left out and untouched', () => {
    const [near, far] = [{ forces: { 'imperial-basin:9': 2 } }, { forces: { 'imperial-basin:11': 5 } }];
    const g = fight(joint({ emperor: near, harkonnen: near, ecaz: far }, { storm: 10 }), {
      emperor: { leader: 'bashar' },
      ...STRONG,
    });
    expect(left(settle(g), 'emperor', 'tanks')).toEqual([0, 2]);
  });

  test('ECAZ-35 ECAZ-37 advisors take no part', () => {
    const g = joint({ 'bene-gesserit': inCarthag({ normal: 3, advisors: true }) }, ADVANCED, [
      'bene-gesserit',
      'harkonnen',
    ]);
    settle(fight(g, { ecaz: { leader: 'bindikk-narvi' }, ...STRONG }));
    expect(left(g, 'bene-gesserit')).toEqual([0, 3]);
  });

  test('ECAZ-38 the lead is named before the Voice, and afresh against each enemy', () => {
    const at = (count, more) => ({ forces: { 'rim-wall-west': count }, ...more });
    const g = basic('battle', {
      emperor: at(4),
      'bene-gesserit': at(1),
      guild: at(1),
      ecaz: at(5, { ally: 'emperor' }),
    });
    g.do('emperor', 'choose-battle', { battle: 'rim-wall-west/bene-gesserit' });
    expect(g.asked).toEqual(['ecaz:name-lead']);
    expect(lead(g, 'ecaz').asked).toEqual(['bene-gesserit:voice']);
    fight(g, { ecaz: { leader: 'sanya-ecaz', dial: 5 }, 'bene-gesserit': { leader: 'alia' } });
    expect(choices(lead(g, 'emperor'), 'emperor', 'dial')).toEqual(['1', '2', '3']);
  });

  test('ECAZ-39 the lead plans alone, with its own cards and traitors, and collects for the dead', () => {
    const g = lead(
      joint({ emperor: { hand: ['lasgun'], traitors: ['beast-rabban'] }, ecaz: { hand: ['crysknife'] } }),
      'ecaz',
    );
    g.refusal('ecaz', 'plan', { leader: 'caid', dial: 3 });
    g.refusal('ecaz', 'plan', { leader: 'sanya-ecaz', weapon: 'lasgun', dial: 3 });
    g.do('ecaz', 'plan', { leader: 'sanya-ecaz', weapon: 'crysknife', dial: 3 });
    expect([g.asked, g.view('emperor').battle.defender.plan]).toEqual([['harkonnen:plan'], null]);
    settle(fight(g, { harkonnen: { leader: 'beast-rabban' } }));
    expect([g.state.lastBattle.outcome.decidedBy, g.spice('ecaz'), g.spice('emperor')]).toEqual(['totals', 16, 10]);
  });

  test("ECAZ-39 the other member's alliance powers work", () => {
    const g = lead(joint({ harkonnen: { traitors: ['guild-rep'] } }, {}, ['harkonnen', 'guild']), 'ecaz');
    settle(fight(g, { ecaz: { leader: 'sanya-ecaz', dial: 3 }, guild: { leader: 'guild-rep' } }));
    expect([victor(g), left(g, 'harkonnen')]).toEqual(['ecaz', [5, 4]]);
  });

  test.each([
    ['emperor', 'caid', 'emperor'],
    ['ecaz', 'ilesa-ecaz', 'harkonnen'],
  ])('ECAZ-40 ECAZ-EX7 a tie under %s', (faction, leader, winner) => {
    const g = fight(lead(joint(), faction), { [faction]: { leader, dial: 4 }, ...STRONG });
    expect([g.state.lastBattle.outcome.decidedBy, victor(g)]).toEqual(['tie', winner]);
  });

  test('ECAZ-34 on a homeworld the members fight separately', () => {
    const visitors = ['emperor', 'ecaz'].map((faction) => ({
      faction,
      place: 'homeworld:giedi-prime',
      normal: 2,
      elite: 0,
      advisors: false,
    }));
    const edit = (state) => visitors.forEach(({ faction }) => (state.factions[faction].reserves.normal -= 2));
    const g = basic(
      'battle',
      { emperor: {}, harkonnen: {}, ecaz: { ally: 'emperor' } },
      { modules: ['homeworlds'], memory: { visitors }, edit },
    );
    expect([g.asked, g.view(null).battle.aggressor.owners]).toEqual([['emperor:plan', 'harkonnen:plan'], ['emperor']]);
  });
});

describe('in the Advanced game', () => {
  const guild = (positions, more) => joint(positions, { ...ADVANCED, ...more }, ['guild', 'harkonnen']);
  const total = (g) => (g.state.battle?.report ?? g.state.lastBattle).outcome.defender.total;

  test("ECAZ-42 ECAZ-EX6 the lead supports the ally's forces, and the share is free", () => {
    const g = fight(lead(guild(), 'ecaz'), { ecaz: { leader: 'sanya-ecaz', dial: 5, spice: 2 }, ...WEAK });
    // Each is then paid 2 for Carthag.
    expect([total(settle(g)), left(g, 'guild'), g.spice('ecaz'), g.spice('guild')]).toEqual([9, [2, 2], 12, 7]);
  });

  const split = (faction) =>
    cancel(lead(guild({ harkonnen: { hand: ['karama'] } }), faction), 'harkonnen', 'joint-army');

  test('ECAZ-62 ECAZ-EX6 under Karama the lead dials only its own forces, and a win spares the other', () => {
    const g = fight(split('ecaz'), { ecaz: { leader: 'sanya-ecaz', dial: 2, spice: 2 }, ...WEAK });
    expect([total(settle(g)), left(g, 'guild')]).toEqual([6, [3, 4]]);
    const led = fight(split('guild'), { guild: { leader: 'staban-tuek', dial: 1, spice: 1 }, ...WEAK });
    expect(left(settle(led), 'guild')).toEqual([5, 3]);
  });

  test('ECAZ-62 a defeat still costs both everything', () => {
    const g = fight(split('guild'), { guild: { leader: 'guild-rep' }, harkonnen: { leader: 'feyd-rautha' } });
    expect(left(settle(g), 'guild')).toEqual([0, 0]);
  });

  test('ECAZ-41 ECAZ-43 ECAZ-67 Sardaukar count double under Ecaz, and the Emperor chooses which forces fall', () => {
    const g = lead(joint({ emperor: inCarthag({ normal: 2, elite: 1 }) }, ADVANCED), 'ecaz');
    expect(choices(g, 'ecaz', 'dial').at(-1)).toBe('7');
    fight(g, { ecaz: { leader: 'sanya-ecaz', dial: 4, spice: 0 }, ...WEAK });
    expect(choices(g, 'emperor', 'losses')).toEqual(['2+0', '0+1']);
    expect(left(g.do('emperor', 'battle-losses', { losses: '0+1' }))).toEqual([2, 2]);
  });

  test('ECAZ-67 Fremen need no spice under Ecaz, and Sardaukar count as ordinary against them', () => {
    const positions = {
      fremen: inCarthag({ normal: 1, elite: 1 }),
      emperor: inCarthag({ elite: 2 }),
      ecaz: { spice: 0 },
    };
    const g = lead(joint(positions, ADVANCED, ['fremen', 'emperor']), 'ecaz');
    expect([choices(g, 'ecaz', 'dial').at(-1), choices(g, 'emperor', 'dial').at(-1)]).toEqual(['6', '2']);
  });

  test('ECAZ-66 ECAZ-67 Atreides losses count toward the Kwisatz Haderach, who joins only their own plan', () => {
    const start = (losses) =>
      lead(
        joint({}, { ...ADVANCED, memory: { kwisatz: { losses, dead: false, fought: null } } }, ['atreides', 'guild']),
        'ecaz',
      );
    const g = fight(start(0), { ecaz: { leader: 'sanya-ecaz', dial: 5, spice: 2 }, guild: { leader: 'guild-rep' } });
    expect(settle(g).state.memory.kwisatz.losses).toBe(2);
    expect(start(7).until('ecaz', 'plan').view('ecaz').battle.defender.escorts).toEqual([]);
  });

  test('ECAZ-67 IX-43 Ixians trade suboids for cyborgs under Ecaz', () => {
    const g = lead(joint({ ixians: inCarthag({ normal: 2, elite: 1 }) }, {}, ['ixians', 'harkonnen']), 'ecaz');
    fight(g, { ecaz: { leader: 'sanya-ecaz', dial: 5 }, ...WEAK }).do('ixians', 'substitute', {
      forces: { 'carthag:11/normal': 1 },
    });
    expect([g.stacks('ixians', 'carthag'), g.forces('ecaz', 'carthag')]).toMatchObject([[{ normal: 1, elite: 1 }], 2]);
  });

  test.each([
    ['harkonnen', 'feyd-rautha', true],
    ['ecaz', 'sanya-ecaz', false],
  ])('ECAZ-66 under %s with %s the Harkonnen may capture: %s', (faction, leader, captures) => {
    const g = lead(joint({}, ADVANCED, ['harkonnen', 'guild']), faction);
    fight(g, { [faction]: { leader, dial: 3 }, guild: { leader: 'guild-rep' } });
    expect(g.asked.includes('harkonnen:capture')).toBe(captures);
  });
});

describe('with other factions and modules', () => {
  const ownerOf = (g, id) => g.state.memory.techTokens.find((each) => each.id === id).owner;

  test('ECAZ-66 TECH-13 only the lead takes or forfeits a Tech Token', () => {
    const more = {
      modules: ['tech-tokens'],
      memory: techTokens({ 'axlotl-tanks': 'harkonnen', heighliners: 'emperor', 'spice-production': 'emperor' }),
    };
    const won = settle(fight(lead(joint({}, more), 'ecaz'), { ecaz: { leader: 'sanya-ecaz', dial: 3 }, ...WEAK }));
    expect(ownerOf(won, 'axlotl-tanks')).toBe('ecaz');
    const lost = settle(
      fight(lead(joint({}, more), 'ecaz'), { ecaz: { leader: 'bindikk-narvi', dial: 3 }, ...STRONG }),
    );
    expect([ownerOf(lost, 'heighliners'), ownerOf(lost, 'spice-production')]).toEqual(['emperor', 'emperor']);
  });

  test('ECAZ-45 RCARD-49 Stone Burner counts the undialed forces of both', () => {
    const g = lead(joint({ richese: { hand: ['stone-burner'] } }, {}, ['emperor', 'richese']), 'ecaz');
    settle(
      fight(g, { ecaz: { leader: 'sanya-ecaz', dial: 4 }, richese: { leader: 'talis-balt', weapon: 'stone-burner' } }),
    );
    expect([g.state.lastBattle.outcome.defender.total, left(g)]).toEqual([5, [2, 3]]);
  });

  test("ECAZ-68 RICH-59 the lead alone is told what its ally's No-Field will bring", () => {
    const edit = (state) => {
      state.stacks.push({
        faction: 'richese',
        place: 'carthag:11',
        normal: 1,
        elite: 0,
        advisors: false,
        noField: true,
      });
      state.memory.noField = { value: 3, revealed: false };
    };
    const g = lead(joint({ richese: { forces: {} } }, { edit }, ['richese', 'harkonnen']), 'ecaz');
    expect([choices(g, 'ecaz', 'dial').at(-1), g.view('harkonnen').battle.defender.troops[0].count]).toEqual(['6', 1]);
    expect(left(settle(fight(g, { ecaz: { leader: 'sanya-ecaz', dial: 5 }, ...WEAK })), 'richese')).toEqual([2, 1]);
  });

  test('ECAZ-69 TLX-46 a Face Dancer sends both members home, and makes room for as many', () => {
    const g = lead(joint({ tleilaxu: { traitors: ['caid', 'wykk'] } }), 'emperor');
    fight(g, { emperor: { leader: 'caid', dial: 4 }, ...WEAK }).do('tleilaxu', 'face-dance', { confirm: 'yes' });
    expect(choices(g, 'tleilaxu', 'count').at(-1)).toBe('5');
    expect([left(g.pass('tleilaxu')), left(g, 'emperor', 'reserves')]).toEqual([
      [0, 0],
      [17, 19],
    ]);
  });

  test('ECAZ-69 TLX-46 the Tleilaxu cannot reveal one against their own coalition', () => {
    const g = lead(joint({ tleilaxu: { traitors: ['sanya-ecaz'] } }, {}, ['tleilaxu', 'harkonnen']), 'ecaz');
    settle(fight(g, { ecaz: { leader: 'sanya-ecaz', dial: 3 }, ...WEAK }));
    expect([left(g, 'tleilaxu'), g.of('tleilaxu').calledTraitors]).toEqual([[2, 4], []]);
    expect(g.events.some(({ rule }) => rule === 'TLX-3')).toBe(false);
  });
});

describe('the special Karama', () => {
  function revealed(plan = {}, opposing = { leader: 'feyd-rautha' }, hand = [], more = {}) {
    const enemy = opposing.leader === 'zoal' ? 'tleilaxu' : 'harkonnen';
    const g = advanced('battle', { ecaz: inCarthag(4, { hand: ['karama', ...hand] }), [enemy]: inCarthag(2) }, more);
    return allow(fight(g, { ecaz: { leader: 'bindikk-narvi', dial: 2, spice: 2, ...plan }, [enemy]: opposing }));
  }
  const add = (g) => g.do('ecaz', 'leader-gap', { action: 'add' });

  test('ECAZ-64 ECAZ-65 ECAZ-EX9 it adds the gap between the leaders, once a game, at no cost in forces', () => {
    const g = settle(add(revealed()));
    expect([g.state.lastBattle.outcome.aggressor.total, g.forces('ecaz', 'carthag')]).toEqual([8, 2]);
    expect([g.hand('ecaz'), g.of('ecaz').usedSpecialKarama]).toEqual([[], true]);
    expect(told(g, null)).toContain('The gap between the leaders added 4');
  });

  test('ECAZ-65 the gap counts when Ecaz has the stronger leader too, and is nothing against Zoal', () => {
    const g = settle(add(revealed({ leader: DUKE }, { leader: 'umman-kudu' }, [], serving('ecaz'))));
    expect(g.state.lastBattle.outcome.aggressor.total).toBe(13);
    expect(revealed({}, { leader: 'zoal' }).asked).not.toContain('ecaz:leader-gap');
  });

  test.each([
    [{ weapon: 'crysknife' }, false],
    [{ defense: 'shield' }, false],
    [{ weapon: 'kulon' }, true],
    [{ defense: 'reinforcements' }, true],
  ])('ECAZ-64 with %j it is on offer: %s', (plan, offered) => {
    const g = revealed(plan, undefined, Object.values(plan), { modules: ['ecaz-cards'] });
    expect(g.asked.includes('ecaz:leader-gap')).toBe(offered);
  });

  test('ECAZ-64 ECAZ-66 it is not on offer when the ally wrote the plan', () => {
    const g = allow(lead(joint({ ecaz: { hand: ['karama'] } }, ADVANCED), 'emperor'));
    expect(fight(g, { emperor: { leader: 'caid', dial: 3 }, ...WEAK }).asked).not.toContain('ecaz:leader-gap');
  });

  test('ECAZ-64 with timed windows Ecaz is asked whether or not it holds a Karama', () => {
    const [one, other] = ['karama', 'kulon'].map((card) => {
      const g = advanced('battle', { ecaz: inCarthag(4, { hand: [card] }), guild: inCarthag(2) }, { windows: 'timed' });
      return fight(g, { ecaz: { leader: 'bindikk-narvi' }, guild: { leader: 'staban-tuek' } });
    });
    expect(other.asked).toEqual(['ecaz:leader-gap']);
    expect(one.view('guild')).toEqual(other.view('guild'));
  });
});
