import { type Flow, textOf } from '../../../../engine';
import { ask, choice, type Spec } from '../../../table/asking';
import { receive } from '../../../table/spice';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import { buyCard, seeHand, seeTraitor, sellCards, swapCard } from './cards';
import type { AmbassadorId } from './catalog';
import { dukeOrAlliance } from './diplomacy';
import { relocate, revive } from './forces';
import { sendForces } from './sending';
import { ambassadorOption, named, pool } from './tokens';
import type { Effect, Visit } from './visit';

const GRANT = 5;

function* grantSpice(t: Table, { beneficiary }: Visit): Flow<boolean> {
  t.log(`${say.faction(beneficiary)} received ${say.spice(GRANT)}.`, { rule: 'ECAZ-22' });
  yield* receive(t, beneficiary, GRANT, 'token');
  return true;
}

function* copyAnother(t: Table, visit: Visit): Flow<boolean> {
  t.tell([visit.beneficiary], `The pool held ${say.list(pool(t).map(named))}.`, { rule: 'ECAZ-20' });
  const prompt: Spec = {
    kind: 'copy-ambassador',
    title: 'Use the effect of an Ambassador in the pool',
    rule: 'ECAZ-20',
    fields: [choice('ambassador', 'Ambassador', pool(t).map(ambassadorOption))],
  };
  const id = textOf<AmbassadorId>(yield* ask(visit.beneficiary, () => prompt, 'solid'), 'ambassador');
  t.log(`${say.faction(visit.beneficiary)} chose the effect of ${named(id)}.`, { rule: 'ECAZ-20' });
  return yield* takeEffect(t, id, visit);
}

const EFFECTS: Record<AmbassadorId, Effect> = {
  'ecaz-ambassador': dukeOrAlliance,
  'atreides-ambassador': seeHand,
  'bene-gesserit-ambassador': copyAnother,
  'choam-ambassador': sellCards,
  'emperor-ambassador': grantSpice,
  'fremen-ambassador': relocate,
  'harkonnen-ambassador': seeTraitor,
  'ixian-ambassador': swapCard,
  'richese-ambassador': buyCard,
  'guild-ambassador': sendForces,
  'tleilaxu-ambassador': revive,
};

/** Says whether anything came of it. */
export function* takeEffect(t: Table, id: AmbassadorId, visit: Visit): Flow<boolean> {
  const started = EFFECTS[id](t, visit);
  return typeof started === 'boolean' ? started : yield* started;
}
