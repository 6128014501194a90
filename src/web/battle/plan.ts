import { type CardId, type Escort, isCard, isLeader, type Plan } from '../../rules/reference';
import { type Step, stepAt } from '../decide/draft';

/** The plan as far as it has been entered. */
export function planOf(steps: readonly Step[], escorts: readonly Escort[]): Plan {
  const text = (key: string): string => String(stepAt(steps, key)?.value ?? '');
  const card = (key: string): CardId | null => {
    const id = text(key);
    return isCard(id) ? id : null;
  };
  return {
    leader: isLeader(text('leader')) ? text('leader') : null,
    hero: card('leader'),
    escort: escorts.find((each) => each.id === text('escort')) ?? null,
    weapon: card('weapon'),
    defense: card('defense'),
    dial: Number(text('dial')),
    spice: Number(text('spice')),
    ...(text('carry') === 'yes' && { carriesWeapon: true }),
    ...(Number(text('stake')) > 0 && { stake: Number(text('stake')) }),
  };
}

/** The legal dial nearest to the wanted one. A nudge never stays put: it crosses a gap in its own direction. */
export function snapDial(legal: readonly number[], from: number, wanted: number, nudge: boolean): number {
  const onward = legal.filter((dial) => Math.sign(dial - from) === Math.sign(wanted - from));
  const nearest = (nudge ? onward : legal).toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
  return nearest[0] ?? from;
}
