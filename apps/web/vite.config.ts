import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // A proxy may put the page under any path.
  base: './',
  plugins: [react(), tailwindcss()],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    rolldownOptions: {
      // Only rules that we leave out use Node's modules.
      onLog(level, log, handle) {
        if (!/externalized.*@secretlint/.test(log.message)) handle(level, log);
      },
      input: { index: 'index.html', sandbox: 'src/shared/apps/sandbox-proxy.ts' },
      // The sandbox's script is served on another origin, by this name.
      output: {
        entryFileNames: ({ name }) => (name === 'sandbox' ? 'sandbox.js' : 'assets/[name]-[hash].js'),
        // Chromium then compiles the first screen off the main thread as it loads, and not at the first click.
        postBanner: ({ isEntry }) => (isEntry ? '//# allFunctionsCalledOnLoad' : ''),
      },
    },
    modulePreload: { polyfill: false },
    // Loopback does not compress, so gzip sizes would only slow the build.
    reportCompressedSize: false,
    chunkSizeWarningLimit: 500,
  },
});
