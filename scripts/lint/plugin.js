import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { importFault } from './layers.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const fromRoot = (file) => relative(root, file).replaceAll(sep, '/');

const layers = {
  create: (context) => ({
    // Any relative path counts, so that dynamic imports and the addresses of workers are checked too.
    Literal(node) {
      if (typeof node.value !== 'string' || !/^\.\.?\/./.test(node.value)) return;
      const path = resolve(dirname(context.filename), node.value);
      const target = existsSync(join(path, 'index.ts')) ? join(path, 'index.ts') : path;
      const message = importFault(fromRoot(context.filename), fromRoot(target));
      if (message) context.report({ node, message });
    },
  }),
};

const noTupleAssignment = {
  create(context) {
    function check(node, target, value) {
      if (target.type === 'ArrayPattern' && value?.type === 'ArrayExpression' && value.elements.length > 1) {
        context.report({ node, message: 'Give each value a statement of its own.' });
      }
    }
    return {
      AssignmentExpression: (node) => check(node, node.left, node.right),
      VariableDeclarator: (node) => check(node, node.id, node.init),
    };
  },
};

export default { meta: { name: 'linejudge' }, rules: { layers, 'no-tuple-assignment': noTupleAssignment } };
