import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EventLog } from '../../src/server/event-log';

test('a log gives back what was added, from any point, and a copy goes its own way', () => {
  const batches = fc.array(fc.tuple(fc.nat(120), fc.boolean()), { maxLength: 20, size: 'max' });
  const check = (added, point) => {
    const [log, all] = [new EventLog(), []];
    for (const [step, [count, isChapter]] of added.entries()) {
      const told = Array.from({ length: count }, (_, at) => [step, { text: `${step}/${at} ’` }]);
      log.add(told, isChapter ? gzipSync(JSON.stringify(told)) : undefined);
      all.push(...told);
    }
    log.copy().add([[99, { text: 'Elsewhere.' }]]);
    const skipped = point % (all.length + 1);
    expect([log.length, log.told(skipped), log.told(all.length)]).toEqual([all.length, all.slice(skipped), []]);
    expect(log.eventsFrom(2)).toEqual(all.filter(([step]) => step >= 2).map(([, event]) => event));
  };
  fc.assert(fc.property(batches, fc.nat(), check), { seed: 1, numRuns: 40 });
});
