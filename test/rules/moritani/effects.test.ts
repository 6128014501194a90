import { describe, expect, test } from 'vitest';
import { dead } from '../../support/battles';
import { allow, basic, choices, factionSeen, move, ship, shipment, told } from '../../support/factions';
import { ambush, entered, lying, reveal, SIETCH, sprung, TABR, terror } from '../../support/moritani';

const EMPERORS = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'];
const FOUR = ['baliset', 'kulon', 'shield', 'snooper'];

describe('Assassination', () => {
  test('MORI-9 a living leader dies at random, and the bank pays its strength', () => {
    const outcomes = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'].map((seed) => {
      const g = sprung('assassination', { emperor: { dead: EMPERORS.slice(2) } }, { seed });
      return `${dead(g).filter((id) => EMPERORS.indexOf(id) < 2)} ${g.spice('moritani')}`;
    });
    expect(new Set(outcomes)).toEqual(new Set(['hasimir-fenring 18', 'captain-aramsham 17']));
  });

  test('MORI-9 TLX-16 Zoal pays 3', () => {
    const tleilaxu = { dead: ['hidar-fen-ajidica', 'master-zaaf', 'wykk', 'blin'] };
    const g = basic('shipment', { tleilaxu, moritani: {} }, { memory: lying('assassination') });
    reveal(ship(g, 'tleilaxu', TABR, 1), 'assassination');
    expect([dead(g).includes('zoal'), g.spice('moritani')]).toEqual([true, 15]);
  });

  test('MORI-9 a secret captive is in the draw, and dies for all to see', () => {
    const harkonnen = { dead: ['feyd-rautha', 'beast-rabban', 'piter-de-vries', 'captain-iakin-nefud'] };
    const killed = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => {
      const edit = (state) => {
        const secret = { knownTo: ['harkonnen', 'emperor'], seemsTo: { holder: 'emperor', dead: false, deaths: 0 } };
        Object.assign(state.leaders.caid, { holder: 'harkonnen', secret });
      };
      const memory = { ...lying('assassination'), captives: { caid: 'emperor' } };
      const g = basic('shipment', { harkonnen, moritani: {}, emperor: {} }, { rules: 'advanced', memory, edit, seed });
      return dead(reveal(ship(g, 'harkonnen', TABR, 1), 'assassination')).includes('caid');
    });
    expect(new Set(killed)).toEqual(new Set([true, false]));
  });

  test('MORI-6 a victim with no leader loses nothing', () => {
    const g = sprung('assassination', { emperor: { dead: EMPERORS } });
    expect([g.spice('moritani'), terror(g).revealed]).toEqual([12, ['assassination']]);
  });
});

describe('Atomics', () => {
  test('MORI-10 ATR-11 all forces there die, advisors too, but no leader, and none as a battle loss', () => {
    const factions = {
      atreides: { forces: { [TABR]: 7 } },
      'bene-gesserit': { forces: { [TABR]: { normal: 2, advisors: true } } },
    };
    const g = entered('atomics', factions, { rules: 'advanced' }).until('moritani', 'terror');
    const before = g.view('atreides').notes;
    reveal(g, 'atomics');
    expect(['emperor', 'atreides', 'bene-gesserit'].map((id) => g.forces(id, 'tanks'))).toEqual([3, 7, 2]);
    expect([dead(g), g.view(null).pieces.aftermath, g.view('atreides').notes]).toEqual([[], SIETCH, before]);
  });

  const ruined = (factions, more = {}) =>
    basic(
      'shipment',
      { ...factions, moritani: factions.moritani ?? {} },
      { memory: { aftermath: SIETCH, revealedTerror: ['atomics'] }, ...more },
    );

  test('MORI-11 nothing is shipped into the Aftermath, by anyone or by any way', () => {
    for (const faction of ['emperor', 'fremen', 'moritani'])
      expect(
        ruined({ [faction]: {}, atreides: {} })
          .until(faction, 'ship')
          .refusal(faction, 'ship', shipment(TABR, 1)),
      ).toMatch(/Aftermath/);
    const guild = ruined({ guild: { forces: { arrakeen: 2 } } }).until('guild', 'ship');
    const across = choices(guild, 'guild').find((id) => id.includes('cross'));
    expect(
      guild.refusal('guild', 'ship', {
        action: across,
        from: 'arrakeen',
        to: TABR,
        forces: { 'arrakeen:10/normal': 1 },
      }),
    ).toMatch(/Aftermath/);
  });

  test('MORI-11 no spiritual advisor goes to a Polar Sink that lies in the Aftermath', () => {
    const g = ruined({ emperor: {}, 'bene-gesserit': {} }, { memory: { aftermath: 'polar-sink' } });
    expect(ship(g, 'emperor', TABR, 1).asked).toEqual(['emperor:move']);
  });

  test('MORI-11 forces may still move in, and it is still a stronghold', () => {
    const g = ruined({ emperor: { forces: { 'plastic-basin:14': 2 } } });
    move(g, 'emperor', 'plastic-basin:14', TABR, 2);
    expect(factionSeen(g, null, 'emperor').strongholds).toEqual([SIETCH]);
  });

  test('MORI-11 TLX-11 a Face Dance replaces forces in the Aftermath, and sets off no Terror', () => {
    const factions = {
      emperor: { forces: { [TABR]: 4 } },
      guild: { forces: { [TABR]: 1 } },
      tleilaxu: { traitors: ['caid'] },
      moritani: {},
    };
    const g = basic('battle', factions, { memory: { aftermath: SIETCH, ...lying('robbery') } });
    g.do('emperor', 'plan', { leader: 'caid', dial: 1 }).do('guild', 'plan', { leader: 'guild-rep', dial: 0 });
    g.until('tleilaxu', 'face-dance').do('tleilaxu', 'face-dance', { confirm: 'yes' });
    g.do('tleilaxu', 'replace-forces', { forces: { normal: 3 } });
    expect([g.forces('tleilaxu', SIETCH), g.state.phase]).toEqual([3, 'mentat']);
  });

  test('MORI-12 MORI-EX2 the limits of Moritani and its ally drop at once, and a hand over its limit loses a card', () => {
    const factions = {
      atreides: {},
      moritani: { ally: 'harkonnen', hand: FOUR, forces: { [TABR]: 2 } },
      harkonnen: { hand: ['shield', 'shield', 'snooper', 'snooper', 'lasgun', 'stunner'] },
    };
    const g = reveal(ship(basic('shipment', factions, { memory: lying('atomics') }), 'atreides', TABR, 5), 'atomics');
    const hands = ['moritani', 'harkonnen', 'atreides'].map((id) => factionSeen(g, null, id));
    expect(hands.map((each) => [each.handSize, each.handLimit])).toEqual([
      [3, 3],
      [6, 7],
      [0, 4],
    ]);
    expect([g.forces('atreides', 'tanks'), g.forces('moritani', 'tanks')]).toEqual([5, 2]);
    expect(g.state.treachery.discards).toHaveLength(1);
  });

  test('MORI-13 the penalty leaves a former ally, and costs a new one a card at random', () => {
    const factions = { emperor: { hand: FOUR }, moritani: { ally: 'atreides' } };
    const g = entered('robbery', factions, { memory: { ...lying('robbery'), aftermath: 'carthag' } });
    expect(factionSeen(g, null, 'atreides').handLimit).toBe(3);
    g.do('moritani', 'terror', { action: 'offer', token: 'robbery' }).do('emperor', 'terror-alliance', {
      confirm: 'yes',
    });
    expect([factionSeen(g, null, 'atreides').handLimit, g.hand('emperor').length, g.asked]).toEqual([
      4,
      3,
      ['emperor:move'],
    ]);
  });

  test('MORI-13 the same holds for an ally made in a Nexus', () => {
    const g = basic(
      'blow',
      { moritani: {}, emperor: { hand: FOUR }, guild: {} },
      { memory: { aftermath: SIETCH }, spiceDeck: ['shai-hulud', 'red-chasm'] },
    );
    g.do('moritani', 'nexus', { action: 'offer', faction: 'emperor' }).do('emperor', 'nexus', {
      action: 'accept',
      faction: 'moritani',
    });
    expect(g.hand('emperor')).toHaveLength(3);
  });
});

describe('Extortion', () => {
  const pause = (factions = {}) => sprung('extortion', factions).until('moritani', 'place-terror');

  test('MORI-14 the spice is put by in public until after the chance to place Terror', () => {
    const g = pause();
    expect([g.spice('moritani'), g.view(null).pieces.extortion]).toEqual([12, 5]);
    expect(g.refusal('moritani', 'place-terror', { action: 'place', token: 'extortion', to: 'carthag' })).toBeTruthy();
    expect([g.pass().spice('moritani'), g.view(null).pieces.extortion]).toEqual([17, undefined]);
  });

  test('MORI-15 MORI-EX3 PIT-27 the first payment goes to Moritani, ends the round and removes the token', () => {
    const g = pause({ fremen: {}, guild: {} }).do('moritani', 'place-terror', {
      action: 'place',
      token: 'atomics',
      to: 'carthag',
    });
    g.do('emperor', 'extortion', { confirm: 'no' }).do('fremen', 'extortion', { confirm: 'yes' });
    expect([g.spice('moritani'), g.spice('fremen'), g.state.turn, terror(g).revealed]).toEqual([
      20,
      0,
      3,
      ['extortion'],
    ]);
  });

  test('MORI-15 even the poor are asked, and if nobody pays the token returns', () => {
    const g = pause({ emperor: { spice: 5 } }).pass('moritani');
    expect(choices(g, 'emperor', 'confirm')).toEqual(['no']);
    g.pass('emperor').pass('atreides');
    expect([g.spice('moritani'), terror(g).supply.includes('extortion'), g.state.turn]).toEqual([17, true, 3]);
  });

  test('MORI-39 bribes are taken in first, so they can pay off Extortion', () => {
    const edit = (state) => (state.factions.emperor.bribes = 3);
    const g = basic(
      'mentat',
      { emperor: { spice: 0 }, moritani: {} },
      { edit, memory: { extortion: 5, revealedTerror: ['extortion'] } },
    );
    expect(g.pass('moritani').do('emperor', 'extortion', { confirm: 'yes' }).spice('moritani')).toBe(20);
  });
});

describe('Robbery', () => {
  test('MORI-16 MORI-EX1 half of the spice, rounded up, with the amount shown to the two alone', () => {
    const robbed = (spice) => sprung('robbery', { emperor: { spice } }).do('moritani', 'robbery', { action: 'spice' });
    const g = robbed(10);
    expect([g.spice('emperor'), g.spice('moritani')]).toEqual([3, 16]);
    expect(told(g, 'emperor')).toMatch(/came to 4 spice/);
    expect([g.log('atreides'), g.view('atreides')]).toEqual([robbed(3).log('atreides'), robbed(3).view('atreides')]);
  });

  test("MORI-16 Moritani chooses without seeing the victim's spice", () => {
    expect(sprung('robbery', { emperor: { spice: 3 } }).view('moritani')).toEqual(
      sprung('robbery', { emperor: { spice: 30 } }).view('moritani'),
    );
  });

  test('MORI-16 the card is drawn even with a full hand, and any one is then discarded', () => {
    const g = sprung('robbery', { moritani: { hand: FOUR } }, { treacheryDeck: ['lasgun'] }).do('moritani', 'robbery', {
      action: 'card',
    });
    g.do('moritani', 'discard', { cards: { kulon: 1 } });
    expect(g.hand('moritani')).toEqual(['baliset', 'lasgun', 'shield', 'snooper']);
    expect(told(g, 'emperor')).not.toMatch(/Lasgun|Kulon/);
  });
});

describe('Sabotage', () => {
  test('MORI-17 a random card is discarded, and Moritani may give one that only the two see', () => {
    const g = sprung('sabotage', { emperor: { hand: ['lasgun'] }, moritani: { hand: ['kulon', 'shield'] } });
    g.do('moritani', 'sabotage-gift', { action: 'give', card: 'kulon' });
    expect([g.hand('emperor'), g.hand('moritani'), g.state.treachery.discards]).toEqual([
      ['kulon'],
      ['shield'],
      ['lasgun'],
    ]);
    expect(told(g, 'emperor')).toMatch(/Kulon/);
    expect(told(g, 'atreides')).not.toMatch(/Kulon/);
  });

  test('MORI-17 which card is lost is left to chance', () => {
    const lost = ['a', 'b', 'c', 'd', 'e', 'f'].map(
      (seed) => sprung('sabotage', { emperor: { hand: ['lasgun', 'kulon'] } }, { seed }).state.treachery.discards[0],
    );
    expect(new Set(lost).size).toBe(2);
  });
});

describe('Sneak Attack', () => {
  const send = (count, to = TABR) => ({ action: 'send', to, forces: { normal: count } });

  test('MORI-18 up to 5 forces land for free, even in the Aftermath, and the shipment is not used', () => {
    const g = ambush(
      'sneak-attack',
      { emperor: { forces: { 'plastic-basin:14': 1 } } },
      { memory: { ...lying('sneak-attack'), aftermath: SIETCH } },
    );
    reveal(move(g, 'emperor', 'plastic-basin:14', TABR, 1), 'sneak-attack');
    expect(g.refusal('moritani', 'sneak-attack', send(6))).toBeTruthy();
    g.do('moritani', 'sneak-attack', send(5));
    expect([g.forces('moritani', SIETCH), g.spice('moritani'), g.asked]).toEqual([5, 12, ['moritani:ship']]);
  });

  test('MORI-18 a full stronghold or an ally there leaves nothing to send', () => {
    for (const atreides of [{ forces: { [TABR]: 1 } }, { forces: { [TABR]: 1 }, ally: 'moritani' }]) {
      const g = sprung('sneak-attack', { atreides });
      expect([g.asked, terror(g).revealed]).toEqual([['emperor:move'], ['sneak-attack']]);
    }
  });

  test('MORI-18 in a territory of several sectors it lands in any that the storm leaves free', () => {
    const g = ambush('sneak-attack', {}, { memory: lying('sneak-attack', 'meridian') });
    reveal(ship(g, 'emperor', 'meridian:2', 1), 'sneak-attack');
    expect(g.refusal('moritani', 'sneak-attack', send(1, 'meridian:1'))).toMatch(/storm/);
    expect(g.do('moritani', 'sneak-attack', send(1, 'meridian:2')).forces('moritani', 'meridian')).toBe(1);
  });

  test('PIT-29 it may join an allied Ecaz beside the entrant', () => {
    const g = sprung('sneak-attack', { ecaz: { ally: 'moritani', forces: { [TABR]: 1 } } });
    expect(g.do('moritani', 'sneak-attack', send(5)).forces('moritani', SIETCH)).toBe(5);
  });

  test('MORI-19 BG-6 GUILD-13 TECH-8 it sets off Intrusion, but brings no advisor, no Heighliners and no chance for the Guild', () => {
    const factions = {
      emperor: { forces: { 'cielago-south:2': 1 } },
      'bene-gesserit': { forces: { 'meridian:2': 1, 'cielago-west:18': 1 } },
      moritani: {},
      guild: { hand: ['karama'] },
      ixians: {},
    };
    const g = basic('shipment', factions, {
      rules: 'advanced',
      modules: ['tech-tokens'],
      memory: lying('sneak-attack', 'meridian'),
    });
    g.until('guild', 'go-timing').do('guild', 'go-timing', { action: 'wait' });
    reveal(move(allow(g), 'emperor', 'cielago-south:2', 'meridian:2', 1).pass('bene-gesserit'), 'sneak-attack');
    expect(g.do('moritani', 'sneak-attack', send(1, 'meridian:2')).asked).toEqual(['bene-gesserit:intrusion']);
    expect(g.pass().asked).not.toContain('bene-gesserit:accompany');
    expect(g.view(null).pieces.techTokens.map((each) => each.spice)).toEqual([0, 0, 0]);
  });
});
