import { describe, expect, test } from 'vitest';
import { advanced, basic, cancel, fight, move, ship, told } from '../../support/factions';
import { ADVANCED, batchWith, embassy, entered, posted, token, triggered, used, waiting } from './support';

const HMS = 'mobile-stronghold:hidden-mobile-stronghold';

describe('placing', () => {
  const revival = (ecaz = {}, others = {}, more = {}) =>
    basic(
      'revival',
      { emperor: {}, atreides: {}, ecaz, ...others },
      { ...more, memory: { ambassadors: { batch: batchWith('emperor') }, ...more.memory } },
    );
  const placing = (name, territory) => ({ action: 'place', ambassador: token(name), territory });
  const place = (g, name, territory) => g.do('ecaz', 'place-ambassador', placing(name, territory));

  test('ECAZ-8 ECAZ-11 ECAZ-22 ECAZ-EX8 three cost 6; the pictured faction passes by, and the next pays off', () => {
    const g = revival({}, { atreides: { forces: { arrakeen: 2 } } });
    place(place(place(g, 'emperor', 'carthag'), 'ecaz', 'arrakeen'), 'choam', 'sietch-tabr').pass('ecaz');
    expect([g.spice('ecaz'), g.spice('emperor'), g.state.phase]).toEqual([6, 10, 'shipment']);
    ship(g, 'emperor', 'carthag:11', 1);
    expect(g.asked).toEqual(['emperor:move']);
    move(g, 'atreides', 'arrakeen:10', 'carthag:11', 1).do('ecaz', 'trigger-ambassador', { action: 'trigger' });
    expect(g.spice('ecaz')).toBe(11);
  });

  test('ECAZ-8 it comes after all revivals, and the price starts afresh each turn', () => {
    const g = revival({}, { emperor: { tanks: 2 } });
    expect(g.asked).toEqual(['emperor:revive']);
    place(g.pass(), 'emperor', 'carthag').pass('ecaz').reach('revival').until('ecaz', 'place-ambassador');
    const before = g.spice('ecaz');
    expect(place(g, 'ecaz', 'arrakeen').spice('ecaz')).toBe(before - 1);
  });

  test('ECAZ-9 it goes to a free stronghold outside the storm, whoever is there, and stays', () => {
    const g = revival({}, { emperor: { forces: { carthag: 3 } } }, { storm: 10 });
    expect(g.refusal('ecaz', 'place-ambassador', placing('emperor', 'arrakeen'))).toMatch(/storm/);
    g.refusal('ecaz', 'place-ambassador', placing('emperor', 'imperial-basin'));
    g.refusal('ecaz', 'place-ambassador', placing('guild', 'carthag'));
    place(g, 'emperor', 'carthag');
    expect(g.refusal('ecaz', 'place-ambassador', placing('ecaz', 'carthag'))).toMatch(/has an Ambassador/);
    g.refusal('ecaz', 'place-ambassador', placing('emperor', 'sietch-tabr'));
    expect(embassy(g).placed).toEqual({ carthag: token('emperor') });
  });

  test('ECAZ-9 IX-41 one in the Hidden Mobile Stronghold is safe from the storm, and meets those who enter', () => {
    const g = revival({}, { ixians: {} }, { memory: { strongholdAt: 'cielago-north:2' } });
    place(g, 'emperor', HMS).pass('ecaz').reach('shipment', 3);
    expect(g.state.storm.sector).toBeGreaterThan(2);
    expect(ship(g, 'ixians', HMS, 1).asked).toEqual(['ecaz:trigger-ambassador']);
  });

  test('PIT-31 without spice, or without a free stronghold, the game goes straight on', () => {
    expect(revival({ spice: 0 }).state.phase).toBe('shipment');
    const batch = batchWith('emperor');
    const areas = ['carthag', 'sietch-tabr', 'habbanya-sietch', 'tueks-sietch'];
    const placed = Object.fromEntries(areas.map((area, at) => [area, batch[at]]));
    expect(revival({}, {}, { storm: 10, memory: { ambassadors: { batch, placed } } }).state.phase).toBe('shipment');
  });

  test('ECAZ-60 Karama stops this placement and the rest; nothing is paid, and earlier tokens stay', () => {
    const g = revival({}, { emperor: { hand: ['karama'] } });
    place(g, 'emperor', 'carthag').pass('emperor');
    cancel(place(g, 'ecaz', 'arrakeen'), 'emperor', 'place-ambassadors');
    expect([embassy(g).placed, g.spice('ecaz'), g.state.phase]).toEqual([
      { carthag: token('emperor') },
      11,
      'shipment',
    ]);
  });
});

describe('triggering', () => {
  test('ECAZ-11 a token that is left waits for the next entry', () => {
    const g = triggered('emperor', { guild: {}, atreides: {}, ecaz: {} }, {}, 'leave');
    expect([g.spice('ecaz'), embassy(g).placed]).toEqual([12, { carthag: token('emperor') }]);
    expect(ship(g, 'atreides', 'carthag:11', 1).asked).toEqual(['ecaz:trigger-ambassador']);
  });

  test('ECAZ-11 Ecaz, its ally and advisors do not set it off', () => {
    expect(entered('emperor', { ecaz: {}, guild: {}, atreides: {} }).asked).toEqual(['ecaz:move']);
    expect(entered('emperor', { guild: { ally: 'ecaz' }, ecaz: {}, atreides: {} }).asked).toEqual(['guild:move']);
    const g = entered('emperor', { emperor: {}, 'bene-gesserit': {}, ecaz: {} }, ADVANCED);
    g.do('bene-gesserit', 'accompany', { to: 'carthag:11' });
    expect([g.forces('bene-gesserit', 'carthag'), g.asked]).toEqual([1, ['emperor:move']]);
  });

  test('ECAZ-12 the ally may be given the effect, and alone sees what is shown', () => {
    const factions = { guild: { hand: ['lasgun'] }, ecaz: { ally: 'emperor' }, emperor: {} };
    const g = triggered('atreides', factions, {}, 'ally');
    expect(told(g, 'emperor')).toContain('held Lasgun');
    expect(JSON.stringify([g.view('ecaz'), g.log('ecaz')])).not.toMatch(/lasgun/i);
  });

  test('ECAZ-12 an effect that cannot be carried out uses the token, and no reason is given', () => {
    const g = used('richese', { spice: 2 });
    expect([g.log().at(-1), embassy(g).used, g.spice('ecaz')]).toEqual(['Nothing came of it.', [token('richese')], 2]);
  });

  test('ECAZ-61 Karama keeps the effect from the ally; Ecaz takes it or leaves the token', () => {
    for (const [action, spice] of [
      ['trigger', 17],
      ['leave', 12],
    ]) {
      const factions = { guild: { hand: ['karama'] }, ecaz: { ally: 'atreides' }, atreides: {} };
      const g = cancel(triggered('emperor', factions, {}, 'ally'), 'guild', 'ambassadors-for-ally');
      expect(g.refusal('ecaz', 'trigger-ambassador', { action: 'ally' })).toMatch(/Karama/);
      g.do('ecaz', 'trigger-ambassador', { action });
      expect([g.spice('ecaz'), g.spice('atreides'), 'carthag' in embassy(g).placed]).toEqual([
        spice,
        10,
        action === 'leave',
      ]);
    }
  });

  test('ECAZ-13 ECAZ-10 a used token is set aside in public, but that of Ecaz returns to the supply', () => {
    expect(embassy(used('emperor'))).toMatchObject({ placed: {}, used: [token('emperor')], inSupply: 5 });
    const g = used('ecaz').do('ecaz', 'ecaz-ambassador', { action: 'duke' });
    expect(embassy(g)).toMatchObject({ placed: {}, used: [], inSupply: 6 });
  });

  test('ECAZ-13 ECAZ-14 after the fifth effect a new batch is drawn from all but the Bene Gesserit token', () => {
    const spent = batchWith('bene-gesserit').slice(1);
    const g = used('bene-gesserit', {}, {}, { memory: posted('bene-gesserit', 'carthag', { used: spent }) });
    expect(embassy(g).inSupply).toBe(1);
    g.do('ecaz', 'copy-ambassador', { ambassador: token('richese') });
    const { supply, pool, removed, used: aside } = embassy(g, 'ecaz');
    expect([supply.length, pool.length, removed, aside]).toEqual([6, 4, [token('bene-gesserit')], []]);
    expect([...supply, ...pool]).toEqual(expect.arrayContaining(spent));
    expect([...supply, ...pool]).not.toContain(token('bene-gesserit'));
  });
});

describe('ECAZ-15 a token goes back to the supply', () => {
  test.each([true, false])('in the storm only if the Shield Wall is gone: %s', (gone) => {
    const edit = (state) => (state.shieldWallDestroyed = gone);
    const g = basic('storm', { ecaz: {}, guild: {} }, { storm: 10, memory: posted('emperor'), edit }).reach('blow');
    expect(embassy(g)).toMatchObject({ used: [], inSupply: gone ? 6 : 5 });
  });

  test.each([
    ['shield', 6],
    ['none', 5],
  ])('after an explosion, but not a battle: Lasgun against %s', (defense, inSupply) => {
    const factions = {
      emperor: { forces: { carthag: 2 }, hand: ['lasgun'] },
      guild: { forces: { carthag: 2 }, hand: ['shield'] },
      ecaz: {},
    };
    const g = advanced('battle', factions, { memory: posted('choam') });
    fight(g, { emperor: { leader: 'caid', weapon: 'lasgun' }, guild: { leader: 'guild-rep', defense } }).reach('storm');
    expect(embassy(g)).toMatchObject({ used: [], inSupply });
  });
});

test('ECAZ-10 what others see does not depend on the supply', () => {
  const [one, other] = [batchWith('emperor'), batchWith('emperor', 'guild', 'ixian')].map((batch) =>
    waiting(
      'emperor',
      { guild: {}, ecaz: { ally: 'guild' }, atreides: {} },
      { memory: posted('emperor', 'carthag', { batch }) },
    ),
  );
  expect(one.view('guild')).toEqual(other.view('guild'));
  expect(one.view('ecaz')).not.toEqual(other.view('ecaz'));
});
