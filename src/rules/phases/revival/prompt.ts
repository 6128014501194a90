import { type Answer, type CountsField, type Field, fill, numberOf, type Option } from '../../../engine';
import type { FactionId } from '../../ids';
import { actionField, choice, offer, type Spec } from '../../table/asking';
import { forcesField, forcesIn } from '../../table/force-fields';
import { combined, type Detachment, forceNames, size } from '../../table/forces';
import type { LeaderOffer, RevivalTerms } from '../../table/revival-hooks';
import { spendable } from '../../table/ledger';
import { range } from '../../table/lists';
import { forcePrices, forcesPrice, freeAmong, leaderOffers, termsLeft } from '../../table/revival-terms';
import { revivableForces, revivalRates } from '../../table/revivals';
import type { Forces } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';

/** Asks for some of the `pool`, at least `min` and no more than the `budget` buys. */
function pricedField(
  t: Table,
  faction: FactionId,
  pool: Detachment,
  { min, most, free, budget }: Record<'min' | 'most' | 'free' | 'budget', number>,
  priceOf: (count: number) => number,
): CountsField[] {
  const prices = range(0, Math.min(most, size(pool)))
    .map(priceOf)
    .filter((price) => price <= budget);
  const max = prices.length - 1;
  if (max < 1) return [];
  const field = forcesField(t, faction, [pool], { min, max, prices });
  // Elites first: they cost the same, and only one a turn can return.
  const initial = fill({ ...field, groups: field.groups.toReversed() }, Math.max(min, Math.min(free, max)));
  return [{ ...field, initial }];
}

/** Where the kinds differ in price, the number of elites is chosen first, so that each further count has one price. */
function forcesWithin(t: Table, faction: FactionId, terms: RevivalTerms, budget: number, min: number): Field[] {
  const tanks = revivableForces(t, faction);
  const prices = forcePrices(t, faction, terms);
  const { elitesNeverFree } = revivalRates(t, faction);
  const { limit, free } = terms;
  const price = (normal: number, elite: number): number => forcesPrice(t, faction, terms, { normal, elite });
  if ((prices.normal === prices.elite && !elitesNeverFree) || tanks.normal === 0 || tanks.elite === 0) {
    const priceOf = (count: number): number => (tanks.normal > 0 ? price(count, 0) : price(0, count));
    return pricedField(t, faction, tanks, { min, most: limit, free, budget }, priceOf);
  }
  const options = range(0, Math.min(limit, tanks.elite)).flatMap((elite): Option[] => {
    const own = price(0, elite);
    const left = elitesNeverFree ? free : free - elite;
    const bounds = { min: elite > 0 ? 0 : min, most: limit - elite, free: left, budget: budget - own };
    const fields = pricedField(t, faction, { ...tanks, elite: 0 }, bounds, (normal) => price(normal, elite) - own);
    if (own > budget || (bounds.min > 0 && fields.length === 0)) return [];
    return [{ id: String(elite), label: String(elite), price: own, fields }];
  });
  if (options.every((each) => each.id === '0' && each.fields?.length === 0)) return [];
  const usual = options.find(({ id }) => Number(id) === freeAmong(t, faction, tanks, free).elite);
  return [
    choice('starred', forceNames(t, faction).elite, options, { of: 'number', ...(usual && { initial: usual.id }) }),
  ];
}

/** The forces that an answer to the prompt names. */
export function forcesChosen(answer: Answer): Forces {
  return combined([...forcesIn(answer, 'tanks'), { normal: 0, elite: numberOf(answer, 'starred') }]);
}

function priceList(t: Table, faction: FactionId, terms: RevivalTerms): string {
  const { normal, elite } = forcePrices(t, faction, terms);
  const never = revivalRates(t, faction).elitesNeverFree ? ` ${t.sheet(faction).eliteName} are never free.` : '';
  const dearer = elite === normal ? '' : `, or ${say.spice(elite)} for ${t.sheet(faction).eliteName}`;
  return `Each other costs ${say.spice(normal)}${dearer}.${never}${terms.halvedBy ? ' You pay half, rounded up.' : ''}`;
}

function leaderFault({ barred, waits, price }: LeaderOffer, budget: number): string | false {
  return barred ?? waits ?? (price > budget && `It costs ${say.spice(price)}.`);
}

export function revivalPrompt(t: Table, faction: FactionId): Spec {
  const terms = termsLeft(t, faction);
  const budget = spendable(t, faction);
  const dead = leaderOffers(t, faction, terms);
  const onlyForces = forcesWithin(t, faction, terms, budget, 1);
  const leaders = [
    offer('none', 'No leader', onlyForces.length === 0 && 'You can revive no forces.', () => onlyForces),
    ...dead.map((each) => ({
      ...offer(each.id, each.label, leaderFault(each, budget), () =>
        forcesWithin(t, faction, terms, budget - each.price, 0),
      ),
      hint: [say.spice(each.price), ...(each.note ? [each.note] : [])].join(', '),
      price: each.price,
    })),
  ];
  const fields = (): Field[] => [
    choice('leader', 'Leader', leaders, { of: 'leader', ...(onlyForces.length > 0 && { initial: 'none' }) }),
    choice(
      'then',
      'Afterwards',
      [
        { id: 'done', label: 'I am done' },
        { id: 'more', label: 'Keep deciding' },
      ],
      { initial: 'done' },
    ),
  ];
  const allowance = `You may revive ${say.count(terms.limit, 'force')}, ${terms.free} of them free.`;
  return {
    kind: 'revive',
    title: 'Revive from the Tanks',
    help: terms.barred ?? `${allowance} ${priceList(t, faction, terms)}`,
    rule: 'REVIVE-1',
    // Skipping a faction that could revive if only it had the spice would show that it has none.
    discreet: terms.lingers || terms.limit > 0 || dead.some((each) => !each.barred && !each.waits),
    fallback: { action: terms.free > 0 ? 'revive' : 'done' },
    ...(terms.free > 0 && t.of(faction).orders.takeFreeRevivals && { standing: { action: 'revive', then: 'more' } }),
    fields: [
      actionField([
        offer(
          'revive',
          'Revive',
          leaders.every((each) => each.blocked) && 'There is nothing that you can revive and pay for.',
          fields,
        ),
        { id: 'done', label: 'Revive nothing more' },
      ]),
    ],
  };
}
