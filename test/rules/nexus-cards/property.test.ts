import { expect, test } from 'vitest';
import { decide } from '../../../src/bots';
import { newChance, pick, shuffled, stream } from '../../../src/engine';
import { Game } from '../../../src/rules/game';
import { FACTION_IDS } from '../../../src/rules/ids';
import { checkInvariants } from '../../../src/rules/invariants';
import { MODULE_IDS } from '../../../src/rules/modules/catalog';
import { scenario } from '../../../src/rules/scenario';

const GAMES = Number(process.env.NEXUS_GAMES ?? 3);

/** Real games draw few cards, so every faction without an ally is dealt a new one, often its own. */
function redealt(game, draw) {
  const saved = game.save();
  const { memory, order, factions } = saved.rest;
  const free = order.filter((faction) => !factions[faction].ally);
  const cunning = free.filter(() => draw(3) === 0);
  const deck = shuffled(
    draw,
    FACTION_IDS.filter((card) => !cunning.includes(card)),
  );
  const hands = free.map((faction) => [faction, cunning.includes(faction) ? faction : deck.pop()]);
  Object.assign(memory, { nexusHands: Object.fromEntries(hands), nexusDeck: [], nexusDiscards: [] });
  return Game.load(saved);
}

test.each(Array.from({ length: GAMES }, (_, at) => at))(
  'a game full of Nexus cards keeps its invariants (game %i)',
  (index) => {
    const draw = stream(newChance(`nexus-${index}`), 'test');
    let game = scenario({
      phase: 'setup',
      seed: `nexus-${index}`,
      rules: index % 3 ? 'advanced' : 'basic',
      windows: index % 2 ? 'timed' : 'quick',
      options: { 'game-length': 3 },
      modules: MODULE_IDS.filter((id) => id === 'nexus-cards' || draw(2) === 0),
      factions: Object.fromEntries(
        shuffled(draw, FACTION_IDS)
          .slice(0, 6)
          .map((id) => [id, {}]),
      ),
    });
    let [dealtIn, played] = ['setup', 0];
    while (!game.result) {
      if (game.atRest && game.state.phase !== dealtIn) [game, dealtIn] = [redealt(game, draw), game.state.phase];
      const seat = pick(draw, game.waiting);
      const events = game.submit({
        seat,
        ...decide(draw(2) ? 'random' : 'medium', game.glance(seat), String(draw(1e9))),
      });
      played += events.filter(({ text }) => / played .*Nexus card/.test(text)).length;
      checkInvariants(game);
    }
    expect(played).toBeGreaterThan(0);
  },
  60_000,
);
