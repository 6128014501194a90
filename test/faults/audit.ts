import assert from 'node:assert/strict';
import { Game } from '../../src/rules';
import { positionAfter } from '../../src/server/steps';
import { allCodes } from '../../src/server/storage/bundles';
import { openDatabase } from '../../src/server/storage/open';
import { Store } from '../../src/server/storage/store';

const plain = (value) => JSON.parse(JSON.stringify(value));
const inputOf = ({ input: { seat, prompt, answer } }) => ({ seat, prompt, answer });

async function auditGame(store, { code, players, bots }) {
  const { record, game, chat } = await store.load(code);
  const steps = await store.history.stepsFrom(code, 1);
  const same = (found, wanted, what) => assert.deepEqual(plain(found), plain(wanted), `Room ${code}: ${what}`);
  assert.ok(game.rest.result, `Room ${code} is not over.`);
  same(record.members.length, players.length + bots, 'the seats are not those that were filled.');
  same(
    steps.filter(({ cause }) => cause === 'rewind'),
    [],
    'the game went back.',
  );

  for (const { name, inputs, messages } of players) {
    const [{ faction }] = record.members.find((member) => member.name === name).seats;
    const stored = steps.filter(({ cause, input }) => cause === 'player' && input.seat === faction);
    same(stored.map(inputOf), inputs, `${name}'s stored inputs are not the acknowledged ones.`);
    const said = chat.filter((message) => message.name === name).map(({ text }) => text);
    same(said, messages, `${name}'s stored messages are not the acknowledged ones.`);
  }

  // A bot's or a clock's input that was lost or doubled would be refused here, or lead elsewhere.
  const replay = Game.load(positionAfter(null, steps.slice(0, 1)).saved, { checkpoints: false });
  for (const step of steps) if (step.input) replay.submit(inputOf(step));
  same(replay.state, game.rest, 'the inputs do not lead to the stored game.');
  same(positionAfter(null, steps).state, game.rest, 'the steps do not add up to the stored game.');
  return steps.length;
}

/** Checks that the database holds just what the crowd was told. Gives the number of steps. */
export async function audit(place, { games }) {
  const database = await openDatabase(place, { asItIs: true });
  try {
    assert.deepEqual(await allCodes(database.db), games.map(({ code }) => code).sort());
    let steps = 0;
    for (const game of games) steps += await auditGame(new Store(database), game);
    return steps;
  } finally {
    await database.close();
  }
}
