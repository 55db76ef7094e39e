import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Google's packages name the Apache license and carry no copy of it. This one's is the standard text. */
const HAS_APACHE_TEXT = '@techstark/opencv-js';

function licenseOf(root, name) {
  const read = (file) => readFileSync(join(root, 'node_modules', name, file), 'utf8');
  const { version, license } = JSON.parse(read('package.json'));
  const file = readdirSync(join(root, 'node_modules', name)).find((each) => /^licen[cs]e/i.test(each));
  const inReadme = () => /^Copyright[^]*/m.exec(read('README.md'))[0];
  const text = file ? read(file) : license === 'Apache-2.0' ? `See ${HAS_APACHE_TEXT} for the text.` : inReadme();
  return `==== ${name} ${version} (${license}) ====\n\n${text.trim()}\n`;
}

/** Ships the license of every package in the table of THIRD-PARTY-NOTICES.md with the app. */
export function licenses() {
  let root;
  return {
    name: 'licenses',
    apply: 'build',
    configResolved: (config) => void (root = config.root),
    generateBundle() {
      const notices = readFileSync(join(root, 'THIRD-PARTY-NOTICES.md'), 'utf8');
      const names = notices
        .split('\n')
        .flatMap((line) => (line.startsWith('|') && line.match(/(?<=`)[@\w/-]+(?=`)/g)) || []);
      const source = [notices, ...names.map((name) => licenseOf(root, name))].join('\n');
      this.emitFile({ type: 'asset', fileName: 'third-party-licences.txt', source });
    },
  };
}
