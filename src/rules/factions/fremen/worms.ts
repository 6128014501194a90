import { type Answer, type Branch, type Field, type Flow, textOf } from '../../../engine';
import { TERRITORIES, type TerritoryId } from '../../board/board';
import type { FactionId } from '../../ids';
import { actionField, ask, confirm, type Spec, territoryField, zonesOf } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { forcesField, forcesIn } from '../../table/force-fields';
import { combined, describeForces, stacksIn, transfer, transfersOf } from '../../table/forces';
import type { Use } from '../../table/hooks';
import { announce } from '../../table/karama';
import { landPlaces } from '../../table/locations';
import { entryFaults, inStorm } from '../../table/occupancy';
import { specialAction, type SpecialPower, specialReaction } from '../../table/special-karama';
import { crossStorm, STORM_WARNING } from '../../table/storm';
import type { Table } from '../../table/table';
import { devour, surface } from '../../table/worms';
import { say } from '../../text';

declare module '../../table/hooks' {
  interface Events {
    /** It means to ride a worm of any kind, and has not said where to. */
    rideDeclared: { readonly faction: FactionId };
  }
  interface Questions {
    ridesForbidden: { query: object; result: boolean };
  }
}

export const SAND = TERRITORIES.filter((each) => each.terrain === 'sand').map((each) => each.id);
const SAND_FIELD = territoryField('to', 'Territory', SAND, 'A worm can appear only in sand.');

export const wormSafety: Advantage = {
  id: 'worm-safety',
  name: 'Safety from worms',
  text: 'A worm does not devour your forces.',
  rule: 'FRE-6',
  lostFor: 'use',
  on: {
    *wormFeeding(t, use, { territory, spared }) {
      if (stacksIn(t, territory, use.by).length === 0) return;
      if (!(yield* announce(t, use, `The worm will spare ${say.faction(use.by)} in ${say.area(territory)}`))) return;
      spared.push(use.by);
      t.log(`The worm spared ${say.faction(use.by)}.`, { rule: 'FRE-6' });
    },
  },
};

export const spareAlly: Advantage = {
  id: 'spare-ally',
  name: 'Protecting the ally from worms',
  text: "You may have a worm spare your ally's forces.",
  rule: 'FRE-10',
  alliance: 'for-ally',
  lostFor: 'use',
  on: {
    *wormFeeding(t, use, { territory, spared }) {
      const ally = t.allyOf(use.by);
      if (!ally || stacksIn(t, territory, ally).length === 0) return;
      const whom = `${say.faction(ally)} in ${say.area(territory)}`;
      const question = {
        kind: 'spare-ally',
        title: `A worm is about to devour ${whom}`,
        rule: 'FRE-10',
        yes: 'Spare them',
        no: 'Let it feed',
        usually: 'yes',
      } as const;
      if (!(yield* confirm(use.by, question)) || !(yield* announce(t, use, `The worm will spare ${whom}`))) return;
      spared.push(ally);
      t.log(`${say.faction(use.by)} had the worm spare ${say.faction(ally)}.`, { rule: 'FRE-10' });
    },
  },
};

export function ridesForbidden(t: Table): boolean {
  return t.query('ridesForbidden', {}, false);
}

/** Says whether a ride that has been chosen may go ahead. */
export function* declareRide(t: Table, faction: FactionId): Flow<boolean> {
  if (!ridesForbidden(t)) yield* t.emit('rideDeclared', { faction });
  return !ridesForbidden(t);
}

/** Asks where forces ride to from one territory, and which. */
export function rideBranch(t: Table, faction: FactionId, territory: TerritoryId): Branch {
  const intoStorm = t.query('stormEntry', { faction, by: 'move' }, null) !== null;
  const riders = stacksIn(t, territory, faction).filter((stack) => intoStorm || !inStorm(t, stack.place));
  const fields = (): Field[] => {
    const faultAt = entryFaults(t, faction, { intoStorm });
    const zones = zonesOf(
      landPlaces(t),
      (place) => faultAt(place) ?? String(inStorm(t, place)),
      (place) => {
        const blocked = faultAt(place);
        return blocked
          ? { blocked }
          : { fields: [forcesField(t, faction, riders)], ...(inStorm(t, place) && { warning: STORM_WARNING }) };
      },
    );
    return [{ type: 'place', of: 'place', key: 'to', label: 'To', zones }];
  };
  if (ridesForbidden(t)) return { blocked: 'Worm rides are forbidden in this turn.' };
  return riders.length === 0 ? { blocked: 'You have no forces that can mount it.' } : { fields: fields() };
}

export function* rideTo(t: Table, by: FactionId, from: TerritoryId, answer: Answer, rule: string): Flow {
  if (!(yield* declareRide(t, by))) return;
  const [to, group] = [textOf(answer, 'to'), forcesIn(answer)];
  t.log(
    `${say.faction(by)} rode the worm with ${describeForces(t, by, combined(group))} from ${say.area(from)} to ${say.place(to)}.`,
    {
      rule,
      cue: { type: 'forces', faction: by, from: group[0]?.place ?? null, to },
    },
  );
  yield* transfer(t, 'ride', transfersOf(by, inStorm(t, to) ? yield* crossStorm(t, by, group) : group, to));
}

function ridePrompt(t: Table, faction: FactionId, territory: TerritoryId): Spec {
  return {
    kind: 'ride',
    title: `Ride the worm from ${say.area(territory)}?`,
    rule: 'FRE-7',
    fallback: { action: 'stay' },
    fields: [
      actionField([
        { id: 'ride', label: 'Ride', ...rideBranch(t, faction, territory) },
        { id: 'stay', label: 'Stay' },
      ]),
    ],
  };
}

export const rideWorm: Advantage = {
  id: 'ride-worm',
  name: 'Riding worms',
  text: 'After the Nexus, your forces where a worm appeared may ride it to any territory.',
  rule: 'FRE-7',
  on: {
    *wormLeaving(t, { by }, { territory }) {
      const answer = yield* ask(by, () => ridePrompt(t, by, territory), 'between');
      if (answer.action === 'ride') yield* rideTo(t, by, territory, answer, 'FRE-7');
    },
  },
};

export const sendWorms: Advantage = {
  id: 'send-worms',
  name: 'Sending further worms',
  text: 'You may send each worm after the first of a blow to any sand territory.',
  rule: 'FRE-13',
  advanced: true,
  lostFor: 'turn',
  on: {
    *furtherWorm(t, use, worm) {
      const prompt: Spec = {
        kind: 'send-worm',
        title: 'Another worm comes. Send it elsewhere?',
        rule: 'FRE-13',
        fallback: { action: 'stay' },
        fields: [
          actionField([
            { id: 'send', label: 'Send it', fields: [SAND_FIELD] },
            { id: 'stay', label: 'Leave it with the first' },
          ]),
        ],
      };
      const answer = yield* ask(use.by, () => prompt);
      if (answer.action === 'stay') return;
      const to = textOf(answer, 'to');
      if (!(yield* announce(t, use, `${say.faction(use.by)} will send the worm to ${say.area(to)}`))) return;
      t.log(`${say.faction(use.by)} sent the next worm to ${say.area(to)}.`, { rule: 'FRE-13' });
      worm.sentTo = to;
    },
  },
};

function calling(t: Table, { by }: Use): SpecialPower | null {
  if (!t.state.blow || t.state.turn === 1) return null;
  return {
    label: 'Call a worm',
    fields: [SAND_FIELD],
    *run(answer) {
      const to = textOf(answer, 'to');
      yield* surface(t, to, `${say.faction(by)} called Shai-Hulud to ${say.area(to)}.`, 'FRE-20');
      yield* devour(t, to);
    },
  };
}

export const callWorm: Advantage = {
  id: 'call-worm',
  name: 'Calling a worm',
  text: 'Once a game, play a Karama in the Spice Blow phase to call a worm to any sand territory.',
  rule: 'FRE-20',
  advanced: true,
  modify: {
    reactions(t, use, reactions, { moment }) {
      const power = moment.at === 'blow' && calling(t, use);
      return power ? [...reactions, ...specialReaction(t, use, power)] : reactions;
    },
    actions: (t, use, actions) => [...actions, ...specialAction(t, use, () => calling(t, use))],
  },
};
