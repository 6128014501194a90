// What the rest of the turn is likely to bring the bot's forces in one area.
import {
  type AreaId,
  blowOf,
  CARDS,
  CITIES,
  combined,
  type FactionId,
  type Forces,
  isInSector,
  type PlaceId,
  placesOf,
  POLAR_SINK,
  size,
  type Stack,
} from '../../rules/reference';
import { stormRisk, wormRisk } from './beliefs';
import { distanceBetween, inStorm, loadOf, reachOf } from './geography';
import { type Mind, sumOf } from './mind';
import { type Army, highestDial, logistic, needsSupport, type Odds } from './odds';
import { access, type Control, type Hold, type Race } from './race';
import { discoveryWorth } from './sites';
import { tokenStake } from './tokens';
import { isTrapped, type Peril, perilOf } from './traps';
import { forcesWorth, spiceWorth, strongholdWorth, thrift } from './worth';

export interface Prospect {
  worth: number;
  /** Empty outside a stronghold. */
  hold: Hold;
}

/** What lies in one place of the area. */
interface Spot {
  place: PlaceId;
  lying: number;
  /** The next spice blow, if the bot has seen it. */
  coming: number;
  stormRisk: number;
  /** The chance that a force there lives through the next storm and worm. */
  survives: number;
}

/** An enemy who would fight for the area, with any relief that it could ship, and the Tech Tokens at stake. */
interface Foe {
  army: Army;
  present: number;
  prize: number;
  forfeit: number;
}

/** An empty stronghold has no leader to beat either. */
const EMPTY_GUARD = -6;
/** The part of its worth that a stronghold has for the second of a coalition to stand in it. */
const SHARED_STRONGHOLD = 0.45;
/** More spice than this makes no difference to a prospect. */
const PLENTY = 20;
const NO_HOLD: Hold = [];
const NO_PERIL: Peril = { cost: 0, doom: 0 };

/** Ecaz adds half of its forces, which need no spice, to those of its ally. */
function jointArmy(one: Army, other: Army): Army {
  const [ecaz, ally] = one.faction === 'ecaz' ? [one, other] : [other, one];
  const share = Math.ceil(size(ecaz.forces) / 2);
  const forces = { ...ally.forces, normal: ally.forces.normal + share };
  return { faction: ally.faction, forces, spice: Math.max(ecaz.spice, ally.spice) + share };
}

/** Whether the rules would make the bot and its ally part. */
function isCrowded(mind: Mind, area: AreaId): boolean {
  if (!mind.me.ally || area === POLAR_SINK || mind.inCoalition(mind.seat)) return false;
  const coexist = mind.view.setup.options['advisors-coexist-with-ally'];
  return mind.stacksIn(area).some((stack) => stack.faction === mind.me.ally && !(stack.advisors && coexist));
}

function strongholdsToTake(mind: Mind): AreaId[] {
  return mind.view.strongholds.filter((each) => !mind.me.strongholds.includes(each) && !isCrowded(mind, each));
}

/** The chance that someone who has yet to go attacks a given stronghold. */
function exposure(mind: Mind): number {
  return 1 - (1 - mind.weights.attackChance) ** mind.enemies.filter(({ id }) => mind.hasYetToGo(id)).length;
}

function enemyIds(mind: Mind): FactionId[] {
  return mind.enemies.map(({ id }) => id);
}

function holdsWorthless(mind: Mind): boolean {
  return mind.hand.some((card) => CARDS[card].type === 'worthless');
}

function spotOf(mind: Mind, area: AreaId, place: PlaceId): Spot {
  const { nextSpiceCard, spice, storm } = mind.view;
  const blow = nextSpiceCard ? blowOf(nextSpiceCard) : undefined;
  const clear = !isInSector(place, storm.sector);
  const risk = stormRisk(mind, place);
  const toll = mind.advanced && mind.seat === 'fremen' ? 0.5 : 1;
  return {
    place,
    lying: clear ? (spice[place] ?? 0) : 0,
    coming: clear && blow?.territory === area && isInSector(place, blow.sector) ? blow.amount : 0,
    stormRisk: risk,
    survives: (1 - toll * risk) * (1 - wormRisk(mind, area)),
  };
}

/** An area as the rest of the table has left it. All that does not depend on the bot's own forces is worked out once. */
export class Ground {
  readonly isStronghold: boolean;
  readonly isCity: boolean;
  private readonly prospects = new Map<number, Prospect>();
  private readonly spots: Spot[] = [];
  private readonly rivals: Army[] = [];
  private readonly foes: Foe[];
  private readonly ally: Army | null = null;
  private readonly crowded: boolean;
  private readonly deserted: boolean;
  /** Enemies here would not fight. */
  private readonly truce: boolean;
  private readonly trapped: boolean;
  /** It has no other fighters, no trap and no spice. */
  private readonly quiet: boolean;
  /** The borders to the nearest stronghold that the bot could take. */
  private readonly distance: number;
  private readonly claim: number;
  private readonly discoveries: number;
  /** The chance of an attack on a garrison that has a prize here. */
  private readonly threat: number;
  /** The Guild and its ally can ship their forces on from anywhere. */
  private readonly leastPoise: number;

  constructor(
    private readonly mind: Mind,
    private readonly odds: Odds,
    private readonly race: Race,
    readonly area: AreaId,
  ) {
    const others = mind.stacksIn(area).filter((stack) => stack.faction !== mind.seat);
    for (const stack of others) {
      const { faction } = stack;
      if (stack !== others.find((each) => each.faction === faction && !each.advisors)) continue;
      const army = odds.armyOf(faction, combined(others.filter((each) => each.faction === faction)));
      if (mind.isFriend(faction)) this.ally = army;
      else this.rivals.push(army);
    }
    const covered = placesOf(area).every((place) => inStorm(mind, place));
    this.truce = area === POLAR_SINK || (covered && !mind.view.setup.options['battles-under-storm']);
    this.foes = (this.truce ? [] : this.rivals).map((rival) => ({
      army: odds.reinforced(rival),
      present: size(rival.forces),
      prize: tokenStake(mind, mind.seat, rival.faction),
      forfeit: tokenStake(mind, rival.faction, mind.seat),
    }));
    this.isStronghold = mind.view.strongholds.includes(area);
    this.isCity = CITIES.includes(area);
    this.crowded = isCrowded(mind, area);
    this.deserted = others.length === 0;
    this.trapped = isTrapped(mind, area);
    const { spice, nextSpiceCard } = mind.view;
    const rich =
      placesOf(area).some((place) => spice[place]) ||
      (nextSpiceCard !== null && blowOf(nextSpiceCard)?.territory === area);
    this.quiet = !rich && !this.trapped && !this.ally && this.rivals.length === 0;
    this.distance = 9;
    for (const target of mind.once(strongholdsToTake))
      this.distance = Math.min(this.distance, distanceBetween(mind, area, target));
    this.claim = this.truce && this.rivals.length > 0 ? 0 : strongholdWorth(mind, area);
    this.discoveries = discoveryWorth(mind, area);
    const open = this.rivals.length === 0 && !this.truce;
    this.threat = open ? access(area, mind.once(enemyIds)) * mind.once(exposure) : 0;
    this.leastPoise = mind.isFriend('guild') ? 0.42 : 0;
  }

  /** For the bot's stacks here, the spice that it would have, and whether it would have ornithopters. */
  prospect(own: readonly Stack[], spice: number, flying: boolean): Prospect {
    // Two stacks are as many as fit in a key, and more are rare.
    if (own.length > 2) return this.foresee(own, spice, flying);
    let key = own.length === 0 ? 0 : 1 + 2 * Math.min(spice, this.mostUseful(own)) + Number(flying);
    for (const { place, normal, elite, advisors } of own)
      key = (((key * 8 + this.spotNumber(place)) * 32 + normal) * 8 + elite) * 2 + Number(advisors);
    let prospect = this.prospects.get(key);
    if (!prospect) this.prospects.set(key, (prospect = this.foresee(own, spice, flying)));
    return prospect;
  }

  /** The spice beyond which these stacks have the same prospect. */
  private mostUseful(own: readonly Stack[]): number {
    return !this.quiet ? PLENTY : this.isStronghold ? sumOf(own, size) : 0;
  }

  private spotNumber(place: PlaceId): number {
    const { spots } = this;
    for (let at = 0; at < spots.length; at++) if (spots[at]?.place === place) return at;
    return spots.push(spotOf(this.mind, this.area, place)) - 1;
  }

  private spot(place: PlaceId): Spot {
    return this.spots[this.spotNumber(place)] as Spot;
  }

  private foresee(own: readonly Stack[], spice: number, flying: boolean): Prospect {
    const { mind, ally } = this;
    const [first] = own;
    if (!first) return { worth: 0, hold: this.holdWith(null, null, 0) };
    const forces = { normal: 0, elite: 0 };
    for (const { normal, elite } of own) {
      forces.normal += normal;
      forces.elite += elite;
    }
    const standing = this.standing(own, forces, flying && !first.advisors);
    if (this.crowded || (first.advisors && !this.deserted)) {
      const stays = !this.crowded || (first.advisors && mind.view.setup.options['advisors-coexist-with-ally']);
      // An ally who has yet to go may be the one to leave.
      const spared = stays ? 1 : ally && mind.view.shipping?.waiting.includes(ally.faction) ? 0.7 : 0;
      return { worth: spared * standing, hold: this.prospect([], 0, false).hold };
    }

    const { weights } = mind;
    const army: Army = { faction: mind.seat, forces, spice };
    const joint = ally && mind.inCoalition(mind.seat) ? jointArmy(army, ally) : null;
    let wins = 1;
    let left = 1;
    let spoils = 0;
    for (const foe of this.foes) {
      const { chance, effort } = this.odds.forecast(joint ?? army, foe.army);
      const support = needsSupport(mind, mind.seat) ? effort * Math.min(spice, size(forces)) : 0;
      const clearsHand = Number(mind.once(holdsWorthless));
      const gains = chance * weights.kill * foe.present + (chance - weights.boldOdds) * weights.battleRisk + clearsHand;
      spoils += thrift(mind) * (gains - spiceWorth(mind, spice) + spiceWorth(mind, Math.floor(spice - support)));
      spoils += chance * foe.prize - (1 - chance) * foe.forfeit;
      wins *= chance;
      left *= 1 - weights.attrition * effort;
    }
    const garrison = highestDial(mind, joint ?? army) * left;
    const claim = this.claim * (joint && this.rivals.length === 0 ? SHARED_STRONGHOLD : 1);
    const holding = claim && claim * (1 - weights.thinGarrison * Math.exp(-garrison / 3));
    const tempting = this.isStronghold ? 1 : own.some(({ place }) => this.spot(place).lying > 0) ? 0.5 : 0;
    const threat = tempting * this.threat;
    const exposed = threat && threat * (1 - logistic(mind, garrison - weights.usualAttack));
    const { cost, doom } = this.trapped ? perilOf(mind, this.area, size(forces), spice) : NO_PERIL;
    const kept = left * standing + this.harvest(own, left, flying, spice) + thrift(mind) * this.discoveries;
    const worth = spoils + wins * (kept + holding) * (1 - weights.exposureLoss * exposed);
    return {
      worth: (1 - doom) * worth - thrift(mind) * cost,
      hold: this.holdWith(army, joint, (1 - exposed) * (1 - doom)),
    };
  }

  /** The stronghold's part in the race, if the bot has this army there and it `lasts` with this chance. */
  private holdWith(army: Army | null, joint: Army | null, lasts: number): Hold {
    if (!this.isStronghold) return NO_HOLD;
    const { mind, ally, truce } = this;
    const armies = [...this.rivals];
    if (army) armies.push(joint ?? army);
    if (ally && !joint) armies.push(ally);
    const control: Control[] = [];
    for (const each of armies) {
      const side = mind.sideOf(each.faction);
      let chance = 1;
      for (const other of armies)
        if (!side.includes(other.faction)) chance *= truce ? 0 : 0.92 * this.odds.forecast(each, other).chance;
      for (const faction of each === joint ? side : [each.faction])
        control.push({ faction, chance: faction === mind.seat ? chance * lasts : chance });
    }
    const [only] = armies;
    const guard = truce || armies.length > 1 ? Infinity : only ? highestDial(mind, only) : EMPTY_GUARD;
    return this.race.hold(this.area, control, guard);
  }

  private harvest(own: readonly Stack[], left: number, flying: boolean, spice: number): number {
    const { mind } = this;
    let gathered = 0;
    for (const stack of own) {
      const { lying, coming, stormRisk } = this.spot(stack.place);
      const most = left * loadOf(mind, stack, flying);
      const later = Math.min(most, Math.max(0, lying - most) + coming) * (1 - stormRisk);
      gathered += Math.min(most, lying) + mind.weights.nextHarvest * later;
    }
    if (gathered === 0) return 0;
    const richer = spiceWorth(mind, spice + gathered) - spiceWorth(mind, spice);
    return thrift(mind) * (richer + mind.weights.harvestBonus * gathered);
  }

  /** What forces are worth for next turn: less in the way of storm or worm, more within reach of a stronghold to take. */
  private standing(own: readonly Stack[], { elite }: Forces, flying: boolean): number {
    const { mind, distance } = this;
    const { poise, poisePerBorder, poiseBeyondReach } = mind.weights;
    const beyond = Math.max(0, distance - reachOf({ faction: mind.seat, elite }, flying));
    const poised = Math.max(this.leastPoise, poise - poisePerBorder * distance - poiseBeyondReach * beyond);
    let worth = 0;
    for (const stack of own)
      worth += this.spot(stack.place).survives * (forcesWorth(mind, stack) + poised * size(stack));
    return thrift(mind) * worth;
  }
}
