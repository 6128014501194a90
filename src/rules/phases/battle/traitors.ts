import type { Menu } from '../../../engine';
import { canBetray, traitorCardOf } from '../../battle/resolve';
import type { FactionId, LeaderId } from '../../ids';
import { currentBattle, opponentOf, sidesOf } from '../../table/armies';
import { menu, saidYes, yesOrNo } from '../../table/asking';
import type { Questions } from '../../table/hooks';
import { menusOrNothing, type NextStep } from '../../table/stages';
import type { Side } from '../../table/state';
import type { Table } from '../../table/table';
import { traitorsInPlay } from '../../table/traitors';
import { say } from '../../text';

export function callersFor(t: Table, { faction }: Side): Questions['traitorCallers']['result'] {
  return t.query('traitorCallers', { faction }, { callers: t.sheet(faction).callsTraitors ? [faction] : [], uses: [] });
}

function callMenu(t: Table, side: Side, caller: FactionId, suspect: LeaderId): Menu<FactionId> {
  const holds = t.of(caller).traitors.includes(suspect);
  const prompt = yesOrNo({
    kind: 'call-traitor',
    title: `${say.leader(suspect)} is ${holds ? '' : 'not '}your traitor`,
    rule: 'BATTLE-25',
    discreet: t.discreet,
    yes: 'Call traitor',
    no: holds ? 'Stay silent' : 'Continue',
    blocked: holds ? undefined : 'You do not hold that Traitor card.',
    usually: 'yes',
  });
  return menu(caller, prompt, (answer) => void (side.calls[caller] = saidYes(answer)));
}

/** Everyone whom public facts leave able to call is asked (SECRET-9). */
export function traitorStep(t: Table): NextStep {
  const battle = currentBattle(t);
  const menus = sidesOf(battle).flatMap((side) => {
    const { plan } = opponentOf(battle, side);
    const suspect = plan && canBetray(plan) && traitorCardOf(plan);
    if (!suspect || !traitorsInPlay(t).includes(suspect)) return [];
    const knownHolder = t.factions.find((faction) => t.of(faction).calledTraitors.includes(suspect));
    // A faction that kept one card and has shown it is known to hold no other.
    const mayCall = (caller: FactionId): boolean =>
      knownHolder
        ? knownHolder === caller
        : t.of(caller).calledTraitors.length === 0 || t.of(caller).calledTraitors.length < t.of(caller).traitors.length;
    return callersFor(t, side)
      .callers.filter((caller) => side.calls[caller] === undefined && mayCall(caller))
      .map((caller) => callMenu(t, side, caller, suspect));
  });
  return menusOrNothing(menus);
}
