import {
  type AmbassadorId,
  AMBASSADORS,
  DISCOVERIES,
  DISCOVERY_IDS,
  DISCOVERY_TYPES,
  type DiscoveryId,
  parseText,
  TERROR,
  TERROR_IDS,
} from '../../rules/reference';
import type { Token } from '../art/Token';

export interface TokenText {
  name: string;
  /** What sort of piece it is, where the name does not say. */
  sort?: string;
  text: string;
  rule: string;
}

export function discoveryToken(id: DiscoveryId): Token {
  return { kind: 'discovery', id, type: DISCOVERIES[id].type };
}

/** What a token says to one who sees as much of it as `token` holds. */
export function textOf(token: Token): TokenText {
  switch (token.kind) {
    case 'ambassador':
      return token.id
        ? AMBASSADORS[token.id]
        : { name: 'Ambassador', text: 'Only Ecaz knows which it is.', rule: 'ECAZ-10' };
    case 'terror':
      return token.id
        ? { ...TERROR[token.id], sort: 'Terror token' }
        : { name: 'Terror token', text: 'Only Moritani knows which it is.', rule: 'MORI-2' };
    case 'discovery': {
      const sort = `${DISCOVERY_TYPES[token.type].name} token`;
      return token.id
        ? { ...DISCOVERIES[token.id], sort }
        : { name: sort, text: 'A Discovery whose face you have not seen.', rule: 'DISC-16' };
    }
    case 'aftermath':
      return { name: 'Atomics Aftermath', text: 'Nobody may ship here for the rest of the game.', rule: 'MORI-11' };
  }
}

/** Such as "Robbery (Terror token)". */
export function tokenName(token: Token): string {
  const { name, sort } = textOf(token);
  return sort ? `${name} (${sort})` : name;
}

const FACES: Token[] = [
  ...(Object.keys(AMBASSADORS) as AmbassadorId[]).map((id): Token => ({ kind: 'ambassador', id })),
  ...TERROR_IDS.map((id): Token => ({ kind: 'terror', id })),
  ...DISCOVERY_IDS.map(discoveryToken),
];

export function tokenWithId(id: string): Token | undefined {
  return FACES.find((token) => 'id' in token && token.id === id);
}

/** The first token that one of the game's sentences mentions. */
export function tokenNamedIn(sentence: string): Token | undefined {
  const names = parseText(sentence).flatMap((part) =>
    typeof part === 'string' || part.kind !== 'rule' ? [] : part.name,
  );
  return FACES.find((token) => names.includes(textOf(token).name));
}
