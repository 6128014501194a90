import { describe, expect, test } from 'vitest';
import { Judge } from '../../src/bots/brutal/judge';
import { MODEL } from '../../src/bots/brutal/model';
import { Replies } from '../../src/bots/brutal/replies';
import { Sketch } from '../../src/bots/brutal/sketch';
import { enter, imagineWorld } from '../../src/bots/brutal/worlds';
import { HARD } from '../../src/bots/hard';
import { endgame } from '../../src/bots/heuristics/endgame';
import { Mind } from '../../src/bots/heuristics/mind';
import { PLAIN_STYLE } from '../../src/bots/heuristics/style';
import { strategic } from '../../src/bots/strategy';
import { newChance, pick, shuffled, stream } from '../../src/engine';
import { CLASSIC_FACTIONS, TECH_TOKEN_IDS } from '../../src/rules';
import { table } from './table';

const STRONGHOLDS = ['arrakeen', 'carthag', 'sietch-tabr', 'habbanya-sietch', 'tueks-sietch'];

function sketched(game, seat) {
  const sketch = new Sketch(new Mind(game.view(seat), stream(newChance('sketch'), 'bot'), HARD));
  const judge = new Judge(sketch, MODEL);
  enter(sketch, imagineWorld(sketch, judge));
  return { sketch, judge };
}

describe('the sketch', () => {
  test('with no battle left in the last turn, it names the winners that the rules do', () => {
    const draw = stream(newChance('endings'), 'test');
    const rules = new Set();
    for (let round = 0; round < 40; round++) {
      const ids = shuffled(draw, CLASSIC_FACTIONS).slice(0, 5);
      const factions = Object.fromEntries(ids.map((id) => [id, { forces: {} }]));
      factions[ids[0]].ally = ids[1];
      for (const area of STRONGHOLDS) if (draw(4) > 0) factions[pick(draw, [...ids, ids[0], ids[2]])].forces[area] = 2;
      const game = table({ phase: 'shipment', turn: 10, factions });
      const { sketch, judge } = sketched(game, ids[0]);
      const shares = sketch.players.map((player) => [player.id, judge.share(player)]);
      const { winners, rule } = game.botsWhile([], () => true).game.result;
      rules.add(rule);
      for (const [id, share] of shares) expect(share, rule).toBeCloseTo(winners.includes(id) ? 1 / winners.length : 0);
    }
    expect([...rules]).toEqual(expect.arrayContaining(['WIN-2', 'WIN-4', 'WIN-10', 'WIN-11', 'WIN-12']));
  });

  const threat = (spice, emperor = {}) =>
    table({
      rules: 'advanced',
      phase: 'shipment',
      counted: true,
      factions: {
        atreides: { forces: { arrakeen: 6, carthag: 6, 'tueks-sietch': 1 } },
        emperor: { spice, ...emperor },
        harkonnen: { spice: 0 },
      },
    });

  const shareAfterReplies = (game) => {
    const { sketch, judge } = sketched(game, 'atreides');
    const replies = new Replies(sketch, judge);
    replies.play(replies.imagineWhims());
    return judge.share(sketch.me);
  };

  test('a rival who can pay blocks a victory, and one who cannot does not', () => {
    expect(shareAfterReplies(threat(0))).toBe(1);
    expect(shareAfterReplies(threat(20))).toBeLessThan(0.6);
  });

  test('a rival with no spice blocks if its ally is rich', () => {
    const emperor = { tanks: { normal: 15, elite: 5 }, ally: 'harkonnen' };
    expect(shareAfterReplies(threat(0, emperor))).toBe(1);
    expect(shareAfterReplies(threat(30, emperor))).toBeLessThan(0.8);
  });

  test('a set of Tech Tokens is a stronghold that can be won or lost in any battle', () => {
    const chanceToWin = (owners, field) => {
      const techTokens = TECH_TOKEN_IDS.map((id, at) => ({ id, owner: owners[at], spice: 0 }));
      const factions = {
        emperor: { forces: { arrakeen: 1, carthag: 1, 'rim-wall-west': 10 } },
        guild: { forces: { [field]: 3 } },
        fremen: {},
      };
      const game = table({ phase: 'shipment', modules: ['tech-tokens'], memory: { techTokens }, factions });
      const { sketch, judge } = sketched(game, 'emperor');
      judge.share(sketch.me);
      return sketch.me.side.now;
    };
    expect(chanceToWin(['emperor', 'emperor', 'emperor'], 'tueks-sietch')).toBe(1);
    expect(chanceToWin(['emperor', 'emperor', 'guild'], 'tueks-sietch')).toBe(0);
    expect(chanceToWin(['emperor', 'emperor', 'fremen'], 'rim-wall-west')).toBe(0);
    for (const third of ['emperor', 'guild']) {
      expect(chanceToWin(['emperor', 'emperor', third], 'rim-wall-west')).toBeGreaterThan(0.5);
      expect(chanceToWin(['emperor', 'emperor', third], 'rim-wall-west')).toBeLessThan(1);
    }
  });

  test('what has been tried is taken back', () => {
    const { sketch, judge } = sketched(threat(20), 'atreides');
    const replies = new Replies(sketch, judge);
    const position = () =>
      sketch.players.map((each) => [each.spice, each.reserves.count, sketch.sites.map((at) => at.postOf(each).count)]);
    const before = position();
    sketch.trying(() => {
      replies.play(replies.imagineWhims());
      expect(position()).not.toEqual(before);
    });
    expect(position()).toEqual(before);
  });
});

describe('the brutal bot', () => {
  test('it wins with a shipment and a move when nobody can afford to block', () => {
    const factions = {
      atreides: { spice: 2, forces: { arrakeen: 4 } },
      emperor: { spice: 0 },
      guild: { spice: 0 },
    };
    const game = table({ phase: 'shipment', counted: true, spice: { 'old-gap:10': 12 }, factions }, 'brutal');
    game.botsWhile(['atreides'], () => game.state.turn === 2);
    expect(game.game.result).toMatchObject({ winners: ['atreides'], rule: 'WIN-2' });
  });

  test('it does not ship out of its stronghold to avoid a single force', () => {
    const factions = {
      atreides: { spice: 3, forces: { arrakeen: 9, 'tueks-sietch': 1 } },
      guild: { spice: 8, forces: { 'tueks-sietch': 5 } },
      harkonnen: { spice: 3, forces: { carthag: 10 } },
    };
    const game = table({ rules: 'advanced', phase: 'shipment', counted: true, factions }, 'brutal');
    game.finishPhase('guild');
    expect(game.state.stacks).toContainEqual(expect.objectContaining({ faction: 'guild', place: 'tueks-sietch:5' }));
  });

  test("in the last turn it leaves a sietch, to win by its Fremen ally's victory", () => {
    const factions = {
      guild: { spice: 0, forces: { 'tueks-sietch': 15 } },
      emperor: { spice: 0, forces: { arrakeen: 10, carthag: 10 } },
      fremen: { ally: 'atreides', forces: { 'sietch-tabr': 10 } },
      atreides: { spice: 0, forces: { 'habbanya-sietch': 3 } },
    };
    const game = table({ phase: 'shipment', turn: 10, counted: true, factions }, 'brutal');
    game.botsWhile(['atreides'], () => true);
    expect(game.game.result.rule).toBe('WIN-10');
  });
});

describe.each(['hard', 'brutal'])('at a Nexus the %s bot', (level) => {
  const nexus = (factions) =>
    table({ phase: 'blow', turn: 4, spiceDeck: ['shai-hulud', 'red-chasm'], factions }, level);
  const courted = () =>
    nexus({ atreides: {}, emperor: {}, guild: {}, harkonnen: {} })
      .do('emperor', 'nexus', { action: 'offer', faction: 'atreides' })
      .bot('atreides')
      .bot('atreides');

  test('asks the Guild before it accepts a lesser suitor', () => {
    const game = courted().do('guild', 'nexus', { action: 'accept', faction: 'atreides' });
    expect(game.of('atreides').ally).toBe('guild');
  });

  test('takes the suitor once the Guild has chosen another', () => {
    const game = courted()
      .do('guild', 'nexus', { action: 'offer', faction: 'harkonnen' })
      .do('harkonnen', 'nexus', { action: 'accept', faction: 'guild' });
    expect(game.finishPhase('atreides').of('atreides').ally).toBe('emperor');
  });

  const lastNexus = (turn, forces = { arrakeen: 5 }) =>
    table(
      {
        phase: 'blow',
        turn,
        spiceDeck: ['shai-hulud', 'red-chasm'],
        factions: { guild: { ally: 'atreides' }, atreides: { forces }, emperor: {}, harkonnen: {} },
      },
      level,
    );

  test('as the Guild, leaves its ally in the last turn and takes no other', () => {
    const game = lastNexus(10).finishPhase('guild', 'atreides', 'emperor', 'harkonnen');
    expect(game.of('guild').ally).toBeNull();
    expect(lastNexus(8).finishPhase('guild').of('guild').ally).toBe('atreides');
  });

  test('as the Guild, keeps an ally who could win without it', () => {
    const game = lastNexus(10, { arrakeen: 5, carthag: 5, 'sietch-tabr': 5 });
    expect(game.finishPhase('guild').of('guild').ally).toBe('atreides');
  });

  test('pairs off with five others like it', () => {
    const game = nexus(Object.fromEntries(CLASSIC_FACTIONS.map((id) => [id, {}]))).finishPhase(...CLASSIC_FACTIONS);
    expect(CLASSIC_FACTIONS.filter((id) => !game.of(id).ally)).toEqual([]);
  });
});

test('the hard bot prefers the partner with whom it holds enough to win, to one with better cards', () => {
  const factions = {
    atreides: { forces: { arrakeen: 6, carthag: 6 } },
    harkonnen: { forces: { 'sietch-tabr': 5, 'habbanya-sietch': 5 } },
    'bene-gesserit': { forces: { 'tueks-sietch': 6 }, hand: ['chaumas', 'shield', 'karama', 'lasgun'] },
  };
  const game = table({ phase: 'blow', turn: 4, spiceDeck: ['shai-hulud', 'red-chasm'], factions }, 'hard');
  expect(game.wish('atreides').answer).toEqual({ action: 'offer', faction: 'harkonnen' });
});

test.each([
  ['brutal', 6, 7, null],
  ['brutal', 6, 6, 'atreides'],
  ['brutal', 3, 9, 'atreides'],
  ['hard', 6, 9, 'atreides'],
])('the %s Guild, at a table of %i in turn %i, ends the Nexus allied to %s', (level, seats, turn, ally) => {
  const others = ['emperor', 'harkonnen', 'fremen', 'bene-gesserit'].slice(0, seats - 2).map((id) => [id, {}]);
  const factions = {
    guild: { ally: 'atreides' },
    atreides: { forces: { arrakeen: 5 } },
    ...Object.fromEntries(others),
  };
  const game = table({ phase: 'blow', turn, spiceDeck: ['shai-hulud', 'red-chasm'], factions }, level);
  expect(game.finishPhase('guild').of('guild').ally).toBe(ally);
});

describe('changing allies', () => {
  const allied = (level) =>
    table(
      {
        phase: 'blow',
        turn: 8,
        spiceDeck: ['shai-hulud', 'red-chasm'],
        factions: {
          atreides: { ally: 'harkonnen', forces: { arrakeen: 9, carthag: 6 } },
          harkonnen: { tanks: 15 },
          guild: { ally: 'emperor', forces: { 'tueks-sietch': 5 } },
          emperor: { tanks: 15 },
        },
      },
      level,
    );

  test('the brutal bot courts a better partner, and keeps its ally if it gets no offer back', () => {
    const game = allied('brutal').finishPhase('atreides');
    expect(game.log()).toContain('Atreides offered an alliance to Guild.');
    expect(game.of('atreides').ally).toBe('harkonnen');
  });

  test.each(['hard', 'brutal'])('%s bots change partners once two have exchanged offers', (level) => {
    const game = allied(level).do('atreides', 'nexus', { action: 'offer', faction: 'guild' });
    game.finishPhase('harkonnen', 'emperor', 'atreides', 'guild');
    expect([game.of('guild').ally, game.of('emperor').ally]).toEqual(['atreides', 'harkonnen']);
  });
});

test('as the end nears, the hard bot tries harder to win against the Guild, and as the Guild to stop a win', () => {
  const moodOf = (seat, turn, style = strategic(HARD)) => {
    const game = table({ phase: 'shipment', turn, factions: { atreides: {}, guild: {} } });
    return endgame(new Mind(game.view(seat), () => 0, style));
  };
  expect(moodOf('atreides', 9).eagerness).toBeGreaterThan(2 * moodOf('atreides', 3).eagerness);
  expect(moodOf('guild', 9).dread).toBeGreaterThan(2 * moodOf('guild', 3).dread);
  expect(moodOf('guild', 3).dread).toBeGreaterThan(moodOf('atreides', 3).dread);
  expect(moodOf('guild', 9, PLAIN_STYLE)).toEqual({ ground: 1, dread: 1, eagerness: 1 });
});
