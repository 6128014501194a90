// Looking at face-down tokens, revealing them, and moving into the locations that they become.
import type { Flow } from '../../../engine';
import { areaOf } from '../../board/location';
import type { FactionId } from '../../ids';
import { actionField, ask, confirm, offer, type Spec } from '../../table/asking';
import { forcesField, forcesIn } from '../../table/force-fields';
import { combined, describeForces, stacksIn, transfer, transfersOf } from '../../table/forces';
import { distinct, without } from '../../table/lists';
import { areaFault, occupies } from '../../table/occupancy';
import { overdraw } from '../../table/overdraw';
import { unpinned } from '../../table/pinned';
import { receive } from '../../table/spice';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { DISCOVERIES, siteOf } from './catalog';
import { type Discovery, discoveryName, drawnTokens, isLocation, revealedLocations, tokensOnBoard } from './tokens';

const STASHED_SPICE = 7;

function neighbours(t: Table, { at }: Discovery): FactionId[] {
  return t.state.order.filter((faction) => occupies(t, faction, areaOf(at)));
}

function* reveal(t: Table, by: FactionId, discovery: Discovery): Flow {
  const { token, at } = discovery;
  discovery.found = { by, turn: t.state.turn };
  t.state.memory.discoveries = [...without(drawnTokens(t), [discovery]), discovery];
  t.log(`${say.faction(by)} revealed ${discoveryName(token)} in ${say.place(at)}.`, { rule: 'DISC-18' });
  if (isLocation(discovery))
    return t.log(`${say.area(siteOf(token))} became a territory inside ${say.area(areaOf(at))}.`, { rule: 'DISC-23' });
  if (token === 'ornithopter-token')
    return t.log(`${say.faction(by)} kept the token for a move in a later turn.`, { rule: 'DISC-22' });
  discovery.spent = true;
  if (token === 'treachery-card-stash') return yield* overdraw(t, by, 'DISC-21');
  t.log(`${say.faction(by)} received ${say.spice(STASHED_SPICE)}.`, { rule: 'DISC-20' });
  yield* receive(t, by, STASHED_SPICE, 'token');
}

function* examine(t: Table, discovery: Discovery): Flow {
  const { token, at, shownTo = [] } = discovery;
  const finders = neighbours(t, discovery);
  if (finders.length === 0) return;
  for (const faction of without(finders, shownTo))
    t.tell([faction], `${say.faction(faction)} saw that the token in ${say.place(at)} is ${discoveryName(token)}.`, {
      rule: 'DISC-17',
    });
  discovery.shownTo = distinct([...shownTo, ...finders]);
  for (const faction of finders) {
    const reveals = yield* confirm(faction, {
      kind: 'reveal-discovery',
      title: `You found ${discoveryName(token)} in ${say.place(at)}`,
      help: DISCOVERIES[token].text,
      rule: 'DISC-18',
      yes: 'Reveal it',
      no: 'Leave it face down',
    });
    if (reveals) return yield* reveal(t, faction, discovery);
    t.log(`${say.faction(faction)} left the token in ${say.place(at)} face down.`, { rule: 'DISC-18' });
  }
}

/** DISC-17 and DISC-18. */
export function* findTokens(t: Table): Flow {
  for (const discovery of tokensOnBoard(t)) if (!discovery.found) yield* examine(t, discovery);
}

function entryPrompt(t: Table, faction: FactionId, { token, at }: Discovery): Spec {
  const fighters = unpinned(t, stacksIn(t, areaOf(at), faction)).filter((stack) => !stack.advisors);
  const fault =
    fighters.length === 0 ? 'You have no fighters there that can move.' : areaFault(t, faction, siteOf(token));
  return {
    kind: 'enter-location',
    title: `Move from ${say.area(areaOf(at))} into ${say.area(siteOf(token))}?`,
    help: `${DISCOVERIES[token].text} This free move is offered only now.`,
    rule: 'DISC-29',
    fallback: { action: 'stay' },
    fields: [
      actionField([
        offer('enter', 'Move in', fault, () => [forcesField(t, faction, fighters)]),
        { id: 'stay', label: 'Stay outside' },
      ]),
    ],
  };
}

/** DISC-29 and DISC-30. */
export function* enterNewLocations(t: Table): Flow {
  for (const discovery of revealedLocations(t).filter(({ found }) => found?.turn === t.state.turn - 1)) {
    for (const faction of neighbours(t, discovery)) {
      const answer = yield* ask(faction, () => entryPrompt(t, faction, discovery), 'between');
      if (answer.action === 'stay') continue;
      const [to, group] = [siteOf(discovery.token), forcesIn(answer)];
      t.log(`${say.faction(faction)} moved ${describeForces(t, faction, combined(group))} into ${say.place(to)}.`, {
        rule: 'DISC-29',
        cue: { type: 'forces', faction, from: group[0]?.place ?? null, to },
      });
      yield* transfer(t, 'move', transfersOf(faction, group, to));
    }
  }
}
