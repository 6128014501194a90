// The shipment that keeps promises about shipment and movement (TRUTH-39 to TRUTH-42).
import { type Answer, branchOf, type Field, openValues } from '../../../../engine';
import type { PlaceId } from '../../../board/board';
import { areaOf, isWorld } from '../../../board/location';
import type { FactionId } from '../../../ids';
import { shipPrompt, waysFor, WITH_KARAMA } from '../../../phases/shipment/ship-prompt';
import { combined, noFieldStacks, size } from '../../../table/forces';
import { distinct, range } from '../../../table/lists';
import { inStorm, occupiesCity } from '../../../table/occupancy';
import { allyPledge } from '../../../table/spice';
import type { Forces, Go } from '../../../table/state';
import { present, type Table } from '../../../table/table';
import { goIsAhead, shipmentIsAhead } from '../occasions';
import { type Army, armyOf, joining, pick, taking } from './army';
import { ghostIn, once, remembered } from './ghost';
import { type Bounds, boundsOf, type Goal, type GoalOf, goalsOf, type Purse, type Wish } from './goals';
import { Marches, type Targets } from './marches';

/** Enough for any shipment, so that the prompt lists every price. */
const PLENTY = 99;

export const REVEAL: Wish = { kind: 'reveal-no-field', answer: {} };

/** One way to one place, as the real prompt offers it. */
interface Fare {
  answer: Answer;
  /** The area that it starts from, unless that is the reserves. */
  from: string | undefined;
  to: PlaceId;
  /** By the number of forces. */
  prices: readonly number[];
  takesKarama: boolean;
  /** The values of the No-Field tokens that are its whole cargo. Only the `shown` one's forces count as shipped. */
  tokens?: { hidden: number; shown: number };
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

/** The same for a way that carries its own No-Field token, and perhaps a second that is revealed (NEXUS-71). */
function* tokenFaresIn([token, ...fields]: readonly Field[], answer: Answer): Generator<Omit<Fare, 'takesKarama'>> {
  const place = fields.find(({ key }) => key === 'to');
  if (!token || !place) return;
  for (const hidden of openValues(token).toReversed()) {
    const second = branchOf(token, hidden)?.fields?.[0];
    for (const shown of second ? openValues(second) : [undefined]) {
      const tokens = { hidden: Number(hidden), shown: Number(shown ?? 0) };
      for (const to of openValues(place).map(String)) {
        const branch = branchOf(place, to);
        const beside = branch?.fields?.[0];
        const price = branch?.price ?? (beside?.type === 'counts' ? beside.prices?.[0] : undefined) ?? Infinity;
        const chosen = { ...answer, token: String(hidden), to, ...(second && { shown: String(shown) }) };
        yield { answer: chosen, from: undefined, to, prices: [price], tokens };
      }
    }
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

    const redeploys = [...targets.keys()].some(isWorld);
    const aim = JSON.stringify([...targets]);
    for (const [at, marches] of (moves > 0 ? this.marches() : [null]).entries()) {
      if (marches && marches.moves < moves) continue;
      marches?.restart();
      const unaided = !promised && marches?.plan(army, targets, size(reserves));
      if (unaided) return unaided;
      const tried = remembered(this.failed, `${at}${aim}`, () => new Map<string, number>());
      for (const fare of this.fares()) {
        const { from, to, prices } = fare;
        if (fare.takesKarama && !karama) continue;
        if (promised ? from || areaOf(to) !== promised[0] : isWorld(to)) continue;
        const sources = this.sourcesIn(from);
        const { least = 0, most = Infinity } = (!from && landings.get(areaOf(to))) || {};
        const answer = { ...fare.answer, ...(fare.takesKarama && karama && { card: karama }) };
        if (fare.tokens) {
          const shown = Math.min(fare.tokens.shown, reserves.normal);
          const normal = Math.min(shown + fare.tokens.hidden, reserves.normal);
          if (normal === 0 || shown < least || shown > most || prices.some((price) => price > funds)) continue;
          if (normal <= (tried.get(`${from}/${to}`) ?? 0) || (!promised && !marches?.serves(to, army, targets)))
            continue;
          const landed = isWorld(to) ? army : joining(army, { faction, place: to, advisors: false, normal, elite: 0 });
          const further = marches ? marches.plan(landed, targets, size(reserves) - normal) : [];
          if (further) return [{ kind: 'ship', answer, forces: 0 }, ...(marches ? [REVEAL] : []), ...further];
          if (!redeploys) tried.set(`${from}/${to}`, normal);
          continue;
        }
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
          const further = marches ? marches.plan(landed, targets, size(reserves) - (from ? 0 : count)) : [];
          return further && [{ kind: 'ship', answer, forces: count }, ...further];
        };
        // A move between its worlds needs forces left at home, so there the smallest shipment may be the only one.
        const wishes = after(largest) ?? (redeploys ? after(Math.max(1, least)) : null);
        if (!wishes) {
          if (!redeploys) tried.set(`${from}/${to}`, largest);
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
    // An offer to stay out of a territory binds as soon as the others accept, so it counts already.
    for (const deal of ghost.state.deals) if (deal.accepted.includes(faction)) deal.accepted = [...deal.parties];
    return ghost;
  }

  /** An ally's No-Field token is not its own to send. One of its own that is on the map is revealed first (RICH-31). */
  private allFares(): Fare[] {
    const { faction } = this;
    if (!shipmentIsAhead(this.t, faction)) return [];
    const ghost = this.inItsGo();
    const own = ghost.of(faction);
    Object.assign(own, { spice: PLENTY, reserves: combined([own.reserves, own.tanks]) });
    const go = present(ghost.state.shipping?.go, 'go');
    const [actions] = shipPrompt(ghost, go).fields;
    const hasToken = noFieldStacks(this.t, faction).length > 0;
    const ways = waysFor(ghost, faction).filter(({ noField }) => !noField || (!noField.lent && !hasToken));
    return ['', WITH_KARAMA].flatMap((suffix) =>
      ways.flatMap(({ id, noField }) => {
        const fields = (actions && branchOf(actions, id + suffix)?.fields) ?? [];
        const takesKarama = suffix !== '' && !go.karamaOffer;
        return [...(noField ? tokenFaresIn : faresIn)(fields, { action: id + suffix })].map((fare) => ({
          ...fare,
          takesKarama,
        }));
      }),
    );
  }
}
