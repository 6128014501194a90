// Scores where the bot's forces might stand, by what the rest of the turn is then likely to bring.
import { type AreaId, areaOf, type Forces, isWorld, type PlaceId, size, type Stack } from '../../rules/reference';
import { Ground } from './ground';
import type { Mind } from './mind';
import { Odds } from './odds';
import { type Hold, Race } from './race';
import { ownVisitors, WorldOutlook } from './worlds';
import { forcesWorth, spiceWorth, thrift } from './worth';

/** The bot's own forces and spice. Everyone else is taken to stand still. */
export interface Position {
  stacks: readonly Stack[];
  reserves: Forces;
  spice: number;
}

export function positionOf(mind: Mind): Position {
  return { stacks: [...mind.ownStacks, ...ownVisitors(mind)], reserves: mind.me.reserves, spice: mind.spice };
}

export function outlookOf(mind: Mind): Outlook {
  return new Outlook(mind);
}

/** A score is the sum of the reserves and spice, the homeworlds, each area's prospect, and the race to win. */
export class Outlook {
  private readonly odds: Odds;
  private readonly worlds: WorldOutlook;
  private readonly race: Race;
  private readonly byArea = new Map<AreaId, Ground>();
  /** Null for a homeworld. */
  private readonly byPlace = new Map<PlaceId, Ground | null>();
  private readonly strongholds: Ground[];
  /** The strongholds as they would be without the bot. */
  private readonly vacated: Hold[];
  private lastRace = { holds: [] as Hold[], worth: 0 };

  constructor(private readonly mind: Mind) {
    this.odds = new Odds(mind);
    this.worlds = new WorldOutlook(mind, this.odds);
    this.race = new Race(mind, this.odds);
    this.strongholds = mind.view.strongholds.map((area) => this.ground(area));
    this.vacated = this.strongholds.map((ground) => ground.prospect([], 0, false).hold);
  }

  score({ stacks, reserves, spice }: Position): number {
    const { mind } = this;
    const { reserveReadiness, firstReserves } = mind.weights;
    const ready = reserveReadiness * size(reserves) + firstReserves * Math.min(6, size(reserves));
    let score = thrift(mind) * (spiceWorth(mind, spice) + forcesWorth(mind, reserves) + ready);
    score += this.worlds.score(stacks, reserves, spice);

    const grounds = stacks.map(({ place }) => this.groundAt(place));
    const flying = stacks.some((stack, at) => !stack.advisors && grounds[at]?.isCity);
    const holds = this.vacated.slice();
    for (let at = 0; at < stacks.length; at++) {
      const ground = grounds[at];
      if (!ground) continue;
      const own = [stacks[at] as Stack];
      for (let other = at + 1; other < stacks.length; other++) {
        if (grounds[other] !== ground) continue;
        own.push(stacks[other] as Stack);
        grounds[other] = null;
      }
      const { worth, hold } = ground.prospect(own, spice, flying);
      score += worth;
      if (ground.isStronghold) holds[this.strongholds.indexOf(ground)] = hold;
    }
    return score + this.raceWorth(holds);
  }

  /** One position is often followed by another that differs only outside the strongholds. */
  private raceWorth(holds: Hold[]): number {
    const last = this.lastRace.holds;
    if (holds.some((hold, at) => hold !== last[at])) this.lastRace = { holds, worth: this.race.worth(holds) };
    return this.lastRace.worth;
  }

  private groundAt(place: PlaceId): Ground | null {
    let ground = this.byPlace.get(place);
    if (ground === undefined) this.byPlace.set(place, (ground = isWorld(place) ? null : this.ground(areaOf(place))));
    return ground;
  }

  private ground(area: AreaId): Ground {
    let ground = this.byArea.get(area);
    if (!ground) this.byArea.set(area, (ground = new Ground(this.mind, this.odds, this.race, area)));
    return ground;
  }
}
