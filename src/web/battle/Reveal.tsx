import { type ReactElement, type ReactNode, useState } from 'react';
import type { AreaId, FactionId, Role } from '../../rules/reference';
import { CardBack } from '../art';
import styles from './Reveal.module.css';

type Fight = { turn: number; area: AreaId } & Record<Role, { faction: FactionId }>;

interface Props {
  of: Fight;
  children: ReactNode;
}

export function keyOf({ turn, area, aggressor, defender }: Fight): string {
  return [turn, area, aggressor.faction, defender.faction].join('/');
}

// A battle is drawn in several places as it goes on, and each of its two moments plays to the end only once.
const turned = new Set<string>();
const announced = new Set<string>();

/** A plan that turns from its back to its face. */
export function TurnOver({ of, children }: Props): ReactElement {
  const key = keyOf(of);
  const [fresh] = useState(!turned.has(key));
  if (!fresh) return <div>{children}</div>;
  return (
    <div className={styles.turning}>
      <div className={styles.back} aria-hidden>
        <CardBack />
      </div>
      <div className={styles.face} onAnimationEnd={() => turned.add(key)}>
        {children}
      </div>
    </div>
  );
}

/** A part of the result, which comes in once the plans are face up, and stays. */
export function Verdict({ of, children }: Props): ReactElement {
  const key = keyOf(of);
  const [entrance] = useState(announced.has(key) ? undefined : turned.has(key) ? 'now' : 'after');
  return (
    <div className={styles.verdict} data-entrance={entrance} onAnimationEnd={() => announced.add(key)}>
      {children}
    </div>
  );
}
