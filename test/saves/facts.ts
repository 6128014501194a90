// Compares what a release showed with what a later one shows. It may add and reword, but not lose or change a fact.

/** Written afresh for each view, only to guide the player. The facts behind them have fields of their own. */
const GUIDANCE = new Set(['title', 'help', 'label', 'hint', 'warning', 'blocked', 'elsewhere', 'doing', 'startFault']);
/** Sentences that are written afresh, and are the only place of their facts. */
const SENTENCES = /\.(notes\.\d+\.text|extraStrongholds\.\d+)$/;
/** Lists of what is on offer, which may grow. */
const OFFERS = new Set(['actions', 'fields', 'term', 'options', 'zones', 'topics', 'botLevels']);
/** A record whose keys are places, so that a new key is a changed fact and not a new field. */
const BY_PLACE = /\.(view|views\.\d+)\.spice$/;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The mentions and figures in a sentence. */
function factsIn(sentence: string): string[] {
  return sentence.match(/\{[^}]*\}|\d+/g) ?? [];
}

function nameOf(offer: unknown): unknown {
  return isRecord(offer) ? (offer.id ?? offer.key ?? JSON.stringify(offer.places)) : offer;
}

/** Each fact in `then` that `now` lacks or gives otherwise. */
export function lostFacts(then: unknown, now: unknown, path = ''): string[] {
  if (then === now) return [];
  const key = path.slice(path.lastIndexOf('.') + 1);
  if (typeof then === 'string' && typeof now === 'string') {
    if (GUIDANCE.has(key)) return [];
    if (SENTENCES.test(path) && factsIn(then).every((fact) => factsIn(now).includes(fact))) return [];
  }
  if (isRecord(then) && isRecord(now)) {
    const keys = BY_PLACE.test(path) ? Object.keys({ ...then, ...now }) : Object.keys(then);
    return keys.flatMap((each) => lostFacts(then[each], now[each], `${path}.${each}`));
  }
  if (Array.isArray(then) && Array.isArray(now)) {
    const match = (offer: unknown): unknown => now.find((each) => nameOf(each) === nameOf(offer));
    if (OFFERS.has(key)) return then.flatMap((offer, at) => lostFacts(offer, match(offer), `${path}.${at}`));
    if (then.length === now.length) return then.flatMap((each, at) => lostFacts(each, now[at], `${path}.${at}`));
  }
  return [`${path} was ${JSON.stringify(then)?.slice(0, 200)}, and is ${JSON.stringify(now)?.slice(0, 200)}`];
}
