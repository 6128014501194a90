import { describe, expect, test } from 'vitest';
import { plainText } from '../../../src/rules';
import { advanced, allow, basic, buy, cancel, choices, factionSeen, fight, told } from '../../support/factions';

const BG = 'bene-gesserit';
const forces = { 'sietch-tabr': 4 };
const notes = (g, seat) => g.view(seat).notes.map((note) => plainText(note.text));

describe('at the auction', () => {
  const row = { treacheryDeck: ['lasgun', 'hajr', 'stunner'] };

  test('ATR-2 they alone see each card as its lot opens, even with a full hand, and no later card', () => {
    const hand = ['shield', 'shield', 'snooper', 'snooper'];
    const g = basic('bidding', { emperor: {}, atreides: { hand }, guild: {} }, row);
    expect(['atreides', 'emperor', null].map((seat) => g.view(seat).auction.card)).toEqual(['lasgun', null, null]);
    expect(told(g, 'emperor')).not.toMatch(/Lasgun/);
    expect(told(g, 'atreides') + JSON.stringify(g.view('atreides'))).not.toMatch(/hajr/i);
    buy(g, 'emperor', 1);
    expect(g.view('atreides').auction.card).toBe('hajr');
  });

  test('ATR-3 a private list keeps each card that they saw, with its turn and buyer', () => {
    const g = buy(basic('bidding', { emperor: {}, atreides: {}, guild: {} }, row), 'guild', 1).reach('shipment');
    expect(notes(g, 'atreides')).toEqual([
      expect.stringMatching(/^Turn 2: Lasgun went to .*Guild/),
      'Turn 2: Hajr was not sold',
    ]);
    expect(factionSeen(g, 'atreides', 'guild').knownCards).toEqual(['lasgun']);
    expect([notes(g, 'emperor'), factionSeen(g, 'emperor', 'guild').knownCards]).toEqual([[], []]);
  });

  test('ATR-2 ATR-3 PIT-11 Karama hides that one card, before and after its sale', () => {
    const g = basic('bidding', { emperor: { hand: ['karama'] }, atreides: {} }, row);
    const known = () => told(g, 'atreides') + JSON.stringify(g.view('atreides'));
    expect(known()).not.toMatch(/lasgun/i);
    cancel(g, 'emperor', 'auction-sight');
    expect(known()).not.toMatch(/lasgun/i);
    buy(g, 'emperor', 1);
    expect(g.hand('emperor')).toEqual(['lasgun']);
    expect(known()).not.toMatch(/lasgun/i);
    expect(notes(g, 'atreides')).toEqual([expect.stringMatching(/^Turn 2: an unknown card went to .*Emperor/)]);
    expect(g.view('atreides').auction.card).toBe('hajr');
  });
});

describe('the Spice deck', () => {
  test('ATR-4 they alone see one card before anyone ships, for as long as it stays on top', () => {
    const spiceDeck = ['red-chasm', 'old-gap', 'broken-land'];
    const g = advanced('shipment', { emperor: {}, atreides: {} }, { spiceDeck });
    expect(g.asked).toEqual(['emperor:ship']);
    expect([g.view('atreides').nextSpiceCard, g.view('emperor').nextSpiceCard]).toEqual(['red-chasm', null]);
    expect(told(g, 'atreides')).not.toMatch(/Old Gap/);
    expect(told(g, 'emperor')).not.toMatch(/Red Chasm/);
    expect(g.reach('storm').view('atreides').nextSpiceCard).toBe('red-chasm');
    expect(g.reach('bidding').view('atreides').nextSpiceCard).toBeNull();
  });

  test('ATR-4 an empty deck is rebuilt first', () => {
    const edit = ({ spiceDeck }) => void spiceDeck.piles[0].cards.push(...spiceDeck.cards.splice(0));
    const g = basic('shipment', { emperor: {}, atreides: {} }, { edit });
    expect(g.state.spiceDeck.cards).toHaveLength(21);
    expect(g.view('atreides').nextSpiceCard).toBe(g.state.spiceDeck.cards[0]);
  });

  test('ATR-4 Karama takes the look for this turn only', () => {
    const g = cancel(basic('shipment', { emperor: { hand: ['karama'] }, atreides: {} }), 'emperor', 'spice-sight');
    expect(g.view('atreides').nextSpiceCard).toBeNull();
    expect(told(g, 'atreides')).not.toMatch(/saw that/);
    expect(g.reach('shipment').view('atreides').nextSpiceCard).not.toBeNull();
  });
});

describe('Prescience', () => {
  const against = (emperor = {}, start = basic) =>
    start('battle', { atreides: { forces }, emperor: { forces, ...emperor }, guild: {} });
  const asking = (element, emperor?, start?) => against(emperor, start).do('atreides', 'prescience', { element });

  test('ATR-5 before any plan they name one element, once, and everyone learns which', () => {
    const g = against();
    expect(g.asked).toEqual(['atreides:prescience']);
    expect(choices(g, 'atreides', 'element')).toEqual(['leader', 'weapon', 'defense', 'dial', 'none']);
    g.do('atreides', 'prescience', { element: 'leader' });
    expect(g.asked).toEqual(['emperor:foresee']);
    expect(told(g, null)).toMatch(/Prescience on the leader/);
    expect(g.do('emperor', 'foresee', { value: 'caid' }).asked).toEqual(['atreides:plan', 'emperor:plan']);
  });

  test('ATR-5 Karama stops it before the answer, with no second try, for this battle only', () => {
    const two = { 'sietch-tabr': 4, 'habbanya-sietch': 4 };
    const g = basic('battle', { atreides: { forces: two }, emperor: { forces: two, hand: ['karama'] } });
    cancel(g.pass().do('atreides', 'prescience', { element: 'dial' }), 'emperor', 'prescience');
    expect(g.asked).toEqual(['atreides:plan', 'emperor:plan']);
    fight(g, { atreides: { leader: 'thufir-hawat' }, emperor: { leader: 'caid' } });
    expect(g.asked).toEqual(['atreides:prescience']);
  });

  test('ATR-6 the plan must hold exactly the answer, the rest is free, and bystanders do not see it', () => {
    const g = asking('weapon', { hand: ['stunner', 'chaumas', 'shield'] });
    for (const value of ['lasgun', 'shield']) g.refusal('emperor', 'foresee', { value });
    g.do('emperor', 'foresee', { value: 'stunner' });
    const seen = ['atreides', 'emperor', 'guild', null].map((seat) => g.view(seat).battle.defender.foreseen.value);
    expect(seen).toEqual(['stunner', 'stunner', null, null]);
    expect(told(g, 'atreides')).toMatch(/Stunner/);
    expect(told(g, 'guild')).not.toMatch(/Stunner/);
    for (const weapon of ['chaumas', 'none']) g.refusal('emperor', 'plan', { leader: 'caid', weapon, dial: 1 });
    g.do('emperor', 'plan', { leader: 'bashar', weapon: 'stunner', defense: 'shield', dial: 3 });
  });

  test('ATR-6 an answer that the Voice rules out is refused', () => {
    const g = basic('battle', {
      atreides: { forces, ally: BG },
      emperor: { forces, hand: ['stunner', 'chaumas'] },
      [BG]: {},
    });
    g.do(BG, 'voice', { action: 'play', cards: 'poison-weapon' }).do('atreides', 'prescience', { element: 'weapon' });
    expect(choices(g, 'emperor', 'value')).toEqual(['chaumas']);
  });

  test('ATR-7 a Worthless card is named as itself, and then fills that very slot', () => {
    const g = asking('defense', { hand: ['kulon', 'baliset'] }).do('emperor', 'foresee', { value: 'kulon' });
    g.refusal('emperor', 'plan', { leader: 'caid', defense: 'baliset', dial: 0 });
    g.refusal('emperor', 'plan', { leader: 'caid', weapon: 'kulon', dial: 0 });
    g.do('emperor', 'plan', { leader: 'caid', weapon: 'baliset', defense: 'kulon', dial: 0 });
  });

  test('ATR-7 "none" binds and uses up the Prescience', () => {
    const g = asking('weapon', { hand: ['kulon'] }).do('emperor', 'foresee', { value: 'none' });
    expect(g.asked).toEqual(['atreides:plan', 'emperor:plan']);
    g.refusal('emperor', 'plan', { leader: 'caid', weapon: 'kulon', dial: 0 });
  });

  test('ATR-7 a leader answer is a disc or Cheap Hero, and "none" only without either', () => {
    const dead = ['hasimir-fenring', 'captain-aramsham', 'burseg', 'bashar'];
    const g = asking('leader', { dead, hand: ['cheap-heroine'] });
    expect(choices(g, 'emperor', 'value')).toEqual(['caid', 'cheap-hero']);
    g.do('emperor', 'foresee', { value: 'cheap-hero' }).refusal('emperor', 'plan', { leader: 'caid', dial: 0 });
    expect(choices(asking('leader', { dead: [...dead, 'caid'] }), 'emperor', 'value')).toEqual(['none']);
  });

  test('ATR-7 a dial answer leaves the spice open', () => {
    const g = asking('dial', {}, advanced).do('emperor', 'foresee', { value: 2 });
    g.refusal('emperor', 'plan', { leader: 'caid', dial: 3 });
    g.do('emperor', 'plan', { leader: 'caid', dial: 2, spice: 1 });
    expect(told(g, 'atreides')).not.toMatch(/supported/);
  });

  test('ATR-8 the spice that the answer needs cannot be given away', () => {
    const g = asking('dial', { spice: 3 }, advanced).do('emperor', 'foresee', { value: 3 });
    g.refusal('emperor', 'bribe', { faction: 'guild', amount: 2 });
    expect(g.do('emperor', 'bribe', { faction: 'guild', amount: 1 }).spice('emperor')).toBe(2);
  });

  test('ATR-8 the card that the answer needs cannot be played', () => {
    const edit = (state) => void (state.memory.kwisatz = { losses: 7, dead: false, fought: null });
    const answering = (value) => {
      const h = advanced('battle', { atreides: { forces }, [BG]: { forces, hand: ['kulon'] } }, { edit }).pass();
      return allow(h.do('atreides', 'prescience', { element: 'weapon' })).do(BG, 'foresee', { value });
    };
    expect(choices(answering('none'), BG)).toContain('cancel:kwisatz-haderach');
    expect(answering('kulon').asked).toEqual(['atreides:plan', `${BG}:plan`]);
  });

  test('ATR-8 an answer that another makes impossible is given anew', () => {
    const g = advanced('battle', {
      atreides: { forces, hand: ['karama'] },
      emperor: { forces: { 'sietch-tabr': { elite: 2 } } },
    });
    g.do('atreides', 'prescience', { element: 'dial' }).do('emperor', 'foresee', { value: 4 });
    cancel(g, 'atreides', 'sardaukar');
    expect(g.asked).toEqual(['emperor:foresee']);
    expect(choices(g, 'emperor', 'value').at(-1)).toBe('2');
  });

  test("ATR-9 ATR-6 they may use it on their ally's opponent, and the ally sees the answer", () => {
    const factions = { guild: { forces }, emperor: { forces }, atreides: { ally: 'guild' } } as const;
    const g = basic('battle', factions).do('atreides', 'prescience', { element: 'leader' });
    g.do('emperor', 'foresee', { value: 'caid' });
    for (const seat of ['atreides', 'guild']) expect(told(g, seat)).toMatch(/fixed their leader: Caid/);
    expect(basic('battle', { ...factions, atreides: {} }).asked).toEqual(['guild:plan', 'emperor:plan']);
  });

  test('ATR-9 Karama stops it for the ally too', () => {
    const g = basic('battle', {
      guild: { forces },
      emperor: { forces, hand: ['karama'] },
      atreides: { ally: 'guild' },
    });
    cancel(g.do('atreides', 'prescience', { element: 'leader' }), 'emperor', 'prescience');
    expect(g.asked).toEqual(['guild:plan', 'emperor:plan']);
  });
});

describe('the special power', () => {
  test("ATR-18 in others' battle the named side seals first, and Atreides alone see all of it", () => {
    const g = advanced('battle', {
      guild: { forces },
      emperor: { forces, hand: ['stunner'] },
      atreides: { hand: ['karama'] },
    });
    g.do('atreides', 'react', { action: 'special-karama', faction: 'emperor' });
    expect(g.asked).toEqual(['emperor:plan']);
    const plan = { leader: 'caid', weapon: 'stunner', dial: 3, spice: 2 };
    expect(g.do('emperor', 'plan', plan).asked).toEqual(['guild:plan']);
    expect(g.view('atreides').battle.defender.plan).toMatchObject(plan);
    expect(g.view('guild').battle.defender.plan).toBeNull();
    expect(told(g, 'guild')).not.toMatch(/Caid/);
    expect(g.hand('atreides')).toEqual([]);
  });

  test('ATR-18 it works after Prescience was cancelled, and not in the Basic game', () => {
    const factions = { atreides: { forces, hand: ['karama'] }, guild: { forces, hand: ['karama'] } };
    const g = cancel(
      advanced('battle', factions).do('atreides', 'prescience', { element: 'dial' }),
      'guild',
      'prescience',
    );
    expect(g.do('atreides', 'react', { action: 'special-karama' }).asked).toEqual(['guild:plan']);
    expect(basic('battle', factions).pass().asked).toEqual(['atreides:plan', 'guild:plan']);
  });
});

test('ATR-19 Voice, Prescience, the chance to cancel, the special power, and then the plans', () => {
  const g = advanced('battle', {
    atreides: { forces, hand: ['karama'], ally: BG },
    emperor: { forces: { 'sietch-tabr': { elite: 2 } } },
    [BG]: {},
  });
  expect(g.asked).toEqual([`${BG}:voice`]);
  expect(g.pass().asked).toEqual(['atreides:prescience']);
  expect(g.do('atreides', 'prescience', { element: 'leader' }).asked).toEqual(['emperor:foresee']);
  expect(choices(g.pass(), 'atreides')).toEqual(['pass', 'cancel:sardaukar']);
  expect(choices(g.pass(), 'atreides')).toEqual(['pass', 'special-karama']);
  expect(g.pass().asked).toEqual(['atreides:plan', 'emperor:plan']);
});

test('PIT-1 Prescience for an ally cannot get ahead of the Voice', () => {
  const g = basic('battle', { atreides: { ally: 'harkonnen' }, harkonnen: { forces }, [BG]: { forces } });
  expect(g.asked).toEqual([`${BG}:voice`]);
  expect(g.offered('atreides', 'prescience')).toBeUndefined();
  expect(g.do(BG, 'voice', { action: 'forbid', cards: 'lasgun' }).asked).toEqual(['atreides:prescience']);
});
