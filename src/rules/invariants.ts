import { checkAnswer } from '../engine';
import { isPlace } from './board/board';
import { areaOf, isStronghold } from './board/location';
import * as decks from './decks';
import { Game } from './game';
import { leader, rosterOf, sharedLeaders } from './leaders';
import { excessCards } from './phases';
import { combined, FORCES_PER_FACTION, realForces, size, stacksIn, stacksOf } from './table/forces';
import { livingLeaders, ownerOf } from './table/leaders';
import { committedCards, spendable } from './table/ledger';
import { without } from './table/lists';
import { annexes } from './table/locations';
import { visitors } from './table/offworld';
import type { Table } from './table/table';
import { traitorsInPlay } from './table/traitors';

function demand(holds: boolean, fault: string): void {
  if (!holds) throw new Error(`Invariant broken: ${fault}.`);
}

function isCount(value: number): boolean {
  return Number.isInteger(value) && value >= 0;
}

function sameItems(found: readonly string[], expected: readonly string[]): boolean {
  return found.length === expected.length && found.toSorted().join() === expected.toSorted().join();
}

function checkForces(t: Table): void {
  for (const faction of t.factions) {
    const { reserves, tanks } = t.of(faction);
    const stacks = [...stacksOf(t, faction), ...visitors(t).filter((each) => each.faction === faction)];
    const groups = [reserves, tanks, ...stacks.map(realForces)];
    demand(
      groups.every((each) => isCount(each.normal) && isCount(each.elite)),
      `${faction} have a bad count of forces`,
    );
    demand(size(combined(groups)) === FORCES_PER_FACTION, `${faction} do not have ${FORCES_PER_FACTION} forces`);
    demand(
      !(t.advanced || t.sheet(faction).forceKinds) || combined(groups).elite === t.sheet(faction).elites,
      `${faction} have the wrong number of elites`,
    );
    demand(new Set(stacks.map((each) => each.place)).size === stacks.length, `${faction} have two stacks in one place`);
    for (const stack of stacks.filter((each) => each.advisors)) {
      const there = stacksIn(t, areaOf(stack.place));
      demand(
        there.every((each) => each.faction !== faction || each.advisors),
        `${faction} mix advisors and fighters`,
      );
      demand(
        there.some((each) => each.faction !== faction),
        `advisors stand alone in ${stack.place}`,
      );
    }
  }
  demand(
    t.state.stacks.every((stack) => size(stack) > 0),
    'a stack is empty',
  );
}

function checkCards(t: Table): void {
  const { treachery, cache, auction, spiceDeck, traitorDeck, leaders } = t.state;
  const all = t.factions.map((faction) => t.of(faction));
  const cards = [
    ...Object.values(treachery).flat(),
    ...cache.cards,
    ...(auction?.row ?? []),
    ...all.flatMap((each) => each.hand),
  ];
  demand(sameItems(cards, decks.treacheryCards(t.state.setup)), 'a Treachery card is missing or doubled');
  const spice = [
    ...spiceDeck.cards,
    ...spiceDeck.aside,
    ...(spiceDeck.waiting ?? []),
    ...spiceDeck.piles.flatMap((pile) => pile.cards),
  ];
  demand(sameItems(spice, decks.spiceDeck(t.state.setup)), 'a Spice card is missing or doubled');
  const inPlay = [
    ...t.factions.flatMap((faction) => rosterOf(faction, t.state.setup.rules)),
    ...sharedLeaders(t.factions),
  ];
  demand(
    sameItems([...traitorDeck, ...all.flatMap((each) => [...each.traitors, ...each.dealtTraitors])], traitorsInPlay(t)),
    'a Traitor card is missing or doubled',
  );
  demand(sameItems(Object.keys(leaders), inPlay), 'a leader is missing');
  demand(
    Object.entries(leaders).every(([id, { holder }]) => (holder ? t.factions.includes(holder) : !ownerOf(t, id))),
    'a leader is held by nobody',
  );
  for (const faction of t.factions) {
    const { hand, known } = t.of(faction);
    demand(
      Object.values(known).every((each) => without(each, hand).length === 0),
      `a card is wrongly known to be with ${faction}`,
    );
    demand(without(committedCards(t, faction), hand).length === 0, `${faction} lost a committed card`);
  }
}

function checkLocations(t: Table): void {
  for (const { place, at } of annexes(t))
    demand(isPlace(at) && !isStronghold(areaOf(at)), `${place} stands where it cannot`);
}

function checkLeaders(t: Table): void {
  for (const [id, { dead, holder, gholaOf }] of Object.entries(t.state.leaders)) {
    demand(!dead || holder === ownerOf(t, id), `${id} lies in the wrong Tanks`);
    demand(!gholaOf || (t.advanced && gholaOf !== leader(id).faction), `${id} cannot be that ghola`);
  }
  for (const faction of t.factions) {
    const { traitors, calledTraitors } = t.of(faction);
    demand(
      livingLeaders(t, faction).length <= rosterOf(faction, t.state.setup.rules).length,
      `${faction} have too many leaders`,
    );
    demand(without(calledTraitors, traitors).length === 0, `${faction} have shown a Traitor card that they lack`);
  }
}

function checkSpice(t: Table): void {
  demand(
    Object.values(t.state.spice).every((amount) => isCount(amount) && amount > 0),
    'the board has a bad amount of spice',
  );
  for (const faction of t.factions) {
    const { spice, pledge, bribes, ally } = t.of(faction);
    demand([spice, pledge, bribes, spendable(t, faction)].every(isCount), `${faction} have a bad amount of spice`);
    demand(ally ? t.allyOf(ally) === faction : pledge === 0, `the alliance of ${faction} is one-sided`);
  }
}

function checkPrompts(game: Game): void {
  demand((game.result === null) === game.waiting.length > 0, 'the game neither is over nor waits for anyone');
  const prompts = game.waiting.flatMap((seat) => game.prompt(seat) ?? []);
  for (const { kind, fields, fallback } of prompts)
    demand(checkAnswer(fields, fallback).ok, `the fallback of "${kind}" is illegal`);
  if (!game.atRest || prompts[0]?.kind === 'discard') return;
  for (const faction of game.table.factions)
    demand(excessCards(game.table, faction) <= 0, `${faction} are over their hand limit`);
}

/** Throws if anything that must always hold does not. */
export function checkInvariants(game: Game): void {
  checkForces(game.table);
  checkCards(game.table);
  checkLocations(game.table);
  checkLeaders(game.table);
  checkSpice(game.table);
  checkPrompts(game);
  for (const fault of game.table.query('faults', {}, [])) demand(false, fault);
}

/** Throws unless the game, saved as JSON and loaded again, looks the same from every seat. */
export function checkSaving(game: Game): void {
  const loaded = Game.load(JSON.parse(JSON.stringify(game.save())) as ReturnType<Game['save']>);
  demand(!loaded.rewound, 'the saved inputs replay differently');
  for (const seat of [null, ...game.table.factions]) {
    demand(
      JSON.stringify(loaded.view(seat)) === JSON.stringify(game.view(seat)),
      `the view of ${seat} changed on loading`,
    );
  }
}
