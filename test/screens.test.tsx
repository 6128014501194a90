import { readdirSync, readFileSync } from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { areaName, opportunities, plainText, WORLD_IDS, worldPlace } from '../src/rules/reference';
import { BattlePanel } from '../src/web/battle/BattlePanel';
import { BattleReportView } from '../src/web/battle/BattleReportView';
import { ActionForm } from '../src/web/decide/ActionForm';
import { Decision } from '../src/web/decide/Decision';
import { FactionList } from '../src/web/table/Factions';
import { FactionSheet } from '../src/web/table/FactionSheet';
import { Header } from '../src/web/table/Header';
import { MapPanel } from '../src/web/table/MapPanel';
import { MyHand, MySheet } from '../src/web/table/Mine';
import { TableSheet } from '../src/web/table/TableSheet';
import { WorldSheet } from '../src/web/table/WorldSheet';
import { NotNow } from '../src/web/why/Uses';
import { randomGames } from './support/random-games';

const room = { members: [] } as any;
const send = async () => {};

/** Words that English writes with a hyphen. */
const HYPHENATED =
  /\b(face-(down|up)|once-a-game|yes-or-no|set-up|stand-in|two-territory|co-occup\w+|off-planet|counter-clockwise)\b/gi;
const WORLDS = WORLD_IDS.filter((id) => id !== 'southern-hemisphere').map((id) => areaName(worldPlace(id)));

const FAULTS: Record<string, RegExp> = {
  'an id': /(?<![\w-])[a-z]+(-[a-z0-9]+)+|\b[a-z]+[:/][a-z0-9]|\b[a-z]+[A-Z][a-z]+|\w_\w/,
  'a value': /\b(undefined|null|NaN|Infinity)\b|\[object|(?<![\w’'] )\b(true|false)\b/,
  'JSON or a mention': /[{}]|\[\[|\]\]|":/,
  'the wrong preposition': new RegExp(`\\bin (${WORLDS.join('|')})\\b(?!['’])`),
};

const RULEBOOK = readdirSync('docs/rules')
  .map((page) => readFileSync(`docs/rules/${page}`, 'utf8'))
  .join('');
const RULES = new Set([...RULEBOOK.matchAll(/\*\*([A-Z]+-\w+)\*\*/g)].map(([, id]) => id));

function faultsIn(words: string): string[] {
  return Object.entries(FAULTS).flatMap(([name, pattern]) => {
    const plain = words.replace(HYPHENATED, 'word');
    const at = plain.search(pattern);
    return at < 0 ? [] : [`${name}: ${plain.slice(Math.max(0, at - 30), at + 40)}`];
  });
}

/** All that can be seen or heard of some markup, apart from the seed and players’ own words. */
function wordsOf(element): string[] {
  const html = renderToStaticMarkup(element).replace(/<(code|blockquote|q)\b.*?<\/\1>/gs, '');
  const labels = [...html.matchAll(/ (?:aria-label|title|alt|placeholder)="([^"]*)"/g)].map(([, label]) => label!);
  const text = html
    .replace(/<\/?(span|button)\b[^>]*>/g, ' ')
    .replace(/ +/g, ' ')
    .split(/<[^>]*>/);
  return [...labels, ...text].map((each) => each.replaceAll('&#x27;', "'").replaceAll('&quot;', '"'));
}

const SENTENCES = [
  'text',
  'figure',
  'title',
  'help',
  'label',
  'hint',
  'blocked',
  'warning',
  'elsewhere',
  'name',
  'when',
  'why',
];

/** Every sentence and rule in a line or a prompt, including the branches that a form has not opened. */
function* partsOf(value): Generator<[key: string, text: string]> {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, each] of Object.entries(value)) {
    if (typeof each === 'string') yield [key, each];
    else if (!['fallback', 'routes', 'offer', 'places'].includes(key)) yield* partsOf(each);
  }
}

function sheets(view) {
  const me = view.factions.find(({ id }) => id === view.seat);
  return (
    <>
      <Header view={view} menu={null} />
      <MapPanel view={view} log={[]} />
      <MySheet view={view} me={me} />
      <MyHand view={view} me={me} />
      <NotNow view={view} />
      <TableSheet view={view} />
      <FactionList view={view} room={room} />
      {view.factions.map((faction) => (
        <FactionSheet key={faction.id} view={view} room={room} faction={faction} />
      ))}
      {view.pieces.homeworlds.map(({ id }) => (
        <WorldSheet key={id} view={view} id={id} />
      ))}
    </>
  );
}

test.each([
  'Play tleilaxu-ghola',
  'in old-gap:9',
  'Lost undefined forces',
  'Paid [object Object]',
  'Dial {"dial":1}',
  '[[card:karama]]',
  'the stormDial',
  'Battle in Kaitain',
])('"%s" would be caught', (words) => expect(faultsIn(words)).not.toEqual([]));

test('no raw id, value or JSON reaches the screen, and every rule that is cited exists', () => {
  const faults = new Set<string>();
  const read = new Set<string>();
  const check = (words: string) => {
    if (!read.has(words)) for (const fault of faultsIn(words)) faults.add(fault);
    read.add(words);
  };
  const inspect = (value) => {
    for (const [key, text] of partsOf(value)) {
      if (key === 'rule' && !RULES.has(text)) faults.add(`no such rule: ${text}`);
      if (SENTENCES.includes(key)) check(plainText(text));
    }
  };
  const drawn = new Set<string>();
  const once = (key: string, draw: () => unknown) => {
    if (!drawn.has(key)) wordsOf(draw()).forEach(check);
    drawn.add(key);
  };

  for (const { game, seat, events } of randomGames(Number(process.env.WHY_GAMES ?? 2))) {
    inspect(events);
    for (const { cue, text } of events)
      if (cue?.type === 'battle') once(text, () => <BattleReportView report={cue.report} />);
    if (game.result) continue;
    const { turn, phase, battle } = game.state;
    const { kind } = game.prompt(seat)!;
    const moment = `${game.state.chance.seed}/${seat}/${kind}/${battle?.area}`;
    if (drawn.has(moment)) continue;
    const view = game.view(seat);
    inspect([view.prompt, view.actions, view.notes, opportunities(view)]);
    once(moment, () => (
      <>
        <Decision view={view} clock={null} send={send} hold={() => {}} />
        <BattlePanel view={view} />
      </>
    ));
    for (const action of view.actions)
      once(`${seat}/${action.kind}`, () => <ActionForm view={view} prompt={action} send={send} />);
    if (phase === 'shipment') once(`${game.state.chance.seed}/${turn}`, () => sheets(view));
  }
  expect([...faults]).toEqual([]);
  expect(read.size).toBeGreaterThan(2000);
}, 600_000);
