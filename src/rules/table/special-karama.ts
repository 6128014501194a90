import { type Answer, checkAnswer, type Field, type Flow, flowOf, type FreeAction, textOf } from '../../engine';
import type { CardId } from '../cards/catalog';
import { freeAction } from './asking';
import { cardField, mightPlay, playCard } from './hands';
import type { Reaction, Use } from './hooks';
import { advantageName, declareKarama, isBannedFromKarama, trueKaramas } from './karama';
import { canPlay } from './ledger';
import { present, type Table } from './table';

/** One way to use a faction's once-a-game Karama power (KARAMA-19). */
export interface SpecialPower {
  label: string;
  /** The key `card` is taken, by the Karama that is spent. */
  fields: Field[];
  /** Says whether the use goes ahead. If not, neither the card nor the power is spent. */
  declare?(answer: Answer): Flow<boolean>;
  run(answer: Answer): Flow | void;
}

function isUnavailable(t: Table, { by }: Use): boolean {
  return t.of(by).usedSpecialKarama || isBannedFromKarama(t, by);
}

export function mightUseSpecial(t: Table, use: Use): boolean {
  return !isUnavailable(t, use) && trueKaramas(t, use.by).some((card) => mightPlay(t, use.by, card));
}

/** `stillLegal` is asked after the declaration, during which another card may have changed what the power can reach. */
export function* invokeSpecial(
  t: Table,
  use: Use,
  power: Pick<SpecialPower, 'declare' | 'run'>,
  answer: Answer,
  stillLegal = (): boolean => true,
): Flow {
  const card = textOf<CardId>(answer, 'card');
  const purpose = `for the once-a-game power ${advantageName(t, use.advantage)}`;
  if (!(yield* declareKarama(t, use.by, card, purpose)) || !stillLegal()) return;
  if (power.declare && !(yield* power.declare(answer))) return;
  t.of(use.by).usedSpecialKarama = true;
  yield* playCard(t, use.by, card, purpose, 'KARAMA-19');
  yield* flowOf(power.run(answer));
}

export function specialAction(t: Table, use: Use, describe: () => SpecialPower | null): FreeAction[] {
  if (isUnavailable(t, use)) return [];
  const karamas = trueKaramas(t, use.by).filter((card) => canPlay(t, use.by, card));
  const [initial] = karamas;
  const power = initial && describe();
  if (!power) return [];
  const fields = [...power.fields, { ...cardField(karamas), initial }];
  const { text, rule } = present(t.advantages.get(use.advantage), 'such advantage');
  const spec = { kind: 'special-karama', title: power.label, help: text, rule, fields } as const;
  const isLegal = (answer: Answer): boolean => {
    const now = describe();
    return now !== null && checkAnswer([...now.fields, cardField(karamas)], answer).ok;
  };
  return [freeAction(spec, (answer) => invokeSpecial(t, use, power, answer, () => isLegal(answer)))];
}

export function specialReaction(t: Table, use: Use, power: SpecialPower): Reaction[] {
  if (isUnavailable(t, use)) return [];
  const { label, fields } = power;
  const hint = 'Your once-a-game Karama power.';
  return [
    {
      id: 'special-karama',
      label,
      hint,
      cards: trueKaramas(t, use.by),
      fields,
      run: (_card, answer) => invokeSpecial(t, use, power, answer),
    },
  ];
}
