import type { FactionId } from '../../ids';
import type { Plugin } from '../../table/hooks';
import type { Way } from '../../table/shipment-hooks';
import { nativeOf, visitors } from '../../table/offworld';
import type { Table } from '../../table/table';

const INVADE: Way = {
  id: 'invade',
  label: 'Invade a homeworld',
  from: 'reserves',
  to: 'worlds',
  offPlanet: true,
  uses: [],
};

/** HOME-14 and HOME-17. */
const FOR_VISITORS: Way[] = [
  { id: 'descend', label: 'Ship visitors to Arrakis', from: 'worlds', to: 'board', offPlanet: true, uses: [] },
  { id: 'onward', label: 'Ship visitors to another world', from: 'worlds', to: 'worlds', offPlanet: true, uses: [] },
];

export function hasVisitors(t: Table, faction: FactionId): boolean {
  return visitors(t).some((stack) => stack.faction === faction);
}

/** The routes of the Guild alone, which stand and fall with its way back to reserves (HOME-18). */
function guildWays(ways: readonly Way[]): Way[] {
  const back = ways.find((way) => way.to === 'reserves' && way.uses.some((use) => use.by === 'guild'));
  if (!back) return [];
  return [
    { ...back, id: 'launch', label: 'Invade a homeworld from Arrakis', to: 'worlds' },
    { ...back, id: 'recall', label: 'Ship visitors home', from: 'worlds' },
  ];
}

export const shipping: Plugin = {
  modify: {
    shipmentWays(t, { faction }, ways) {
      const added = [INVADE, ...FOR_VISITORS, ...guildWays(ways)];
      return [...ways, ...added.filter((way) => way.from !== 'worlds' || hasVisitors(t, faction))];
    },
    barred(t, { faction, area }, reason) {
      const ally = t.allyOf(faction);
      return ally && nativeOf(t, area) === ally ? "It is your ally's world." : reason;
    },
  },
};
