import { questionSentence, type PromiseStanding, type Truth, type View } from '../../rules/reference';

export const ANSWERS: Record<Truth['answer'], string> = { yes: 'Yes', no: 'No', unknown: 'I don’t know' };
export const STANDINGS: Record<PromiseStanding, string> = {
  open: 'Open',
  fulfilled: 'Fulfilled',
  released: 'Released',
};

export interface Entry extends Truth {
  /** Its place in `View.truths`. */
  at: number;
  /** With mentions. A question in the asker's own words has none. */
  sentence?: string;
  /** Only of the seat's own promises of this turn. */
  standing?: PromiseStanding;
}

/** The game's questions and answers, the latest first. */
export function entriesOf({ truths, promises }: View): Entry[] {
  return truths
    .map((truth, at) => ({
      ...truth,
      at,
      sentence: truth.composed && questionSentence(truth.composed),
      standing: promises?.standings.find((each) => each.truth === at)?.standing,
    }))
    .toReversed();
}

export function entriesThisTurn(view: View): Entry[] {
  return entriesOf(view).filter(({ turn }) => turn === view.turn);
}
