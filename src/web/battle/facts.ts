import {
  areaOf,
  type BattleView,
  type FactionId,
  type Foreseen,
  foresights,
  HERO_TRAITOR,
  isCard,
  isLeader,
  leader,
  ROLES,
  say,
  type SideView,
  type View,
} from '../../rules/reference';
import { printedStrength } from '../art';
import { hiddenDancersOf, traitorsOf } from '../table/facts';

export function foreseenValue({ element, value }: Foreseen): string | undefined {
  if (value === null) return undefined;
  if (element === 'dial') return say.strength(Number(value));
  if (isLeader(value)) return say.leader(value);
  return isCard(value) ? say.card(value) : 'none';
}

function bindings(side: SideView, seat: FactionId | null): string[] {
  const { faction, command, watchedBy } = side;
  const who = (id: FactionId): string => (id === seat ? 'you' : say.faction(id));
  const their = (thing: string): string =>
    faction === seat ? `your ${thing}` : `the ${thing} of ${say.faction(faction)}`;
  const foreseen = foresights(side).map((each) => {
    const value = foreseenValue(each);
    return `Prescience: ${their(each.element)} ${value ? `is ${value}` : `is shown to ${who(each.by)}`}.`;
  });
  return [
    command &&
      `The Voice: ${who(faction)} must ${command.play ? 'play' : 'not play'} ${command.name}${command.play ? ' if able' : ''}.`,
    ...foreseen,
    watchedBy && `All of ${their('plan')} is shown to ${who(watchedBy)} first.`,
  ].filter((fact) => typeof fact === 'string');
}

/** What the Voice and Prescience have fixed on either side. */
export function fixedFacts(battle: BattleView, seat: FactionId | null): string[] {
  return ROLES.flatMap((role) => bindings(battle[role], seat));
}

/** The No-Field token that lies face down among a side's forces. Only its owner knows the value. */
export function noFieldIn(view: View, { owners }: SideView): { faction: FactionId; value: number | null } | undefined {
  const stack = view.stacks.find(
    ({ noField, faction, place }) => noField && owners.includes(faction) && areaOf(place) === view.battle?.area,
  );
  return stack && { faction: stack.faction, value: view.pieces.noField?.value ?? null };
}

/** What the seat knows of its opponent's hand and leaders, and of traitors on both sides. */
export function intelligence(view: View, opponent: FactionId): string[] {
  const them = view.factions.find((each) => each.id === opponent);
  const me = view.factions.find((each) => each.id === view.seat);
  if (!them) return [];
  const traitors = me ? traitorsOf(view, me) : [];
  const living = (holder: FactionId | null): string[] =>
    view.leaders.filter((each) => each.holder === holder && !each.dead).map((each) => each.id);
  const named = (ids: readonly string[], holder: FactionId | null, withHero = false): string =>
    say.list(ids.filter((id) => living(holder).includes(id) || (withHero && id === HERO_TRAITOR)).map(say.leader));

  const among = them.knownCards.length < them.handSize ? ', including' : ':';
  const known = them.knownCards.length > 0 ? `${among} ${say.list(them.knownCards.map(say.card))}` : '';
  const leaders = living(opponent).map((id) => `${say.leader(id)} (${printedStrength(leader(id))})`);
  const mine = named(traitors, opponent, true);
  const theirs = named(traitorsOf(view, them), view.seat, true);
  const loyal = named(traitors, view.seat);
  const dancers = named(me ? hiddenDancersOf(view, me.id) : [], opponent, true);
  return [
    `They hold ${say.count(them.handSize, 'card')}${known}.`,
    mine && `You hold the Traitor card for ${mine}.`,
    dancers && `You have a Face Dancer for ${dancers}.`,
    theirs && `They have shown the Traitor card for ${theirs}.`,
    loyal && `You hold the Traitor card for your own ${loyal}.`,
    leaders.length > 0 ? `Their leaders: ${leaders.join(', ')}.` : 'They have no leader left.',
  ].filter((fact) => fact !== '');
}
