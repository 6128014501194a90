// Picks the battle plan that does best against the plans that the other side might make.
import {
  type Answer,
  burner,
  canBetray,
  type CardId,
  cardPairs,
  CARDS,
  commitments,
  copiable,
  effectsInView,
  type Escort,
  explodes,
  type FactionId,
  forecastInView,
  foresights,
  isCard,
  isLeader,
  isNamed,
  type LeaderId,
  legalDials,
  mirrored,
  opposite,
  type Outcome,
  placesOf,
  type Plan,
  planCards,
  type Prompt,
  REINFORCEMENTS_COST,
  reinforces,
  servesPlan,
  size,
  SLOTS,
  traitorCardOf,
  weaponPlayed,
  wholeArmy,
  withdraws,
} from '../../rules/reference';
import { fieldOf, offered, offers, type Policy } from './answering';
import { traitorRisk } from './beliefs';
import { type Fight, fightOf, stakesOf } from './fight';
import { holdsCity } from './geography';
import { bestOf, type Mind, sumOf } from './mind';
import { EMPTY_PLAN, leadersFor, likelyPlans } from './opponent';
import { gapCost, gapOpenTo } from './powers/leader-gap';
import { fitsAnswers } from './truths';
import { callsTraitorsIn, nativeBonus } from './worlds';
import { forcesWorth, heldWorth, leaderWorth, lossesWorth, spiceWorth, thrift } from './worth';

const NONE = 'none';
const BONANZA_WORTH = 2;
const ESCORT: Escort = { id: 'escort', name: 'Escort', bonus: 2 };

/** The leader and cards of a plan, as the ids of their options. */
type Loadout = Record<'leader' | 'escort' | 'weapon' | 'defense', string> & { carry?: string; stake?: number };
type Dial = Record<'dial' | 'spice', number>;

/** What a dial brings if the battle is won, and if it is lost. */
interface Wager extends Dial {
  undialed: number;
  won: number;
  lost: number;
}

/** How a loadout fares against one plan, whatever the dial. */
interface Clash {
  /** The least dial that wins. */
  needs: number;
  /** What Ecaz's special Karama could add once the plans are shown. */
  gap: number;
  /** Under a Stone Burner, the most undialed forces win instead. */
  burns: boolean;
  won: number;
  lost: number;
  /** The bot would call a traitor, and pay nothing. */
  free: boolean;
}

function planOf({ leader, escort, weapon, defense, carry, stake }: Loadout): Plan {
  const card = (id: string): CardId | null => (isCard(id) ? id : null);
  return {
    ...EMPTY_PLAN,
    leader: isLeader(leader) ? leader : null,
    hero: card(leader),
    escort: escort === NONE ? null : ESCORT,
    weapon: card(weapon),
    defense: card(defense),
    ...(carry === 'yes' && { carriesWeapon: true }),
    ...(stake && { stake }),
  };
}

/** How much of the bot's support the bank and its ally would pay. */
function supportGiven(mind: Mind, { role }: Fight): number {
  return (effectsInView(mind.view, role, EMPTY_PLAN, EMPTY_PLAN).subsidy?.amount ?? 0) + mind.secrets.allyPledge;
}

function payoutWorth(payouts: readonly { amount: number }[]): number {
  return sumOf(payouts, (each) => each.amount) / 2;
}

class Planner {
  /** The likely plans, gathered by leader and cards so that each pairing is resolved once. */
  private readonly enemyPlans = new Map<string, { plan: Plan; dials: number[] }>();
  private readonly winsTies: boolean;
  /** By dial, the most forces that the other side can leave undialed. */
  private readonly enemyUndialed = new Map<number, number>();
  /** By the other side's dial, what beating it would bring from the bank. */
  private readonly prizes = new Map<number, number>();

  constructor(
    private readonly mind: Mind,
    private readonly fight: Fight,
  ) {
    for (const plan of likelyPlans(mind, fight)) {
      const key = `${plan.leader} ${plan.hero} ${plan.weapon} ${plan.defense}`;
      const alike = this.enemyPlans.get(key) ?? { plan: { ...plan, dial: 0, spice: 0 }, dials: [] };
      alike.dials.push(plan.dial);
      this.enemyPlans.set(key, alike);
      const { payouts } = effectsInView(mind.view, fight.role, EMPTY_PLAN, { ...EMPTY_PLAN, dial: plan.dial });
      this.prizes.set(plan.dial, thrift(mind) * payoutWorth(payouts));
    }
    for (const { dial, forces } of commitments(fight.enemy.troops)) {
      const left = size(wholeArmy(fight.enemy.troops)) - size(forces);
      this.enemyUndialed.set(dial, Math.max(left, this.enemyUndialed.get(dial) ?? 0));
    }
    // A native is ahead before anything is dialed, so the dials make up the difference.
    const bare = this.resolve(EMPTY_PLAN, EMPTY_PLAN, false);
    const [own, theirs] = [bare[fight.role].total, bare[opposite(fight.role)].total];
    const level = this.resolve({ ...EMPTY_PLAN, dial: theirs }, { ...EMPTY_PLAN, dial: own }, false);
    this.winsTies = level.winner === fight.role;
  }

  best(loadouts: readonly Loadout[], dials: readonly Dial[]): (Loadout & Dial) | undefined {
    const best = bestOf(this.scored(loadouts, dials), (each) => each.score);
    return best && { ...best.loadout, dial: best.wager.dial, spice: best.wager.spice };
  }

  scored(loadouts: readonly Loadout[], dials: readonly Dial[]): { loadout: Loadout; wager: Wager; score: number }[] {
    // At home, the forces that pay for Reinforcements would come out of the army itself.
    const atHome = nativeBonus(this.mind, this.mind.seat, this.fight.area) > 0;
    const harmless = loadouts.filter(
      (each) => !explodes(planCards(planOf(each))) && !(atHome && reinforces(planOf(each))),
    );
    const known = new Map<string, Wager[]>();
    const karama = gapCost(this.mind);
    const [unscathed] = this.wagers([{ dial: 0, spice: 0 }]);
    return (harmless.length > 0 ? harmless : loadouts).flatMap((loadout) => {
      const plan = planOf(loadout);
      const { stake = 0 } = plan;
      const withdrawing = withdraws({ plan }, { callsTraitor: false });
      const wagers = known.get(`${stake}/${withdrawing}`) ?? this.wagers(dials, stake, withdrawing);
      known.set(`${stake}/${withdrawing}`, wagers);
      const toll = reinforces(plan) ? thrift(this.mind) * this.mind.weights.force * REINFORCEMENTS_COST : 0;
      const clashes = [...this.enemyPlans.values()].flatMap((theirs) => {
        const { needs, gap, burns, won, lost, free } = this.clash(plan, theirs.plan);
        const hurdle = (dial: number): number => (burns ? (this.enemyUndialed.get(dial) ?? 0) : dial);
        const prize = (dial: number): number => this.prizes.get(dial) ?? 0;
        return theirs.dials.map((dial) => ({
          needs: needs + hurdle(dial),
          gap,
          burns,
          won: won + prize(dial),
          lost,
          free,
        }));
      });
      const suspect =
        callsTraitorsIn(this.mind, this.fight.enemy.faction, this.fight.area) && canBetray(plan) && traitorCardOf(plan);
      const risk = suspect ? traitorRisk(this.mind, suspect, this.fight.enemy.faction) : 0;
      const betrayed = -this.losing(plan, true);
      return wagers.map((wager) => {
        const fair = sumOf(clashes, ({ needs, gap, burns, won, lost, free }) => {
          if (free) return won + (unscathed?.won ?? 0);
          const short = needs - (burns ? wager.undialed : wager.dial);
          return short > gap ? lost + wager.lost : won + wager.won - (short > 0 ? karama : 0);
        });
        return { loadout, wager, score: ((1 - risk) * fair) / clashes.length + risk * (betrayed + wager.lost) - toll };
      });
    });
  }

  /** A Diplomat's copy costs nothing that matters, so it is always made. */
  private withCopy(plan: Plan, faction: FactionId, opposing: Plan): Plan {
    const diplomat = this.mind.view.pieces.skills?.find((card) => card.id === 'diplomat');
    const copiedDefense = diplomat && servesPlan(diplomat, faction, plan) && copiable(plan, opposing);
    return copiedDefense ? { ...plan, copiedDefense } : plan;
  }

  private resolve(own: Plan, theirs: Plan, callsTraitor: boolean): Outcome {
    const { mind, fight } = this;
    const [ours, enemy] = [
      { troops: [], plan: this.withCopy(own, fight.own.faction, theirs), callsTraitor },
      { troops: [], plan: this.withCopy(theirs, fight.enemy.faction, own), callsTraitor: false },
    ];
    return forecastInView(mind.view, fight.role, ours, enemy);
  }

  /** What a defeat takes besides forces and spice. Worthless cards make it less. */
  private losing(plan: Plan, killed: boolean): number {
    const cards = sumOf(planCards(plan), (card) => heldWorth(this.mind, card));
    return thrift(this.mind) * (cards + (killed && plan.leader ? leaderWorth(this.mind, plan.leader) : 0));
  }

  private clash(plan: Plan, theirs: Plan): Clash {
    const weapon = weaponPlayed(mirrored(plan, theirs));
    if (weapon && CARDS[weapon].optional && plan.usesWeapon === undefined) {
      // The choice is made with both plans in sight.
      const used = this.clash({ ...plan, usesWeapon: true }, theirs);
      const unused = this.clash({ ...plan, usesWeapon: false }, theirs);
      return used.won - used.needs > unused.won - unused.needs ? used : unused;
    }
    const { mind } = this;
    const { role } = this.fight;
    const free =
      callsTraitorsIn(mind, mind.seat, this.fight.area) &&
      canBetray(theirs) &&
      mind.secrets.traitors.some((id) => id === traitorCardOf(theirs));
    const outcome = this.resolve(plan, theirs, free);
    const [own, enemy] = [outcome[role], outcome[opposite(role)]];
    const slain = enemy.killedBy && theirs.leader ? leaderWorth(mind, theirs.leader) : 0;
    const fallen = own.killedBy && plan.leader ? leaderWorth(mind, plan.leader) : 0;
    const kept = free ? own.mayKeep : own.keepable;
    const shed = sumOf(planCards(plan), (card) =>
      kept.includes(card) ? Math.min(0, heldWorth(mind, card)) : heldWorth(mind, card),
    );
    const burns = burner(plan, theirs) !== null;
    const earned = payoutWorth(own.payouts);
    const behind = enemy.total - own.total + (this.winsTies ? 0 : 0.25);
    return {
      needs: outcome.decidedBy === 'explosion' ? Infinity : behind,
      gap: burns ? 0 : gapOpenTo(mind, plan, theirs),
      burns,
      won: thrift(mind) * (slain + earned + this.bonanza(plan, own.killedBy !== null) - 0.5 * fallen - shed),
      lost: thrift(mind) * (0.3 * slain + earned) - this.losing(plan, own.killedBy !== null),
      free,
    };
  }

  /** What the spice that a Sandmaster adds after a win is worth. */
  private bonanza({ leader }: Plan, killed: boolean): number {
    const { pieces, spice } = this.mind.view;
    const leads = !killed && pieces.skills?.some((card) => card.id === 'sandmaster' && card.leader === leader);
    return leads && placesOf(this.fight.area).some((place) => spice[place]) ? BONANZA_WORTH : 0;
  }

  private wagers(dials: readonly Dial[], stake = 0, withdrawing = false): Wager[] {
    const { mind, fight } = this;
    const stakes = stakesOf(mind, fight);
    const army = wholeArmy(fight.own.troops);
    const cheapest = new Map<string, typeof army>();
    for (const { dial, spice, forces } of commitments(fight.own.troops)) {
      const rival = cheapest.get(`${dial}/${spice}`);
      if (!rival || lossesWorth(mind, army, forces) < lossesWorth(mind, army, rival))
        cheapest.set(`${dial}/${spice}`, forces);
    }
    // Spice is dearer while there are other battles to support.
    const others = mind.view.conflicts.filter(
      (area) => area !== fight.area && mind.stacksIn(area).some((stack) => stack.faction === mind.seat),
    );
    const given = supportGiven(mind, fight);
    const leftAfter = (support: number): number => mind.spice - stake - Math.max(0, support - given);
    const affordable = dials.filter(({ spice }) => leftAfter(spice) >= 0);
    return affordable.map(({ dial, spice }) => {
      const losses = cheapest.get(`${dial}/${spice}`) ?? army;
      const left = withdrawing ? 0 : size(army) - size(losses);
      const paid =
        (thrift(mind) + mind.weights.supportElsewhere * others.length) *
        (spiceWorth(mind, mind.spice) - spiceWorth(mind, leftAfter(spice)));
      const harvest = mind.weights.battleHarvest * Math.min(stakes.spice, left * (holdsCity(mind.ownStacks) ? 3 : 2));
      const survivors =
        (withdrawing ? 1 : mind.weights.survivors) * (forcesWorth(mind, army) - lossesWorth(mind, army, losses));
      return {
        dial,
        spice,
        undialed: left,
        won: stakes.win + (left > 0 ? stakes.hold : 0) + thrift(mind) * (harvest + survivors) - paid,
        lost: (withdrawing ? thrift(mind) * survivors : 0) - paid,
      };
    });
  }
}

function offeredLoadouts(prompt: Prompt): Loadout[] {
  return offers(prompt, 'leader').flatMap((led) => {
    // An escort costs nothing, and only helps.
    const escort = offered(led, 'escort').find((id) => id !== NONE) ?? NONE;
    const most = fieldOf(led, 'amount', 'stake')?.max ?? 0;
    const loadouts = offers(led, 'weapon').flatMap((armed) =>
      offers(armed, 'defense').flatMap((guarded): Loadout[] => {
        const loadout = { leader: led.id, escort, weapon: armed.id, defense: guarded.id };
        const uses = offered(guarded, 'carry');
        return uses.length > 0 ? uses.map((carry) => ({ ...loadout, carry })) : [loadout];
      }),
    );
    return Array.from({ length: most + 1 }, (_, stake) => loadouts.map((each) => ({ ...each, stake }))).flat();
  });
}

function offeredDials(prompt: Prompt): Dial[] {
  return offers(prompt, 'dial').flatMap((dial) => {
    const support = offered(dial, 'spice');
    return (support.length > 0 ? support : [0]).map((spice) => ({ dial: Number(dial.id), spice: Number(spice) }));
  });
}

export const plan: Policy = (mind, prompt) => {
  const fight = fightOf(mind);
  const loadouts = offeredLoadouts(prompt).filter((each) => fitsAnswers(mind, mind.seat, planOf(each), 'cards'));
  const dials = offeredDials(prompt).filter((each) => fitsAnswers(mind, mind.seat, { ...EMPTY_PLAN, ...each }, 'dial'));
  const best = fight && new Planner(mind, fight).best(loadouts, dials);
  return best && { ...best, dial: String(best.dial), spice: String(best.spice) };
};

/** The loadouts that the bot expects to be offered, when it must name one element before its plan's prompt is open. */
function expectedLoadouts(mind: Mind, { own }: Fight, leaders: readonly LeaderId[]): Loadout[] {
  const { command } = own;
  const allowed = (card: CardId | null, place: string): boolean =>
    command?.play !== false || !isNamed(command, card, place);
  const heroes = mind.hand.some((card) => CARDS[card].type === 'leader' && allowed(card, 'leader'))
    ? ['cheap-hero']
    : [];
  const pairs = cardPairs(mind.hand).filter((pair) => SLOTS.every((slot) => allowed(pair[slot], slot)));
  const carrier = mind.view.pieces.skills?.find(({ id }) => id === 'planetologist')?.leader;
  const specials = mind.hand.filter((card) => CARDS[card].type === 'special' && allowed(card, 'weapon'));
  return [...leaders, ...heroes].flatMap((leader) =>
    pairs.flatMap(({ weapon, defense }) => {
      const loadout = { leader, escort: NONE, weapon: weapon ?? NONE, defense: defense ?? NONE };
      const carried = leader === carrier && !weapon ? specials.filter((card) => card !== defense) : [];
      return [loadout, ...carried.map((card) => ({ ...loadout, weapon: card, carry: 'yes' }))];
    }),
  );
}

function expectedDials(mind: Mind, fight: Fight): Dial[] {
  return legalDials(fight.own.troops, mind.spice + supportGiven(mind, fight)).flatMap(({ dial, spice }) =>
    spice.map((each) => ({ dial, spice: each })),
  );
}

/** For each choice of leaders, what the best plan with one of them is worth. */
export function bestPlanWorth(mind: Mind, fight: Fight, choices: readonly (readonly LeaderId[])[]): number[] {
  const [planner, dials] = [new Planner(mind, fight), expectedDials(mind, fight)];
  return choices.map(
    (leaders) =>
      bestOf(planner.scored(expectedLoadouts(mind, fight, leaders), dials), (each) => each.score)?.score ?? -Infinity,
  );
}

export const foresee: Policy = (mind, prompt): Answer | undefined => {
  const fight = fightOf(mind);
  const element = fight && foresights(fight.own).find(({ value }) => value === null)?.element;
  if (!fight || !element) return undefined;
  const values = offered(prompt, 'value');
  const expected = expectedLoadouts(mind, fight, leadersFor(mind, fight.own, fight.area));
  const loadouts = expected.length > 0 ? expected : [{ leader: NONE, escort: NONE, weapon: NONE, defense: NONE }];
  const dials = expectedDials(mind, fight);
  const best = new Planner(mind, fight).best(
    loadouts.filter((each) => element === 'dial' || values.includes(each[element])),
    dials.filter((each) => element !== 'dial' || values.includes(String(each.dial))),
  );
  return best && { value: String(best[element]) };
};
