import { type Flow, textOf } from '../../../../engine';
import type { TerrorId } from '../../../factions/moritani/catalog';
import { licenceOf, licensedOptions, terrorOption, terrorStrongholds } from '../../../factions/moritani/placing';
import { placedTerror, placeTerror, returnTerror, terrorIn, terrorSupply } from '../../../factions/moritani/tokens';
import { actionField, ask, choice, offer, type Spec, territoryField } from '../../../table/asking';
import type { Plugin } from '../../../table/hooks';
import { receive } from '../../../table/spice';
import { present, type Table } from '../../../table/table';
import { say } from '../../../text';
import { WORLDS } from '../catalog';
import { isHigh, isLow, occupyingSide } from '../population';

const { native } = WORLDS.grumman;
const REWARD = 4;
/** While Grumman is low, the fewest forces whose entry sets off Terror. */
const NOTICED = 3;

function terrorPrompt(t: Table): Spec {
  const piles = terrorStrongholds(t).filter((area) => terrorIn(t, area).length > 0);
  const supply = terrorSupply(t).map((token) => terrorOption(token));
  const placed = placedTerror(t).map(({ token, area }) => terrorOption(token, area));
  const fault = supply.length === 0 ? 'Your supply is empty.' : piles.length === 0 && 'No stronghold has a token.';
  return {
    kind: 'grumman-terror',
    title: `Add a Terror token or take one back, and gain ${say.spice(REWARD)}?`,
    help: 'You may still place or move one in the Mentat Pause.',
    rule: 'HOME-86',
    fallback: { action: 'pass' },
    fields: [
      actionField([
        offer('stack', 'Add a token', fault, () => [
          choice('token', 'Token', supply),
          territoryField('to', 'To', piles, 'It must go on Terror that lies in a stronghold.'),
        ]),
        offer('remove', 'Take a token back', placed.length === 0 && 'You have none on the board.', () => [
          choice('token', 'Token', placed),
        ]),
        ...(fault ? [] : licensedOptions(t, licenceOf(t, native))),
        { id: 'pass', label: 'Do neither' },
      ]),
    ],
  };
}

function takeBack(t: Table, token: TerrorId): void {
  const { area } = present(
    placedTerror(t).find((each) => each.token === token),
    'such token',
  );
  returnTerror(t, token);
  t.log(`${say.faction(native)} took a Terror token back from ${say.area(area)}, unseen.`, { rule: 'HOME-86' });
}

/** HOME-86. */
function* tendTerror(t: Table): Flow {
  if (!isHigh(t, 'grumman')) return;
  const answer = yield* ask(native, () => terrorPrompt(t), 'between');
  if (answer.action === 'pass') return;
  const token = textOf<TerrorId>(answer, 'token');
  if (answer.action === 'anywhere') licenceOf(t, native)?.spend();
  if (answer.action !== 'remove') placeTerror(t, native, token, textOf(answer, 'to'), 'HOME-86');
  else takeBack(t, token);
  t.log(`${say.faction(native)} received ${say.spice(REWARD)}, as Grumman was high.`, { rule: 'HOME-86' });
  yield* receive(t, native, REWARD, 'homeworld');
}

export const grumman: Plugin = {
  on: { collectionClosing: tendTerror },
  modify: {
    /** HOME-87 and HOME-88. */
    triggers(t, { arrival }, triggers) {
      const unnoticed = isLow(t, 'grumman') && arrival.count < NOTICED;
      const safe = unnoticed || occupyingSide(t, 'grumman').includes(arrival.faction);
      return safe ? triggers.filter(({ owner }) => owner !== native) : triggers;
    },
  },
};
