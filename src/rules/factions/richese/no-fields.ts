import { type Flow, numberOf, type Option } from '../../../engine';
import { type AreaId, areaOf } from '../../board/location';
import { type FactionId, PHASES } from '../../ids';
import { sidesOf } from '../../table/armies';
import { choice, freeAction, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { combined, noFieldStacks, noFieldYield, revealNoField, size, stacksIn } from '../../table/forces';
import { without } from '../../table/lists';
import { sideOf } from '../../table/occupancy';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { NO_FIELD_TOKENS } from './tokens';

export interface ShippedToken {
  value: number;
  /** Everyone has seen it. One that has not is face down on the map, or came back unrevealed (RICH-37). */
  revealed: boolean;
}

declare module '../../table/state' {
  interface Memory {
    /** The token that was shipped last, which is the only one that can be on the map. */
    noField?: ShippedToken;
  }
}

declare module '../../view/types' {
  interface Pieces {
    /** The token that was shipped last, with a null value for a viewer who may not see it. On the map it is in a stack. */
    noField?: { value: number | null; revealed: boolean };
  }
}

/** The tokens that can be shipped (RICH-30). */
export function tokenOptions(t: Table): Option[] {
  return NO_FIELD_TOKENS.map((value) => ({
    id: String(value),
    label: `The ${value}`,
    ...(value === t.state.memory.noField?.value && { blocked: 'It was the last to be shipped.' }),
  }));
}

/** Brings a token into play, after revealing any that is on the map (RICH-31). */
export function* bringOut(t: Table, owner: FactionId, token: ShippedToken): Flow {
  yield* revealNoField(t, noFieldStacks(t, owner), 'RICH-31');
  t.state.memory.noField = token;
}

/** The reserves that will be left once a token on the map has taken its forces. */
function spareReserves(t: Table, owner: FactionId): number {
  return t.of(owner).reserves.normal - (noFieldStacks(t, owner).length > 0 ? noFieldYield(t, owner) : 0);
}

export const noFields: Advantage = {
  id: 'no-field',
  name: 'No-Field tokens',
  text: 'You may ship a face-down token of 0, 3 or 5 at the price of one force, but never the same one twice running.',
  rule: 'RICH-29',
  lostFor: 'action',
  modify: {
    noFieldOffer: (t, use) => ({
      uses: [use],
      hint: 'A face-down token, at the price of one force. Any token on the map is revealed first.',
      fields: [choice('token', 'Token', tokenOptions(t))],
      lent: false,
      company: { most: spareReserves(t, use.by), paid: false },
      paidToBank: false,
      *agree(answer) {
        return numberOf(answer, 'token');
      },
      *unload(value, group) {
        yield* bringOut(t, use.by, { value, revealed: false });
        t.tell([use.by], `The new token was the ${value}.`, { rule: 'RICH-29' });
        return group;
      },
    }),
  },
};

/** What the go has noted of the token as one force now holds for all that it brought (ALLY-7, RCARD-25). */
function recount(t: Table, area: AreaId, brought: number): void {
  const { visit, resting = [] } = t.state.shipping?.go ?? {};
  const noted = [...(visit?.area === area ? [visit.before] : []), ...resting];
  for (const group of noted.filter((each) => each.noField)) {
    group.normal += brought - 1;
    delete group.noField;
  }
}

/** Apart from shipping one, because Karama does nothing to a token on the map (RICH-42). */
export const hiddenForces: Advantage = {
  id: 'hidden-forces',
  name: 'Hidden forces',
  text: 'A face-down token counts as one force. It becomes that many forces from your reserves when you reveal it, fight with it or lose it.',
  rule: 'RICH-32',
  on: {
    *plansRevealed(t, { by }, battle) {
      const fights = sidesOf(battle).some((side) => [...side.owners, ...sideOf(t, side.faction)].includes(by));
      if (fights) yield* revealNoField(t, stacksIn(t, battle.area, by), 'RICH-39');
    },
    forcesMoved(t, _use, { cause, transfers }) {
      const { noField } = t.state.memory;
      const token = transfers.find(({ forces }) => forces.noField);
      if (!noField || !token || cause !== 'reveal') return;
      noField.revealed = true;
      recount(t, areaOf(token.from), size(combined(without(transfers, [token]).map(({ forces }) => forces))));
    },
  },
  modify: {
    noFieldValue: (t) => t.state.memory.noField?.value ?? 0,
    actions(t, { by }, actions) {
      const stacks = noFieldStacks(t, by);
      if (!stacks[0] || PHASES.indexOf(t.state.phase) >= PHASES.indexOf('battle')) return actions;
      const spec: Spec<'reveal-no-field'> = {
        kind: 'reveal-no-field',
        title: `Reveal your No-Field token ${say.inPlace(stacks[0].place)}`,
        help: `It will bring ${say.count(noFieldYield(t, by), 'force')} from your reserves, for nothing.`,
        rule: 'RICH-34',
        fields: [],
      };
      const reveal = freeAction(spec, function* () {
        yield* revealNoField(t, stacks, 'RICH-34');
      });
      return [...actions, reveal];
    },
    pieces(t, { by }, pieces, { sees }) {
      const { noField } = t.state.memory;
      if (!noField) return pieces;
      const { value, revealed } = noField;
      return { ...pieces, noField: { value: revealed || sees([by]) ? value : null, revealed } };
    },
    faults(t, { by }, faults) {
      const [down, { noField }] = [noFieldStacks(t, by), t.state.memory];
      const sound = down.length <= (noField?.revealed === false ? 1 : 0) && down.every((stack) => stack.normal > 0);
      return sound ? faults : [...faults, 'a No-Field token is on the map that cannot be'];
    },
  },
};
