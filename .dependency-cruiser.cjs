const TESTS = '\\.test\\.tsx?$';

/** A folder under src may import only itself and these. */
function only(folder, allowed) {
  return {
    name: `imports-of-${folder}`,
    severity: 'error',
    from: { path: `^src/${folder}/`, pathNot: TESTS },
    to: { path: '^src/', pathNot: [folder, ...allowed].map((each) => `^src/${each}`) },
  };
}

module.exports = {
  forbidden: [
    only('engine', []),
    only('rules', ['engine/']),
    only('bots', ['rules/', 'engine/']),
    only('lessons', ['rules/']),
    only('library', ['bots/', 'rules/', 'engine/']),
    only('protocol', ['rules/', 'engine/']),
    only('server', ['protocol/', 'lessons/', 'bots/', 'rules/', 'engine/']),
    only('cli', ['server/', 'protocol/', 'bots/', 'rules/', 'engine/']),
    only('web', ['protocol/', 'lessons/', 'rules/(reference|ids|board/board|calculator/index)\\.ts$']),
    {
      name: 'protocol-takes-only-types',
      severity: 'error',
      from: { path: '^src/protocol/', pathNot: TESTS },
      to: { path: '^src/(rules|engine)/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'lessons-bring-no-rules-to-the-client',
      severity: 'error',
      from: { path: '^src/lessons/' },
      to: { path: '^src/rules/', pathNot: 'reference\\.ts$', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'no-io-in-the-game',
      severity: 'error',
      from: { path: '^src/(engine|rules|bots|lessons)/', pathNot: TESTS },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'phases-know-no-faction',
      severity: 'error',
      from: { path: '^src/rules/(phases|table)/' },
      to: { path: '^src/rules/factions/' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
