import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  plugins: [react()],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // Nothing is inlined, because the content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    // React seldom changes, so browsers can keep it across releases.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'react', test: /node_modules[\\/]react(-dom)?[\\/]/ }] } },
    },
  },
  // The Host header is left alone, so that it matches the Origin that the server checks.
  server: { proxy: { '/api': { target: `http://127.0.0.1:${process.env.PORT ?? 3000}`, ws: true } } },
});
