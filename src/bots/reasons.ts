// What a seat's own view says in favour of an answer. A bot weighs more than this, so a reason claims only facts.
import {
  type Answer,
  type AreaId,
  areaOf,
  CARDS,
  type FactionView,
  isCard,
  isLeader,
  isTerritory,
  leader,
  type Prompt,
  type PromptKind,
  say,
  size,
  territory,
  total,
  type View,
} from '../rules/reference';

type Reason = (view: View, answer: Answer, me: FactionView) => string | undefined;

function enemiesIn({ stacks }: View, area: AreaId, me: FactionView): number {
  return stacks
    .filter(
      ({ faction, place, advisors }) => areaOf(place) === area && !advisors && ![me.id, me.ally].includes(faction),
    )
    .reduce((sum, stack) => sum + size(stack), 0);
}

const arriving: Reason = (view, { to }, me) => {
  if (typeof to !== 'string') return undefined;
  const area = areaOf(to);
  const enemies = enemiesIn(view, area, me);
  const against = `against ${say.count(enemies, 'force')}`;
  if (view.strongholds.includes(area)) {
    if (enemies > 0) return `It is a stronghold, so it is worth a battle ${against}.`;
    if (me.strongholds.includes(area)) return 'A stronghold with a bigger guard is harder to take from you.';
    return `No enemy holds that stronghold, and ${me.ally ? view.targets.allied : view.targets.alone} win the game.`;
  }
  const spice = view.spice[to];
  if (spice) return `There is ${say.spice(spice)} to collect there${enemies > 0 ? `, if you win ${against}` : ''}.`;
  if (view.nextSpiceCard === area) return 'You have seen that the next spice blows there.';
  const isRock = isTerritory(area) && territory(area).terrain === 'rock';
  return isRock ? 'Rock is safe from the storm and from worms.' : undefined;
};

const bidding: Reason = ({ auction }, { action }, me) => {
  const card = auction?.card;
  if (action !== 'pass')
    return card ? `You have seen that it is ${say.card(card)}.` : `Cards win battles, and you hold ${me.handSize}.`;
  if (card && CARDS[card].type === 'worthless') return `You have seen that it is ${say.card(card)}, a Worthless card.`;
  if ((me.spice ?? 0) <= (auction?.bid?.amount ?? 0)) return 'You have too little spice to bid.';
  return `That keeps your ${say.spice(me.spice ?? 0)} for other cards and for shipping.`;
};

const planning: Reason = ({ battle }, answer, me) => {
  if (!battle) return undefined;
  const theirs = battle.aggressor.faction === me.id ? battle.defender : battle.aggressor;
  const known = theirs.foreseen?.element === 'leader' ? String(theirs.foreseen.value) : '';
  if (me.secrets?.traitors.includes(known)) return `${say.leader(known)} leads them, and is your traitor.`;
  const [dial, chosen, weapon] = [Number(answer.dial), String(answer.leader), String(answer.weapon)];
  const armed = isCard(weapon) && CARDS[weapon].type !== 'worthless' ? `, and ${say.card(weapon)} may kill theirs` : '';
  if (!isLeader(chosen) || leader(chosen).mirrors) return undefined;
  const sum = say.strength(dial + leader(chosen).strength);
  return `Dial and leader make ${sum} if your leader lives${armed}. A win costs only what you dial.`;
};

const REASONS: Partial<Record<PromptKind, Reason>> = {
  'keep-traitor': (_view, answer, me) => {
    if (!isLeader(String(answer.leader))) return undefined;
    const { faction, strength } = leader(String(answer.leader));
    if (faction === me.id) return 'Then nobody else can turn this leader against you.';
    return `If ${say.faction(faction)} send this leader of strength ${strength} against you, you win the battle.`;
  },
  charity: (_view, { action }) => (action === 'claim' ? 'It costs you nothing.' : undefined),
  bid: bidding,
  revive: (_view, { action }) =>
    action === 'revive' ? 'What you revive can fight this turn, and a revival that you skip is lost.' : undefined,
  ship: (view, answer, me) =>
    answer.action === 'pass' && me.spice ? `That keeps your ${say.spice(me.spice)}.` : arriving(view, answer, me),
  move: arriving,
  prescience: (_view, { element }) =>
    ({
      weapon: 'Then you know which defense your leader needs.',
      defense: 'Then you know which weapon would get through.',
      leader: 'Then you know the strength that you face, and whether it is your traitor.',
      dial: 'Then you need dial no more than it takes.',
    })[String(element)],
  plan: planning,
  'keep-cards': (_view, { cards }) =>
    typeof cards === 'object' && total(cards) === 0 ? 'A card that you keep can be played again.' : undefined,
  'call-traitor': (_view, { confirm }) => (confirm === 'yes' ? 'A traitor wins the battle without loss.' : undefined),
  nexus: ({ targets }, { action }) =>
    action === 'accept' || action === 'offer'
      ? `Allies win together with ${targets.allied} strongholds between them.`
      : undefined,
};

export function reasonFor(view: View, { kind }: Prompt, answer: Answer): string | undefined {
  const me = view.factions.find(({ id }) => id === view.seat);
  return me && REASONS[kind as PromptKind]?.(view, answer, me);
}
