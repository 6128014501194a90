import type { LogLine } from '../../rules/reference';

/** The lines to which each control leads from the action that wrote `first` to `last`. Undefined where there is none. */
export function stepsFrom(
  log: readonly LogLine[],
  { first, last }: { first: number; last: number },
): Record<'turnBack' | 'back' | 'on' | 'turnOn', number | undefined> {
  const turnStarts = log.flatMap(({ turn }, index) => (turn === log[index - 1]?.turn ? [] : [index]));
  const ended = last + 1 >= log.length;
  return {
    turnBack: turnStarts.findLast((start) => start < first),
    back: first > 0 ? first - 1 : undefined,
    on: ended ? undefined : last + 1,
    turnOn: ended ? undefined : (turnStarts.find((start) => start > last) ?? log.length - 1),
  };
}
