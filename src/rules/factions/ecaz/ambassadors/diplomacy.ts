// The Ecaz Ambassador: Duke Vidal, or an alliance.
import type { Flow } from '../../../../engine';
import type { FactionId } from '../../../ids';
import { DUKE } from '../../../leaders';
import { formAlliance, possibleAllies } from '../../../table/alliances';
import { actionField, ask, confirm, offer, type Spec } from '../../../table/asking';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import { dukeUnavailable, exposeDuke, type Service, takeDuke } from '../../duke-vidal';
import type { Visit } from './visit';

/** ECAZ-53. Whoever is to have him, it is Ecaz that sends for him. */
function dukeFault(t: Table): string | undefined {
  return dukeUnavailable(t) ?? t.query('dukeWithheld', { faction: 'ecaz', from: 'gaining' }, undefined);
}

/** An ally who benefits is in an alliance already, so only Ecaz can offer one. */
function allianceFault(t: Table, { beneficiary, entrant }: Visit): string | false {
  if (t.allyOf(beneficiary)) return 'You have an ally.';
  if (t.allyOf(entrant)) return 'They have an ally.';
  return !possibleAllies(t, beneficiary).includes(entrant) && 'You cannot ally with them.';
}

function* gainDuke(t: Table, faction: FactionId, until: Service['until'], rule: string): Flow<boolean> {
  exposeDuke(t);
  if (dukeFault(t)) return false;
  yield* takeDuke(t, faction, until, rule);
  return true;
}

function* offerAlliance(t: Table, { beneficiary, entrant }: Visit): Flow {
  t.log(`${say.faction(beneficiary)} offered ${say.faction(entrant)} an alliance.`, { rule: 'ECAZ-17' });
  const accepted = yield* confirm(entrant, {
    kind: 'ambassador-alliance',
    title: `${say.faction(beneficiary)} offer you an alliance`,
    help: 'It begins at once. You would share territories, fight as one army, and win with three strongholds held together.',
    rule: 'ECAZ-17',
    yes: 'Become allies',
    no: 'Refuse',
  });
  if (!accepted) return t.log(`${say.faction(entrant)} refused the alliance.`, { rule: 'ECAZ-17' });
  yield* formAlliance(t, beneficiary, entrant, 'ECAZ-17');
  const lends = yield* confirm(beneficiary, {
    kind: 'lend-duke',
    title: `Lend ${say.leader(DUKE)} to ${say.faction(entrant)}?`,
    help: 'He serves them for one battle in this turn, and is then set aside.',
    rule: 'ECAZ-18',
    yes: 'Lend him',
    no: 'Leave him where he is',
    blocked: dukeFault(t),
  });
  if (lends) yield* gainDuke(t, entrant, 'turn', 'ECAZ-18');
}

export function* dukeOrAlliance(t: Table, visit: Visit): Flow<boolean> {
  const { beneficiary, entrant } = visit;
  const options = [
    offer('duke', `Gain ${say.leader(DUKE)}`, dukeFault(t)),
    offer('alliance', `Offer ${say.faction(entrant)} an alliance`, allianceFault(t, visit)),
  ];
  if (options.every((each) => each.blocked)) return false;
  const prompt: Spec = {
    kind: 'ecaz-ambassador',
    title: 'Choose what the Ecaz Ambassador brings',
    help: 'The Duke has strength 6, and stays until he has fought one battle. A refused alliance brings nothing.',
    rule: 'ECAZ-16',
    fields: [actionField(options)],
  };
  const { action } = yield* ask(beneficiary, () => prompt, 'solid');
  if (action === 'duke') return yield* gainDuke(t, beneficiary, 'battle', 'ECAZ-16');
  yield* offerAlliance(t, visit);
  return true;
}
