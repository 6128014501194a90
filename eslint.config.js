import tseslint from 'typescript-eslint';

/** A Flow does nothing until it is driven, and the compiler accepts one that is dropped. */
const noDroppedFlow = {
  meta: { type: 'problem', messages: { dropped: 'This Flow never runs. Call it with yield*, or return it.' } },
  create(context) {
    const services = context.sourceCode.parserServices;
    const isFlow = (type) => (type.isUnion() ? type.types.some(isFlow) : type.getSymbol()?.name === 'Generator');
    return {
      CallExpression(node) {
        const parent = node.parent.type === 'ChainExpression' ? node.parent.parent : node.parent;
        const dropped = ['ExpressionStatement', 'IfStatement', 'UnaryExpression', 'LogicalExpression'].includes(
          parent.type,
        );
        const yielded = parent.type === 'YieldExpression' && !parent.delegate;
        if ((dropped || yielded) && isFlow(services.getTypeAtLocation(node)))
          context.report({ node, messageId: 'dropped' });
      },
    };
  },
};

export default tseslint.config(
  { ignores: ['.tuning', 'dist', 'data', 'coverage', 'test-results', 'playwright-report'] },
  tseslint.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', varsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { kanly: { rules: { 'no-dropped-flow': noDroppedFlow } } },
    rules: {
      'kanly/no-dropped-flow': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ['**/*.test.{ts,tsx}', 'test/**', 'e2e/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
);
