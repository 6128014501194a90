// Scores where the bot's forces might stand, by what the rest of the turn is then likely to bring.
import {
  type AreaId,
  areaOf,
  blowOf,
  CARDS,
  CITIES,
  combined,
  type Forces,
  isInSector,
  isWorld,
  placesOf,
  POLAR_SINK,
  size,
  type Stack,
} from '../../rules/reference';
import { stormRisk, wormRisk } from './beliefs';
import { distanceBetween, holdsCity, inStorm, loadOf, reachOf } from './geography';
import { type Mind, sumOf } from './mind';
import { type Army, highestDial, logistic, needsSupport, Odds } from './odds';
import { access, type Hold, raceWorth } from './race';
import { discoveryWorth } from './sites';
import { tokenStake } from './tokens';
import { perilOf } from './traps';
import { ownVisitors, WorldOutlook } from './worlds';
import { forcesWorth, spiceWorth, thrift } from './worth';

/** The bot's own forces and spice. Everyone else is taken to stand still. */
export interface Position {
  stacks: readonly Stack[];
  reserves: Forces;
  spice: number;
}

interface Prospect extends Omit<Hold, 'area'> {
  worth: number;
}

/** What the rest of the table has in an area. */
interface Company {
  rivals: Army[];
  ally: Army | null;
  /** The rules would make the allies part. */
  crowded: boolean;
  deserted: boolean;
  /** Enemies here would not fight. */
  truce: boolean;
}

const SIETCHES = ['sietch-tabr', 'habbanya-sietch'];
/** An empty stronghold has no leader to beat either. */
const EMPTY_GUARD = -6;

/** The part of its worth that a stronghold has for the second of a coalition to stand in it. */
const SHARED_STRONGHOLD = 0.45;

/** Ecaz adds half of its forces, which need no spice, to those of its ally. */
function jointArmy(one: Army, other: Army): Army {
  const [ecaz, ally] = one.faction === 'ecaz' ? [one, other] : [other, one];
  const share = Math.ceil(size(ecaz.forces) / 2);
  const forces = { ...ally.forces, normal: ally.forces.normal + share };
  return { faction: ally.faction, forces, spice: Math.max(ecaz.spice, ally.spice) + share };
}

export function positionOf(mind: Mind): Position {
  return { stacks: [...mind.ownStacks, ...ownVisitors(mind)], reserves: mind.me.reserves, spice: mind.spice };
}

export function strongholdWorth(mind: Mind, area: AreaId): number {
  const { view } = mind;
  if (!view.strongholds.includes(area)) return 0;
  const ending = view.turn >= view.finalTurn - 1 && (mind.isFriend('fremen') || mind.isFriend('guild'));
  const city = CITIES.includes(area) ? (mind.advanced ? mind.weights.city : 2) : 0;
  // The sietches decide between the Fremen's last-turn victory and the Guild's.
  return (
    mind.weights.stronghold +
    (mind.weights.lateStronghold * view.turn) / view.finalTurn +
    city +
    (ending && SIETCHES.includes(area) ? mind.weights.lastSietch : 0)
  );
}

export class Outlook {
  private readonly odds: Odds;
  private readonly worlds: WorldOutlook;
  private readonly prospects = new Map<string, Prospect>();
  private readonly companies = new Map<AreaId, Company>();
  private readonly races = new Map<string, number>();
  /** The chance that someone who has yet to go attacks a given stronghold. */
  private readonly exposure: number;

  constructor(private readonly mind: Mind) {
    this.odds = new Odds(mind);
    this.worlds = new WorldOutlook(mind, this.odds);
    this.exposure = 1 - (1 - mind.weights.attackChance) ** mind.enemies.filter(({ id }) => mind.hasYetToGo(id)).length;
  }

  score({ stacks, reserves, spice }: Position): number {
    const { mind } = this;
    const byArea = new Map<AreaId, Stack[]>(mind.view.strongholds.map((area) => [area, []]));
    for (const stack of stacks)
      if (!isWorld(stack.place)) byArea.set(areaOf(stack.place), [...(byArea.get(areaOf(stack.place)) ?? []), stack]);
    const flying = holdsCity(stacks);

    const ready =
      mind.weights.reserveReadiness * size(reserves) + mind.weights.firstReserves * Math.min(6, size(reserves));
    let score = thrift(mind) * (spiceWorth(mind, spice) + forcesWorth(mind, reserves) + ready);
    score += this.worlds.score(stacks, reserves, spice);
    const holds: Hold[] = [];
    let race = '';
    for (const [area, own] of byArea) {
      let key = own.length === 0 ? area : `${Math.min(spice, 20)}${flying}`;
      for (const { place, normal, elite, advisors } of own) key += `|${place} ${normal} ${elite}${advisors}`;
      const prospect = remember(this.prospects, key, () => this.prospect(area, own, spice, flying));
      score += prospect.worth;
      if (!mind.view.strongholds.includes(area)) continue;
      holds.push({ area, ...prospect });
      race += `${prospect.control[mind.seat]} ${prospect.guard},`;
    }
    return score + remember(this.races, race, () => raceWorth(mind, this.odds, holds));
  }

  private company(area: AreaId): Company {
    return remember(this.companies, area, () => {
      const { mind } = this;
      const { options } = mind.view.setup;
      const others = mind.stacksIn(area).filter((stack) => stack.faction !== mind.seat);
      const armies = [...new Set(others.filter((stack) => !stack.advisors).map((stack) => stack.faction))].map((id) =>
        this.odds.armyOf(id, combined(others.filter((stack) => stack.faction === id))),
      );
      const allied = others.filter((stack) => stack.faction === mind.me.ally);
      const covered = placesOf(area).every((place) => inStorm(mind, place));
      return {
        rivals: armies.filter((army) => !mind.isFriend(army.faction)),
        ally: armies.find((army) => mind.isFriend(army.faction)) ?? null,
        crowded:
          area !== POLAR_SINK &&
          !mind.inCoalition(mind.seat) &&
          allied.some((stack) => !stack.advisors || !options['advisors-coexist-with-ally']),
        deserted: others.length === 0,
        truce: area === POLAR_SINK || (covered && !options['battles-under-storm']),
      };
    });
  }

  private prospect(area: AreaId, own: readonly Stack[], spice: number, flying: boolean): Prospect {
    const { mind } = this;
    const { rivals, ally, crowded, deserted, truce } = this.company(area);
    const forces = combined(own);
    const fights = own.length > 0 && !crowded && (deserted || !own[0]?.advisors);
    const army: Army = { faction: mind.seat, forces, spice };
    const joint = fights && ally && mind.inCoalition(mind.seat) ? jointArmy(army, ally) : null;
    const armies = [...(joint ? [joint] : [...(fights ? [army] : []), ...(ally ? [ally] : [])]), ...rivals];
    const control = this.control(armies, truce);
    if (joint && ally)
      Object.assign(control, { [mind.seat]: control[joint.faction], [ally.faction]: control[joint.faction] });
    const [only] = armies;
    const guard = truce || armies.length > 1 ? Infinity : only ? highestDial(mind, only) : EMPTY_GUARD;
    if (own.length === 0) return { worth: 0, control, guard };
    if (crowded && !(own[0]?.advisors && mind.view.setup.options['advisors-coexist-with-ally'])) {
      // An ally who has yet to go may be the one to leave.
      const spared = ally && mind.view.shipping?.waiting.includes(ally.faction) ? 0.7 : 0;
      return { worth: spared * this.standing(area, own, flying), control, guard };
    }
    if (!fights) return { worth: this.standing(area, own, flying), control, guard };

    let [wins, left, spoils] = [1, 1, 0];
    for (const rival of truce ? [] : rivals) {
      const { chance, effort } = this.odds.forecast(joint ?? army, this.odds.reinforced(rival));
      const support = needsSupport(mind, mind.seat) ? effort * Math.min(spice, size(forces)) : 0;
      const clearsHand = mind.hand.some((card) => CARDS[card].type === 'worthless') ? 1 : 0;
      const gains =
        chance * mind.weights.kill * size(rival.forces) +
        (chance - mind.weights.boldOdds) * mind.weights.battleRisk +
        clearsHand;
      spoils += thrift(mind) * (gains - spiceWorth(mind, spice) + spiceWorth(mind, Math.floor(spice - support)));
      spoils +=
        chance * tokenStake(mind, mind.seat, rival.faction) - (1 - chance) * tokenStake(mind, rival.faction, mind.seat);
      wins *= chance;
      left *= 1 - mind.weights.attrition * effort;
    }
    const garrison = highestDial(mind, joint ?? army) * left;
    const claim = strongholdWorth(mind, area) * (joint && rivals.length === 0 ? SHARED_STRONGHOLD : 1);
    const holding = truce && rivals.length > 0 ? 0 : claim * (1 - mind.weights.thinGarrison * Math.exp(-garrison / 3));
    const tempting = mind.view.strongholds.includes(area)
      ? 1
      : own.some(({ place }) => mind.view.spice[place])
        ? 0.5
        : 0;
    const open = rivals.length === 0 && !truce;
    const exposed = open
      ? tempting *
        access(
          area,
          mind.enemies.map(({ id }) => id),
        ) *
        this.exposure *
        (1 - logistic(mind, garrison - mind.weights.usualAttack))
      : 0;
    const { cost, doom } = perilOf(mind, area, size(forces), spice);
    control[mind.seat] = (control[mind.seat] ?? 0) * (1 - exposed) * (1 - doom);
    const kept =
      left * this.standing(area, own, flying) +
      this.harvest(own, left, flying, spice) +
      thrift(mind) * discoveryWorth(mind, area);
    const worth = spoils + wins * (kept + holding) * (1 - mind.weights.exposureLoss * exposed);
    return { worth: (1 - doom) * worth - thrift(mind) * cost, control, guard };
  }

  private control(armies: readonly Army[], truce: boolean): Prospect['control'] {
    const control: Prospect['control'] = {};
    for (const army of armies) {
      control[army.faction] = armies
        .filter((other) => !this.mind.sideOf(army.faction).includes(other.faction))
        .reduce((chance, other) => (truce ? 0 : chance * 0.92 * this.odds.forecast(army, other).chance), 1);
    }
    return control;
  }

  private harvest(own: readonly Stack[], left: number, flying: boolean, spice: number): number {
    const { view } = this.mind;
    const next = view.nextSpiceCard ? blowOf(view.nextSpiceCard) : undefined;
    const gathered = sumOf(own, (stack) => {
      if (isInSector(stack.place, view.storm.sector)) return 0;
      const most = left * loadOf(this.mind, stack, flying);
      const lying = view.spice[stack.place] ?? 0;
      const blow = next?.territory === areaOf(stack.place) ? next : undefined;
      const coming = blow && isInSector(stack.place, blow.sector) ? blow.amount : 0;
      const later = Math.min(most, Math.max(0, lying - most) + coming) * (1 - stormRisk(this.mind, stack.place));
      return Math.min(most, lying) + this.mind.weights.nextHarvest * later;
    });
    return (
      thrift(this.mind) *
      (spiceWorth(this.mind, spice + gathered) -
        spiceWorth(this.mind, spice) +
        this.mind.weights.harvestBonus * gathered)
    );
  }

  /** What forces are worth for next turn: less in the way of storm or worm, more within reach of a stronghold to take. */
  private standing(area: AreaId, own: readonly Stack[], flying: boolean): number {
    const { mind } = this;
    const targets = mind.view.strongholds.filter(
      (each) => !this.company(each).crowded && !mind.me.strongholds.includes(each),
    );
    const distance = Math.min(9, ...targets.map((each) => distanceBetween(mind, area, each)));
    const beyond = Math.max(
      0,
      distance - reachOf({ faction: mind.seat, ...combined(own) }, flying && !own[0]?.advisors),
    );
    // The Guild and its ally can ship their forces on from anywhere.
    const poised = Math.max(
      mind.isFriend('guild') ? 0.42 : 0,
      mind.weights.poise - mind.weights.poisePerBorder * distance - mind.weights.poiseBeyondReach * beyond,
    );
    const stormToll = mind.advanced && mind.seat === 'fremen' ? 0.5 : 1;
    return sumOf(own, (stack) => {
      const survives = (1 - stormToll * stormRisk(mind, stack.place)) * (1 - wormRisk(mind, area));
      return thrift(mind) * survives * (forcesWorth(mind, stack) + poised * size(stack));
    });
  }
}

function remember<Key, Value>(memory: Map<Key, Value>, key: Key, work: () => Value): Value {
  let value = memory.get(key);
  if (value === undefined) memory.set(key, (value = work()));
  return value;
}
