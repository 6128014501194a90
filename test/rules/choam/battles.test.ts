import { describe, expect, test } from 'vitest';
import { leadersOf } from '../../../src/rules';
import { battle, dead, FIELD } from '../../support/battles';
import { advanced, allow, basic, cancel, choices, factionSeen, fight, told } from '../../support/factions';
import { leaderBack, reviving } from '../../support/revivals';

const ADVANCED = { rules: 'advanced' };
const AWAY = { forces: {} };
const finish = (g) => g.passWhile(() => g.state.battle !== null);

describe('support', () => {
  const war = (choam = {}, emperor = {}, harkonnen = {}, more = {}) =>
    battle({ emperor, harkonnen, choam: { ...AWAY, ...choam } }, { ...ADVANCED, ...more });
  const plans = (g, emperor = {}, harkonnen = {}) =>
    fight(g, {
      emperor: { leader: 'hasimir-fenring', dial: 3, spice: 3, ...emperor },
      harkonnen: { leader: 'umman-kudu', dial: 5, spice: 5, ...harkonnen },
    });
  const offer = (g, amount) => g.until('choam', 'offer-support').do('choam', 'offer-support', { amount });

  test('CHOAM-35 CHOAM-EX4 each side is halved and rounded down by itself', () => {
    expect(finish(plans(war())).spice('choam')).toBe(13);
  });

  test("CHOAM-36 CHOAM's own support earns nothing", () => {
    const g = battle({ choam: {}, guild: {} }, ADVANCED);
    fight(g, { choam: { leader: 'lady-jalma', dial: 4, spice: 4 }, guild: { leader: 'guild-rep', dial: 2, spice: 2 } });
    expect(finish(g).spice('choam')).toBe(7);
  });

  test('CHOAM-36 CHOAM-50 CHOAM-EX4 what CHOAM pays for its ally is left out', () => {
    const g = finish(plans(offer(war({ ally: 'emperor' }), 2)));
    expect([g.spice('choam'), g.spice('emperor')]).toEqual([10, 9]);
  });

  test('CHOAM-37 CHOAM-EX4 a traitor stops the income', () => {
    const g = plans(war({}, { traitors: ['umman-kudu'] }));
    expect(
      finish(g.until('emperor', 'call-traitor').do('emperor', 'call-traitor', { confirm: 'yes' })).spice('choam'),
    ).toBe(10);
  });

  test('CHOAM-37 an explosion does not', () => {
    const g = plans(war({}, { hand: ['lasgun'] }, { hand: ['shield'] }), { weapon: 'lasgun' }, { defense: 'shield' });
    expect(finish(g).spice('choam')).toBe(13);
  });

  test('CHOAM-38 a Karama sends the share to the bank', () => {
    const g = cancel(plans(war({}, { hand: ['karama'] })).until('emperor', 'react'), 'emperor', 'support-income');
    expect(['choam', 'emperor', 'harkonnen'].map((id) => finish(g).spice(id))).toEqual([10, 7, 5]);
  });

  test('CHOAM-50 the offer funds a penniless ally, can be raised, and is spent only as far as the plan goes', () => {
    const g = offer(war({ ally: 'emperor' }, { spice: 0 }), 2);
    g.refusal('emperor', 'plan', { leader: 'caid', dial: 3, spice: 3 });
    plans(g.do('choam', 'raise-support', { amount: 6 }), {}, { dial: 0, spice: 0 });
    expect([finish(g).spice('choam'), g.of('choam').pledge, g.spice('emperor')]).toEqual([7, 0, 0]);
  });

  test('CHOAM-50 the opponent cannot tell what was offered', () => {
    const [one, other] = [0, 5].map((amount) => offer(war({ ally: 'emperor' }, {}, {}, { windows: 'timed' }), amount));
    expect([one.view('harkonnen'), one.log('harkonnen')]).toEqual([other.view('harkonnen'), other.log('harkonnen')]);
  });

  test('CHOAM-51 a Karama forbids the help before any plan can rely on it', () => {
    const g = cancel(war({ ally: 'emperor' }, { spice: 0 }, { hand: ['karama'] }), 'harkonnen', 'ally-support');
    expect([g.asked.includes('choam:offer-support'), g.offered('choam', 'raise-support')]).toEqual([false, undefined]);
    g.until('emperor', 'plan').refusal('emperor', 'plan', { leader: 'caid', dial: 1, spice: 1 });
  });
});

describe('the audit', () => {
  const HAND = ['stunner', 'shield', 'snooper', 'hajr'];
  const audited = (guild, plan = {}, more = {}) => {
    const g = battle({ choam: {}, guild: { hand: HAND, ...guild }, emperor: AWAY }, { ...ADVANCED, ...more });
    return fight(g, { choam: { leader: 'auditor' }, guild: { leader: 'staban-tuek', ...plan } });
  };
  const demand = (g) => g.until('choam', 'audit').do('choam', 'audit', { confirm: 'yes' });
  const known = (g, seat = 'choam') => factionSeen(g, seat, 'guild').knownCards;

  test('CHOAM-39 the Auditor and his Traitor card exist only in the Advanced game', () => {
    const has = (g) => ['auditor' in g.state.leaders, g.state.traitorDeck.includes('auditor')];
    expect([advanced, basic].map((rules) => has(rules('shipment', { choam: {}, guild: {} })))).toEqual([
      [true, true],
      [false, false],
    ]);
  });

  test('CHOAM-40 even after a defeat CHOAM sees 2 cards, which stay, and nobody else learns them', () => {
    const g = finish(demand(audited({})));
    expect([known(g).length, known(g, 'emperor'), g.hand('guild')]).toEqual([2, [], HAND.toSorted()]);
    expect(told(g, 'guild')).toMatch(/CHOAM saw \w+ and \w+ in the hand of/);
    expect(told(g, 'emperor')).not.toMatch(/Stunner|Shield|Snooper|Hajr/);
  });

  test('CHOAM-39 CHOAM-40 a dead Auditor pays 2 and sees 1 card', () => {
    const g = finish(demand(audited({}, { weapon: 'stunner' })));
    expect([dead(g), g.spice('guild'), known(g).length, known(g, null)]).toEqual([['auditor'], 12, 2, ['stunner']]);
  });

  test('CHOAM-40 there is no audit under another leader', () => {
    const g = battle({ choam: {}, guild: { hand: HAND } }, ADVANCED);
    expect(known(finish(fight(g, { choam: { leader: 'lady-jalma' }, guild: { leader: 'staban-tuek' } })))).toEqual([]);
  });

  test('CHOAM-41 a second copy qualifies, whether the played one was kept or discarded', () => {
    const seen = (cards) => {
      const g = audited({ hand: ['shield', 'shield'] }, { defense: 'shield' });
      return known(finish(demand(g.until('guild', 'keep-cards').do('guild', 'keep-cards', { cards }))));
    };
    expect([seen({}), seen({ shield: 1 })]).toEqual([['shield', 'shield'], ['shield']]);
  });

  test('CHOAM-41 with no card to see nothing happens', () => {
    const g = audited({ hand: ['shield'] }, { defense: 'shield' })
      .until('guild', 'keep-cards')
      .pass('guild');
    expect(g.state.battle).toBeNull();
  });

  test('CHOAM-42 CHOAM-EX5 PIT-24 stopping it costs 1 for each card really seen, paid at once even under Double', () => {
    const memory = { inflation: { side: 'double', turned: false } };
    const g = demand(audited({ hand: ['shield', 'hajr'] }, { defense: 'shield' }, { memory }));
    g.do('guild', 'stop-audit', { confirm: 'yes' });
    expect([g.spice('guild'), g.spice('choam'), known(g)]).toEqual([9, 11, ['shield']]);
  });

  test('CHOAM-42 SECRET-9 an opponent who cannot pay for all is asked all the same, and cannot pay for part', () => {
    const g = demand(audited({ spice: 1 }, {}, { windows: 'timed' })).until('guild', 'stop-audit');
    expect(choices(g, 'guild', 'confirm')).toEqual(['no']);
  });

  test('CHOAM-43 a Karama cancels it before the opponent decides', () => {
    const g = cancel(demand(audited({ hand: ['karama', 'hajr'] })), 'guild', 'audit');
    expect([g.state.battle, known(g), g.spice('guild')]).toEqual([null, [], 10]);
  });

  test('CHOAM-52 CHOAM-54 income comes before the audit, which counts him alive though a Face Dancer then kills him', () => {
    const tleilaxu = { ...AWAY, traitors: ['auditor'] };
    const g = battle({ choam: {}, guild: { hand: HAND }, tleilaxu }, ADVANCED);
    fight(g, { choam: { leader: 'auditor', dial: 4, spice: 4 }, guild: { leader: 'guild-rep', dial: 2, spice: 2 } });
    expect(g.until('choam', 'audit').spice('choam')).toBe(7);
    demand(g).until('tleilaxu', 'face-dance').do('tleilaxu', 'face-dance', { confirm: 'yes' });
    expect([known(g).length, dead(finish(g))]).toEqual([2, ['auditor']]);
  });
});

describe("the Auditor's revival", () => {
  const five = leadersOf('choam');

  test("CHOAM-44 he returns for 2 at any time, as the turn's one leader", () => {
    const g = reviving({ choam: { dead: { auditor: 3 } }, guild: {} }, ADVANCED).do(
      'choam',
      'revive',
      leaderBack('auditor'),
    );
    expect([dead(g), g.spice('choam')]).toEqual([[], 18]);
    const all = reviving({ choam: { dead: [...five, 'auditor'], tanks: 1 }, guild: {} }, ADVANCED);
    all.do('choam', 'revive', leaderBack('auditor')).refusal('choam', 'revive', leaderBack('lady-jalma'));
  });

  test('CHOAM-45 the five are revived by their own count', () => {
    const g = reviving({ choam: { dead: five }, guild: {} }, ADVANCED).do('choam', 'revive', leaderBack('lady-jalma'));
    expect(dead(g)).not.toContain('lady-jalma');
    const early = reviving({ choam: { dead: [...five.slice(1), 'auditor'] }, guild: {} }, ADVANCED);
    early.refusal('choam', 'revive', leaderBack('lady-jalma'));
  });

  test('CHOAM-46 HARK-8 the Harkonnen cannot capture him', () => {
    const g = battle({ harkonnen: {}, choam: { dead: five } }, ADVANCED);
    fight(g, { harkonnen: { leader: 'feyd-rautha' }, choam: { leader: 'auditor' } });
    expect([allow(g).state.battle, g.forces('choam', FIELD), g.state.leaders.auditor.holder]).toEqual([
      null,
      0,
      'choam',
    ]);
  });

  test('CHOAM-46 TLX-30 he is no ghola for the Tleilaxu, but the Ghola card revives him', () => {
    const choam = { dead: ['auditor', 'lady-jalma'], hand: ['tleilaxu-ghola'] };
    const g = reviving({ choam, tleilaxu: { dead: ['blin'] } }, ADVANCED).until('tleilaxu', 'revive');
    g.refusal('tleilaxu', 'revive', leaderBack('auditor'));
    g.do('tleilaxu', 'revive', leaderBack('lady-jalma')).do('choam', 'ghola', { revive: 'leader', leader: 'auditor' });
    expect(dead(g)).toEqual(['blin']);
  });
});
