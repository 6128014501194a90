import { type Answer, type Field, type Flow, flowOf, type FreeAction } from '../../engine';
import { freeAction } from './asking';
import { mightPlay, playCard } from './hands';
import type { Reaction, Use } from './hooks';
import { advantageName } from './karama';
import { canPlay } from './ledger';
import { present, type Table } from './table';

/** One way to use a faction's once-a-game Karama power (KARAMA-19). */
export interface SpecialPower {
  label: string;
  fields: Field[];
  run(answer: Answer): Flow | void;
}

export function mightUseSpecial(t: Table, { by }: Use): boolean {
  return !t.of(by).usedSpecialKarama && mightPlay(t, by, 'karama');
}

function* invoke(t: Table, use: Use, power: SpecialPower, answer: Answer): Flow {
  t.of(use.by).usedSpecialKarama = true;
  yield* playCard(t, use.by, 'karama', `for the once-a-game power ${advantageName(t, use.advantage)}`, 'KARAMA-19');
  yield* flowOf(power.run(answer));
}

export function specialAction(t: Table, use: Use, describe: () => SpecialPower | null): FreeAction[] {
  const power = !t.of(use.by).usedSpecialKarama && canPlay(t, use.by, 'karama') && describe();
  if (!power) return [];
  const { text, rule } = present(t.advantages.get(use.advantage), 'such advantage');
  const spec = { kind: 'special-karama', title: power.label, help: text, rule, fields: power.fields } as const;
  return [freeAction(spec, (answer) => invoke(t, use, power, answer))];
}

export function specialReaction(t: Table, use: Use, power: SpecialPower): Reaction[] {
  if (t.of(use.by).usedSpecialKarama) return [];
  const { label, fields } = power;
  const hint = 'Your once-a-game Karama power.';
  return [
    {
      id: 'special-karama',
      label,
      hint,
      cards: ['karama'],
      fields,
      run: (_card, answer) => invoke(t, use, power, answer),
    },
  ];
}
