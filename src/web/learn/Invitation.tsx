import { ChevronRight, GraduationCap } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { passedLessons } from './course';
import styles from './Invitation.module.css';

/** The front page's way into the course. It imports no lesson, so that they load only when wanted. */
export function Invitation(): ReactElement {
  const hasBegun = passedLessons().length > 0;
  return (
    <Link href="/learn" className={styles.invitation}>
      <GraduationCap size={30} aria-hidden />
      <span>
        <b>{hasBegun ? 'Back to the lessons' : 'New to Dune? Learn to play'}</b>
        {hasBegun ? 'Your progress is kept.' : 'Fifteen minutes, one move at a time.'}
      </span>
      <ChevronRight aria-hidden />
    </Link>
  );
}
