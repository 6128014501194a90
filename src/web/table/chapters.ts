import type { LogLine, Phase } from '../../rules/reference';

/** The lines of one phase: from `start` up to, but without, `end`. */
export interface Passage {
  phase: Phase;
  start: number;
  end: number;
}

export interface Chapter {
  turn: number;
  passages: Passage[];
}

export function chaptersOf(log: readonly LogLine[]): Chapter[] {
  const chapters: Chapter[] = [];
  log.forEach(({ turn, phase }, index) => {
    let chapter = chapters.at(-1);
    if (chapter?.turn !== turn) chapters.push((chapter = { turn, passages: [] }));
    const passage = chapter.passages.at(-1);
    if (passage?.phase === phase) passage.end = index + 1;
    else chapter.passages.push({ phase, start: index, end: index + 1 });
  });
  return chapters;
}
