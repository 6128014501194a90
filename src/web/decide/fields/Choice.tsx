import { type ReactElement, useId } from 'react';
import {
  type Branch,
  CARDS,
  type ChoiceField,
  HERO_TRAITOR,
  isCard,
  isLeader,
  isOpen,
  type Option,
  plainText,
  say,
  type SkillId,
  TECH_TOKEN_IDS,
} from '../../../rules/reference';
import { LeaderDisc, PowerCard, TechToken } from '../../art';
import { Sentence } from '../../text/Sentence';
import type { Step } from '../draft';
import { Hint } from '../Frame';
import { CardFace } from '../pieces';
import { sendsItself } from '../sending';
import { singleTap } from '../taps';
import type { Form } from '../useForm';
import { noFieldOf, powerOf, tokenOf } from './drawn';
import styles from './fields.module.css';

type Layout = 'list' | 'chips' | 'row' | 'numbers' | 'pictures';

/** Labels no longer than this sit side by side. */
const SHORT_LABEL = 24;
const SHORT_CAPTION = 10;

function layoutOf(field: ChoiceField): Layout {
  const { of, options } = field;
  if (options.every((each) => noFieldOf(field, each.id) !== undefined)) return 'chips';
  if (of === 'leader' || of === 'card') return 'pictures';
  if (of === 'number' && options.every(({ label }) => !label.includes(' '))) return 'numbers';
  const brief = options.every((each) => !each.hint && isOpen(each) && plainText(each.label).length <= SHORT_LABEL);
  return brief ? 'chips' : 'list';
}

/** A hint as short as a price fits beneath its picture. A longer one gives way to the price. */
function captionOf({ hint, price }: Branch, layout: Layout): string | undefined {
  if (layout !== 'pictures' || !hint) return undefined;
  const [opening = hint] = hint.split(',');
  if (plainText(opening).length <= SHORT_CAPTION) return opening;
  return price === undefined ? undefined : say.spice(price);
}

interface PictureProps {
  option: Option;
  asCard: boolean;
  selected: boolean;
  skill?: SkillId;
}

function Picture({ option, asCard, selected, skill }: PictureProps): ReactElement {
  if (isLeader(option.id) || (!asCard && option.id === HERO_TRAITOR))
    return <LeaderDisc id={option.id} skill={skill} size={52} />;
  if (asCard && isCard(option.id)) return <CardFace card={option.id} selected={selected} />;
  return (
    <span className={styles.blank}>
      <Sentence text={option.label} plain />
    </span>
  );
}

interface OptionProps {
  form: Form;
  step: Step<ChoiceField>;
  option: Option;
  layout: Layout;
  selectOnly?: boolean;
}

function OptionButton({ form, step, option, layout, selectOnly }: OptionProps): ReactElement {
  const sends = !selectOnly && sendsItself(form, step.field, option);
  const selected = step.value === option.id;
  const token = TECH_TOKEN_IDS.find((id) => id === option.id);
  const asCard = layout === 'pictures' && step.field.of === 'card' && isCard(option.id);
  const note = layout === 'list' ? (option.blocked ?? option.hint) : captionOf(option, layout);
  const power = powerOf(step.field, option.id);
  const piece = token ? <TechToken id={token} /> : tokenOf(step.field, option.id);
  const skill = form.view.pieces.skills?.find((each) => each.leader === option.id)?.id;

  function choose(): void {
    if (option.blocked !== undefined) form.say({ tone: 'info', text: option.blocked });
    else if (sends) form.submit({ [step.field.key]: option.id });
    else form.set(step.field.key, option.id);
  }

  return (
    <button
      type="button"
      className={styles.option}
      data-option={option.id}
      data-card={asCard || undefined}
      aria-pressed={sends ? undefined : selected}
      aria-disabled={!isOpen(option) || undefined}
      disabled={form.busy}
      onClick={sends ? singleTap(choose) : choose}
    >
      {power ? (
        <PowerCard {...power} />
      ) : layout === 'pictures' ? (
        <Picture option={option} asCard={asCard} selected={selected} skill={skill} />
      ) : (
        <span>
          {piece && <>{piece} </>}
          <Sentence text={option.label} plain />
        </span>
      )}
      {note && !power && (
        <span className={styles.note}>
          <Sentence text={note} plain />
        </span>
      )}
    </button>
  );
}

interface ChoiceProps {
  form: Form;
  step: Step<ChoiceField>;
  /** Some of the field's options, where a screen shows the others itself. */
  options?: Option[];
  layout?: Layout;
  hideLabel?: boolean;
  /** No option sends itself, as in a row that reads like tabs. */
  selectOnly?: boolean;
}

/** What the buttons have no room to say. */
function notesOf({ field, value, branch }: Step<ChoiceField>, options: Option[], layout: Layout): string[] {
  if (layout === 'list') return [];
  const card = field.of === 'card' && typeof value === 'string' && isCard(value) ? CARDS[value].text : undefined;
  const reasons = layout === 'row' ? [] : options.map((option) => option.blocked);
  return [
    ...new Set([
      branch?.hint && branch.hint === captionOf(branch, layout) ? undefined : (branch?.hint ?? card),
      ...reasons,
    ]),
  ].filter((note) => note !== undefined);
}

export function Choice(props: ChoiceProps): ReactElement {
  const { form, step, options = step.field.options, layout = layoutOf(step.field), hideLabel, selectOnly } = props;
  const id = useId();
  return (
    <div className={styles.field} role="group" aria-labelledby={id} data-field={step.field.key}>
      <span id={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        <Sentence text={step.field.label} plain />
      </span>
      <div className={styles.options} data-layout={layout}>
        {options.map((option) => (
          <OptionButton key={option.id} {...{ form, step, option, layout, selectOnly }} />
        ))}
      </div>
      {notesOf(step, options, layout).map((note) => (
        <Hint key={note} text={note} />
      ))}
    </div>
  );
}
