// Most of a game's result is the luck of its battles. Taking that out lets far fewer games teach as much.
import { Judge } from '../../src/bots/brutal/judge';
import { MODEL } from '../../src/bots/brutal/model';
import { enter, imagineWorld } from '../../src/bots/brutal/worlds';
import type { FactionId, View } from '../../src/rules';
import { sketchOf } from './examples';
import type { Lesson } from './self-play';

/** Not all of it, because the model that measures it is not exact. */
export const LUCK_REMOVED = 0.75;

type Shares = Map<FactionId, number>;

export interface Fortunes {
  opening: Shares;
  /** For each turn, how much better its battles and the next storm went than the model expected. */
  luck: Shares[];
  final: Shares;
}

export function sharesAt(view: View, isOver: boolean): Shares {
  const sketch = sketchOf(view);
  const judge = new Judge(sketch, MODEL, isOver);
  enter(sketch, imagineWorld(sketch, judge));
  return new Map(sketch.players.map((player) => [player.id, judge.share(player)]));
}

export function fortunesOf({ turns, winners }: Lesson): Fortunes {
  const final = new Map(winners.map((id) => [id, 1 / winners.length]));
  const dawns = [...turns.map(({ dawn }) => sharesAt(dawn, true)), final];
  const luck = turns.map(({ dusk }, at): Shares => {
    const expected = dusk ? [...sharesAt(dusk, false)] : [];
    return new Map(expected.map(([id, share]) => [id, (dawns[at + 1].get(id) ?? 0) - share]));
  });
  return { opening: dawns[0], luck, final };
}
