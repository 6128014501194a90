import { type Answer, type Field, type Flow, flowOf, type FreeAction, textOf } from '../../engine';
import { type CardId, KARAMAS } from '../cards/catalog';
import { freeAction } from './asking';
import { cardField, mightPlay, playCard } from './hands';
import type { Reaction, Use } from './hooks';
import { advantageName } from './karama';
import { canPlay } from './ledger';
import { present, type Table } from './table';

/** One way to use a faction's once-a-game Karama power (KARAMA-19). */
export interface SpecialPower {
  label: string;
  /** The key `card` is taken, by the Karama that is spent. */
  fields: Field[];
  run(answer: Answer): Flow | void;
}

export function mightUseSpecial(t: Table, { by }: Use): boolean {
  return !t.of(by).usedSpecialKarama && KARAMAS.some((card) => mightPlay(t, by, card));
}

function* invoke(t: Table, use: Use, power: SpecialPower, answer: Answer): Flow {
  t.of(use.by).usedSpecialKarama = true;
  yield* playCard(
    t,
    use.by,
    textOf<CardId>(answer, 'card'),
    `for the once-a-game power ${advantageName(t, use.advantage)}`,
    'KARAMA-19',
  );
  yield* flowOf(power.run(answer));
}

export function specialAction(t: Table, use: Use, describe: () => SpecialPower | null): FreeAction[] {
  if (t.of(use.by).usedSpecialKarama) return [];
  const karamas = KARAMAS.filter((card) => canPlay(t, use.by, card));
  const [initial] = karamas;
  const power = initial && describe();
  if (!power) return [];
  const fields = [...power.fields, { ...cardField(karamas), initial }];
  const { text, rule } = present(t.advantages.get(use.advantage), 'such advantage');
  const spec = { kind: 'special-karama', title: power.label, help: text, rule, fields } as const;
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
      cards: KARAMAS,
      fields,
      run: (_card, answer) => invoke(t, use, power, answer),
    },
  ];
}
