import { Handshake } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { branchOf, type Deal, describeTerm, openValues, say } from '../../rules/reference';
import { Sentence } from '../text/Sentence';
import { Button, Dialog } from '../ui';
import { stepAt, stepsOf } from './draft';
import { Footer } from './Footer';
import { Hint, Quote } from './Frame';
import styles from './menu.module.css';
import { singleTap } from './taps';
import { type Form, type FormProps, useForm } from './useForm';

function termsOf({ bribe, term, parties }: Deal): string[] {
  return [
    parties.length > 2 && `Between ${say.factions(parties)}.`,
    bribe && `${say.faction(bribe.from)} will pay ${say.faction(bribe.to)} ${say.spice(bribe.amount)}.`,
    term && `${describeTerm(term)}.`,
  ].filter((text) => typeof text === 'string');
}

function Terms({ form, deal }: { form: Form; deal: Deal }): ReactElement {
  const id = String(deal.id);
  const reply = stepAt(stepsOf(form.prompt.fields, { deal: id }), 'reply')?.field;
  const blocked = reply && branchOf(reply, 'accept')?.blocked;
  const answer = (word: string): void => form.submit({ deal: id, reply: word });
  return (
    <div className={styles.terms} data-action={form.prompt.kind}>
      {termsOf(deal).map((text) => (
        <p key={text}>
          <Sentence text={text} />
        </p>
      ))}
      <Quote text={deal.wording} />
      {blocked && <Hint text={blocked} />}
      <Footer form={form}>
        <Button wide data-reply="decline" disabled={form.busy} onClick={singleTap(() => answer('decline'))}>
          Decline
        </Button>
        <Button
          wide
          variant="primary"
          data-reply="accept"
          disabled={form.busy || Boolean(blocked)}
          onClick={singleTap(() => answer('accept'))}
        >
          Accept
        </Button>
      </Footer>
    </div>
  );
}

/** The oldest deal that waits for this seat's reply. It is `folded` to one line so as not to bury another decision. */
export function DealOffer({ folded, ...props }: FormProps & { folded: boolean }): ReactElement | null {
  const form = useForm(props);
  // By id, so that a deal withdrawn while it is being read is not replaced by the next.
  const [reading, setReading] = useState<string>();
  const field = stepAt(form.steps, 'deal')?.field;
  const [id, ...later] = field ? openValues(field) : [];
  const deal = props.view.deals.find((each) => String(each.id) === id);
  if (!deal) return null;
  const title = `A deal from ${say.factions(deal.parties.slice(0, 1))}`;
  const more = later.length > 0 && <small> and {later.length} more</small>;
  if (!folded && reading !== id) {
    return (
      <section className={styles.offer}>
        <h3>
          <Sentence text={title} />
          {more}
        </h3>
        <Terms form={form} deal={deal} />
      </section>
    );
  }
  return (
    <>
      <button type="button" className={styles.folded} aria-haspopup="dialog" onClick={() => setReading(id)}>
        <Handshake size={18} aria-hidden />
        <span>
          <Sentence text={title} plain />
          {more}
        </span>
        <u>Read</u>
      </button>
      <Dialog open={reading === id} title={<Sentence text={title} plain />} onClose={() => setReading(undefined)}>
        <Terms form={form} deal={deal} />
      </Dialog>
    </>
  );
}
