import { isSame } from '../../engine';
import { type CardId, foresights, type LogLine, parseText, say, type View } from '../../rules';

function cardsNamed(lines: readonly LogLine[]): CardId[] {
  const parts = lines.flatMap(({ text }) => parseText(text));
  return [
    ...new Set(parts.flatMap((part) => (typeof part !== 'string' && part.kind === 'card' ? [part.id as CardId] : []))),
  ];
}

type News = { [Key in keyof View]?: (part: View[Key]) => unknown };

const none = (): null => null;

/** Each part less what a seat's own choice plainly moves. Any other change counts as news, a new module's included. */
const NEWS: News = {
  ...{ stacks: none, spice: none, conflicts: none, leaders: none, cancelled: none, orders: none },
  ...{ waiting: none, window: none, prompt: none, actions: none, awaited: none, shipping: none, nexus: none },
  // These only sum up what is judged elsewhere.
  ...{ tracker: none, race: none, settling: none },
  factions: (factions) =>
    factions.map(({ secrets, ...faction }) => ({
      ...faction,
      reserves: null,
      tanks: null,
      spice: null,
      strongholds: null,
      secrets: secrets && { ...secrets, stormDial: null },
    })),
  auction: (auction) => auction && { ...auction, bid: null, passed: null, goes: null, sealed: null },
  battle: (battle) =>
    battle &&
    [battle.aggressor, battle.defender].map((side) => ({
      revealed: battle.revealed,
      ...side,
      ...(side.watchedBy === null && { sealed: null, plan: null }),
    })),
};

function hasNews<Key extends keyof View>(key: Key, before: View[Key], after: View[Key]): boolean {
  if (before === after) return false;
  const newsIn: News[Key] = NEWS[key];
  return newsIn ? !isSame(newsIn(before), newsIn(after)) : !isSame(before, after);
}

/** Another seat's standing order answered within the same step. */
function anotherBid({ auction: before }: View, { auction: after, seat }: View): boolean {
  if (!before || !after) return false;
  const raised = after.bid !== null && after.bid.by !== seat && !isSame(before.bid, after.bid);
  const passedBefore = isSame(before.bid, after.bid) ? before.passed : [];
  return raised || after.passed.some((faction) => faction !== seat && !passedBefore.includes(faction));
}

/** Whether a seat's action brought nothing to light. It is judged from that seat's own view, so the verdict tells it nothing. */
export function revealsNothing(before: View, after: View, lines: readonly LogLine[]): boolean {
  const showsWhoCanReact = after.window !== null && after.waiting.some(({ faction }) => faction !== after.seat);
  return (
    !showsWhoCanReact &&
    !anotherBid(before, after) &&
    !lines.some((line) => line.private) &&
    !(Object.keys(after) as (keyof View)[]).some((key) => hasNews(key, before[key], after[key])) &&
    cardsNamed(lines).length === 0
  );
}

const ASPECTS: [sentence: string, of: (view: View) => unknown][] = [
  [
    'Treachery cards were drawn, seen or changed hands.',
    (view) => [view.decks.treachery, view.factions.map((each) => each.handSize)],
  ],
  [
    'A card up for bid was dealt, and some may have seen it.',
    (view) => view.auction && [view.auction.number, view.auction.seenBy],
  ],
  ['Bids showed what some would pay.', (view) => view.auction?.bid ?? null],
  ['Spice cards were turned.', (view) => [view.decks.spice, view.spicePiles]],
  ["The storm's move became known.", (view) => view.storm],
  [
    'Traitor cards were drawn or shown.',
    (view) => [view.decks.traitors, view.factions.map((each) => each.calledTraitors)],
  ],
  [
    'A battle plan was shown, in whole or in part.',
    ({ battle, lastBattle }) => [
      lastBattle,
      battle?.revealed || (battle ? [battle.aggressor, battle.defender].flatMap(foresights) : []),
    ],
  ],
  ['A Truthtrance was answered.', (view) => view.truths],
  ['Pieces of a faction or module moved or came to light.', (view) => [view.pieces, view.notes]],
  ['A new phase began, in which some factions get a look ahead.', (view) => [view.turn, view.phase]],
];

/** What has come out between two public views, for those who vote on going back. */
export function revelations(then: View, now: View, lines: readonly LogLine[]): string[] {
  const cards = cardsNamed(lines);
  return [
    ...(cards.length > 0 ? [`These cards were named: ${say.list(cards.map(say.card))}.`] : []),
    ...ASPECTS.filter(([, of]) => JSON.stringify(of(then)) !== JSON.stringify(of(now))).map(([sentence]) => sentence),
  ];
}
