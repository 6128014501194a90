import { type Flow, type Option, textOf } from '../../../engine';
import { STRONGHOLDS, TERRITORIES } from '../../board/board';
import { type AreaId, isSite } from '../../board/location';
import type { FactionId } from '../../ids';
import { actionField, ask, choice, offer, type Spec, territoryField } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import type { Use } from '../../table/hooks';
import { announce } from '../../table/karama';
import { strongholdsInPlay } from '../../table/strongholds';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { TERROR, type TerrorId } from './catalog';
import { placedTerror, placeTerror, terrorIn, terrorSupply } from './tokens';

/** Leave to place a token in any printed territory. It exists whenever public facts allow that it is `held`. */
export interface Licence {
  label: string;
  held: boolean;
  spend(): void;
}

declare module '../../table/hooks' {
  interface Questions {
    terrorLicence: { query: { faction: FactionId }; result: Licence | null };
  }
}

export function licenceOf(t: Table, faction: FactionId): Licence | null {
  return terrorSupply(t).length > 0 ? t.query('terrorLicence', { faction }, null) : null;
}

/** The option `anywhere` of a prompt that places Terror. */
export function licensedOptions(t: Table, licence: Licence | null): Option[] {
  if (!licence?.held) return [];
  const tokens = terrorSupply(t).map((token) => terrorOption(token));
  const to = territoryField(
    'to',
    'To',
    TERRITORIES.map(({ id }) => id),
    'It is not printed on the map.',
  );
  return [{ id: 'anywhere', label: licence.label, spendsCard: true, fields: [choice('token', 'Token', tokens), to] }];
}

/** The strongholds that can hold Terror (MORI-4). */
export function terrorStrongholds(t: Table): AreaId[] {
  return strongholdsInPlay(t).filter((area) => STRONGHOLDS.includes(area) || isSite(area));
}

export function terrorOption(token: TerrorId, lyingIn?: AreaId): Option {
  const { name, text } = TERROR[token];
  return { id: token, label: lyingIn ? `${name}, in ${say.area(lyingIn)}` : name, hint: text };
}

function placingPrompt(t: Table, faction: FactionId): Spec {
  const licence = licenceOf(t, faction);
  const free = terrorStrongholds(t).filter((area) => terrorIn(t, area).length === 0);
  const to = territoryField('to', 'To', free, 'Terror goes only in a stronghold that has none.');
  const way = (id: string, label: string, tokens: Option[], none: string): Option =>
    offer(id, label, tokens.length === 0 ? none : free.length === 0 && 'Every stronghold has a token.', () => [
      choice('token', 'Token', tokens),
      to,
    ]);
  const supply = terrorSupply(t).map((token) => terrorOption(token));
  const placed = placedTerror(t).map(({ token, area }) => terrorOption(token, area));
  return {
    kind: 'place-terror',
    title: 'Place or move a Terror token',
    help: 'It lies face down until you spring it on a faction that enters.',
    rule: 'MORI-3',
    ...(licence && { discreet: true }),
    fallback: { action: 'pass' },
    fields: [
      actionField([
        way('place', 'Place a token', supply, 'Your supply is empty.'),
        way('move', 'Move a token', placed, 'You have none on the board.'),
        ...licensedOptions(t, licence),
        { id: 'pass', label: 'Leave them as they are' },
      ]),
    ],
  };
}

function* offerPlacing(t: Table, use: Use): Flow {
  const answer = yield* ask(use.by, () => placingPrompt(t, use.by), 'between');
  if (answer.action === 'pass') return;
  if (answer.action === 'anywhere') licenceOf(t, use.by)?.spend();
  if (!(yield* announce(t, use, `${say.faction(use.by)} will place or move a Terror token`))) return;
  placeTerror(t, use.by, textOf<TerrorId>(answer, 'token'), textOf(answer, 'to'), 'MORI-3');
}

export const placingTerror: Advantage = {
  id: 'place-terror',
  name: 'Placing Terror',
  text: 'In each Mentat Pause you may put a Terror token face down in a stronghold that has none, from your supply or from the board.',
  rule: 'MORI-3',
  lostFor: 'turn',
  on: { mentatTokens: offerPlacing },
};
