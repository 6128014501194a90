import { describe, expect, test } from 'vitest';
import { leadersOf } from '../../../src/rules';
import { advanced, basic, cancel, choices, factionSeen, fight, told, victor } from '../../support/factions';

const escort = 'kwisatz-haderach';
const forces = { 'sietch-tabr': 4 };
const twoFronts = { 'sietch-tabr': 4, 'habbanya-sietch': 4 };
const DUNCAN = { leader: 'duncan-idaho', escort };

const after = (losses, dead = false) => ({
  edit: (state) => void (state.memory.kwisatz = { losses, dead, fought: null }),
});
const awake = (atreides = {}, guild = {}) =>
  advanced('battle', { atreides: { forces, ...atreides }, guild: { forces, ...guild } }, after(7));
const status = (g, seat = 'atreides') => g.view(seat).notes.find((note) => note.label === 'Kwisatz Haderach')?.text;
const refused = (g, leader = 'gurney-halleck') =>
  expect(g.until('atreides', 'plan').refusal('atreides', 'plan', { leader, escort, dial: 0 })).toMatch(/escort/);

describe('awakening', () => {
  test('ATR-10 it sleeps through six losses, and only Atreides see the count', () => {
    const six = { 'sietch-tabr': 6, 'habbanya-sietch': 1 };
    const g = advanced('battle', { atreides: { forces: six }, guild: { forces: twoFronts } });
    refused(g.do('atreides', 'choose-battle', { battle: 'sietch-tabr/guild' }));
    fight(g, { atreides: { leader: 'duncan-idaho' }, guild: { leader: 'staban-tuek' } });
    expect([status(g), status(g, 'guild')]).toEqual([expect.stringMatching(/6 of 7/), undefined]);
    refused(g);
    fight(g, { atreides: { leader: 'gurney-halleck' }, guild: { leader: 'esmar-tuek', dial: 2 } });
    expect([status(g), status(g, 'guild')]).toEqual(['Awake', undefined]);
    expect(told(g, 'guild')).not.toMatch(/Kwisatz/);
  });

  test('ATR-10 the Basic game has none', () => {
    refused(basic('battle', { atreides: { forces }, guild: { forces } }, after(7)));
  });

  test('ATR-11 ATR-EX1 a storm adds nothing, dialed forces do, and it joins the next battle of the turn', () => {
    const atreides = { forces: { ...twoFronts, 'cielago-south:2': 4 } };
    const spiceDeck = ['red-chasm', 'old-gap'];
    const g = advanced('storm', { guild: { forces: twoFronts }, atreides }, { spiceDeck, ...after(5) });
    g.reach('battle');
    expect([g.forces('atreides', 'cielago-south'), status(g)]).toEqual([0, expect.stringMatching(/5 of 7/)]);
    fight(g, { atreides: { leader: 'thufir-hawat', dial: 2, spice: 2 }, guild: { leader: 'guild-rep' } });
    expect(status(g)).toBe('Awake');
    fight(g, { atreides: DUNCAN, guild: { leader: 'esmar-tuek' } });
    expect(victor(g)).toBe('atreides');
  });

  test('ATR-11 forces lost to a traitor or to their own explosion count', () => {
    const start = (guild) => advanced('battle', { atreides: { forces }, guild: { forces, ...guild } });
    const betrayed = start({ traitors: ['duncan-idaho'] });
    fight(betrayed, { atreides: { leader: 'duncan-idaho' }, guild: { leader: 'guild-rep' } }).reach('storm');
    expect(status(betrayed)).toMatch(/4 of 7/);
    const blown = fight(start({ hand: ['lasgun', 'shield'] }), {
      atreides: { leader: 'duncan-idaho' },
      guild: { leader: 'guild-rep', weapon: 'lasgun', defense: 'shield' },
    });
    expect(status(blown)).toMatch(/4 of 7/);
  });

  test("ATR-11 a worm, and an explosion in others' battle, add nothing", () => {
    const mesa = { forces: { 'pasty-mesa:5': 4 } };
    const g = advanced('battle', { guild: { ...mesa, hand: ['lasgun', 'shield'] }, emperor: mesa, atreides: mesa });
    g.do('guild', 'choose-battle', { battle: 'pasty-mesa/emperor' });
    fight(g, { guild: { leader: 'guild-rep', weapon: 'lasgun', defense: 'shield' }, emperor: { leader: 'caid' } });
    expect([g.forces('atreides', 'tanks'), status(g)]).toEqual([4, expect.stringMatching(/0 of 7/)]);

    const worm = { wormTerritories: ['red-chasm'], spiceDeck: ['shai-hulud', 'old-gap', 'broken-land'] };
    const eaten = advanced('blow', { atreides: { forces: { 'red-chasm': 4 } }, guild: {} }, worm);
    expect([eaten.forces('atreides', 'tanks'), status(eaten)]).toEqual([4, expect.stringMatching(/0 of 7/)]);
  });
});

describe('in battle', () => {
  test('ATR-12 ATR-14 ATR-EX2 it adds 2 in secret, and its leader cannot be called a traitor', () => {
    const g = fight(awake({}, { traitors: ['duncan-idaho'] }), { atreides: { ...DUNCAN, dial: 3 } });
    expect(JSON.stringify(g.view('guild').battle)).not.toMatch(/kwisatz/i);
    fight(g, { guild: { leader: 'staban-tuek', dial: 1 } });
    expect(g.state.lastBattle.outcome).toMatchObject({ winner: 'aggressor', aggressor: { total: 7 } });
  });

  test('ATR-12 ATR-15 ATR-EX2 with its leader killed it adds nothing, pays nothing and lives', () => {
    const g = fight(awake({}, { hand: ['chaumas'], spice: 0 }), {
      atreides: { ...DUNCAN, dial: 3 },
      guild: { leader: 'staban-tuek', weapon: 'chaumas' },
    }).reach('storm');
    expect(g.state.lastBattle.outcome.aggressor.total).toBe(3);
    expect([g.spice('guild'), status(g)]).toEqual([2, 'Awake']);
  });

  test('ATR-12 it joins a Cheap Hero, but never fights alone or for an ally', () => {
    const dead = leadersOf('atreides');
    const g = awake({ dead, hand: ['cheap-hero'] });
    fight(g, { atreides: { leader: 'cheap-hero', escort }, guild: { leader: 'guild-rep' } });
    expect(g.state.lastBattle.outcome.aggressor.total).toBe(2);
    refused(awake({ dead }), 'none');
    const lent = advanced(
      'battle',
      { emperor: { forces }, guild: { forces }, atreides: { ally: 'emperor' } },
      after(7),
    );
    expect(lent.until('emperor', 'plan').refusal('emperor', 'plan', { leader: 'caid', escort, dial: 0 })).toMatch(
      /escort/,
    );
  });

  test('ATR-13 it fights again in the same territory with another leader, but elsewhere only next turn', () => {
    const mesa = { 'pasty-mesa:5': 4 };
    const g = advanced(
      'battle',
      {
        atreides: { forces: { ...mesa, ...forces } },
        guild: { forces: { ...mesa, ...forces } },
        emperor: { forces: mesa },
      },
      after(7),
    );
    g.do('atreides', 'choose-battle', { battle: 'pasty-mesa/guild' });
    fight(g, { atreides: DUNCAN, guild: { leader: 'guild-rep' } });
    g.do('atreides', 'choose-battle', { battle: 'pasty-mesa/emperor' });
    refused(fight(g, { atreides: { leader: 'lady-jessica', escort }, emperor: { leader: 'hasimir-fenring' } }));
    fight(g, { atreides: { leader: 'thufir-hawat' }, guild: { leader: 'esmar-tuek' } });
    g.until('emperor', 'ship').do('emperor', 'ship', { action: 'ship', to: 'sietch-tabr:14', forces: { normal: 1 } });
    expect(victor(fight(g, { atreides: DUNCAN, emperor: { leader: 'caid' } }))).toBe('atreides');
  });

  test('ATR-13 a win by treachery frees the leader, but the Kwisatz Haderach has still fought', () => {
    const g = awake({ forces: twoFronts, traitors: ['guild-rep'] }, { forces: twoFronts });
    fight(g, { atreides: DUNCAN, guild: { leader: 'guild-rep' } }).do('atreides', 'call-traitor', { confirm: 'yes' });
    refused(g, 'duncan-idaho');
    expect(choices(g, 'atreides', 'leader')).toContain('duncan-idaho');
  });

  test('ATR-14 PIT-3 the holder of the Traitor card is not asked, keeps it, and is not found out', () => {
    const factions = { atreides: { forces }, harkonnen: { forces, traitors: ['duncan-idaho'] } };
    const g = advanced('battle', factions, { windows: 'timed', ...after(7) });
    fight(g, { atreides: DUNCAN, harkonnen: { leader: 'umman-kudu' } });
    expect(g.asked).toEqual(['atreides:call-traitor']);
    expect(g.pass().state.lastBattle.outcome).toMatchObject({ winner: 'aggressor', decidedBy: 'totals' });
    expect(g.of('harkonnen').traitors).toEqual(['duncan-idaho']);
    expect(factionSeen(g, 'atreides', 'harkonnen')).toMatchObject({ calledTraitors: [], secrets: null });
  });

  test('ATR-15 an explosion kills it only if it is in the plan', () => {
    const blast = { leader: 'guild-rep', weapon: 'lasgun', defense: 'shield' };
    const start = () => awake({ forces: twoFronts }, { forces: twoFronts, hand: ['lasgun', 'shield'] });
    expect(status(fight(start(), { atreides: { leader: 'duncan-idaho' }, guild: blast }))).toBe('Awake');
    const g = fight(start(), { atreides: DUNCAN, guild: blast });
    expect(status(g, 'guild')).toBe('In the Tanks');
    refused(g);
  });

  test('ATR-17 Karama keeps it out of one battle, and is offered before any plan is made', () => {
    const g = awake({ forces: twoFronts }, { forces: twoFronts, hand: ['karama'] }).until('guild', 'react');
    expect(g.view('atreides').battle.aggressor.sealed).toBe(false);
    refused(cancel(g, 'guild', escort));
    fight(g, { atreides: { leader: 'thufir-hawat' }, guild: { leader: 'guild-rep' } });
    expect(victor(fight(g, { atreides: DUNCAN, guild: { leader: 'esmar-tuek' } }))).toBe('atreides');
  });

  test.each([
    ['asleep', after(6)],
    ['dead', after(7, true)],
  ])('ATR-17 there is nothing to cancel while it is %s', (_, state) => {
    const g = advanced('battle', { atreides: { forces }, guild: { forces, hand: ['karama'] } }, state);
    expect(g.pass().asked).toEqual(['atreides:plan', 'guild:plan']);
  });

  test('ATR-17 one that Tleilaxu Ghola brings back while plans are being made can still be cancelled', () => {
    const factions = { atreides: { forces, hand: ['tleilaxu-ghola'] }, guild: { forces, hand: ['karama'] } };
    const g = advanced('battle', factions, after(7, true)).until('atreides', 'plan');
    g.do('atreides', 'ghola', { revive: 'leader', leader: escort });
    refused(cancel(g, 'guild', escort));
  });
});

describe('revival', () => {
  const reviving = (atreides) =>
    advanced('revival', { atreides: { tanks: 1, ...atreides }, guild: {} }, after(7, true));
  const answer = { action: 'revive', leader: escort };

  test("ATR-16 it costs 2 spice and is the turn's one leader revival", () => {
    const g = reviving({ dead: leadersOf('atreides') });
    g.do('atreides', 'revive', { ...answer, forces: {}, then: 'more' });
    expect([g.spice('atreides'), status(g)]).toEqual([8, 'Awake']);
    expect(g.refusal('atreides', 'revive', { action: 'revive', leader: 'duncan-idaho' })).toMatch(/this turn/);
  });

  test('ATR-16 it must wait whenever no leader could be revived', () => {
    reviving({ dead: leadersOf('atreides').slice(1) }).refusal('atreides', 'revive', answer);
    const edit = (state) => {
      after(7, true).edit(state);
      state.factions.atreides.cycle = 1;
      for (const id of leadersOf('atreides')) state.leaders[id].deaths ||= 1;
    };
    const g = advanced('revival', { atreides: { tanks: 1, dead: { 'duncan-idaho': 2 } }, guild: {} }, { edit });
    g.refusal('atreides', 'revive', answer);
  });

  test('ATR-16 alive, it does not hold up the revival of leaders', () => {
    const g = advanced('revival', { atreides: { dead: leadersOf('atreides') }, guild: {} }, after(7));
    g.do('atreides', 'revive', { action: 'revive', leader: 'duncan-idaho' });
    expect(g.state.leaders['duncan-idaho'].dead).toBe(false);
  });

  test('ATR-16 Tleilaxu Ghola returns it at any time', () => {
    const g = reviving({ hand: ['tleilaxu-ghola'] }).do('atreides', 'ghola', { revive: 'leader', leader: escort });
    expect([g.spice('atreides'), status(g)]).toEqual([10, 'Awake']);
  });
});
