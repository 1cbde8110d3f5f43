// npm runs this before it packs the package, which a git install does too. It also runs it after installing
// the checkout's own dependencies, where nobody has asked for a build.
import { execSync } from 'node:child_process';
import { resolve, sep } from 'node:path';

const { npm_command: command = '', INIT_CWD: calledFrom = '.' } = process.env;
const isInCheckout = (resolve(calledFrom) + sep).startsWith(process.cwd() + sep);

if (!(isInCheckout && ['ci', 'install'].includes(command)))
  // Standard output is npm's, for the name of the tarball.
  execSync('npm run build', { stdio: ['ignore', process.stderr, process.stderr] });
