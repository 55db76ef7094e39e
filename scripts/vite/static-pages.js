import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Writes each page as `NAME/index.html` too, so that its address works on a host that only serves files. */
export function staticPages() {
  let root;
  return {
    name: 'static-pages',
    apply: 'build',
    enforce: 'post',
    configResolved: (config) => void (root = config.root),
    generateBundle(_, bundle) {
      const source = bundle['index.html'].source.replace('<base href="./"', '<base href="../"');
      for (const page of readdirSync(join(root, 'src/ui/screens')).filter((name) => name !== 'home')) {
        this.emitFile({ type: 'asset', fileName: `${page}/index.html`, source });
      }
    },
  };
}
