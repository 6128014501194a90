import type { ReactElement } from 'react';
import {
  type BattleView,
  CARDS,
  effectsInView,
  forecastInView,
  foresights,
  leader,
  leaderStrength,
  lossOptions,
  openValues,
  opposite,
  plainText,
  type Plan,
  type Role,
  ROLES,
  type SideView,
  silencer,
  type View,
} from '../../rules/reference';
import { formatAmount, Spice } from '../art';
import { Footer } from '../decide/Footer';
import { Frame, Heading, Help } from '../decide/Frame';
import { Reveal } from '../decide/Reveal';
import { isStep, type Step, stepAt, type Suggest } from '../decide/draft';
import { FieldInput } from '../decide/fields/Fields';
import { type FormProps, useForm } from '../decide/useForm';
import { Sentence } from '../text/Sentence';
import { Army } from './Army';
import { Edges } from './Edges';
import { FactList } from './FactList';
import { PlanView } from './PlanView';
import { Wheel } from './Wheel';
import { describeDialed, settingOf } from './armies';
import { fixedFacts, intelligence } from './facts';
import { planOf } from './plan';
import { promisesOf, termsOf } from './report';
import styles from './battle.module.css';

/** The wheel has to rest somewhere. */
const modest: Suggest = (field) =>
  field.type === 'choice' && field.of === 'number' ? openValues(field)[0] : undefined;

const isDialing = ({ field }: Step): boolean => field.key === 'dial' || field.key === 'spice';

const UNOPPOSED: Plan = { leader: null, hero: null, escort: null, weapon: null, defense: null, dial: 0, spice: 0 };

interface ReckoningProps {
  view: View;
  role: Role;
  side: SideView;
  plan: Plan;
  opposing?: Plan;
}

function Reckoning({ view, role, side, plan, opposing }: ReckoningProps): ReactElement {
  // Like the leader's strength, the bonuses are those of a leader who lives.
  const outcome = forecastInView(
    view,
    role,
    { troops: side.troops, plan, callsTraitor: false },
    { troops: [], plan: UNOPPOSED, callsTraitor: false },
  );
  const { bonuses, subsidy } = outcome[role];
  const paying = plan.spice - (subsidy?.amount ?? 0) + (plan.stake ?? 0);
  const losses = lossOptions(side.troops, plan.dial, plan.spice).map((each) => plainText(describeDialed(side, each)));
  const led = leaderStrength(plan, opposing);
  const barrage = silencer(plan, opposing ?? plan);
  const unknown = !opposing && !barrage && plan.leader && leader(plan.leader).mirrors ? ' + X' : '';
  return (
    <div className={styles.reckoning} aria-live="polite">
      <span className={styles.total}>
        <small>Total</small> {formatAmount(bonuses.reduce((sum, bonus) => sum + bonus.amount, plan.dial + led))}
        {unknown}
      </span>
      <span>
        Dial {formatAmount(plan.dial)} + leader {unknown && led === 0 ? 'X' : `${led}${unknown}`}
        {termsOf(bonuses)}
        {paying > 0 && (
          <>
            , paying <Spice amount={paying} />
          </>
        )}
        {outcome[opposite(role)].bonuses.map(({ name, amount }) => (
          <small key={name}>
            {amount < 0 ? `Your ${name} takes ${-amount} from their total.` : `They add ${name} ${amount}.`}
          </small>
        ))}
        {promisesOf(effectsInView(view, role, plan, opposing ?? UNOPPOSED)).map((text) => (
          <small key={text}>
            <Sentence text={text} plain />
          </small>
        ))}
        {subsidy && (
          <small>
            The bank pays {subsidy.amount} through {subsidy.name}.
          </small>
        )}
        {unknown && <small>X is the strength of their leader.</small>}
        {barrage && <small>No leader counts under {CARDS[barrage].name}.</small>}
        <small>
          A win costs {side.owners.length === 1 && 'you '}
          {losses.join(', or ')}.
        </small>
      </span>
    </div>
  );
}

/** The screen for a whole plan, or for the one element of it that Prescience asks about. */
export function PlanForm({ battle, ...props }: FormProps & { battle: BattleView }): ReactElement {
  const form = useForm(props, modest);
  const { view, prompt } = props;
  const role = battle.defender.faction === view.seat ? 'defender' : 'aggressor';
  const [mine, theirs] = [battle[role], battle[opposite(role)]];
  const whole = prompt.kind === 'plan';
  const dialKey = !whole && foresights(mine).find(({ value }) => value === null)?.element === 'dial' ? 'value' : 'dial';
  const leading = stepAt(form.steps, 'leader');
  const missing = form.steps.find((step) => !step.done);

  function input(step: Step): ReactElement {
    const { key } = step.field;
    if (step === stepAt(form.steps, dialKey) && isStep(step, 'choice')) {
      return <Wheel key={key} form={form} step={step} faction={mine.faction} />;
    }
    return <FieldInput key={key} form={form} step={step} />;
  }

  const sealing = missing ? `Choose your ${missing.field.label.toLowerCase()}` : 'Seal the plan';
  return (
    <Frame prompt={prompt}>
      <Heading prompt={prompt} />
      {whole && (
        <>
          <div className={styles.sides}>
            {ROLES.map((each) => (
              <Army key={each} role={each} {...battle[each]} {...settingOf(view, battle[each])} />
            ))}
          </div>
          <Edges view={view} battle={battle} />
          <FactList facts={fixedFacts(battle, view.seat)} binding />
        </>
      )}
      {theirs.plan && (
        <section className={styles.glimpse}>
          <h3>Their plan</h3>
          <PlanView faction={theirs.faction} plan={theirs.plan} />
        </section>
      )}
      {whole && <FactList facts={intelligence(view, theirs.faction)} />}
      {/* The wheel comes first: it needs no tap, so below the leaders it could be sealed unseen. */}
      {form.steps.filter(isDialing).map(input)}
      {form.steps.filter((step) => !isDialing(step)).map(input)}
      <Reveal after={leading?.done && !leading.forced ? String(leading.value) : ''} />
      <Help prompt={prompt} />
      <Footer
        form={form}
        label={whole ? sealing : 'Answer, and be bound by it'}
        summary={
          whole && (
            <Reckoning
              view={view}
              role={role}
              side={mine}
              plan={planOf(form.steps, mine.escorts)}
              opposing={theirs.plan ?? undefined}
            />
          )
        }
      />
    </Frame>
  );
}
