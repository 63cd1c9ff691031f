import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { writeFiles } from '../../../test/support/command.ts';

const SETTINGS = {
  // Nothing may leave this machine.
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'workbench.enableExperiments': false,
  'json.schemaDownload.enable': false,
  'npm.fetchOnlinePackageInfo': false,
  'chat.disableAIFeatures': true,
  'git.enabled': false,
  'remote.autoForwardPorts': false,
  // The tests type, and look at text that is not saved.
  'files.autoSave': 'off',
  'editor.quickSuggestions': { other: 'off' },
  'editor.minimap.enabled': false,
  'workbench.quickOpen.closeOnFocusLost': false,
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  // The theme follows the browser's.
  'window.autoDetectColorScheme': true,
};

/** Starts code-server on the loopback address, with one extension and all its state under `home`. */
export async function startCodeServer(program: string, home: string, vsix: string) {
  writeFiles(home, { 'data/User/settings.json': JSON.stringify(SETTINGS) });
  const env = {
    HOME: home,
    // Its native modules are built for the Node that lies beside it.
    PATH: dirname(program) + delimiter + process.env.PATH,
    // An empty gallery turns the marketplace off.
    EXTENSIONS_GALLERY: '{}',
  };
  const flags = [
    ['--user-data-dir', join(home, 'data')],
    ['--extensions-dir', join(home, 'extensions')],
    ['--disable-telemetry', '--disable-update-check'],
  ].flat();
  await promisify(execFile)(program, [...flags, '--install-extension', vsix], { env });
  const local = ['--bind-addr', '127.0.0.1:0', '--auth', 'none', '--disable-proxy'];
  // If the tests are killed, it ends by itself.
  const idle = ['--idle-timeout-seconds', '300'];
  const server = spawn(program, [...flags, ...local, ...idle, '--disable-workspace-trust'], {
    env,
    // It starts processes of its own, which end with its group.
    detached: true,
  });
  const closed = once(server, 'close');
  let output = '';
  const address = await new Promise<string>((resolve, reject) => {
    server.stderr.on('data', (data) => (output += data));
    server.stdout.on('data', (data) => {
      const found = /listening on (http:\S+)/.exec((output += data));
      if (found) resolve(found[1]);
    });
    server.on('exit', () => reject(new Error(output)));
  });
  return {
    address,
    async stop() {
      process.kill(-server.pid!, 'SIGKILL');
      await closed;
    },
  };
}
