import { type Field, textOf } from '../../../engine';
import type { AreaId } from '../../board/location';
import type { FactionId } from '../../ids';
import { canUseRange } from '../../phases/shipment/party';
import { choice, factionField } from '../../table/asking';
import { areasOf, stacksOf } from '../../table/forces';
import { mightPlay } from '../../table/hands';
import type { Use } from '../../table/hooks';
import { occupies } from '../../table/occupancy';
import type { Table } from '../../table/table';
import { offerReactions } from '../../table/windows';
import { say } from '../../text';
import {
  cardsFor,
  cardsHeldFor,
  type Deed,
  definePower,
  isUnder,
  makeLast,
  powerAction,
  powerReaction,
  usePower,
} from './worthless';

function areaField(areas: readonly AreaId[]): Field {
  const options = areas.map((id) => ({ id, label: say.area(id) }));
  return choice('territory', 'Territory', options, { of: 'territory' });
}

function closing(t: Table, faction: FactionId, area: AreaId): Deed {
  return {
    purpose: `to keep ${say.faction(faction)} from moving into ${say.area(area)}`,
    run: () => makeLast(t, { power: 'baliset', faction, area }),
  };
}

export const baliset = definePower('baliset', {
  text: 'In Shipment and Movement, keep one faction from moving into a territory that you occupy. It may still ship there.',
  on: {
    moveEntering: (t, _use, { faction, areas, title }) =>
      offerReactions(
        t,
        { at: 'move', faction, areas },
        () => title,
        'CHOAM-24',
        () => areas.some((area) => t.query('closedToMoves', { faction, area }, undefined)),
      ),
  },
  modify: {
    reactions(t, use, reactions, { moment }) {
      if (moment.at !== 'move' || moment.faction === use.by || t.state.phase !== 'shipment') return reactions;
      const held = moment.areas.filter((area) => occupies(t, use.by, area));
      if (held.length === 0) return reactions;
      const stop = powerReaction(t, use, {
        power: 'baliset',
        label: `Keep ${say.faction(moment.faction)} out`,
        fields: [areaField(held)],
        deed: (answer) => closing(t, moment.faction, textOf(answer, 'territory')),
      });
      return [...reactions, stop];
    },
    actions(t, use, actions) {
      const { shipping } = t.state;
      const held = shipping ? areasOf(stacksOf(t, use.by)) : [];
      if (held.length === 0) return actions;
      const play = powerAction(t, use, {
        power: 'baliset',
        label: 'Close a territory with Baliset',
        fields: [areaField(held), factionField('Keep out', t.others(use.by))],
        deed: (answer) => closing(t, textOf<FactionId>(answer, 'faction'), textOf(answer, 'territory')),
      });
      return [...actions, ...play];
    },
  },
});

export const jubbaCloak = definePower('jubba-cloak', {
  text: 'As the storm moves, save all your forces in one territory from it.',
  on: {
    stormStriking: (t, _use, striking) =>
      offerReactions(t, { at: 'storm-losses', ...striking }, () => 'The storm is about to strike', 'CHOAM-25'),
  },
  modify: {
    reactions(t, use, reactions, { moment }) {
      if (moment.at !== 'storm-losses') return reactions;
      const { exposed, spared } = moment;
      const threatened = areasOf(exposed.filter((stack) => stack.faction === use.by)).filter((area) =>
        spared.every((each) => each.faction !== use.by || each.area !== area),
      );
      if (threatened.length === 0) return reactions;
      const shelter = powerReaction(t, use, {
        power: 'jubba-cloak',
        label: 'Save your forces in one territory',
        fields: [areaField(threatened)],
        deed: (answer) => ({
          purpose: `to save their forces in ${say.area(textOf(answer, 'territory'))} from the storm`,
          run: () => void spared.push({ faction: use.by, area: textOf(answer, 'territory') }),
        }),
      });
      return [...reactions, shelter];
    },
  },
});

export const kulon = definePower('kulon', {
  text: 'In your own go, move 1 territory further.',
  modify: {
    mightComeUnstuck: (t, { by }, might) =>
      might || (canUseRange(t, by) && cardsFor(t, by, 'kulon').some((card) => mightPlay(t, by, card))),
    goOptions(t, use, options) {
      if (!canUseRange(t, use.by)) return options;
      const deed = {
        purpose: 'to move 1 territory further',
        run: () => makeLast(t, { power: 'kulon', faction: use.by }),
      };
      const plays = cardsHeldFor(t, use.by, 'kulon').map((card) => ({
        id: card === 'kulon' ? card : `kulon:${card}`,
        label: `Play ${say.card(card)} ${card === 'kulon' ? '' : `as ${say.card('kulon')} `}${deed.purpose}`,
        whenStuck: true as const,
        beforeMove: true as const,
        run: () => usePower(t, use, 'kulon', card, deed),
      }));
      return [...options, ...plays];
    },
  },
});

function denying(t: Table, faction: FactionId): Deed {
  return {
    purpose: `to deny ${say.faction(faction)} their free revival`,
    run: () => makeLast(t, { power: 'la-la-la', faction }),
  };
}

function deniable(t: Table, { by }: Use): FactionId[] {
  return t.state.phase === 'revival' ? t.others(by).filter((each) => !isUnder(t, each, 'la-la-la')) : [];
}

export const laLaLa = definePower('la-la-la', {
  text: 'In Revival, deny one faction its free revival.',
  modify: {
    reactions(t, use, reactions, { moment }) {
      if (moment.at !== 'revival' || !moment.free || !deniable(t, use).includes(moment.faction)) return reactions;
      const deny = powerReaction(t, use, {
        power: 'la-la-la',
        label: `Deny ${say.faction(moment.faction)} their free revival`,
        fields: [],
        deed: () => denying(t, moment.faction),
      });
      return [...reactions, deny];
    },
    actions(t, use, actions) {
      const targets = deniable(t, use);
      if (targets.length === 0) return actions;
      const play = powerAction(t, use, {
        power: 'la-la-la',
        label: 'Deny a free revival with La La La',
        fields: [factionField('Faction', targets)],
        deed: (answer) => denying(t, textOf<FactionId>(answer, 'faction')),
      });
      return [...actions, ...play];
    },
  },
});
