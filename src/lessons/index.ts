import { alliances } from './course/alliances';
import { battle } from './course/battle';
import { bidding } from './course/bidding';
import { collection } from './course/collection';
import { map } from './course/map';
import { mentat } from './course/mentat';
import { revival } from './course/revival';
import { shipment } from './course/shipment';
import { spice } from './course/spice';
import { storm } from './course/storm';
import { traitors } from './course/traitors';
import type { Lesson } from './types';

export { LEARNER } from './judging';
export * from './playing';
export * from './progress';
export type * from './types';

export const LESSONS: readonly Lesson[] = [
  map,
  storm,
  spice,
  bidding,
  revival,
  shipment,
  battle,
  traitors,
  collection,
  alliances,
  mentat,
];

export function findLesson(id: string): Lesson | undefined {
  return LESSONS.find((lesson) => lesson.id === id);
}
