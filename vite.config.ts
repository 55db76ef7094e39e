import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { buildKernelIfStale } from './scripts/build-kernel.js';
import { handModel } from './scripts/vite/hand-model.js';
import { licenses } from './scripts/vite/licenses.js';
import { offline } from './scripts/vite/offline.js';
import { staticPages } from './scripts/vite/static-pages.js';

const openCvAsFile = {
  find: /^@techstark\/opencv-js$/,
  replacement: fileURLToPath(new URL('src/ui/platform/vision/opencv-file.ts', import.meta.url)),
};

await buildKernelIfStale();

export default defineConfig(({ mode }) => ({
  base: './',
  cacheDir: '.cache/vite',
  plugins: [react(), staticPages(), handModel(), licenses(), mode !== 'test' && offline()],
  resolve: { alias: mode === 'test' ? [] : [openCvAsFile] },
  // A worker's chunk would import the worker's own entry, which WebKit then runs a second time.
  worker: { format: 'es', rolldownOptions: { output: { codeSplitting: false } } },
  build: {
    outDir: 'dist/app',
    // The overlay is a page of its own, so that OBS loads nothing of the app.
    rolldownOptions: { input: ['index.html', 'overlay.html'] },
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
  },
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 240_000,
    // OpenCV.js exports a promise, which the default interop proxy breaks.
    deps: { interopDefault: false },
  },
}));
