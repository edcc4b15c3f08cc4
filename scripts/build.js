import { build } from 'vite';

await build({
  build: {
    outDir: 'dist/standalone',
    lib: { entry: { 'fa-widget-sdk': 'entries/standalone.ts' }, formats: ['es'] },
    sourcemap: true,
    rolldownOptions: { output: { minify: true } },
  },
});
