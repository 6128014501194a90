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
import { CLASSIC_FACTIONS } from '../../src/rules';
import { table } from './table';

const STRONGHOLDS = ['arrakeen', 'carthag', 'sietch-tabr', 'habbanya-sietch', 'tueks-sietch'];

function sketched(game, seat) {
  const sketch = new Sketch(new Mind(game.view(seat), stream(newChance('sketch'), 'bot'), HARD));
  const judge = new Judge(sketch, MODEL);
  enter(sketch, imagineWorld(sketch, MODEL, judge.worths));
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

  const threat = (spice) =>
    table({
      rules: 'advanced',
      phase: 'shipment',
      counted: true,
      factions: {
        atreides: { forces: { arrakeen: 6, carthag: 6, 'tueks-sietch': 1 } },
        emperor: { spice },
        harkonnen: { spice: 0 },
      },
    });

  test('a rival who can pay blocks a victory, and one who cannot does not', () => {
    const shareAfterReplies = (spice) => {
      const { sketch, judge } = sketched(threat(spice), 'atreides');
      const replies = new Replies(sketch, judge);
      replies.play(replies.imagineWhims());
      return judge.share(sketch.me);
    };
    expect(shareAfterReplies(0)).toBe(1);
    expect(shareAfterReplies(20)).toBeLessThan(0.6);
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

describe('changing allies', () => {
  const allied = (level) =>
    table(
      {
        phase: 'blow',
        turn: 8,
        spiceDeck: ['shai-hulud', 'red-chasm'],
        factions: {
          atreides: { ally: 'harkonnen', forces: { arrakeen: 9, carthag: 6 } },
          harkonnen: {},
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
