import { type Answer, type AreaId, areaOf, POLAR_SINK, size } from '../../rules/reference';
import { mentioned, offered, type Policy, yesIf } from './answering';
import { stormRisk } from './beliefs';
import { flipped } from './marches';
import { bestOf, type Mind } from './mind';
import { outlookOf, positionOf } from './outlook';
import { costOfLeaving } from './worlds';

/** Reserves that are kept for the bot's own shipments. */
const KEPT_IN_RESERVE = 6;

function gainFromFighting(mind: Mind, area: AreaId): number {
  const outlook = mind.once(outlookOf);
  const score = (advisors: boolean): number => outlook.score(flipped(positionOf(mind), area, advisors));
  return score(false) - score(true);
}

export const intrusion: Policy = (mind, prompt) => {
  const [area] = mentioned(prompt, 'territory');
  return area ? yesIf(gainFromFighting(mind, area) < 0) : undefined;
};

export const arriveFighting: Policy = (mind, prompt) => {
  const [area] = mentioned(prompt, 'territory');
  return area ? yesIf(gainFromFighting(mind, area) > 0) : undefined;
};

export const raiseAdvisors: Policy = (mind, prompt): Answer => {
  // The enemy has yet to ship, and may bring more than is there now.
  const territory = bestOf(
    offered(prompt, 'territory', { action: 'flip' }),
    (area) => gainFromFighting(mind, area),
    1.5,
  );
  return territory ? { action: 'flip', territory } : { action: 'done' };
};

export const accompany: Policy = (mind, prompt) => {
  const spare = size(mind.me.reserves) - KEPT_IN_RESERVE;
  const to = bestOf(offered(prompt, 'to'), (place) => {
    if (place === 'none') return 0;
    const area = areaOf(place);
    if (area === POLAR_SINK && costOfLeaving(mind, 1) > 0) return -1;
    if (area === POLAR_SINK) return spare > 0 || mind.spice < size(mind.me.reserves) - 2 ? 1 : -1;
    if (!mind.view.strongholds.includes(area) || stormRisk(mind, place) > 0.3) return -1;
    return spare > -3 ? 2 : -1;
  });
  return to ? { to, ...(costOfLeaving(mind, 2) > 0 && { count: 1 }) } : undefined;
};
