import { describe, expect, test } from 'vitest';
import { leader } from '../../../src/rules';
import { battle, cancel, choices, dead, FIELD, seal, winner } from '../../support/battles';
import { play } from '../../support/play';

const DANCERS = ['burseg', 'caid', 'wykk'];
const ADVANCED = { rules: 'advanced' };

/** The Emperor attacks the Guild while the Tleilaxu look on. */
function watched({ emperor = {}, guild = {}, tleilaxu = {}, ...others } = {}, more = {}) {
  return battle({ emperor, guild, tleilaxu: { forces: {}, traitors: DANCERS, ...tleilaxu }, ...others }, more);
}

/** The Emperor wins with Burseg, and by default has 5 forces left. */
function won(factions = {}, more = {}, plan = {}) {
  const game = watched(factions, more).until('emperor', 'plan');
  return seal(game, { emperor: { leader: 'burseg', dial: 1, ...plan }, guild: { leader: 'guild-rep' } });
}

function reveal(game) {
  return game.until('tleilaxu', 'face-dance').do('tleilaxu', 'face-dance', { confirm: 'yes' });
}

function dancers(game, seat) {
  return game.view(seat).pieces.faceDancers;
}

describe('the cards', () => {
  test('TLX-1 the Tleilaxu are dealt no traitors, and draw three secret Face Dancers once the others have chosen', () => {
    const game = play({ phase: 'setup', factions: { tleilaxu: {}, emperor: {}, guild: {} } });
    expect(game.asked).toEqual(['emperor:keep-traitor', 'guild:keep-traitor']);
    game.pass('emperor');
    expect(dancers(game, 'tleilaxu')).toEqual([]);
    game.pass('guild');
    const own = dancers(game, 'tleilaxu');
    expect(own.map((each) => typeof each.leader)).toEqual(['string', 'string', 'string']);
    expect(dancers(game, 'emperor')).toEqual(Array(3).fill({ leader: null, revealed: false }));
    expect(game.log('guild').join()).not.toMatch(/Face Dancers/);
    expect(game.view(null).decks.traitors).toBe(10);
    expect([game.spice('tleilaxu'), game.forces('tleilaxu', 'reserves')]).toEqual([5, 20]);
  });

  test('TLX-1 they draw from a reshuffled deck that holds the cards which others passed on, and keep their own leaders', () => {
    const games = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) =>
      play({ phase: 'setup', seed, factions: { tleilaxu: {}, emperor: {} } }).pass('emperor'),
    );
    const drawn = (game) => dancers(game, 'tleilaxu').map((each) => each.leader);
    expect(games.some((game) => drawn(game).some((id) => game.of('emperor').passedTraitors.includes(id)))).toBe(true);
    expect(games.some((game) => drawn(game).some((id) => leader(id).faction === 'tleilaxu'))).toBe(true);
  });

  test('TLX-2 a Face Dancer cannot be called as a traitor, and is not shown as one', () => {
    const game = battle({ tleilaxu: { traitors: DANCERS }, emperor: {} });
    expect(game.view('tleilaxu').factions[0].secrets.traitors).toEqual([]);
    seal(game, { tleilaxu: { leader: 'blin' }, emperor: { leader: 'burseg' } });
    expect(game.asked).toEqual(['tleilaxu:face-dance']);
    expect(winner(game)).toBe('emperor');
  });

  test('TLX-2 a Harkonnen ally may call its own traitor for the Tleilaxu', () => {
    const game = battle({
      tleilaxu: {},
      emperor: {},
      harkonnen: { forces: {}, ally: 'tleilaxu', traitors: ['burseg'] },
    });
    seal(game, { tleilaxu: { leader: 'blin' }, emperor: { leader: 'burseg' } });
    game.do('harkonnen', 'call-traitor', { confirm: 'yes' });
    expect(winner(game)).toBe('tleilaxu');
  });

  test('TLX-12 a revealed Face Dancer stays face up and cannot be used again', () => {
    const game = reveal(
      won({
        emperor: { forces: { [FIELD]: 6, carthag: 2 }, hand: ['tleilaxu-ghola'] },
        guild: { forces: { [FIELD]: 6, carthag: 2 } },
      }),
    );
    game.pass('tleilaxu');
    expect(dancers(game, 'guild')[0]).toEqual({ leader: 'burseg', revealed: true });
    game.do('emperor', 'ghola', { revive: 'leader', leader: 'burseg' }).until('emperor', 'plan');
    seal(game, { emperor: { leader: 'burseg' }, guild: { leader: 'soo-soo-sook' } });
    expect(game.state.phase).not.toBe('battle');
    expect([winner(game), game.forces('emperor', 'carthag')]).toEqual(['emperor', 2]);
  });

  test('TLX-12 after the third has been resolved, all three are shuffled back and three hidden ones drawn', () => {
    const edit = (state) => (state.factions.tleilaxu.calledTraitors = ['caid', 'wykk']);
    const game = reveal(won({}, { edit }));
    expect(dancers(game, null).map((each) => each.leader)).toEqual(['caid', 'wykk', 'burseg']);
    game.pass('tleilaxu');
    expect(dancers(game, null)).toEqual(Array(3).fill({ leader: null, revealed: false }));
    expect(game.view(null).decks.traitors).toBe(12);
    expect(game.of('tleilaxu').traitors).not.toEqual(DANCERS);
  });

  function pause(emperor = {}, more = {}) {
    return play({ phase: 'mentat', factions: { tleilaxu: { traitors: DANCERS }, emperor }, ...more });
  }

  test('TLX-13 TLX-48 once in a Mentat Pause an unrevealed one may be exchanged in secret, and the new card is unrevealed', () => {
    const edit = (state) => (state.factions.tleilaxu.calledTraitors = ['wykk']);
    const drawn = new Set();
    for (let seed = 0; seed < 24; seed++) {
      const game = pause({}, { edit, seed: String(seed) });
      expect(game.refusal('tleilaxu', 'swap-face-dancer', { action: 'swap', leader: 'wykk' })).toMatch(/not on offer/);
      game.do('tleilaxu', 'swap-face-dancer', { action: 'swap', leader: 'caid' });
      expect(game.state.turn).toBe(3);
      expect(game.log('emperor').filter((line) => /Face/.test(line))).toEqual(['Tleilaxu exchanged a Face Dancer.']);
      expect(dancers(game, 'emperor').map((each) => each.leader)).toEqual(['wykk', null, null]);
      expect(dancers(game, 'tleilaxu')[1].leader).toBe('burseg');
      drawn.add(dancers(game, 'tleilaxu')[2].leader);
    }
    // The card goes in before the draw, so it can come back.
    expect(drawn.size).toBeGreaterThan(3);
    expect(drawn).toContain('caid');
  });

  test('TLX-14 a Karama cancels the exchange for this turn only', () => {
    const game = pause({ hand: ['karama'] }).do('tleilaxu', 'swap-face-dancer', { action: 'swap', leader: 'caid' });
    cancel(game, 'emperor', 'face-dancer-swap');
    expect([game.state.turn, game.of('tleilaxu').traitors]).toEqual([3, DANCERS]);
    expect(game.until('tleilaxu', 'swap-face-dancer').state.turn).toBe(3);
  });

  test('TLX-14 no Karama is offered against a reveal, the replacement or the three new cards', () => {
    const edit = (state) => (state.factions.tleilaxu.calledTraitors = ['caid', 'wykk']);
    const game = reveal(won({ emperor: { hand: ['karama'] } }, { edit }));
    expect(game.asked).toEqual(['tleilaxu:replace-forces']);
    expect(game.pass('tleilaxu').asked).toEqual(['tleilaxu:swap-face-dancer']);
  });
});

describe('the reveal', () => {
  test('TLX-EX1 TLX-3 TLX-6 TLX-7 TLX-8 TLX-9 TLX-43 the leader dies unpaid, the army goes home, and the win stands', () => {
    const carthag = { forces: { carthag: 6 } };
    const edit = (state) =>
      (state.memory.techTokens = [
        { id: 'spice-production', owner: 'emperor', spice: 0 },
        { id: 'axlotl-tanks', owner: 'tleilaxu', spice: 0 },
        { id: 'heighliners', owner: 'guild', spice: 0 },
      ]);
    const game = won(
      { emperor: carthag, guild: carthag, tleilaxu: { forces: { 'tueks-sietch': 2 } } },
      { modules: ['tech-tokens'], edit },
    );
    const tokens = () => game.view(null).pieces.techTokens.filter((each) => each.owner === 'emperor').length;
    game.until('tleilaxu', 'face-dance');
    const taken = tokens();
    expect(taken).toBe(2);
    expect(game.forces('emperor', 'tanks')).toBe(1);
    reveal(game).do('tleilaxu', 'replace-forces', { count: 5, forces: { normal: 3, 'tueks-sietch:5/normal': 2 } });
    expect([winner(game), dead(game), tokens()]).toEqual(['emperor', ['burseg'], taken]);
    expect(['carthag', 'reserves', 'tanks'].map((where) => game.forces('emperor', where))).toEqual([0, 19, 1]);
    expect(['carthag', 'reserves', 'tueks-sietch'].map((where) => game.forces('tleilaxu', where))).toEqual([5, 15, 0]);
    expect([game.spice('emperor'), game.spice('tleilaxu')]).toEqual([10, 10]);
  });

  test('TLX-3 TLX-6 TLX-7 a leader who died in the battle can be revealed, dies once, and the winner keeps spice and cards', () => {
    const game = watched({ emperor: { hand: ['snooper'] }, guild: { hand: ['crysknife'] } });
    seal(game, {
      emperor: { leader: 'burseg', dial: 2, defense: 'snooper' },
      guild: { leader: 'guild-rep', weapon: 'crysknife' },
    });
    reveal(game).pass('tleilaxu');
    expect(game.state.leaders.burseg).toMatchObject({ dead: true, deaths: 1 });
    expect([game.spice('emperor'), game.hand('emperor'), game.forces('tleilaxu', FIELD)]).toEqual([13, ['snooper'], 4]);
  });

  test('TLX-3 a win by traitor can be Face Danced, and so can the ally, whose leaving forces bar nothing', () => {
    const game = won({ emperor: { traitors: ['guild-rep'], ally: 'tleilaxu' } }).until('tleilaxu', 'face-dance');
    expect(game.game.prompt('tleilaxu').fallback).toEqual({ confirm: 'no' });
    reveal(game).pass('tleilaxu');
    expect([game.forces('emperor', FIELD), game.forces('tleilaxu', FIELD)]).toEqual([0, 6]);
  });

  test("TLX-4 there is no Face Dance on the loser's leader, without a winner or a leader, or on their own win", () => {
    const timed = { windows: 'timed' };
    const asked = (game) => {
      const kinds = [];
      game.passWhile(() => (kinds.push(...game.asked), game.state.phase === 'battle'));
      return kinds.includes('tleilaxu:face-dance');
    };
    expect(asked(seal(watched(), { emperor: { leader: 'burseg' }, guild: { leader: 'staban-tuek' } }))).toBe(false);
    const armed = watched({ emperor: { hand: ['lasgun', 'shield'] } }, timed).until('emperor', 'plan');
    seal(armed, { emperor: { leader: 'burseg', weapon: 'lasgun', defense: 'shield' }, guild: { leader: 'guild-rep' } });
    expect(asked(armed)).toBe(false);
    const all = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'];
    const leaderless = seal(watched({ emperor: { dead: all } }, timed), {
      emperor: { dial: 4 },
      guild: { leader: 'guild-rep' },
    });
    expect([asked(leaderless), winner(leaderless)]).toEqual([false, 'emperor']);
    const own = seal(battle({ tleilaxu: { traitors: DANCERS }, guild: {}, emperor: { forces: {} } }, timed), {
      tleilaxu: { leader: 'wykk' },
      guild: { leader: 'guild-rep' },
    });
    expect([asked(own), winner(own)]).toEqual([false, 'tleilaxu']);
  });

  test('TLX-4 ATR-22 the Kwisatz Haderach neither protects against a Face Dancer nor is harmed by one', () => {
    const edit = (state) => (state.memory.kwisatz = { losses: 7, dead: false, fought: null });
    const game = battle(
      { atreides: {}, guild: {}, tleilaxu: { forces: {}, traitors: ['duncan-idaho', 'wykk'] } },
      { ...ADVANCED, edit },
    );
    seal(game.until('atreides', 'plan'), {
      atreides: { leader: 'duncan-idaho', escort: 'kwisatz-haderach' },
      guild: { leader: 'guild-rep' },
    });
    reveal(game).pass('tleilaxu');
    expect(dead(game)).toEqual(['duncan-idaho']);
    expect(game.state.memory.kwisatz).toMatchObject({ dead: false, losses: 7 });
  });

  test('TLX-5 in timed windows the table sees the same whether or not they hold the card, and one held back stays secret', () => {
    const [holding, bluffing] = [DANCERS, ['bashar', 'caid', 'wykk']].map((traitors) =>
      won({ tleilaxu: { traitors } }, { windows: 'timed' }).until('tleilaxu', 'face-dance'),
    );
    expect(holding.view('emperor')).toEqual(bluffing.view('emperor'));
    expect(bluffing.refusal('tleilaxu', 'face-dance', { confirm: 'yes' })).toMatch(/do not hold/);
    for (const game of [holding, bluffing]) game.do('tleilaxu', 'face-dance', { confirm: 'no' });
    expect([holding.view('emperor'), holding.log('emperor')]).toEqual([
      bluffing.view('emperor'),
      bluffing.log('emperor'),
    ]);
    expect(dancers(holding, 'tleilaxu')[0]).toEqual({ leader: 'burseg', revealed: false });
  });

  test('PIT-16 TLX-4 TLX-7 TLX-43 HARK-18 a captive who won is revealed after the capture, and dies unpaid to her own Tanks', () => {
    const edit = (state) => {
      state.leaders['wanna-yueh'].holder = 'harkonnen';
      state.memory.captives = { 'wanna-yueh': 'bene-gesserit' };
    };
    const game = battle(
      {
        harkonnen: {},
        guild: {},
        'bene-gesserit': { forces: {} },
        tleilaxu: { forces: {}, traitors: ['wanna-yueh', 'wykk'] },
      },
      { ...ADVANCED, edit },
    );
    seal(game.until('harkonnen', 'plan'), { harkonnen: { leader: 'wanna-yueh' }, guild: { leader: 'guild-rep' } });
    game.do('harkonnen', 'capture', { confirm: 'yes' }).do('harkonnen', 'captive', { action: 'keep' });
    reveal(game).pass('tleilaxu');
    expect(game.state.leaders['wanna-yueh']).toMatchObject({ dead: true, holder: 'bene-gesserit' });
    expect([winner(game), game.spice('harkonnen'), game.spice('tleilaxu')]).toEqual(['harkonnen', 10, 10]);
    expect(Object.values(game.state.memory.captives)).toEqual(['guild']);
    expect(game.log()).toContain('Wanna Yueh went to the Tanks, and nobody was paid.');
  });

  test.each(['cheap-hero', 'cheap-heroine'])(
    'IXCARD-26 CARD-31 the Cheap Hero card matches a winning %s, and no leader dies',
    (hero) => {
      const factions = { emperor: { hand: [hero] }, tleilaxu: { traitors: ['cheap-hero', 'wykk'] } };
      const game = reveal(won(factions, { modules: ['cheap-hero-traitor'] }, { leader: 'cheap-hero', dial: 2 })).pass(
        'tleilaxu',
      );
      expect([dead(game), game.forces('emperor', FIELD), game.forces('tleilaxu', FIELD)]).toEqual([[], 0, 4]);
    },
  );

  test('TLX-4 without that card in the game, nobody is asked about a Cheap Hero', () => {
    const game = won({ emperor: { hand: ['cheap-hero'] } }, { windows: 'timed' }, { leader: 'cheap-hero', dial: 2 });
    game.passWhile(() => game.state.phase === 'battle' && !game.offered('tleilaxu', 'face-dance'));
    expect(game.state.phase).not.toBe('battle');
  });
});

describe('the replacement', () => {
  test('TLX-8 each force goes back as its own kind', () => {
    const game = reveal(won({ emperor: { forces: { [FIELD]: { normal: 2, elite: 3 } } } }, ADVANCED, { dial: 0 })).pass(
      'tleilaxu',
    );
    expect(game.of('emperor').reserves).toEqual({ normal: 15, elite: 5 });
  });

  test('TLX-9 they may put in none, and never more than went back', () => {
    const game = reveal(won());
    expect(choices(game, 'tleilaxu', 'count')).toEqual(['0', '1', '2', '3', '4', '5']);
    expect(game.refusal('tleilaxu', 'replace-forces', { count: 5, forces: { normal: 6 } })).toMatch(/exactly 5/);
    game.do('tleilaxu', 'replace-forces', { count: 0 });
    expect(game.state.stacks).toEqual([]);
  });

  test('TLX-9 they choose the sectors, and neither take from the storm nor put into it', () => {
    const basin = { forces: { 'imperial-basin:10': 6 } };
    const tleilaxu = { forces: { carthag: 2, 'tueks-sietch': 2 } };
    const game = watched({ emperor: basin, guild: basin, tleilaxu }, { storm: 11 }).until('emperor', 'plan');
    reveal(seal(game, { emperor: { leader: 'burseg' }, guild: { leader: 'guild-rep' } }));
    const refused = (answer) => game.refusal('tleilaxu', 'replace-forces', { count: 2, ...answer });
    expect(refused({ forces: { 'carthag:11/normal': 2 } })).toMatch(/not on offer/);
    expect(refused({ sectors: { 'imperial-basin:11': 2 } })).toMatch(/not on offer/);
    game.do('tleilaxu', 'replace-forces', {
      count: 5,
      forces: { normal: 3, 'tueks-sietch:5/normal': 2 },
      sectors: { 'imperial-basin:9': 1, 'imperial-basin:10': 4 },
    });
    expect(['imperial-basin:9', 'imperial-basin:10'].map((place) => game.forces('tleilaxu', place))).toEqual([1, 4]);
  });

  const advisor = { forces: { [FIELD]: { normal: 1, advisors: true } } };

  test("TLX-10 TLX-43 their ally's advisors keep them out, the rest happens, and the advisors then flip", () => {
    const game = reveal(won({ 'bene-gesserit': { ...advisor, ally: 'tleilaxu' } }, ADVANCED, { dial: 0 }));
    expect([dead(game), game.forces('emperor', FIELD), game.forces('tleilaxu', FIELD)]).toEqual([['burseg'], 0, 0]);
    expect(game.offered('tleilaxu', 'replace-forces')).toBeUndefined();
    expect(game.stacks('bene-gesserit', FIELD)[0].advisors).toBe(false);
  });

  test("TLX-10 OPT-11 TLX-43 with the option they come in beside the ally's advisors, which never stand alone", () => {
    const more = { ...ADVANCED, options: { 'advisors-coexist-with-ally': true } };
    const game = reveal(won({ 'bene-gesserit': { ...advisor, ally: 'tleilaxu' } }, more, { dial: 0 })).pass('tleilaxu');
    expect([game.forces('tleilaxu', FIELD), game.stacks('bene-gesserit', FIELD)[0].advisors]).toEqual([6, true]);
  });

  test('TLX-11 it pays no Guild, sends no advisor, allows no Intrusion, and a third faction is fought in this phase', () => {
    const game = watched({ 'bene-gesserit': { forces: { [FIELD]: 2 } } }, ADVANCED);
    game.do('emperor', 'choose-battle', { battle: `${FIELD}/guild` }).until('emperor', 'plan');
    reveal(seal(game, { emperor: { leader: 'burseg' }, guild: { leader: 'guild-rep' } })).pass('tleilaxu');
    expect(game.asked).toEqual(['bene-gesserit:voice']);
    expect(game.view(null).battle).toMatchObject({
      aggressor: { faction: 'tleilaxu' },
      defender: { faction: 'bene-gesserit' },
    });
    expect([game.spice('guild'), game.forces('bene-gesserit', 'reserves')]).toEqual([10, 18]);
  });

  test('IX-41 TLX-9 after a battle in the Hidden Mobile Stronghold they put forces straight in', () => {
    const hms = 'mobile-stronghold:hidden-mobile-stronghold';
    const inside = { forces: { [hms]: 4 } };
    const game = won(
      { emperor: inside, guild: inside, ixians: { forces: {} } },
      { edit: (state) => (state.memory.strongholdAt = 'polar-sink:0') },
    );
    expect(reveal(game).pass('tleilaxu').forces('tleilaxu', hms)).toBe(3);
  });
});
