// What a seat holds or may do, each with the prompt that offers it now or the reason why none does.
import type { Prompt } from '../../engine/prompt';
import { type CardId, CARDS } from '../cards/catalog';
import { FACTION_INFO } from '../factions/info';
import { type SkillCard, SKILLS } from '../modules/leader-skills/catalog';
import { NEXUS_EFFECTS, type NexusEffectId, nexusMode } from '../modules/nexus-cards/catalog';
import { STRONGHOLD_CARD_IDS, STRONGHOLD_CARDS } from '../modules/stronghold-cards/catalog';
import { distinct } from '../table/lists';
import { say } from '../text';
import type { View } from '../view/types';
import { ACTION_TIMINGS } from './actions';
import { cardTiming, plays } from './cards';
import { nexusTiming } from './nexus-cards';
import { POWER_TIMINGS, type PowerTiming } from './powers';
import { allied, type Holder, inBattle, type Need, type Timing } from './timing';

export interface Opportunity {
  of: 'card' | 'nexus-card' | 'skill' | 'stronghold' | 'advantage' | 'action';
  /** The card, skill, advantage or kind of action. */
  id: string;
  name: string;
  when: string;
  rule: string;
  /** The Treachery cards in hand that it would play. */
  cards: CardId[];
  /** The seat's prompt, or the free action, by which to use it now. */
  offer: Prompt | null;
  /** What it plainly lacks. Nothing that is on offer lacks anything. */
  lack: string | null;
  /** Why it is not on offer. Null if it is. */
  why: string | null;
}

type Described = Pick<Opportunity, 'of' | 'id' | 'name' | 'when' | 'rule'> & { cards?: readonly CardId[] };

const SETTLING = 'The table must first settle the matter in hand.';
const NOT_YET = 'Its moment has not come. The table asks you when it does.';
const AUTOMATIC = 'It needs no action now: it applies, or the table asks you, when its moment comes.';

function promptsOf({ prompt, actions }: View): Prompt[] {
  return prompt ? [prompt, ...actions] : actions;
}

function judge(holder: Holder, { cards = [], ...described }: Described, timing: Timing): Opportunity {
  const { view, hand } = holder;
  const { needs, action, offeredBy, otherwise = NOT_YET } = timing;
  const offer = promptsOf(view).find((prompt) => prompt.kind === action || offeredBy?.(prompt)) ?? null;
  const lack = needs.map((need) => need(holder)).find((each) => each !== false) ?? null;
  const why = offer ? null : (lack ?? (action && view.settling ? SETTLING : otherwise));
  return { ...described, cards: cards.filter((card) => hand.includes(card)), offer, lack, why };
}

function treacheryCards(holder: Holder): Opportunity[] {
  return distinct(holder.hand).map((id) => {
    const { name, rule } = CARDS[id];
    const timing = cardTiming(id, holder);
    return judge(holder, { of: 'card', id, name, when: timing.when, rule, cards: [id] }, timing);
  });
}

/** A card that a power lets stand in for another. */
function borrowedUses({ view, hand }: Holder, known: readonly Opportunity[]): Opportunity[] {
  return distinct(hand).flatMap((id): Opportunity[] => {
    const offer = promptsOf(view).find((prompt) => plays(prompt, id));
    if (!offer || known.some((each) => each.offer && each.cards.includes(id))) return [];
    const { name, rule } = CARDS[id];
    const when = `Now: ${offer.title}.`;
    return [{ of: 'card', id, name, when, rule: offer.rule ?? rule, cards: [id], offer, lack: null, why: null }];
  });
}

function advantages(holder: Holder): Opportunity[] {
  const { view, me } = holder;
  return FACTION_INFO[me.id].advantages.flatMap(({ id, name, text, rule, advanced, alliance }) => {
    if (advanced && view.setup.rules !== 'advanced') return [];
    const standing: Need = () =>
      view.cancelled.some((each) => each.advantage === id && !each.about) && 'A card has cancelled it for now.';
    const general = alliance === 'for-ally' ? [standing, allied] : [standing];
    const own: PowerTiming | undefined = POWER_TIMINGS[id];
    if (!own && !general.some((need) => need(holder))) return [];
    const described = { of: 'advantage', id, name, when: own?.when ?? text, rule, cards: own?.cards } as const;
    return [judge(holder, described, { ...own, needs: [...general, ...(own?.needs ?? [])] })];
  });
}

function nexusCard(holder: Holder): Opportunity[] {
  const { view, me } = holder;
  const id = view.pieces.nexusCards?.hands[me.id];
  if (!id) return [];
  const open = nexusMode(id, me.id, view.order);
  return (Object.keys(NEXUS_EFFECTS) as NexusEffectId[]).flatMap((effect) => {
    const { card, mode, name, text, rule, advanced } = NEXUS_EFFECTS[effect];
    if (card !== id || mode !== open) return [];
    const timing = nexusTiming(effect);
    const inGame: Need = () =>
      advanced === true && view.setup.rules !== 'advanced' && 'It works only in the Advanced game.';
    const described = { of: 'nexus-card', id, name: `Nexus card: ${name}`, when: text, rule } as const;
    return [judge(holder, described, { ...timing, needs: [inGame, ...timing.needs] })];
  });
}

function skill(holder: Holder, { id, leader, owner, holder: keeper, concealed, spent }: SkillCard): Opportunity {
  const { name, upper, lower, rule } = SKILLS[id];
  const own = owner === holder.me.id;
  const needs: Need[] = [
    () => own && keeper !== owner && `${say.leader(leader)} is a captive.`,
    () => own && spent && 'It has worked once in this phase.',
  ];
  const behind = `${say.leader(leader)} is behind your shield, so it works only if you play that leader.`;
  const when = own ? `${upper} In battle: ${lower}` : lower;
  return judge(holder, { of: 'skill', id, name, when, rule }, { needs, otherwise: concealed ? behind : AUTOMATIC });
}

function strongholdCards(holder: Holder): Opportunity[] {
  const { view, me } = holder;
  return STRONGHOLD_CARD_IDS.filter((id) => view.pieces.strongholdCards?.holders[id] === me.id).map((id) => {
    const { name, area, rule } = STRONGHOLD_CARDS[id];
    const there: Need = () => view.battle?.area !== area && `This battle is not ${say.inArea(area)}.`;
    const when = `In each battle that you fight ${say.inArea(area)}.`;
    const timing = { needs: [inBattle, there], otherwise: 'It applies to this battle by itself.' };
    return judge(holder, { of: 'stronghold', id, name: `${name} card`, when, rule }, timing);
  });
}

/** Empty for a spectator, and once the game is over. */
export function opportunities(view: View): Opportunity[] {
  const me = view.factions.find(({ id }) => id === view.seat);
  if (!me?.secrets || view.result) return [];
  const holder = { view, me, hand: me.secrets.hand };
  const playable = [...treacheryCards(holder), ...advantages(holder)];
  const skills = view.pieces.skills?.filter((each) => each.owner === me.id || each.holder === me.id) ?? [];
  const actions = ACTION_TIMINGS.filter(({ concerns }) => concerns?.(holder) ?? true).map((timing) => {
    const { action, name, when, rule } = timing;
    return judge(holder, { of: 'action', id: action, name, when, rule }, timing);
  });
  return [
    ...borrowedUses(holder, playable),
    ...playable,
    ...nexusCard(holder),
    ...skills.map((each) => skill(holder, each)),
    ...strongholdCards(holder),
    ...actions,
  ];
}
