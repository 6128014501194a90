import type { ReactElement } from 'react';
import { lookUp } from '../text';
import type { Piece } from './pieces';
import styles from './reference.module.css';

export function Tiles({ pieces }: { pieces: readonly Piece[] }): ReactElement {
  return (
    <ul className={styles.tiles}>
      {pieces.map(({ name, subject, picture, named }, index) => (
        <li key={index}>
          <button type="button" onClick={() => lookUp(subject)}>
            {picture}
            {!named && <span>{name}</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Gallery({ pieces }: { pieces: readonly Piece[] }): ReactElement {
  return (
    <>
      {[...new Set(pieces.map(({ group }) => group))].map((group) => (
        <section key={group} className={styles.part} data-heading={group}>
          <h2>{group}</h2>
          <Tiles pieces={pieces.filter((piece) => piece.group === group)} />
        </section>
      ))}
    </>
  );
}
