// Tunes `hard` and `brutal` by self-play: see docs/bots.md. Each game is kept as it ends, so a run can be stopped at any time.
import { appendFileSync, createReadStream, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { InvalidArgumentError, program } from 'commander';
import { evolved, type Trial, trialsOf } from './evolve';
import { type Fought, foughtAt, standingAt } from './examples';
import { type Course, fitModel } from './fit';
import { GENES, type Steps, weightsAt } from './genes';
import { fortunesOf } from './luck';
import { type Lesson, playLesson } from './self-play';

const FILES = {
  games: '.tuning/games.jsonl',
  weights: 'src/bots/strategy/weights.json',
  model: 'src/bots/brutal/model.json',
};
/** The weights move after so many games. */
const GENERATION = 500;
/** Fewer would give worse numbers than those that they replace. */
const FEWEST = 200;

function count(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

const { games: wanted } = program
  .name('npm run tune --')
  .option('--games <number>', 'how many more games to play; 0 only fits again', count, 2000)
  .parse()
  .opts<{ games: number }>();

const courses: Course[] = [];
const battles: Fought[] = [];
const trials: Trial[] = [];

function learn(lesson: Lesson): void {
  const fortunes = fortunesOf(lesson);
  courses.push({ ...fortunes, standings: lesson.turns.map(({ dawn }) => standingAt(dawn)) });
  for (const { dusk, battles: reports } of lesson.turns) if (dusk) battles.push(...foughtAt(dusk, reports));
  trials.push(...trialsOf(lesson, fortunes));
}

/** Each game starts a new line, so one that a stopped run cut short spoils no other. */
function lessonIn(line: string): Lesson[] {
  try {
    return [JSON.parse(line)];
  } catch {
    return [];
  }
}

function write(path: string, value: object): void {
  writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);
}

let centre: Steps = GENES.map(() => 0);

function conclude(): void {
  if (courses.length < FEWEST) return console.log(`${courses.length} games are too few to fit anything to.`);
  centre = evolved(trials);
  write(FILES.weights, weightsAt(centre));
  write(FILES.model, fitModel(courses, battles));
  console.log(`Fitted to ${courses.length} games and ${battles.length} battles. Steps from the starting weights:`);
  console.log(GENES.map((gene, at) => `${gene} ${centre[at].toFixed(1)}`).join(', '));
}

appendFileSync(FILES.games, '');
for await (const line of createInterface({ input: createReadStream(FILES.games) }))
  for (const lesson of lessonIn(line)) learn(lesson);
if (courses.length >= FEWEST) centre = evolved(trials);

for (let played = 1; played <= wanted; played++) {
  const lesson = playLesson(courses.length, centre);
  appendFileSync(FILES.games, `\n${JSON.stringify(lesson)}`);
  learn(lesson);
  if (played % GENERATION === 0 && played < wanted) conclude();
}
conclude();
