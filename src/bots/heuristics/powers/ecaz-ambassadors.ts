// Which Ambassadors the bot places, when it triggers them, and what it does with their effects.
import {
  AMBASSADORS,
  type AmbassadorId,
  type Answer,
  type AreaId,
  DUKE,
  type FactionId,
  size,
} from '../../../rules/reference';
import { wantsAlly } from '../alliances';
import { elitesFirst, fieldOf, mentioned, offered, offers, type Policy, take, yesIf } from '../answering';
import { likelySpice } from '../beliefs';
import { bestOf, type Mind, sumOf } from '../mind';
import { bestMarch } from '../movement';
import { Outlook } from '../outlook';
import { bestLivingLeader, revivedStrength } from '../revival';
import { heldWorth, leaderWorth, thrift } from '../worth';

const CARD_PRICE = 3;
const MOST_FORCES = 4;
/** An effect that is worth less is kept for a better moment. */
const WORTH_A_TOKEN = 1.2;
/** Spice that placing never eats into, since shipping comes next. */
const FOR_SHIPPING = 4;

function dukeWorth(mind: Mind, faction: FactionId): number {
  const duke = mind.view.leaders.find(({ id }) => id === DUKE);
  const serves = duke?.holder === mind.view.pieces.dukeService?.to && duke?.holder !== faction;
  if (!duke || duke.dead || (duke.holder && (!serves || mind.isFriend(duke.holder)))) return 0;
  return 4;
}

/** What an effect would give the bot or its ally. Without an entrant, against a usual one. */
function effectWorth(mind: Mind, id: AmbassadorId, faction: FactionId, entrant?: FactionId): number {
  const { reserves, tanks, handSize, handLimit } = mind.faction(faction);
  const own = faction === mind.seat;
  const theirs = entrant && mind.faction(entrant);
  const worths = own ? mind.hand.map((card) => heldWorth(mind, card)) : Array<number>(handSize).fill(2.5);
  switch (id) {
    case 'emperor-ambassador':
      return 5 - Math.min(1, likelySpice(mind, faction) / 20);
    case 'ecaz-ambassador':
      return Math.max(dukeWorth(mind, faction), own && !mind.me.ally && !theirs?.ally ? 3 : 0);
    case 'guild-ambassador':
      return 1.1 * Math.min(MOST_FORCES, size(reserves));
    case 'tleilaxu-ambassador': {
      const dead = mind.view.leaders.filter((each) => each.dead && each.holder === faction);
      return Math.max(Math.min(MOST_FORCES, size(tanks)), ...dead.map((each) => leaderWorth(mind, each.id)));
    }
    case 'fremen-ambassador':
      return mind.view.stacks.some((stack) => stack.faction === faction) ? 2.5 : 0;
    case 'atreides-ambassador':
      return theirs ? 0.8 * (theirs.handSize - theirs.knownCards.length) : 1.5;
    case 'harkonnen-ambassador':
      return 1.5;
    case 'choam-ambassador':
      return sumOf(worths, (worth) => Math.max(0, CARD_PRICE - worth));
    case 'ixian-ambassador':
      return Math.max(0, ...worths.map((worth) => 2 - worth));
    case 'richese-ambassador':
      return handSize < handLimit && likelySpice(mind, faction) >= CARD_PRICE + 2 ? 1.5 : 0;
    case 'bene-gesserit-ambassador':
      return Math.max(
        0,
        ...(mind.view.pieces.ambassadors?.pool ?? []).map((each) => effectWorth(mind, each, faction, entrant)),
      );
  }
}

/** Enemies come most often to a city, and to a stronghold that is weakly held. */
function traffic(mind: Mind, area: AreaId): number {
  const guard = sumOf(mind.stacksIn(area), (stack) => (stack.advisors ? 0 : size(stack)));
  return (['arrakeen', 'carthag'].includes(area) ? 0.8 : 0.65) - 0.02 * guard;
}

const placeAmbassador: Policy = (mind, prompt): Answer => {
  const place = offers(prompt, 'action').find(({ id }) => id === 'place');
  const price = place?.price ?? 0;
  const worth = (id: AmbassadorId): number => {
    const shunned = id !== 'ecaz-ambassador' && mind.enemies.some((each) => each.id === AMBASSADORS[id].pictures);
    // Using even a poor one brings the next batch nearer.
    const best = Math.max(...mind.sideOf(mind.seat).map((each) => effectWorth(mind, id, each)));
    return (best + 1) * (shunned ? 1 - 1 / mind.enemies.length : 1);
  };
  const ambassador = place && bestOf(offered<AmbassadorId>(place, 'ambassador'), worth);
  const territory = place && bestOf(offered(place, 'territory'), (area) => traffic(mind, area));
  if (!ambassador || !territory || (price > 1 && mind.spice - price < FOR_SHIPPING)) return { action: 'done' };
  const pays = worth(ambassador) * traffic(mind, territory) > price * thrift(mind);
  return pays ? { action: 'place', ambassador, territory } : { action: 'done' };
};

const trigger: Policy = (mind, prompt) => {
  const [entrant] = mentioned<FactionId>(prompt, 'faction');
  const id = mind.view.pieces.ambassadors?.placed[mentioned(prompt, 'territory')[0] ?? ''];
  if (!id) return undefined;
  const lastOfBatch = id !== 'ecaz-ambassador' && (mind.view.pieces.ambassadors?.inSupply ?? 0) <= 1;
  const worths: Record<string, number> = {
    trigger: effectWorth(mind, id, mind.seat, entrant),
    ally: mind.me.ally ? 0.9 * effectWorth(mind, id, mind.me.ally, entrant) : 0,
    leave: lastOfBatch ? -1 : WORTH_A_TOKEN * thrift(mind),
  };
  return { action: bestOf(offered(prompt, 'action'), (action) => worths[action] ?? 0) ?? 'leave' };
};

const dukeOrAlliance: Policy = (mind, prompt) => {
  const alliance = offers(prompt, 'action').find(({ id }) => id === 'alliance');
  const label = fieldOf(prompt, 'choice', 'action')?.options.find(({ id }) => id === 'alliance')?.label ?? '';
  const [entrant] = mentioned<FactionId>({ title: label }, 'faction');
  return { action: alliance && entrant && wantsAlly(mind, entrant) ? 'alliance' : 'duke' };
};

const copy: Policy = (mind, prompt) => {
  const ambassador = bestOf(offered<AmbassadorId>(prompt, 'ambassador'), (id) => effectWorth(mind, id, mind.seat));
  return ambassador && { ambassador };
};

const sell: Policy = (mind) => {
  const [kept, cards] = [[...mind.hand], {} as Record<string, number>];
  for (const card of mind.hand.toSorted((a, b) => heldWorth(mind, a) - heldWorth(mind, b))) {
    if (heldWorth(mind, card, kept) >= CARD_PRICE - 0.5) continue;
    kept.splice(kept.indexOf(card), 1);
    cards[card] = (cards[card] ?? 0) + 1;
  }
  return { cards };
};

const swap: Policy = (mind, prompt) => {
  const open = offered(prompt, 'card');
  const card = bestOf(
    mind.hand.filter((each) => open.includes(each)),
    (each) => -heldWorth(mind, each),
  );
  return card && { card };
};

function march(action: string): Policy {
  return (mind, prompt) => {
    const option = offers(prompt, 'action').find(({ id }) => id === action);
    const best = bestMarch(mind, new Outlook(mind), option);
    return best ? { action, ...best.answer() } : { action: 'pass' };
  };
}

const revive: Policy = (mind, prompt): Answer | undefined => {
  const forces = fieldOf(prompt, 'counts', 'forces', { revive: 'forces' });
  const leader = bestOf(offered(prompt, 'leader', { revive: 'leader' }), revivedStrength);
  const strength = leader ? revivedStrength(leader) : 0;
  const missed = strength * (strength > bestLivingLeader(mind) ? 1 : 0.5);
  if (leader && missed > mind.weights.force * (forces?.max ?? 0)) return { revive: 'leader', leader };
  return forces && { revive: 'forces', forces: take(forces, forces.max, elitesFirst) };
};

export const AMBASSADOR_POLICIES = {
  'place-ambassador': placeAmbassador,
  'trigger-ambassador': trigger,
  'ecaz-ambassador': dukeOrAlliance,
  'ambassador-alliance': (mind, prompt) =>
    yesIf(mentioned<FactionId>(prompt, 'faction').some((id) => wantsAlly(mind, id))),
  'lend-duke': (mind) => yesIf(!mind.leadersOf(mind.seat).some(({ id }) => id === DUKE)),
  'copy-ambassador': copy,
  'ambassador-sell': sell,
  'ambassador-swap': swap,
  'ambassador-move': march('move'),
  'ambassador-send': march('send'),
  'ambassador-revive': revive,
} satisfies Record<string, Policy>;
