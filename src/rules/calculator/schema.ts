// Reads a battle from outside: a file of `kanly battle`, or the address of the calculator's page.
import { z } from 'zod';
import { areaName } from '../board/location';
import { CARD_IDS, CARDS } from '../cards/catalog';
import { FACTION_IDS, FACTION_NAMES } from '../ids';
import { leader, LEADERS } from '../leaders';
import { SKILL_IDS, SKILLS } from '../modules/leader-skills/catalog';
import { STRONGHOLD_CARD_IDS } from '../modules/stronghold-cards/catalog';
import { idSpelt } from '../spelling';
import { BATTLEFIELDS, type DescribedBattle, IllegalBattle } from './described';

const LONGEST_NAME = 60;
const MISSING = 'It is missing.';

function expected(what: string): { error: (issue: { input: unknown }) => string } {
  return { error: ({ input }) => (input === undefined ? MISSING : `It must be ${what}.`) };
}

function named<Id extends string>(noun: string, ids: readonly Id[], namesOf?: (id: Id) => string[]): z.ZodType<Id> {
  const known = new Map<string, Id>();
  return z
    .string(expected(`the id or name of a ${noun}`))
    .max(LONGEST_NAME, `It is too long to name a ${noun}.`)
    .transform((text, context) => {
      try {
        const id = known.get(text) ?? idSpelt(text, noun, ids, namesOf);
        known.set(text, id);
        return id;
      } catch (error) {
        context.addIssue((error as Error).message);
        return z.NEVER;
      }
    });
}

/** An object with just these fields, whose names may come in any letter case. */
function record<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const keys = Object.keys(shape);
  const object = z.object(shape, expected('an object'));
  return z.preprocess((value, context) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    const fields: Record<string, unknown> = {};
    for (const [given, each] of Object.entries(value)) {
      try {
        const key = keys.includes(given) ? given : idSpelt(given.slice(0, LONGEST_NAME), 'field', keys);
        if (key in fields) throw new Error(`The field ${key} is given twice.`);
        fields[key] = each;
      } catch (error) {
        context.addIssue({ code: 'custom', message: (error as Error).message, path: [given.slice(0, LONGEST_NAME)] });
      }
    }
    return fields;
  }, object);
}

const count = z.number(expected('a number')).int('It must be a whole number.').min(0, 'It must not be negative.');
const flag = z.boolean(expected('true or false'));
const card = named('card', CARD_IDS, (id) => [CARDS[id].name])
  .nullable()
  .default(null);
const HEROES: readonly string[] = CARD_IDS.filter((id) => CARDS[id].type === 'leader');

const faction = named('faction', FACTION_IDS, (id) => [
  FACTION_NAMES[id],
  `The ${FACTION_NAMES[id]}`,
  `House ${FACTION_NAMES[id]}`,
  ...(id === 'guild' ? ['Spacing Guild'] : []),
]);
const forces = record({ normal: count.default(0), elite: count.default(0) });

const side = record({
  faction,
  forces,
  leader: named('leader', [...LEADERS.map((each) => each.id), ...HEROES], (id) =>
    HEROES.includes(id) ? [] : [leader(id).name],
  ).nullable(),
  dial: z.number(expected('a number')).min(0, 'It must not be negative.'),
  spice: count.default(0),
  weapon: card,
  defense: card,
  kwisatzHaderach: flag.default(false),
  callsTraitor: flag.default(false),
  usesPoisonTooth: flag.default(true),
  stoneBurnerKills: flag.default(true),
  dialedForces: count.optional(),
  reserves: count.max(20, 'A faction has only 20 forces.').default(20),
  ally: record({ faction, forces }).nullable().default(null),
  skill: named('skill', SKILL_IDS, (id) => [SKILLS[id].name])
    .nullable()
    .default(null),
  skilledLeaderFights: flag.default(true),
  copiesDefense: flag.default(true),
  stake: count.default(0),
  strongholds: count.optional(),
  strongholdCard: named('Stronghold Card', STRONGHOLD_CARD_IDS).nullable().default(null),
});

const battle = record({
  rules: named('set of rules', ['basic', 'advanced'] as const),
  territory: named('territory', BATTLEFIELDS, (id) => [areaName(id)]),
  worldSide: named('side of a world', ['high', 'low'] as const).optional(),
  salusa: named('state of Salusa Secundus', ['high', 'low', 'occupied'] as const).default('low'),
  aggressor: side,
  defender: side,
});

/** Throws an `IllegalBattle` that names the first field at fault. */
export function describedBattle(value: unknown): DescribedBattle {
  const result = battle.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new IllegalBattle(issue?.path.map(String) ?? [], issue?.message ?? 'It is not a battle.');
}
