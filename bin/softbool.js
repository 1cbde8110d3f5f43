#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const HOST = '127.0.0.1';
const DEFAULT_PORT = '8383';
const SITE = fileURLToPath(new URL('../dist/site', import.meta.url));

const HELP = `Usage: softbool [options]

Serves the Softbool playground to this computer alone.

  -p, --port <number>  The port, or 0 for any free one. Default: ${DEFAULT_PORT}
  -v, --version        Print the version
  -h, --help           Print this help

The browser keeps your collections by address, so use the same port each time.`;

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(`softbool: ${message}`);
  process.exit(1);
};

function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', short: 'p', default: DEFAULT_PORT },
        version: { type: 'boolean', short: 'v' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\nSee softbool --help.`);
  }
}

/** @param {string} port */
function serve(port) {
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    fail(`The port must be a whole number from 0 to 65535, not "${port}".`);
  if (!existsSync(SITE)) fail('The site is not built. Run npm run build.');

  // sirv lists the site's files once, and answers for those alone. A browser must notice an upgrade.
  const server = createServer(
    sirv(SITE, { etag: true, setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache') }),
  );
  server.on('error', (/** @type {NodeJS.ErrnoException} */ { code, message }) => {
    const reason = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${message})`;
    fail(`Port ${port} ${reason}. Choose another with --port.`);
  });
  server.listen(Number(port), HOST, () => {
    const address = /** @type {import('node:net').AddressInfo} */ (server.address());
    console.log(`Softbool is at http://${HOST}:${address.port}/\nPress Ctrl+C to stop.`);
  });
}

const { help, version, port } = readOptions();
if (help) console.log(HELP);
else if (version)
  console.log(JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version);
else serve(port);
