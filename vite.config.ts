import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { buildKernelIfStale } from './scripts/build-kernel.js';
import { BUILD_TARGET } from './scripts/vite/build-target.js';
import { handModel } from './scripts/vite/hand-model.js';
import { licenses } from './scripts/vite/licenses.js';
import { offline } from './scripts/vite/offline.js';
import { staticPages } from './scripts/vite/static-pages.js';

const openCvAsFile = {
  find: /^@techstark\/opencv-js$/,
  replacement: fileURLToPath(new URL('src/ui/platform/vision/opencv-file.ts', import.meta.url)),
};

/** A test file that none of these takes is a quick one, so none can be left out. */
const SLOW_TESTS = {
  screens: [
    'tests/browser/{coach-list,eviction,game,game-storage,grid-games,oldest-browsers,season,shell,styles,tournament*}.test.ts',
    'tests/browser/{direct-pairing,offline,overlay,remote,tables}.test.ts',
    'tests/browser/review/{evidence,footage,one-path,overturn,part-of-field,readers,same-ruling,stepping}.test.ts',
  ],
  browser: ['tests/browser/**/*.test.ts'],
  engines: ['tests/engines/**/*.test.ts'],
  checkers: ['tests/accuracy.test.ts'],
  accuracy: ['tests/**/*accuracy.test.ts'],
  package: ['tests/package.test.ts'],
};

/** A live referee needs a core to spare. The other projects pass on a busy machine. */
const ONE_AT_A_TIME = ['browser', 'engines'];
/** In `.ci/run` these wait for the processor as long as any other test wants it. */
const IN_SPARE_TIME = ['checkers', 'accuracy'];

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
    target: BUILD_TARGET,
    // The overlay is a page of its own, so that OBS loads nothing of the app.
    rolldownOptions: { input: ['index.html', 'overlay.html'] },
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
  },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          include: ['tests/**/*.test.ts'],
          exclude: Object.values(SLOW_TESTS).flat(),
          pool: 'threads',
          maxWorkers: '100%',
        },
      },
      ...Object.entries(SLOW_TESTS).map(([name, files], index) => ({
        extends: true as const,
        test: {
          name,
          include: files,
          exclude: Object.values(SLOW_TESTS).slice(0, index).flat(),
          ...(IN_SPARE_TIME.includes(name) && { testTimeout: 2_400_000, hookTimeout: 2_400_000 }),
          ...(ONE_AT_A_TIME.includes(name)
            ? { sequence: { groupOrder: 2 } }
            : { sequence: { groupOrder: 1 }, maxWorkers: 2, expect: { poll: { timeout: 20_000 } } }),
        },
      })),
    ],
    testTimeout: 120_000,
    hookTimeout: 240_000,
    // OpenCV.js exports a promise, which the default interop proxy breaks.
    deps: { interopDefault: false },
  },
}));
