import { fill } from '../../../engine';
import type { FactionId } from '../../ids';
import { ask, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { forcesField, forcesIn } from '../../table/force-fields';
import { combined, type Detachment, only } from '../../table/forces';
import { announce } from '../../table/karama';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { withDoubledElites } from '../elites';

const CYBORG_RANGE = 2;
const CYBORG_LOAD = 3;

export const cyborgStrength: Advantage = {
  id: 'cyborg-strength',
  name: 'Cyborgs in battle',
  text: 'Each of your 7 cyborgs counts double in battle.',
  rule: 'IX-13',
  lostFor: 'battle',
  modify: { troops: (_t, use, army) => withDoubledElites(army, use) },
};

export const suboidStrength: Advantage = {
  id: 'suboid-strength',
  name: 'Suboids in battle',
  text: 'Each of your 13 suboids counts a half in battle, and spice never supports it.',
  rule: 'IX-13',
  modify: {
    troops: (_t, _use, { troops, uses }) => ({
      troops: troops.map((each) => (each.type === 'normal' ? { ...each, strength: 0.5, needsSupport: false } : each)),
      uses,
    }),
  },
};

export const cyborgRange: Advantage = {
  id: 'cyborg-range',
  name: 'Cyborgs on the move',
  text: 'A group with a cyborg in it may move two territories.',
  rule: 'IX-20',
  lostFor: 'action',
  modify: {
    range: (_t, use, usual) =>
      usual.range < CYBORG_RANGE ? { range: CYBORG_RANGE, needsElite: true, uses: [use] } : usual,
  },
};

export const cyborgLoad: Advantage = {
  id: 'cyborg-load',
  name: 'Cyborgs at the harvest',
  text: 'Each cyborg collects 3 spice, even without a city.',
  rule: 'IX-22',
  modify: { collectionRate: (_t, _use, rate, { type }) => (type === 'elite' ? CYBORG_LOAD : rate) },
};

function at(groups: readonly Detachment[], place: string): ReturnType<typeof combined> {
  return combined(groups.filter((each) => each.place === place));
}

function substitutePrompt(t: Table, faction: FactionId, survivors: readonly Detachment[], cyborgs: number): Spec {
  const max = Math.min(cyborgs, combined(survivors).normal);
  const field = forcesField(t, faction, survivors, { label: 'Suboids to lose instead', min: 0, max });
  return {
    kind: 'substitute',
    title: `Lose suboids in place of your ${say.count(cyborgs, 'fallen cyborg')}?`,
    help: 'Each surviving suboid that you send to the Tanks saves one cyborg.',
    rule: 'IX-17',
    fields: [{ ...field, initial: fill(field, max) }],
  };
}

function savePrompt(t: Table, faction: FactionId, cyborgs: readonly Detachment[], count: number): Spec {
  return {
    kind: 'save-cyborgs',
    title: `Choose ${say.count(count, 'cyborg')} to save`,
    rule: 'IX-17',
    fields: [forcesField(t, faction, cyborgs, { label: 'Cyborgs', min: count, max: count })],
  };
}

export const substitution: Advantage = {
  id: 'substitution',
  name: 'Substitution',
  text: 'When you win a battle, suboids that survived it may go to the Tanks in place of cyborgs, one for one.',
  rule: 'IX-17',
  lostFor: 'battle',
  on: {
    // The losses are changed before they are taken, so that a saved cyborg is neither revived nor an arrival.
    *takingLosses(t, use, { faction, army, fallen }) {
      if (faction !== use.by) return;
      const cyborgs = only('elite', fallen);
      const left = army.map(({ place, normal }) => ({ place, normal: normal - at(fallen, place).normal, elite: 0 }));
      const survivors = only('normal', left);
      if (cyborgs.length === 0 || survivors.length === 0) return;

      const given = forcesIn(
        yield* ask(faction, () => substitutePrompt(t, faction, survivors, combined(cyborgs).elite)),
      );
      const count = combined(given).normal;
      if (count === 0) return;
      const saved = forcesIn(yield* ask(faction, () => savePrompt(t, faction, cyborgs, count)));
      const what = `${say.count(count, 'suboid')} for ${say.count(count, 'fallen cyborg')}`;
      if (!(yield* announce(t, use, `${say.faction(faction)} will substitute ${what}`))) return;
      t.log(`${say.faction(faction)} substituted ${what}.`, { rule: 'IX-17' });
      for (const loss of fallen) {
        loss.normal += at(given, loss.place).normal;
        loss.elite -= at(saved, loss.place).elite;
      }
    },
  },
};
