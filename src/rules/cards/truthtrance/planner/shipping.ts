// The shipment that keeps promises about shipment and movement (TRUTH-39 to TRUTH-42).
import { type Answer, branchOf, type Field, openValues } from '../../../../engine';
import type { PlaceId } from '../../../board/board';
import { areaOf, isWorld } from '../../../board/location';
import type { FactionId } from '../../../ids';
import { shipPrompt, waysFor, WITH_KARAMA } from '../../../phases/shipment/ship-prompt';
import { combined, size } from '../../../table/forces';
import { distinct, range } from '../../../table/lists';
import { inStorm, occupiesCity } from '../../../table/occupancy';
import { allyPledge } from '../../../table/spice';
import type { Forces, Go } from '../../../table/state';
import { present, type Table } from '../../../table/table';
import { goIsAhead, shipmentIsAhead } from '../occasions';
import { ghostIn, once, remembered } from './ghost';
import { type Bounds, boundsOf, type Goal, type GoalOf, goalsOf, type Purse, type Wish } from './goals';
import { type Army, armyOf, joining, Marches, pick, taking, type Targets } from './marches';

/** Enough for any shipment, so that the prompt lists every price. */
const PLENTY = 99;

/** One way to one place, as the real prompt offers it. */
interface Fare {
  answer: Answer;
  /** The area that it starts from, unless that is the reserves. */
  from: string | undefined;
  to: PlaceId;
  /** By the number of forces. */
  prices: readonly number[];
  takesKarama: boolean;
}

function targetsOf(goals: readonly GoalOf<'shipment' | 'movement'>[]): Targets {
  const areas = distinct(goals.map(({ condition }) => condition.area));
  return new Map(areas.map((area) => [area, boundsOf(goals.filter(({ condition }) => condition.area === area))]));
}

function* faresIn(fields: readonly Field[], answer: Answer): Generator<Omit<Fare, 'takesKarama'>> {
  for (const field of fields) {
    if (field.type === 'counts' && field.prices && typeof answer.to === 'string')
      yield { answer, from: answer.from as string | undefined, to: answer.to, prices: field.prices };
    for (const value of field.key === 'to' || field.key === 'from' ? openValues(field) : [])
      yield* faresIn(branchOf(field, value)?.fields ?? [], { ...answer, [field.key]: value });
  }
}

export function needsForces(goals: readonly Goal[]): boolean {
  return goalsOf(goals, 'shipment', 'movement').some(({ want }) => want);
}

export class Shipments {
  private readonly army = once(() => armyOf(this.t, this.faction));
  private readonly fares = once(() => this.allFares());
  private readonly marches = once(() => Marches.all(this.inItsGo(), this.faction));
  /** For each go and its targets, the largest shipment from one place to another that was of no use. */
  private readonly failed = new Map<string, Map<string, number>>();
  private readonly sources = new Map<string, Army>();
  private readonly known = new Map<string, Wish[] | null>();

  constructor(
    private readonly t: Table,
    private readonly faction: FactionId,
  ) {}

  /** What to do in its go, with the forces that it has `revived` by then and all of the `purse` to spend. */
  plan(goals: readonly Goal[], purse: Purse, revived: Forces): Wish[] | null {
    const own = goalsOf(goals, 'shipment', 'movement');
    const key = JSON.stringify([own, purse.spice, purse.karamas[0], revived]);
    return needsForces(own) ? remembered(this.known, key, () => this.search(own, purse, revived)) : [];
  }

  private search(goals: readonly Goal[], purse: Purse, revived: Forces): Wish[] | null {
    const { t, faction } = this;
    const [landings, targets] = [targetsOf(goalsOf(goals, 'shipment')), targetsOf(goalsOf(goals, 'movement'))];
    const [promised, second] = [...landings].filter(([, { least }]) => least > 0);
    if (second || [...landings.values(), ...targets.values()].some(({ least, most }) => least > most)) return null;
    const moves = [...targets.values()].filter(({ least }) => least > 0).length;
    const army = this.army();
    const reserves = combined([t.of(faction).reserves, revived]);
    const funds = purse.spice + (t.state.phase === 'shipment' ? allyPledge(t, faction) : 0);
    const [karama] = purse.karamas;
    const tooFew = ({ least }: Bounds): boolean => least > size(combined([...army, reserves]));
    if ([...targets.values()].some(tooFew)) return null;

    const aim = JSON.stringify([...targets]);
    for (const [at, marches] of (moves > 0 ? this.marches() : [null]).entries()) {
      if (marches && marches.moves < moves) continue;
      marches?.restart();
      const unaided = !promised && marches?.plan(army, targets);
      if (unaided) return unaided;
      const tried = remembered(this.failed, `${at}${aim}`, () => new Map<string, number>());
      for (const fare of this.fares()) {
        const { from, to, prices } = fare;
        if (fare.takesKarama && !karama) continue;
        if (promised ? from || areaOf(to) !== promised[0] : isWorld(to)) continue;
        const sources = this.sourcesIn(from);
        const { least = 0, most = Infinity } = (!from && landings.get(areaOf(to))) || {};
        const largest = Math.min(
          most,
          size(from ? combined(sources) : reserves),
          prices.findLastIndex((price) => price <= funds),
        );
        if (largest < Math.max(1, least) || largest <= (tried.get(`${from}/${to}`) ?? 0)) continue;
        if (!promised && !marches?.serves(to, army, targets)) continue;

        const after = (count: number): Wish[] | null => {
          const { rest, party } = from ? taking(army, sources, count) : { rest: army, party: pick(reserves, count) };
          const landed: Army = isWorld(to)
            ? rest
            : joining(rest, { faction, place: to, advisors: sources[0]?.advisors ?? false, ...party });
          const further = marches ? marches.plan(landed, targets) : [];
          const answer = { ...fare.answer, ...(fare.takesKarama && karama && { card: karama }) };
          return further && [{ kind: 'ship', answer, forces: count }, ...further];
        };
        const wishes = after(largest);
        if (!wishes) {
          tried.set(`${from}/${to}`, largest);
          continue;
        }
        for (const count of range(Math.max(1, least), largest - 1)) {
          const smaller = after(count);
          if (smaller) return smaller;
        }
        return wishes;
      }
    }
    return null;
  }

  private sourcesIn(from: string | undefined): Army {
    if (!from) return [];
    return remembered(this.sources, from, () =>
      this.army().filter(({ place }) => areaOf(place) === from && !inStorm(this.t, place)),
    );
  }

  private inItsGo(): Table {
    const { t, faction } = this;
    const ghost = ghostIn(t, 'shipment', 'goes');
    const hadCity = occupiesCity(t, faction) ? [faction] : [];
    const shipping = (ghost.state.shipping ??= { waiting: [], go: null, hadCity });
    const fresh: Go = { faction, step: 'ship', movesLeft: 1, karamaOffer: null, visit: null };
    if (goIsAhead(t, faction)) shipping.go = fresh;
    return ghost;
  }

  /** A No-Field token is no force, and an ally's is not its own to send (TRUTH-72). */
  private allFares(): Fare[] {
    const { faction } = this;
    if (!shipmentIsAhead(this.t, faction)) return [];
    const ghost = this.inItsGo();
    const own = ghost.of(faction);
    Object.assign(own, { spice: PLENTY, reserves: combined([own.reserves, own.tanks]) });
    const go = present(ghost.state.shipping?.go, 'go');
    const [actions] = shipPrompt(ghost, go).fields;
    const ways = waysFor(ghost, faction).filter((way) => !way.noField);
    return ['', WITH_KARAMA].flatMap((suffix) =>
      ways.flatMap(({ id }) => {
        const fields = (actions && branchOf(actions, id + suffix)?.fields) ?? [];
        const takesKarama = suffix !== '' && !go.karamaOffer;
        return [...faresIn(fields, { action: id + suffix })].map((fare) => ({ ...fare, takesKarama }));
      }),
    );
  }
}
