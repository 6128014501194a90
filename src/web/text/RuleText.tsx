import { useEffect, useState, type ReactElement } from 'react';
import { openReference } from '../reference/reading';
import { Button, Notice } from '../ui';
import { lookUp } from './lookup';
import { type Block, type Book, loadBook, RULE_ID } from './rulebook';
import styles from './text.module.css';

const MARKS = new RegExp(`(\\*\\*[^*]+\\*\\*|\\*[^*]+\\*|\`[^\`]+\`|${RULE_ID.source})`);

function Inline({ text, book }: { text: string; book: Book['rules'] }): ReactElement {
  const parts = text.split(MARKS).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith('**')) return <strong key={index}>{part.slice(2, -2)}</strong>;
    if (/^[*`]/.test(part)) return <em key={index}>{part.slice(1, -1)}</em>;
    if (!book.has(part)) return part;
    return (
      <button key={index} type="button" className={styles.name} onClick={() => lookUp({ kind: 'rule', id: part })}>
        {part}
      </button>
    );
  });
  return <>{parts}</>;
}

function BlockView({ block, book }: { block: Block; book: Book['rules'] }): ReactElement {
  if (block.type === 'paragraph') {
    return (
      <p>
        <Inline text={block.text} book={book} />
      </p>
    );
  }
  return (
    <div className={styles.grid} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {block.head.map((cell, index) => (
              <th key={index}>{cell}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {block.rows.map((row, index) => (
            <tr key={index}>
              {row.map((cell, column) => (
                <td key={column}>
                  <Inline text={cell} book={book} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Blocks({ blocks, book }: { blocks: Block[]; book: Book['rules'] }): ReactElement {
  return (
    <>
      {blocks.map((block, index) => (
        <BlockView key={index} block={block} book={book} />
      ))}
    </>
  );
}

/** Draws its children once the rulebook has been fetched. */
export function WithBook({ children }: { children(book: Book): ReactElement }): ReactElement {
  const [book, setBook] = useState<Book | 'loading' | 'failed'>('loading');
  useEffect(() => {
    loadBook().then(setBook, () => setBook('failed'));
  }, []);

  if (book === 'loading') return <p className={styles.section}>Opening the rulebook…</p>;
  if (book === 'failed') return <Notice tone="danger">The rulebook did not load. Reload the page to try again.</Notice>;
  return children(book);
}

export function RuleText({ id }: { id: string }): ReactElement {
  return (
    <WithBook>
      {({ rules }) => {
        const rule = rules.get(id);
        if (!rule) return <Notice>The rulebook has no rule {id}.</Notice>;
        return (
          <div className={styles.rule}>
            <p className={styles.section}>{rule.section}</p>
            <Blocks blocks={rule.blocks} book={rules} />
            <Button onClick={() => openReference(id)}>Read on in the rulebook</Button>
          </div>
        );
      }}
    </WithBook>
  );
}
