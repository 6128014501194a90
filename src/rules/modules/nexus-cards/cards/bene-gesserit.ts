import type { Answer } from '../../../../engine';
import type { AreaId } from '../../../board/location';
import { advisorAreas, flip } from '../../../factions/bene-gesserit/advisors';
import { useVoice, voiceTarget } from '../../../factions/bene-gesserit/voice';
import type { FactionId } from '../../../ids';
import { choice } from '../../../table/asking';
import type { Plugin } from '../../../table/hooks';
import { isFull } from '../../../table/occupancy';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import { betrayalOf, cunningStands, freeEffect, mightHold, offerEffect, type Play } from '../playing';

/** NEXUS-26. */
function risingAreas(t: Table, faction: FactionId): AreaId[] {
  return advisorAreas(t, faction).filter((area) => !isFull(t, faction, area));
}

function rising(t: Table, holder: FactionId): Play | null {
  const areas = t.state.shipping?.go?.faction === holder ? risingAreas(t, holder) : [];
  if (areas.length === 0) return null;
  const stances = [
    { id: 'fighters', label: 'Become fighters' },
    { id: 'advisors', label: 'Stay advisors' },
  ];
  const chosenIn = (answer: Answer): AreaId[] => areas.filter((area) => answer[`in:${area}`] === 'fighters');
  return {
    fields: areas.map((area) => choice(`in:${area}`, say.area(area), stances, { initial: 'fighters' })),
    refusal: (answer) => chosenIn(answer).length === 0 && 'You picked no territory',
    *run(answer) {
      const chosen = chosenIn(answer);
      if (!(yield* cunningStands(t, holder, 'rise-up', `become fighters in ${say.list(chosen.map(say.area))}`))) return;
      for (const area of chosen) flip(t, holder, area, 'fighters', 'NEXUS-25');
    },
  };
}

const moments: Plugin = {
  on: {
    *battleCommand(t, battle) {
      yield* offerEffect(t, 'borrow-voice', `The Voice could now be used ${say.inArea(battle.area)}`, (by) => {
        const enemy = voiceTarget(t, battle, by);
        return enemy ? { run: () => useVoice(t, { advantage: 'voice', by, firm: true }, enemy) } : null;
      });
    },
  },
  modify: {
    lingersInGo: (t, { faction }, lingers) =>
      lingers || (mightHold(t, faction, 'rise-up') && risingAreas(t, faction).length > 0),
  },
};

export const beneGesseritCard: Plugin[] = [
  betrayalOf('stop-voice', 'voice', 'battle'),
  freeEffect('rise-up', rising),
  moments,
];
