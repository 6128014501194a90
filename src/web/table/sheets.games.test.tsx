import { prerender } from 'react-dom/static';
import { expect, test } from 'vitest';
import { decide } from '../../bots';
import { newChance, stream } from '../../engine';
import { dealSeats, Game, MODULE_IDS } from '../../rules';
import { BattlePanel } from '../battle/BattlePanel';
import { Decision } from '../decide/Decision';
import { Sentence } from '../text';
import { FactionList } from './Factions';
import { FactionSheet } from './FactionSheet';
import { MapPanel } from './MapPanel';
import { MyHand, MySheet } from './Mine';
import { TableSheet } from './TableSheet';

const room = { members: [] } as any;

function everything(view, log) {
  const me = view.factions.find(({ id }) => id === view.seat);
  return (
    <>
      <Decision view={view} clock={null} send={async () => {}} hold={() => {}} />
      <BattlePanel view={view} />
      <MapPanel view={view} log={log} />
      <MySheet view={view} me={me} />
      <MyHand view={view} me={me} />
      <TableSheet view={view} />
      <FactionList view={view} room={room} />
      {view.factions.map((faction) => (
        <FactionSheet key={faction.id} view={view} room={room} faction={faction} />
      ))}
      {log.map(({ text }, at) => (
        <Sentence key={at} text={text} />
      ))}
    </>
  );
}

test.each(['basic', 'advanced'] as const)(
  'the table draws each kind of decision in an expanded %s game',
  async (rules) => {
    const seed = rules;
    const picks = [{ faction: 'ixians' as const }, { faction: 'tleilaxu' as const }, {}, {}];
    const seats = dealSeats(stream(newChance(seed), 'seats'), picks);
    const game = Game.start(
      { rules, seats, modules: MODULE_IDS, windows: 'timed', options: { 'game-length': 5 } },
      seed,
      { checkpointEvery: 50 },
    );
    const drawn = new Set<string>();
    const log = [...game.opening];
    for (let inputs = 0; !game.result; inputs++) {
      const seat = game.waiting[0]!;
      const view = game.view(seat);
      const { kind } = view.prompt!;
      if (!drawn.has(kind)) {
        // This renderer waits for the forms that load on demand.
        const html = await new Response((await prerender(everything(view, log.splice(0)))).prelude).text();
        expect(html).toContain(`data-prompt="${kind}"`);
        expect(html).not.toMatch(/\[\[|undefined|NaN/);
        drawn.add(kind);
      }
      log.push(...game.submit({ seat, ...decide('random', view, `${seed}/${inputs}`) }));
    }
    expect([...drawn]).toEqual(expect.arrayContaining(['place-stronghold', 'move-stronghold', 'swap-face-dancer']));
  },
);
