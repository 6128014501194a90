import { type ReactElement, useCallback } from 'react';
import { QUESTION_KEY, questionSentence, say, termsOf, type View } from '../../rules/reference';
import { ActionButton, actionsOf } from '../decide/ActionButton';
import { isStep, stepAt, type Suggest } from '../decide/draft';
import { Choice } from '../decide/fields/Choice';
import { FieldInput } from '../decide/fields/Fields';
import { Footer } from '../decide/Footer';
import { Frame, Heading, Hint } from '../decide/Frame';
import { type Form, type FormProps, useForm } from '../decide/useForm';
import { Sentence } from '../text/Sentence';
import { Notice, Segmented } from '../ui';
import { faultOf, questionOf, respondentOf, unaskableOf } from './builder';
import { Conditions } from './Conditions';
import styles from './truthtrance.module.css';

function opponentOf({ battle, seat }: View): string | undefined {
  const sides = battle ? [battle.aggressor.faction, battle.defender.faction] : [];
  return sides.some((each) => each === seat) ? sides.find((each) => each !== seat) : undefined;
}

function Unanswered({ view }: { view: View }): ReactElement | null {
  const last = view.truths.at(-1);
  if (last?.answer !== 'unknown' || last.asker !== view.seat || last.turn !== view.turn) return null;
  return (
    <Notice>
      <Sentence text={`${say.faction(last.respondent)} answered “I don’t know”, so you still have the card.`} />
    </Notice>
  );
}

function Preview({ form }: { form: Form }): ReactElement | null {
  const [question, respondent] = [questionOf(form.steps), respondentOf(form.steps)];
  if (!termsOf(question).some((term) => 'kind' in term)) return null;
  return (
    <p className={styles.preview} data-preview aria-live="polite">
      <Sentence text={questionSentence(question)} plain />
      {!respondent && <small>Choose whom to ask.</small>}
    </p>
  );
}

/** The asker's form: a question built from menus, or one in their own words. */
export function QuestionForm(props: FormProps): ReactElement {
  const { view, prompt } = props;
  const opponent = opponentOf(view);
  const suggest = useCallback<Suggest>(
    // "At least 0" would ask nothing.
    ({ type, key }) => (type === 'amount' ? 1 : { action: 'compose', faction: opponent }[key]),
    [opponent],
  );
  const form = useForm(props, suggest);
  const { steps } = form;
  const [action, whom, conditions] = ['action', 'faction', QUESTION_KEY].map((key) => stepAt(steps, key));
  const ways = actionsOf(form).filter(({ id }) => id !== 'withdraw');
  const respondent = respondentOf(steps);
  const askable = !termsOf(questionOf(steps)).some((term) => faultOf(unaskableOf(view, steps), term));
  return (
    <Frame prompt={prompt}>
      <Heading prompt={prompt} />
      <Unanswered view={view} />
      <Segmented
        label="How to ask"
        hideLabel
        options={ways.map(({ id, label }) => ({ value: id, label }))}
        value={String(action?.value)}
        onChange={(id) => form.set('action', id)}
      />
      {isStep(whom, 'choice') && !whom.forced && <Choice form={form} step={whom} />}
      {isStep(conditions, 'formula') ? (
        <Conditions form={form} field={conditions.field} />
      ) : (
        steps
          .filter((step) => step !== action && step !== whom)
          .map((step) => <FieldInput key={step.field.key} form={form} step={step} />)
      )}
      <Hint text={[action?.branch?.hint, prompt.help].filter(Boolean).join(' ')} />
      <Footer
        form={{ ...form, complete: form.complete && askable }}
        summary={<Preview form={form} />}
        label={<Sentence text={respondent ? `Ask ${say.faction(respondent)}` : 'Ask'} plain />}
      >
        <ActionButton form={form} id="withdraw">
          Take it back
        </ActionButton>
      </Footer>
    </Frame>
  );
}
