import { Check, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { type Lesson, LESSONS } from '../../lessons';
import { PHASE_NAMES } from '../../rules/reference';
import { Dunes, Wordmark } from '../art';
import { useTitle } from '../home/use-title';
import { passedLessons, sittingOf } from './course';
import { FirstGameButton } from './FirstGameButton';
import styles from './LearnPage.module.css';

function Entry({ lesson, number, passed }: { lesson: Lesson; number: number; passed: boolean }): ReactElement {
  return (
    <li>
      <Link href={`/learn/${lesson.id}`} data-passed={passed || undefined}>
        <span className={styles.number}>{passed ? <Check size={20} role="img" aria-label="Done" /> : number}</span>
        <span className={styles.words}>
          <b>{lesson.title}</b>
          {lesson.summary}
          {lesson.phases.length > 0 && <small>{lesson.phases.map((phase) => PHASE_NAMES[phase]).join(' · ')}</small>}
        </span>
        <ChevronRight size={20} aria-hidden />
      </Link>
    </li>
  );
}

export function LearnPage(): ReactElement {
  useTitle('Learn to play');
  const remembered = passedLessons();
  const passed = LESSONS.filter(({ id }) => remembered.includes(id));
  const next = LESSONS.find((lesson) => !passed.includes(lesson));
  const hasBegun = passed.length > 0 || (next && sittingOf(next.id));
  return (
    <div className={styles.page}>
      <header className={styles.hero}>
        <Dunes />
        <Link href="/" className={styles.home} aria-label="Kanly’s front page">
          <Wordmark size={22} />
        </Link>
        <h1>Learn to play</h1>
        <p>
          {passed.length > 0
            ? `${passed.length} of ${LESSONS.length} lessons done.`
            : `${LESSONS.length} short lessons on the real table, in about fifteen minutes. No knowledge of Dune needed.`}
        </p>
        {next ? (
          <Link href={`/learn/${next.id}`} className={styles.begin}>
            {hasBegun ? `Continue: ${next.title}` : 'Start the first lesson'}
          </Link>
        ) : (
          <FirstGameButton />
        )}
      </header>
      <main className={styles.main}>
        <ol className={styles.lessons}>
          {LESSONS.map((lesson, index) => (
            <Entry key={lesson.id} lesson={lesson} number={index + 1} passed={passed.includes(lesson)} />
          ))}
        </ol>
        <section className={styles.game}>
          <h2>Then, a first game</h2>
          <p>
            Five turns as the Atreides against three easy bots, with a hint at each new phase and a suggested move
            whenever you want one.
          </p>
          <FirstGameButton variant="plain" />
        </section>
      </main>
    </div>
  );
}
