// The menus from which a question is built. They follow from public facts alone (TRUTH-6).
import type { ChoiceField, Field, FormulaField, Option } from '../../../engine';
import { TERRITORIES } from '../../board/board';
import { type AreaId, isWorld, isStronghold } from '../../board/location';
import { treacheryCards } from '../../decks';
import { TERROR, TERROR_IDS } from '../../factions/moritani/catalog';
import { FACTION_IDS, type FactionId } from '../../ids';
import { HERO_TRAITOR } from '../../leaders';
import { amountField, choice, factionField } from '../../table/asking';
import { FORCES_PER_FACTION } from '../../table/forces';
import { cardField } from '../../table/hands';
import { distinct } from '../../table/lists';
import { annexes } from '../../table/locations';
import { garrisons } from '../../table/offworld';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { CATEGORIES, COMPARISONS, type ConditionKind, namesake, QUESTION_KEY, type Unaskable } from './conditions';

const MOST = { terms: 16, parts: 8, levels: 4 };
const LARGEST = 999;
const KWISATZ = { id: 'kwisatz-haderach', label: 'The Kwisatz Haderach' };

function listed(key: string, label: string, names: Record<string, string>, more?: Partial<ChoiceField>): ChoiceField {
  const options = Object.entries(names).map(([id, name]) => ({ id, label: name }));
  return choice(key, label, options, more);
}

function option(id: string, label: string, ...fields: Field[]): Option {
  return fields.length > 0 ? { id, label, fields } : { id, label };
}

function compared(most: number): Field[] {
  return [listed('compare', 'Compared', COMPARISONS, { initial: 'at-least' }), amountField('count', 'Number', 0, most)];
}

function areaField(areas: readonly AreaId[]): Field {
  const options = areas.map((id) => ({ id, label: say.area(id) }));
  return choice('area', 'Territory', options, { of: 'territory' });
}

const TOKENS = listed('tokens', 'Forces', { any: 'Any', normal: 'Ordinary', elite: 'Starred' }, { initial: 'any' });
const LEAST_FORCES = amountField('count', 'At least', 1, FORCES_PER_FACTION);
const LEAST_SPICE = amountField('count', 'At least', 1, LARGEST, { of: 'spice' });
const CATEGORY = choice(
  'category',
  'Category',
  Object.entries(CATEGORIES).map(([id, { noun }]) => ({ id, label: `Any ${noun}` })),
);

type Entry = Option & { id: ConditionKind };

function conditionOptions(t: Table): Entry[] {
  const { setup, leaders } = t.state;
  const seated = (faction: FactionId): boolean => t.factions.includes(faction);
  const card = cardField(distinct(treacheryCards(setup).map(namesake)));
  const someCard = (...more: Option[]): Field =>
    choice('by', 'Which', [option('category', 'A category', CATEGORY), option('card', 'A named card', card), ...more]);
  const discs = Object.keys(leaders).map((id) => ({ id, label: say.leader(id) }));
  const leader = (...more: Option[]): Field => choice('leader', 'Leader', [...discs, ...more], { of: 'leader' });
  const hero = option(HERO_TRAITOR, say.card('cheap-hero'));
  const faction = factionField('Faction', t.factions);
  const areas = [...TERRITORIES.map(({ id }) => id), ...[...annexes(t), ...garrisons(t)].map(({ place }) => place)];
  const area = areaField(areas);
  const slot = someCard(option('none', 'Nothing'));
  const entry = (id: ConditionKind, label: string, ...fields: Field[]): Entry => ({ id, label, fields });

  const facts = [
    entry('holds-card', 'Holds a card', card),
    entry('card-count', 'Number of one card', card, ...compared(MOST.terms)),
    entry('category-count', 'Number of cards of a category', CATEGORY, ...compared(MOST.terms)),
    entry(
      'traitor',
      'Holds a Traitor card',
      choice('by', 'Of', [option('leader', 'One leader', leader(hero)), option('faction', 'A faction', faction)]),
    ),
    entry('spice', 'Spice', ...compared(LARGEST)),
    entry(
      'force-count',
      'Number of forces',
      choice('where', 'In', [
        option('reserves', 'Reserves'),
        option('tanks', 'The Tanks'),
        option('area', 'A place', area),
      ]),
      TOKENS,
      ...compared(FORCES_PER_FACTION),
    ),
    seated('bene-gesserit') && entry('prediction-faction', 'Predicted faction', faction),
    seated('bene-gesserit') && entry('prediction-turn', 'Predicted turn', ...compared(LARGEST)),
    entry('storm-dial', 'Storm dial', ...compared(LARGEST)),
    entry('storm-card', 'Next Storm card', ...compared(LARGEST)),
    entry(
      'spice-card',
      'Top Spice card',
      choice('shows', 'Shows', [
        option('worm', 'A worm'),
        option('sandtrout', 'Sandtrout'),
        option('area', 'A territory', areaField(TERRITORIES.filter((each) => each.spiceBlow).map(({ id }) => id))),
      ]),
    ),
    entry('auction-card', 'The card up for bid', someCard()),
    seated('tleilaxu') && entry('face-dancer', 'Face Dancer', leader(hero)),
    seated('richese') && entry('no-field', 'No-Field token', ...compared(FORCES_PER_FACTION)),
    seated('moritani') &&
      entry(
        'terror-token',
        'Terror token',
        areaField(areas.filter((each) => !isWorld(each) && isStronghold(each))),
        listed('token', 'Token', Object.fromEntries(TERROR_IDS.map((id) => [id, TERROR[id].name]))),
      ),
    setup.modules?.includes('nexus-cards') && entry('nexus-card', 'Nexus card', factionField('Of', FACTION_IDS)),
  ];
  const kwisatz = t.advantages.has(KWISATZ.id) ? [KWISATZ] : [];
  const promises = [
    entry(
      'battle-plan',
      'Battle plan',
      choice('element', 'Element', [
        option('weapon', 'Weapon slot', slot),
        option('defense', 'Defense slot', slot),
        option('leader', 'Leader', leader(hero, option('none', 'No leader'))),
        option('dial', 'Dial', ...compared(LARGEST)),
        ...(t.advanced ? [option('spice', 'Supporting spice', ...compared(FORCES_PER_FACTION))] : []),
        ...kwisatz.map(({ label }) => option('escort', label)),
      ]),
    ),
    entry('shipment', 'Will ship', area, LEAST_FORCES),
    entry('movement', 'Will move', area, LEAST_FORCES),
    entry('force-revival', 'Will revive forces', TOKENS, LEAST_FORCES),
    entry('leader-revival', 'Will revive a leader', leader(...kwisatz)),
    entry('bribe', 'Will pay bribes', { ...faction, label: 'To' }, LEAST_SPICE),
    entry('lot-bid', 'Will bid on this lot', LEAST_SPICE),
    entry('phase-bid', 'Will bid on some ordinary lot', LEAST_SPICE),
    seated('richese') && entry('richese-bid', 'Will bid on this Once Around or Silent lot', LEAST_SPICE),
    seated('richese') && entry('early-cache-bid', 'Will bid in the coming cache auction', LEAST_SPICE),
  ];
  return [...facts, ...promises].flatMap((each) => each || []);
}

/** A kind that none of the `respondents` can be asked about is listed with its reason. */
export function conditionsField(t: Table, respondents: readonly Unaskable[]): FormulaField {
  const options = conditionOptions(t).map((each): Option => {
    const blocked = respondents.every((unaskable) => unaskable[each.id]) && respondents[0]?.[each.id];
    return blocked ? { id: each.id, label: each.label, blocked } : each;
  });
  return {
    type: 'formula',
    key: QUESTION_KEY,
    label: 'Conditions',
    term: [choice('kind', 'Condition', options)],
    most: MOST,
    initial: '1',
  };
}
