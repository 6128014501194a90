import { useEffect, useState, type ReactElement } from 'react';
import { Notice } from '../ui';
import { lookUp } from './lookup';
import { type Block, loadRulebook, type Rule, RULE_ID } from './rulebook';
import styles from './text.module.css';

type Book = ReadonlyMap<string, Rule>;

const MARKS = new RegExp(`(\\*\\*[^*]+\\*\\*|\\*[^*]+\\*|\`[^\`]+\`|${RULE_ID.source})`);

function Inline({ text, book }: { text: string; book: Book }): ReactElement {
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

function BlockView({ block, book }: { block: Block; book: Book }): ReactElement {
  if (block.type === 'paragraph') {
    return (
      <p>
        <Inline text={block.text} book={book} />
      </p>
    );
  }
  return (
    <div className={styles.grid}>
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

export function RuleText({ id }: { id: string }): ReactElement {
  const [book, setBook] = useState<Book | 'loading' | 'failed'>('loading');
  useEffect(() => {
    loadRulebook().then(setBook, () => setBook('failed'));
  }, []);

  if (book === 'loading') return <p className={styles.section}>Opening the rulebook…</p>;
  if (book === 'failed') return <Notice tone="danger">The rulebook did not load. Reload the page to try again.</Notice>;
  const rule = book.get(id);
  if (!rule) return <Notice>The rulebook has no rule {id}.</Notice>;
  return (
    <div className={styles.rule}>
      <p className={styles.section}>{rule.section}</p>
      {rule.blocks.map((block, index) => (
        <BlockView key={index} block={block} book={book} />
      ))}
    </div>
  );
}
