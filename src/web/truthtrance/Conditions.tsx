import { ArrowLeftRight, ChevronDown, Pencil, Plus, X } from 'lucide-react';
import { Fragment, type ReactElement, useEffect, useRef, useState } from 'react';
import {
  type Answer,
  conditionClause,
  type Formula,
  formulaAnswer,
  type FormulaField,
  type Join,
  mapTerms,
  shapeFault,
  termsOf,
} from '../../rules/reference';
import { isStep } from '../decide/draft';
import type { Form } from '../decide/useForm';
import { Sentence } from '../text/Sentence';
import { Button, IconButton } from '../ui';
import { faultOf, questionOf, stepsOfTerm, unaskableOf, withQuestion } from './builder';
import { Detail, Kinds } from './ConditionFields';
import { flipped, joined, opposite, type Path, removed } from './outline';
import styles from './truthtrance.module.css';

interface Editor {
  form: Form;
  field: FormulaField;
  question: Formula<Answer>;
  /** The condition whose fields are shown, counted from 0 in reading order. */
  open: number | null;
  setOpen(at: number | null): void;
  reshape(question: Formula<Answer>, open: number | null): void;
}

interface PartProps {
  editor: Editor;
  path: Path;
  /** That of the group around it. */
  outer?: Join;
}

function Add({ editor, path, join, children }: PartProps & { join: Join; children: string }): ReactElement {
  const { form, field, question, reshape } = editor;
  function add(): void {
    const blank = {};
    const next = joined(question, path, join, blank);
    const fault = shapeFault(field, formulaAnswer(next, field.key)[field.key]);
    if (fault) form.say({ tone: 'info', text: `The question is as large as can be: ${fault}` });
    else reshape(next, termsOf(next).indexOf(blank));
  }
  return (
    <Button className={styles.add} onClick={add}>
      <Plus aria-hidden /> {children}
    </Button>
  );
}

function Term({ editor, path, outer, at }: PartProps & { at: number }): ReactElement {
  const { form, question, setOpen, reshape } = editor;
  const [changing, setChanging] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const steps = stepsOfTerm(form.steps, at);
  const [kind, ...details] = steps;
  const term = termsOf(question)[at] ?? {};
  const open = !outer || editor.open === at;
  const choosing = changing || !kind?.done;
  const fault = faultOf(unaskableOf(form.view, form.steps), term);

  // The button that was pressed has gone, and what took its place may be out of sight.
  useEffect(() => {
    if (!open || document.activeElement !== document.body) return;
    root.current?.focus({ preventScroll: true });
    root.current?.scrollIntoView({ block: 'nearest' });
  }, [open, choosing]);

  return (
    <div ref={root} tabIndex={-1} className={styles.term} data-term={at + 1} data-boxed={outer && true}>
      {outer && (
        <div className={styles.clause}>
          <button type="button" aria-expanded={open} onClick={() => setOpen(open ? null : at)}>
            <Sentence text={kind?.done ? conditionClause(term) : 'Choose a condition'} plain />
            {!open && <Pencil size={16} aria-hidden />}
          </button>
          <IconButton label={`Remove condition ${at + 1}`} onClick={() => reshape(removed(question, path), null)}>
            <X />
          </IconButton>
        </div>
      )}
      {open && isStep(kind, 'choice') && choosing && (
        <Kinds form={form} step={kind} onChosen={() => setChanging(false)} />
      )}
      {open && isStep(kind, 'choice') && !choosing && (
        <>
          <Button className={styles.kind} title="Ask about something else" onClick={() => setChanging(true)}>
            {kind.field.options.find(({ id }) => id === kind.value)?.label} <ChevronDown aria-hidden />
          </Button>
          {details.map((step) => (
            <Detail key={step.field.key} form={form} step={step} />
          ))}
          {outer && (
            <Add editor={editor} path={path} join={opposite(outer)}>
              {`Bracket this with an ${opposite(outer).toUpperCase()}`}
            </Add>
          )}
        </>
      )}
      {(fault || (!open && steps.some((step) => !step.done))) && (
        <p className={styles.fault}>
          <Sentence text={fault ?? 'This one is unfinished.'} />
        </p>
      )}
    </div>
  );
}

function Part({ part, ...props }: PartProps & { part: Formula<number> }): ReactElement {
  if ('term' in part) return <Term {...props} at={part.term} />;
  const { editor, path, outer } = props;
  const word = part.join.toUpperCase();
  return (
    <div className={styles.group} data-bracket={outer && true}>
      {part.parts.map((each, at) => (
        <Fragment key={at}>
          {at > 0 && (
            <button
              type="button"
              className={styles.join}
              aria-label={`${word}. Change to ${opposite(part.join).toUpperCase()}`}
              onClick={() => editor.reshape(flipped(editor.question, path), editor.open)}
            >
              {word} <ArrowLeftRight size={14} aria-hidden />
            </button>
          )}
          <Part editor={editor} part={each} path={[...path, at]} outer={part.join} />
        </Fragment>
      ))}
      {outer && (
        <Add editor={editor} path={path} join={part.join}>
          {`${word} in this bracket`}
        </Add>
      )}
    </div>
  );
}

/** A question's conditions in their groups. One is open at a time, and a lone one shows nothing of groups. */
export function Conditions({ form, field }: { form: Form; field: FormulaField }): ReactElement {
  const [open, setOpen] = useState<number | null>(null);
  const question = questionOf(form.steps);
  function reshape(next: Formula<Answer>, opened: number | null): void {
    form.replace(withQuestion(form.steps, next));
    setOpen(opened);
  }
  const editor = { form, field, question, open, setOpen, reshape };
  return (
    <>
      <Part editor={editor} part={mapTerms(question, (_term, at) => at)} path={[]} />
      {termsOf(question).every((term) => 'kind' in term) && (
        <div className={styles.adds}>
          <Add editor={editor} path={[]} join="and">
            AND
          </Add>
          <Add editor={editor} path={[]} join="or">
            OR
          </Add>
        </div>
      )}
    </>
  );
}
