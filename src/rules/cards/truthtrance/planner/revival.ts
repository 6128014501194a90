// The ways to keep promises about revival, and to raise forces for a shipment (TRUTH-43, TRUTH-44).
import { type Answer, branchOf, checkAnswer, type CountsField, type Field } from '../../../../engine';
import type { FactionId } from '../../../ids';
import { size } from '../../../table/forces';
import { trueKaramas } from '../../../table/karama';
import { distinct, range, sum, without } from '../../../table/lists';
import { forcesPrice, leaderOffers, termsLeft } from '../../../table/revival-terms';
import { freelyRevivable, revivableForces } from '../../../table/revivals';
import type { Forces } from '../../../table/state';
import type { Table } from '../../../table/table';
import type { Tokens } from '../conditions';
import { countTokens } from '../facts';
import { revivalIsOpen } from '../occasions';
import { pick } from './army';
import { actionOf, afterAction, ghostIn, once } from './ghost';
import { boundsOf, type Goal, goalsOf, type Purse, type Wish } from './goals';

export interface Revival {
  forces: Forces;
  left: Purse;
  wishes: Wish[];
}

const NO_FORCES: Forces = { normal: 0, elite: 0 };
const TOKENS: readonly Tokens[] = ['any', 'normal', 'elite'];

/** What makes normal revival cheaper or larger. */
const BETTER_TERMS: readonly Wish[] = [
  { kind: 'recruits', answer: {} },
  { kind: 'nexus-card', answer: { action: 'nexus:free-revival' } },
];

/** What raises forces beside it. */
const EXTRAS: readonly Wish[] = [
  { kind: 'nexus-card', answer: { action: 'nexus:extra-revival' } },
  { kind: 'nexus-card', answer: { action: 'nexus:cheap-revival', leader: 'none' } },
  { kind: 'special-karama', answer: { revive: 'forces' } },
  { kind: 'ghola', answer: { revive: 'forces' } },
];

interface Extra extends Wish {
  most: number;
  prices: CountsField['prices'];
  /** It takes one of these cards. */
  karamas: Purse['karamas'] | undefined;
}

function isOffered(t: Table, faction: FactionId, { kind, answer }: Wish): boolean {
  const action = actionOf(t, faction, kind);
  return action !== undefined && checkAnswer(action.prompt.fields, answer).ok;
}

/** The forces that these choices go on to ask for. */
function forcesBehind(fields: readonly Field[], answer: Answer): CountsField | undefined {
  const opened = fields.flatMap((field) => branchOf(field, answer[field.key])?.fields ?? []);
  return (
    opened.find((field) => field.type === 'counts') ?? (opened.length > 0 ? forcesBehind(opened, answer) : undefined)
  );
}

interface Offer {
  forces: Forces;
  price: number;
}

/** What normal revival offers under one set of terms. */
interface Market {
  /** The cheapest first, and the larger at one price. */
  offers: Offer[];
  leaders: ReturnType<typeof leaderOffers>;
  first: Wish[];
}

function marketOf(ghost: Table, faction: FactionId, first: Wish[] = []): Market {
  const [terms, tanks] = [termsLeft(ghost, faction), revivableForces(ghost, faction)];
  const offers = range(0, Math.min(terms.limit, tanks.elite))
    .flatMap((elite) => range(0, Math.min(terms.limit - elite, tanks.normal)).map((normal) => ({ normal, elite })))
    .map((forces) => ({ forces, price: forcesPrice(ghost, faction, terms, forces) }))
    .sort((a, b) => a.price - b.price || size(b.forces) - size(a.forces) || b.forces.elite - a.forces.elite);
  return { offers, leaders: leaderOffers(ghost, faction, terms).filter((each) => !each.barred && !each.waits), first };
}

export class Revivals {
  private readonly ghost = once(() => ghostIn(this.t, 'revival', 'revivals'));
  private readonly markets = once(() => this.allMarkets());
  private readonly extras = once(() => this.allExtras());

  /** Under `recalled` it gets the phase back, if it had finished (TRUTH-27). */
  constructor(
    private readonly t: Table,
    private readonly faction: FactionId,
    private readonly recalled: boolean,
  ) {}

  /** Each normal revival that fits the goals. Unless it `needsForces`, the cheapest is enough. */
  *normal(goals: readonly Goal[], purse: Purse, needsForces: boolean): Generator<Revival> {
    const [counted, named] = [goalsOf(goals, 'force-revival'), goalsOf(goals, 'leader-revival')];
    if (![...counted, ...named].some(({ want }) => want)) {
      yield { forces: NO_FORCES, left: purse, wishes: [] };
      if (!needsForces) return;
    }
    const wanted = distinct(named.filter(({ want }) => want).map(({ condition }) => condition.leader));
    if (named.some(({ want, condition }) => !want && wanted.includes(condition.leader))) return;
    const limits = TOKENS.map((tokens) => ({
      tokens,
      ...boundsOf(counted.filter((goal) => goal.condition.tokens === tokens)),
    }));
    const fits = (forces: Forces): boolean =>
      limits.every(
        ({ tokens, least, most }) => countTokens(forces, tokens) >= least && countTokens(forces, tokens) <= most,
      );

    for (const { offers, leaders, first } of this.markets()) {
      const chosen = wanted.flatMap((id) => leaders.find((each) => each.id === id) ?? []);
      if (chosen.length < wanted.length || chosen.filter((each) => !each.extra).length > 1) continue;
      let largest = -1;
      for (const { forces, price } of offers) {
        const spice = purse.spice - price - sum(chosen.map((each) => each.price));
        if (spice < 0 || size(forces) <= largest || !fits(forces)) continue;
        largest = needsForces ? size(forces) : Infinity;
        const answer = { action: 'revive', leader: wanted[0] ?? 'none', starred: String(forces.elite), then: 'more' };
        const wishes: Wish[] = size(forces) + wanted.length > 0 ? [{ kind: 'revive', answer, forces }] : [];
        yield { forces, left: { ...purse, spice }, wishes: [...first, ...wishes] };
      }
    }
  }

  /** The same revival, and then with each set of cards that would raise more. */
  *enlarged(revival: Revival): Generator<Revival> {
    yield revival;
    const found = [revival];
    for (const { kind, answer, most, prices, karamas } of this.extras()) {
      for (const { forces, left, wishes } of [...found]) {
        const card = karamas?.find((each) => left.karamas.includes(each));
        const dead = freelyRevivable(this.t, this.faction);
        const rest = { elite: Math.max(0, dead.elite - forces.elite), normal: dead.normal - forces.normal };
        if (size(rest) <= 0 || (karamas && !card)) continue;
        for (const count of prices ? range(1, most) : [most]) {
          const more = pick(rest, count);
          const spice = left.spice - (prices?.[size(more)] ?? 0);
          if (spice < 0) continue;
          const next: Revival = {
            forces: { normal: forces.normal + more.normal, elite: forces.elite + more.elite },
            left: { spice, karamas: without(left.karamas, card ? [card] : []) },
            wishes: [...wishes, { kind, answer: { ...answer, ...(card && { card }) }, forces: more }],
          };
          found.push(next);
          yield next;
        }
      }
    }
  }

  private allMarkets(): Market[] {
    const { t, faction } = this;
    if (!revivalIsOpen(t)) return [];
    const finished = t.state.phase === 'revival' && t.state.finished.includes(faction) && !this.recalled;
    if (finished) return [];
    const plays: [Table, Wish[]][] = [[this.ghost(), []]];
    for (const wish of BETTER_TERMS) {
      for (const [before, first] of [...plays]) {
        const after = isOffered(before, faction, wish) && afterAction(before, faction, wish.kind, wish.answer);
        if (after) plays.push([after, [...first, wish]]);
      }
    }
    return plays.map(([ghost, first]) => marketOf(ghost, faction, first));
  }

  /** The cards that raise forces outside normal revival. All but Ghola serve only while it has yet to finish. */
  private allExtras(): Extra[] {
    const { t, faction } = this;
    if (size(t.of(faction).tanks) === 0) return [];
    const actions = this.ghost().query('actions', { faction }, []);
    return EXTRAS.filter(({ kind }) => kind === 'ghola' || this.markets().length > 0).flatMap(({ kind, answer }) => {
      const fields = actions.find(({ prompt }) => prompt.kind === kind)?.prompt.fields ?? [];
      const forces = forcesBehind(fields, answer);
      if (!forces) return [];
      const karamas = kind === 'special-karama' ? trueKaramas(t, faction) : undefined;
      return [{ kind, answer, most: forces.max, prices: forces.prices, karamas }];
    });
  }
}
