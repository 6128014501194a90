import { expect, test } from 'vitest';
import { BOT_LEVELS, decide } from '../../src/bots';
import { dealSetup } from '../../src/cli/simulate/deal';
import { newChance, pick, stream } from '../../src/engine';
import { Game } from '../../src/rules';
import { disguise } from '../secrecy/disguise';

const TABLE = { rules: 'advanced', players: 6, options: { 'game-length': 4 }, windows: 'timed' };
const WEIGHTY = ['bid', 'ship', 'move', 'plan'];
/** Of each kind of prompt, in one game. */
const SAMPLES = 2;

test.each([
  ['classic', 'none'],
  ['random', 'all'],
])('no level answers differently when only secrets hidden from it differ (%s factions)', (factions, modules) => {
  const game = Game.start(dealSetup({ ...TABLE, factions, modules }, 'fair'), 'fair');
  const draw = stream(newChance('fair'), 'test');
  const compared = {};
  for (let inputs = 0; !game.result; inputs++) {
    const seat = pick(draw, game.waiting);
    const { kind } = game.prompt(seat);
    if (game.atRest && game.state.turn !== 1 && (compared[kind] ?? 0) < SAMPLES) {
      const other = disguise(game, seat, draw);
      expect(other.state).not.toEqual(game.state);
      for (const level of BOT_LEVELS) {
        // A glance is what a bot gets in simulation, and it still has a live game behind it.
        const [one, two] = [game, other].map((each) => decide(level, each.glance(seat), `${inputs}`));
        expect(two, `${level} at input ${inputs}`).toEqual(one);
      }
      compared[kind] = (compared[kind] ?? 0) + 1;
    }
    game.submit({ seat, ...decide('medium', game.glance(seat), `${inputs}`) });
  }
  expect(Object.keys(compared)).toEqual(expect.arrayContaining(WEIGHTY));
});
