import type { ReactElement } from 'react';
import { branchOf, type Deal, describeTerm, openValues, say } from '../../rules/reference';
import { Sentence } from '../text/Sentence';
import { Button } from '../ui';
import { stepAt, stepsOf } from './draft';
import { Footer } from './Footer';
import form from './form.module.css';
import styles from './menu.module.css';
import { singleTap } from './taps';
import { type FormProps, useForm } from './useForm';

function DealTerms({ deal }: { deal: Deal }): ReactElement {
  const { bribe, term, wording, parties } = deal;
  const terms = [
    parties.length > 2 && `Between ${say.factions(parties)}.`,
    bribe && `${say.faction(bribe.from)} will pay ${say.faction(bribe.to)} ${say.spice(bribe.amount)}.`,
    term && `${describeTerm(term)}.`,
  ].filter((text) => typeof text === 'string');
  return (
    <>
      {terms.map((text) => (
        <p key={text}>
          <Sentence text={text} />
        </p>
      ))}
      {wording && <blockquote className={form.quote}>{wording}</blockquote>}
    </>
  );
}

/** The oldest deal that waits for this seat's reply, with its terms. */
export function DealOffer(props: FormProps): ReactElement | null {
  const state = useForm(props);
  const field = stepAt(state.steps, 'deal')?.field;
  const [id, ...later] = field ? openValues(field) : [];
  const deal = props.view.deals.find((each) => String(each.id) === id);
  const reply = id && stepAt(stepsOf(props.prompt.fields, { deal: id }), 'reply')?.field;
  if (!id || !deal || !reply) return null;
  const blocked = branchOf(reply, 'accept')?.blocked;
  const answer = (word: string): void => state.submit({ deal: id, reply: word });
  return (
    <section className={styles.offer} data-action={props.prompt.kind}>
      <h3>
        <Sentence text={`A deal from ${say.factions(deal.parties.slice(0, 1))}`} />
        {later.length > 0 && <small> and {later.length} more to come</small>}
      </h3>
      <DealTerms deal={deal} />
      {blocked && (
        <p className={form.hint}>
          <Sentence text={blocked} />
        </p>
      )}
      <Footer form={state}>
        <Button data-reply="decline" disabled={state.busy} onClick={singleTap(() => answer('decline'))}>
          Decline
        </Button>
        <Button
          variant="primary"
          className={form.grow}
          data-reply="accept"
          disabled={state.busy || blocked !== undefined}
          onClick={singleTap(() => answer('accept'))}
        >
          Accept
        </Button>
      </Footer>
    </section>
  );
}
