import { checkAnswer, isSame, remembering } from '../engine';
import { isPlace } from './board/board';
import { areaOf, isStronghold } from './board/location';
import * as decks from './decks';
import { Game } from './game';
import type { FactionId } from './ids';
import { leader, rosterOf, sharedLeaders } from './leaders';
import { excessCards } from './phases';
import { FORCES_PER_FACTION, realForces, size, stacksIn, stacksOf } from './table/forces';
import { leaderState, ownerOf } from './table/leaders';
import { committedCards, spendable } from './table/ledger';
import { without } from './table/lists';
import { annexes } from './table/locations';
import { visitors } from './table/offworld';
import { present, type Table } from './table/table';
import { VIEW_PARTS } from './view/view';

function demand(holds: boolean, fault: string): void {
  if (!holds) throw new Error(`Invariant broken: ${fault}.`);
}

function isCount(value: number): boolean {
  return Number.isInteger(value) && value >= 0;
}

function isWithin(part: readonly string[], whole: readonly string[]): boolean {
  return part.length === 0 || without(part, whole).length === 0;
}

/** Says whether some piles hold just these items between them. It runs after every input of a soak, so it sorts nothing. */
function counterOf(items: readonly string[]): (piles: readonly (readonly string[])[]) => boolean {
  const slots = new Map(items.map((item, at) => [item, at]));
  const copies = items.map(() => 0);
  for (const item of items) (copies[slots.get(item) as number] as number)++;
  return (piles) => {
    const left = copies.slice();
    let found = 0;
    for (const pile of piles) {
      for (const item of pile) {
        const slot = slots.get(item);
        if (slot === undefined || (left[slot] as number)-- === 0) return false;
      }
      found += pile.length;
    }
    return found === items.length;
  };
}

type Box = Record<'treachery' | 'spice' | 'traitors' | 'leaders', ReturnType<typeof counterOf>>;

/** What the game began with. */
const boxOf = remembering((t: Table): Box => {
  const { setup } = t.state;
  return {
    treachery: counterOf(decks.treacheryCards(setup)),
    spice: counterOf(decks.spiceDeck(setup)),
    traitors: counterOf(decks.traitorDeck(setup, t.factions)),
    leaders: counterOf([
      ...t.factions.flatMap((faction) => rosterOf(faction, setup.rules)),
      ...sharedLeaders(t.factions),
    ]),
  };
});

function checkForces(t: Table): void {
  for (const faction of t.factions) {
    const { reserves, tanks } = t.of(faction);
    const stacks = [...stacksOf(t, faction), ...visitors(t).filter((each) => each.faction === faction)];
    const all = { normal: 0, elite: 0 };
    for (const group of [reserves, tanks, ...stacks]) {
      const { normal, elite } = group.noField ? realForces(group) : group;
      demand(isCount(normal) && isCount(elite), `${faction} have a bad count of forces`);
      all.normal += normal;
      all.elite += elite;
    }
    demand(size(all) === FORCES_PER_FACTION, `${faction} do not have ${FORCES_PER_FACTION} forces`);
    demand(
      !(t.advanced || t.sheet(faction).forceKinds) || all.elite === t.sheet(faction).elites,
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
  const box = boxOf(t);
  const cards = [...Object.values(treachery), cache.cards, auction?.row ?? [], ...all.map((each) => each.hand)];
  demand(box.treachery(cards), 'a Treachery card is missing or doubled');
  const spice = [
    spiceDeck.cards,
    spiceDeck.aside,
    spiceDeck.waiting ?? [],
    ...spiceDeck.piles.map((pile) => pile.cards),
  ];
  demand(box.spice(spice), 'a Spice card is missing or doubled');
  const traitors = [traitorDeck, ...all.map((each) => each.traitors), ...all.map((each) => each.dealtTraitors)];
  demand(box.traitors([...traitors, t.query('retiredTraitors', {}, [])]), 'a Traitor card is missing or doubled');
  demand(box.leaders([Object.keys(leaders)]), 'a leader is missing');
  for (const faction of t.factions) {
    const { hand, known } = t.of(faction);
    demand(
      Object.values(known).every((each) => isWithin(each, hand)),
      `a card is wrongly known to be with ${faction}`,
    );
    demand(isWithin(committedCards(t, faction), hand), `${faction} lost a committed card`);
  }
}

function checkLocations(t: Table): void {
  for (const { place, at } of annexes(t))
    demand(isPlace(at) && !isStronghold(areaOf(at)), `${place} stands where it cannot`);
}

function checkLeaders(t: Table): void {
  const living: (FactionId | null)[] = [];
  for (const id in t.state.leaders) {
    const { dead, holder, gholaOf } = leaderState(t, id);
    const owner = ownerOf(t, id);
    demand(holder ? t.factions.includes(holder) : !owner, 'a leader is held by nobody');
    if (dead) demand(holder === owner, `${id} lies in the wrong Tanks`);
    else living.push(owner);
    if (gholaOf) demand(t.advanced && gholaOf !== leader(id).faction, `${id} cannot be that ghola`);
  }
  for (const faction of t.factions) {
    const { traitors, calledTraitors } = t.of(faction);
    demand(
      living.filter((owner) => owner === faction).length <= rosterOf(faction, t.state.setup.rules).length,
      `${faction} have too many leaders`,
    );
    demand(isWithin(calledTraitors, traitors), `${faction} have shown a Traitor card that they lack`);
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
  const prompts = game.waiting.map((seat) => present(game.prompt(seat), 'prompt'));
  for (const { kind, fields, fallback } of prompts)
    demand(checkAnswer(fields, fallback).ok, `the fallback of "${kind}" is illegal`);
  if (!game.atRest || prompts[0]?.kind === 'discard') return;
  for (const seat of game.waiting) demand(!game.isCornered(seat), `${seat} have no way to keep a promise that stands`);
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
    const [before, after] = [game.looker(seat), loaded.looker(seat)];
    for (const { key, isCommon, build } of VIEW_PARTS) {
      if (isCommon && seat !== null) continue;
      demand(isSame(build(after), build(before)), `"${key}" in the view of ${seat} changed on loading`);
    }
  }
}
