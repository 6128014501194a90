import { type Answer, askAll, type Flow, flowOf, type Option, type Reacting } from '../../engine';
import type { CardId } from '../cards/catalog';
import type { FactionId } from '../ids';
import { actionField, type Spec } from './asking';
import { cardField, mightPlay } from './hands';
import type { Moment, Moments, Reaction } from './hooks';
import { canPlay } from './ledger';
import type { Table } from './table';

export const WINDOW_SECONDS = 3;

/** Moments that only some games have. The power that uses one adds it to the `windowTopics`. */
type OccasionalMoment = keyof Moments | 'phase' | 'karama' | 'move' | 'storm-losses' | 'victory' | 'winners-cards';

/** What a seat can give standing orders about, besides each advantage that can be cancelled. */
export const WINDOW_TOPICS: Record<Exclude<Moment['at'], 'advantage' | OccasionalMoment>, string> = {
  storm: 'Cards before the storm moves',
  blow: 'Powers after a spice blow',
  revival: 'Stopping a revival',
  'auction-end': 'Powers as Bidding ends',
  shipment: 'Stopping a shipment',
  plans: 'Powers before battle plans',
  question: "Another's Truthtrance",
};

declare module './hooks' {
  interface Reaction {
    /** It is open to the seat without any of its `cards`. */
    cardless?: boolean;
    /** Public facts leave it possible through a secret other than the hand. Its other fields may then be secret. */
    possible?: boolean;
  }
}

export interface Response {
  seat: FactionId;
  run(): Flow;
}

function reactionsOf(t: Table, faction: FactionId, moment: Moment): Reaction[] {
  return t.query('reactions', { faction, moment }, []);
}

/** Of several advantages, only those count that the seat could react to, since it has no orders about its own. */
function topicsOf(t: Table, seat: FactionId, moment: Moment): string[] {
  if (!('uses' in moment)) return [moment.at];
  const own = reactionsOf(t, seat, { ...moment, uses: [] }).length;
  const open = moment.uses.filter((use) => reactionsOf(t, seat, { ...moment, uses: [use] }).length > own);
  return [...(own > 0 ? [moment.at] : []), ...open.map((use) => use.advantage)];
}

function reacting(t: Table, seat: FactionId, moment: Moment): Reacting {
  const topics = topicsOf(t, seat, moment);
  const stances = topics.map((topic) => t.of(seat).orders.stances[topic]);
  if (stances.includes('stop')) return { topics, stance: 'stop' };
  return { topics, stance: stances.every((stance) => stance === 'mute') ? 'mute' : 'ask' };
}

function windowPrompt(t: Table, seat: FactionId, moment: Moment, title: string, rule: string, key: string): Spec {
  const options = reactionsOf(t, seat, moment).flatMap(
    ({ id, label, hint, cards, cardless, fields = [] }): Option[] => {
      if (cardless) return [{ id, label, ...(hint && { hint }), fields }];
      const playable = cards.filter((card) => canPlay(t, seat, card));
      return playable.length === 0
        ? []
        : [{ id, label, ...(hint && { hint }), fields: [cardField(playable), ...fields] }];
    },
  );
  const spec: Spec = {
    kind: 'react',
    title,
    rule,
    fields: [actionField([{ id: 'pass', label: 'Pass' }, ...options])],
    reacting: reacting(t, seat, moment),
  };
  // A timed window runs out by its clock, so that an instant pass never shows who has nothing or has stopped caring.
  if (t.discreet) return { ...spec, discreet: true, clock: { key, seconds: WINDOW_SECONDS } };
  return spec.reacting?.stance === 'mute' ? { ...spec, standing: { action: 'pass' } } : spec;
}

/** Collects sealed reactions, and gives them back in storm order. The title must say only what is public. */
export function* openWindow(t: Table, moment: Moment, title: string, rule: string): Flow<Response[]> {
  const seats = t.state.order.filter((seat) =>
    reactionsOf(t, seat, moment).some(
      (reaction) => reaction.possible === true || reaction.cards.some((card) => mightPlay(t, seat, card)),
    ),
  );
  if (seats.length === 0) return [];
  const key = t.discreet ? `window-${++t.state.clocks}` : '';
  const answers: Record<FactionId, Answer> = yield* askAll(
    seats,
    (seat) => windowPrompt(t, seat, moment, title, rule, key),
    'solid' in moment ? 'solid' : 'paused',
  );
  return seats.flatMap((seat) => {
    const answer = answers[seat];
    const reaction = reactionsOf(t, seat, moment).find((each) => each.id === answer.action);
    return reaction ? [{ seat, run: () => flowOf(reaction.run(answer.card as CardId, answer)) }] : [];
  });
}

/** Resolves the earliest reaction and gives everyone the chance again, until nobody reacts or the matter is `settled`. */
export function* offerReactions(
  t: Table,
  moment: Moment,
  title: () => string,
  rule: string,
  settled = (): boolean => false,
): Flow {
  while (!settled()) {
    const [first] = yield* openWindow(t, moment, title(), rule);
    if (!first) return;
    yield* first.run();
  }
}
