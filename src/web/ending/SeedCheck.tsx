import { ShieldAlert, ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { digest, type View } from '../../rules/reference';
import styles from './ending.module.css';
import { firstHash } from './first-hash';

/** Hashed in script, because `crypto.subtle` is missing over plain HTTP. */
export function SeedCheck({ view: { seed, seedHash }, code }: { view: View; code: string }): ReactElement | null {
  if (seed === null) return null;
  const first = firstHash(code);
  const fits = [seedHash, first ?? seedHash].every((each) => each === digest(seed));
  const which = first === null ? 'this hash. It did not see the hash during play' : 'the hash that it saw during play';
  return (
    <p className={styles.check} data-fits={fits}>
      {fits ? <ShieldCheck aria-hidden /> : <ShieldAlert aria-hidden />}
      {fits
        ? `Your browser hashed the seed, and it matches ${which}.`
        : 'The seed does not match the hash that was given for it, so the shuffles cannot be trusted.'}
    </p>
  );
}
