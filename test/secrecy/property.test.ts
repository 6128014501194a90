import { expect, test } from 'vitest';
import { decide } from '../../src/bots';
import { checkAnswer, type Draw, newChance, pick, stream } from '../../src/engine';
import {
  dealSeats,
  FACTION_IDS,
  type FactionId,
  Game,
  type GameInput,
  type LogLine,
  logFor,
  MODULE_IDS,
  OPTION_IDS,
  OPTIONS,
  say,
} from '../../src/rules';
import { disguise } from './disguise';

const GAMES = Number(process.env.SECRECY_GAMES ?? 6);
const FIRST = Number(process.env.SECRECY_FIRST ?? 0);
const STEPS_SIDE_BY_SIDE = 12;
const tally = { compared: 0, phases: new Set<string>() };

/** Rules under which a secret comes out for all to see. */
const PUBLIC_REVEALS =
  /^(STORM-[246]|BLOW-\d|CHARITY-1|BATTLE-(6|12|25)|IXCARD-(16|21|22|23)|KARAMA-15|SKILL-43|NEXUS-6[78]|IX-11|ECAZ-(3|12|21|26|27|52|55)|MORI-(6|9|12|13|17)|DISC-(3|18)|RCARD-(33|44)|RICH-(15|16|31|34|35|36|39|44))$/;
/** Rules under which one comes out to some, and who those are. */
const PRIVATE_REVEALS: Record<string, (seat: FactionId, line: LogLine, game: Game) => boolean> = {
  'SETUP-8': isAbout,
  'SETUP-11': isAbout,
  'BID-8': isAbout,
  'HARK-4': isAbout,
  'IX-2': (seat) => seat === 'ixians',
  'IX-4': isAbout,
  'IX-8': (seat) => seat === 'ixians',
  'IX-11': isAbout,
  'ATR-2': isAbout,
  'ATR-4': (seat) => seat === 'atreides',
  'ATR-18': (seat) => seat === 'atreides',
  'FRE-12': (seat) => seat === 'fremen',
  'HARK-9': (seat, _line, { state }) =>
    seat === 'harkonnen' || [state.battle?.aggressor, state.battle?.defender].some((side) => side?.faction === seat),
  'HARK-16': (seat, _line, game) => seat === 'harkonnen' || game.state.phase === 'bidding',
  'HARK-10': (seat) => seat === 'tleilaxu',
  'TLX-1': isAbout,
  'TLX-12': isAbout,
  'TLX-13': isAbout,
  'MORI-16': (seat, line) => isAbout(seat, line) || line.text.startsWith('The Robbery'),
  'MORI-17': (_seat, line) => line.text.startsWith('That card'),
  'MORI-30': isAbout,
  'DISC-16': isAbout,
  'DISC-17': isAbout,
  'DISC-21': isAbout,
  'CHOAM-5': (seat) => seat === 'choam',
  'CHOAM-40': (seat, line) => line.text.includes(say.faction(seat)),
  'CHOAM-48': (seat, line) => line.text.includes(say.faction(seat)) || seat === 'choam',
  'RICH-49': (seat, _line, { table }) => table.withAlly('richese').includes(seat),
  'RCARD-6': (_seat, line) => line.text.startsWith('The card was'),
  'ECAZ-2': (seat) => seat === 'ecaz',
  'ECAZ-14': (seat) => seat === 'ecaz',
  'ECAZ-19': (seat, _line, { table }) => table.withAlly('ecaz').includes(seat),
  'ECAZ-20': (seat, _line, { table }) => table.withAlly('ecaz').includes(seat),
  'ECAZ-25': (seat, _line, { state }) =>
    state.memory.traitorsSeen!.some(({ by, holder }) => by === seat || holder === seat),
  'HOME-46': (seat, line) => line.text.includes(say.faction(seat)),
  'HOME-56': (seat, line, { state }) =>
    line.text.includes(say.faction(seat)) ||
    seat === 'emperor' ||
    [seat, state.factions[seat]!.ally].includes('richese'),
  'HOME-66': (seat, line, { state }) =>
    line.text.includes(say.faction(seat)) || [seat, state.factions[seat]!.ally].includes('guild'),
  'HOME-70': isAbout,
  'HOME-80': (seat, line, { state }) =>
    line.text.includes(say.faction(seat)) || [seat, state.factions[seat]!.ally].includes('richese'),
  'HOME-81': (seat) => seat === 'ecaz',
  'HOME-96': (seat) => seat === 'choam',
  ...Object.fromEntries([4, 49, 50, 51, 56, 59, 62].map((rule) => [`NEXUS-${rule}`, isAbout])),
  'NEXUS-66': (seat, line) => line.text.includes(say.faction(seat)),
  'NEXUS-79': (seat, line) => line.text.includes(say.faction(seat)),
  'DEAL-2': (seat, line) => line.text.includes(say.faction(seat)),
  'DEAL-8': (seat, _line, { state }) => state.deals.some((deal) => deal.parties.includes(seat)),
  'ALLY-11': (seat, _line, { state }) => state.factions[seat]!.ally !== null,
};

function isAbout(seat: FactionId, line: LogLine) {
  return line.text.startsWith(say.faction(seat));
}

function isReveal(line: LogLine | undefined, observer: FactionId | null, game: Game) {
  if (!line?.rule) return false;
  // CHOAM's offer stays secret, but what it then pays is public, like any payment (SECRET-6).
  if (line.rule === 'CHOAM-50' && !line.private) return line.text.endsWith('of that support.');
  return line.private
    ? Boolean(observer && PRIVATE_REVEALS[line.rule]?.(observer, line, game))
    : PUBLIC_REVEALS.test(line.rule);
}

function randomGame(index: number, draw: Draw) {
  // Any four games in a row seat every faction, and have each module under both sets of rules.
  const picks = Array(index % 3 === 2 ? 3 + draw(3) : 6).fill({});
  picks.splice(
    0,
    3,
    ...FACTION_IDS.filter((_, at) => (at + (index >> 2)) % 4 === index % 4).map((faction) => ({ faction })),
  );
  const modules = MODULE_IDS.filter((_, at) => (at + (index >> 1)) % 2 === 0 || draw(2) === 0);
  const chosen = OPTION_IDS.filter((id) => draw(6) === 0 && id !== 'two-factions-each');
  const options = Object.fromEntries(chosen.map((id) => [id, OPTIONS[id].range?.usual ?? true]));
  const game = Game.start(
    {
      rules: index % 2 ? 'basic' : 'advanced',
      seats: dealSeats(draw, picks, FACTION_IDS),
      options,
      modules,
      windows: 'timed',
    },
    `secrecy-${index}`,
  );
  return index % 2 ? withCacheInDeck(game) : game;
}

/** One card a turn would leave most of the Richese cards unplayed, so they go on top of the deck. */
function withCacheInDeck(game: Game) {
  const saved = game.save();
  saved.rest.treachery.cards.unshift(...saved.rest.cache.cards.splice(0));
  return Game.load(saved);
}

/** Standing orders make a seat act in public on its secrets, which is its own choice and no leak. */
function nextInput(game: Game, draw: Draw): GameInput {
  for (;;) {
    const seat = pick(draw, game.waiting);
    const input = { seat, ...decide(draw(2) ? 'random' : 'medium', game.glance(seat), String(draw(1e9))) };
    if (!/^(bid|routine|amal|trade|inflation)-orders/.test(input.prompt)) return input;
  }
}

/** The same input for the other game, if it is legal there too. */
function sameInput(first: Game, game: Game, { seat, prompt, answer: given }: GameInput) {
  // Moritani names a Terror token on the map by its face, which the other game has changed.
  const at = first.state.memory.terror?.findIndex((each) => each.token === given.token) ?? -1;
  const answer = at < 0 ? given : { ...given, token: game.state.memory.terror![at]!.token };
  const kind = prompt.replace(/-\d+$/, '');
  const match = [game.prompt(seat), ...game.actions(seat)].find((each) => each?.kind === kind);
  return match && checkAnswer(match.fields, answer).ok ? { seat, prompt: match.id, answer } : undefined;
}

/** A faction is told how much of its pledge stands behind its ally's bid, since it cannot take that back. */
function pledgeInUse({ state }: Game, observer: FactionId | null) {
  const bid = state.auction?.lot?.bid;
  return bid && state.factions[bid.by]!.ally === observer && observer ? bid.pledged : 0;
}

/** Plays both games on with the same inputs until a rule reveals a secret. Gives the number of comparisons made. */
function sideBySide(one: Game, other: Game, observer: FactionId | null, draw: Draw, label: string) {
  for (let step = 0; step < STEPS_SIDE_BY_SIDE; step++) {
    const [seen, otherSeen] = [one, other].map((game) => JSON.stringify([game.view(observer), game.clock]));
    if (seen !== otherSeen) expect(JSON.parse(otherSeen!), `${label}, step ${step}`).toEqual(JSON.parse(seen!));
    expect(otherSeen === seen).toBe(true);

    const input = nextInput(one, draw);
    const twin = sameInput(one, other, input);
    if (!twin) return step + 1;
    const [lines, otherLines] = [logFor(one.submit(input), observer), logFor(other.submit(twin), observer)];
    if (one.result || other.result) return step + 1;
    if (observer && ['search-discards', 'take-discard'].includes(one.prompt(observer)?.kind ?? '')) return step + 1;
    // A traitor call is shown by the window that follows it, before any line tells of it (BATTLE-25).
    if (one.glance(observer).window?.title.endsWith('as a traitor')) return step + 1;
    if (pledgeInUse(one, observer) !== pledgeInUse(other, observer)) return step + 1;
    const at = [...lines, undefined].findIndex(
      (line, index) => JSON.stringify(line) !== JSON.stringify(otherLines[index]),
    );
    if (at < 0) continue;
    const failedDeal = input.prompt.startsWith('answer-deal');
    if (failedDeal || isReveal(lines[at], observer, one) || isReveal(otherLines[at], observer, other)) return step + 1;
    expect(otherLines, `${label}, step ${step}`).toEqual(lines);
  }
  return STEPS_SIDE_BY_SIDE;
}

test.each(Array.from({ length: GAMES }, (_, at) => FIRST + at))(
  "SECRET-3 SECRET-4 SECRET-9: a seat's views, events and prompts do not change when only others' secrets do (game %i)",
  (index) => {
    let compared = 0;
    const phases = new Set<string>();
    const draw = stream(newChance(`secrecy-${index}`), 'test');
    const game = randomGame(index, draw);
    for (let inputs = 0; !game.result; inputs++) {
      // Rare moments are not left to chance.
      const rare = !phases.has(game.state.phase) || game.state.memory.revivalDealings?.requests.length;
      if (game.atRest && (rare || draw(game.state.battle ? 3 : 14) === 0)) {
        const observer = pick(draw, [null, ...game.state.order]);
        const other = disguise(game, observer, draw);
        expect(JSON.stringify(other.state)).not.toBe(JSON.stringify(game.state));
        compared += sideBySide(Game.load(game.save()), other, observer, draw, `input ${inputs}, seen by ${observer}`);
        phases.add(game.state.phase);
      }
      game.submit(nextInput(game, draw));
    }
    tally.compared += compared;
    for (const phase of phases) tally.phases.add(phase);
  },
);

test('those games compared many steps, in every phase that has a secret', () => {
  expect(tally.compared).toBeGreaterThan(GAMES * 100);
  expect([...tally.phases]).toEqual(
    expect.arrayContaining(['storm', 'blow', 'charity', 'bidding', 'revival', 'shipment', 'battle']),
  );
});
