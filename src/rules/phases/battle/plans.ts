import { type Answer, type ChoiceField, type Field, type Menu, numberOf, type Option, textOf } from '../../../engine';
import type { Escort, Plan } from '../../battle/types';
import { type CardId, isCard } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { armyOf, currentBattle, dialedOwner, foresights, opponentOf, sidesOf } from '../../table/armies';
import { amountField, choice, menu, type Spec } from '../../table/asking';
import type { Questions } from '../../table/hooks';
import { spiceBeside } from '../../table/ledger';
import { distinct } from '../../table/lists';
import { menusOrNothing, type NextStep } from '../../table/stages';
import type { Foreseen, PlanElement, Side } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { type Dial, hasPlan, HERO, heroIn, libertiesOf, type Loadout, NONE, plansLeft, toldAs } from './loadouts';

const LABELS: Record<PlanElement, string> = { leader: 'Leader', weapon: 'Weapon', defense: 'Defense', dial: 'Dial' };
const KINDS = { leader: 'leader', weapon: 'card', defense: 'card', dial: 'number' } as const;

function nameOf(element: PlanElement, id: string): string {
  if (element === 'dial') return say.strength(Number(id));
  if (id === NONE) return `No ${element}`;
  return isCard(id) ? say.card(id) : say.leader(id);
}

function elementField(
  key: string,
  element: PlanElement,
  ids: readonly string[],
  further?: (id: string) => Field[],
): ChoiceField {
  const options = distinct(ids).map((id): Option => ({
    id,
    label: nameOf(element, id),
    ...(further && { fields: further(id) }),
  }));
  const initial = key === element && element !== 'leader' && ids.includes(NONE) ? { initial: NONE } : {};
  return choice(key, LABELS[element], options, { of: KINDS[element], ...initial });
}

export function escortsOf(t: Table, side: Side): Questions['escorts']['result'] {
  return t.query('escorts', { faction: side.faction, area: currentBattle(t).area }, { escorts: [], uses: [] });
}

function escortField(escorts: readonly Escort[]): Field[] {
  if (escorts.length === 0) return [];
  const options = escorts.map(({ id, name, bonus }) => ({
    id,
    label: name,
    hint: `Adds ${bonus}, and your leader cannot turn traitor.`,
  }));
  return [choice('escort', 'Escort', [{ id: NONE, label: 'No escort' }, ...options], { initial: NONE })];
}

/** Asks whether a card is only carried, where the same cards could also be played for their own effect (SKILL-65). */
function carryField(alike: readonly Loadout[]): Field[] {
  if (!alike.some((each) => each.carried)) return [];
  const options = alike.map(({ carried }) =>
    carried
      ? { id: 'yes', label: 'For strength, with no effect of its own' }
      : { id: 'no', label: 'For its own effect' },
  );
  return [choice('carry', 'Use of the weapon card', options)];
}

function stakeField(most: number): Field[] {
  return most > 0 ? [amountField('stake', 'Spice for strength', 0, most, { of: 'spice', initial: 0 })] : [];
}

function loadoutField(
  legal: readonly Loadout[],
  escorts: readonly Escort[],
  mostStake: (leader: string) => number,
): Field {
  return elementField(
    'leader',
    'leader',
    legal.map((each) => each.leader),
    (leader) => {
      const led = legal.filter((each) => each.leader === leader);
      const defenses = (weapon: string): Field[] => [
        elementField(
          'defense',
          'defense',
          led.filter((each) => each.weapon === weapon).map((each) => each.defense),
          led.some((each) => each.carried)
            ? (defense) => carryField(led.filter((each) => each.weapon === weapon && each.defense === defense))
            : undefined,
        ),
      ];
      return [
        ...escortField(leader === NONE ? [] : escorts),
        ...stakeField(mostStake(leader)),
        elementField(
          'weapon',
          'weapon',
          led.map((each) => each.weapon),
          defenses,
        ),
      ];
    },
  );
}

function supportField(amounts: readonly number[]): Field {
  const options = amounts.map((spice) => ({ id: String(spice), label: say.spice(spice) }));
  return choice('spice', 'Support', options, { of: 'number', initial: String(amounts[0]) });
}

function dialField(t: Table, legal: readonly Dial[]): Field {
  const support = (id: string): Field[] => [supportField(legal.find((each) => String(each.dial) === id)?.spice ?? [])];
  return elementField(
    'dial',
    'dial',
    legal.map((each) => String(each.dial)),
    t.advanced ? support : undefined,
  );
}

function planFrom(t: Table, side: Side, answer: Answer): Plan {
  const card = (slot: string): CardId | null => (answer[slot] === NONE ? null : textOf<CardId>(answer, slot));
  const leader = textOf(answer, 'leader');
  return {
    leader: leader === NONE || leader === HERO ? null : leader,
    hero: leader === HERO ? (heroIn(t, side) ?? null) : null,
    escort: escortsOf(t, side).escorts.find((each) => each.id === answer.escort) ?? null,
    weapon: card('weapon'),
    defense: card('defense'),
    dial: numberOf(answer, 'dial'),
    spice: numberOf(answer, 'spice'),
    ...(answer.carry === 'yes' && { carriesWeapon: true }),
    ...(numberOf(answer, 'stake') > 0 && { stake: numberOf(answer, 'stake') }),
  };
}

export function describePlan({ leader, hero, escort, weapon, defense, dial, spice, stake }: Plan): string {
  const lead = leader ? say.leader(leader) : hero ? say.card(hero) : 'no leader';
  const cards = [weapon, defense].flatMap((card) => (card ? [say.card(card)] : []));
  const support = spice > 0 ? ` supported by ${say.spice(spice)}` : '';
  return say.list([
    lead,
    ...(escort ? [`the ${escort.name}`] : []),
    ...cards,
    ...(stake ? [`${say.spice(stake)} for strength`] : []),
    `a dial of ${say.strength(dial)}${support}`,
  ]);
}

function shareNote(t: Table, side: Side): string {
  const share = armyOf(t, side).troops.find((troop) => troop.share)?.share;
  if (!share) return '';
  return ` The dial includes ${say.count(share.count, 'force')} of ${say.faction(share.owner)}, and the rest are forces of ${say.faction(dialedOwner(t, side))}.`;
}

function planMenu(t: Table, side: Side): Menu<FactionId> {
  const battle = currentBattle(t);
  const left = plansLeft(t, side);
  const spare = spiceBeside(t, side.faction, Math.min(...left.dials.flatMap((each) => each.spice)));
  const mostStake = (leader: string): number => Math.min(libertiesOf(t, leader).mostStake, spare);
  const prompt: Spec = {
    kind: 'plan',
    title: `Your plan against ${say.faction(opponentOf(battle, side).faction)} ${say.inArea(battle.area)}`,
    help: `The higher total of dial and leader wins, and the aggressor wins a tie. The winner loses what it dialed; the loser loses all.${shareNote(t, side)}`,
    rule: 'BATTLE-7',
    discreet: true,
    fields: [loadoutField(left.loadouts, escortsOf(t, side).escorts, mostStake), dialField(t, left.dials)],
  };
  return menu(side.faction, prompt, (answer) => {
    const plan = planFrom(t, side, answer);
    const short = (plan.stake ?? 0) > spiceBeside(t, side.faction, plan.spice);
    const dear = short ? 'You cannot pay for both the support and the strength.' : undefined;
    const fault = t.query('planFault', { faction: side.faction, area: battle.area, plan }, dear);
    if (fault) return t.tell([side.faction], `${fault} Plan again.`, { rule: 'BATTLE-7' });
    side.plan = plan;
    if (side.watchedBy)
      t.tell([side.watchedBy], `${say.faction(side.faction)} sealed ${describePlan(side.plan)}.`, { rule: 'ATR-18' });
  });
}

export function foresightAudience(t: Table, foreseen: Foreseen): FactionId[] {
  return [foreseen.by, ...sidesOf(currentBattle(t)).map((side) => side.faction)];
}

function foreseeMenu(t: Table, side: Side, foreseen: Foreseen): Menu<FactionId> {
  const { element, by } = foreseen;
  const left = plansLeft(t, side);
  const ids =
    element === 'dial'
      ? left.dials.map((each) => String(each.dial))
      : left.loadouts.map((each) => toldAs(each, element));
  const prompt: Spec = {
    kind: 'foresee',
    title: `Tell ${say.faction(by)} your ${element}`,
    help: 'Your plan must then hold exactly this.',
    rule: 'ATR-6',
    discreet: true,
    fields: [elementField('value', element, ids)],
  };
  return menu(side.faction, prompt, (answer) => {
    foreseen.value = textOf(answer, 'value');
    t.tell(
      foresightAudience(t, foreseen),
      `${say.faction(side.faction)} fixed their ${element}: ${nameOf(element, foreseen.value)}.`,
      { rule: 'ATR-6' },
    );
  });
}

/** Asks for a foreseen element that has not been given, or that something has since made impossible (ATR-8). */
export function foreseeStep(t: Table): NextStep {
  for (const side of sidesOf(currentBattle(t))) {
    const asked = side.plan ? [] : foresights(side);
    const given = asked.filter(({ value }) => value !== null);
    if (given[0] && !hasPlan(t, side)) {
      // Of two answers, one that is still possible by itself stands.
      const spoiled =
        given.find((foreseen) => !hasPlan(t, { ...side, foreseen, foreseenAlso: undefined })) ??
        given.at(-1) ??
        given[0];
      return () => void (spoiled.value = null);
    }
    const open = asked.find(({ value }) => value === null);
    if (open) return [foreseeMenu(t, side, open)];
  }
  return null;
}

export function planStep(t: Table): NextStep {
  const unsealed = sidesOf(currentBattle(t)).filter((side) => !side.plan);
  const watched = unsealed.filter((side) => side.watchedBy);
  return foreseeStep(t) ?? menusOrNothing((watched.length > 0 ? watched : unsealed).map((side) => planMenu(t, side)));
}
