// `promised.json` lists every name that a program written against a release may use. It only ever grows.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { program } from '../../src/cli/program';
import * as library from '../../src/library';
import { SCENARIO_FIELDS } from '../../src/library/game';
import { ERROR_STATUS, Settings } from '../../src/protocol';
import { Host } from '../server/harness';
import promised from './promised.json';

function fieldsOf(schema, io: 'input' | 'output') {
  const { properties = {}, required = [] } = schema ? z.toJSONSchema(schema, { io, unrepresentable: 'any' }) : {};
  return { all: Object.keys(properties), required };
}

function librarySurface() {
  const source = readFileSync(new URL('../../src/library/index.ts', import.meta.url), 'utf8');
  const game = library.Game.start({ factions: ['atreides', 'fremen'], seed: 'seed' });
  const ids = Object.entries(library).filter(([, value]) => Array.isArray(value));
  return {
    'library exports': Object.keys(library),
    'library types': [...source.matchAll(/\btype (\w+)/g)].map(([, name]) => name),
    'library Game': Object.keys(library.Game),
    'library game': Object.keys(game),
    'library view': Object.keys(game.view('atreides')),
    'library scenario': SCENARIO_FIELDS,
    ...Object.fromEntries(ids.map(([name, list]) => [`library ${name}`, list])),
  };
}

function commandSurface() {
  const words = ({ options, registeredArguments }) => [
    ...registeredArguments.map((argument) => `<${argument.name()}>`),
    ...options.flatMap(({ long, envVar, mandatory }) => [long, envVar ?? [], mandatory ? `!${long}` : []].flat()),
  ];
  return Object.fromEntries(program.commands.map((command) => [`kanly ${command.name()}`, words(command)]));
}

async function serverSurface() {
  const { routes, service } = await Host.boot();
  const words = ({ takes, gives, needs, status = 200 }) => {
    const [taken, given] = [fieldsOf(takes, 'input'), fieldsOf(gives, 'output')];
    const demands = [...taken.required, ...(needs === 'nothing' ? [] : [needs])];
    return [String(status), ...taken.all, ...demands.map((key) => `!${key}`), ...given.all.map((key) => `>${key}`)];
  };
  return {
    ...Object.fromEntries(routes.map((route) => [`${route.method} ${route.path}`, words(route)])),
    settings: Object.keys(Settings.shape),
    errors: Object.entries(ERROR_STATUS).map((each) => each.join('=')),
    metrics: service.world.metrics.registry.getMetricsAsArray().map(({ name }) => name),
  };
}

function lines(surface: Record<string, readonly string[]>): string[] {
  return Object.entries(surface).flatMap(([name, words]) => words.map((word) => `${name}: ${word}`));
}

test('no export, route, field or flag is taken away, and none is added or made required unlisted', async () => {
  // In the list, `>` marks a field of the answer, and `!` something that the caller must give.
  const present = lines({ ...librarySurface(), ...commandSurface(), ...(await serverSurface()) });
  const listed = lines(Object.fromEntries(Object.entries(promised).map(([name, words]) => [name, words.split(' ')])));
  const lost = listed.filter((line) => !present.includes(line) && !line.includes(': !'));
  expect(lost, 'Programs rely on these. Put them back.').toEqual([]);
  const added = present.filter((line) => !listed.includes(line));
  expect(added, 'List these if they are to last. What is already listed must gain no `!`.').toEqual([]);
});
