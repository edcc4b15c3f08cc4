import { addWidgets, type McpWidgetsOptions, WidgetServer } from '@fa-widget/adapters/mcp';
import { messageOf } from '@fa-widget/core';
import { DEFINE_ELEMENTS, type LoadedConfig } from '@fa-widget/testing/node';
import { McpServer } from '@modelcontextprotocol/server';
import { configForPage } from '../browser/config-for-page.ts';
import { EXIT, UsageError } from '../exit.ts';
import { printable } from '../report/terminal.ts';
import { packageJson } from '../shipped-files.ts';
import { defaultStateFolder, fileStore } from './file-store.ts';
import { folderWidgets } from './folder-widgets.ts';
import { serveHttp } from './serve-http.ts';
import { serveLines } from './serve-lines.ts';

export interface McpFlags {
  http?: boolean;
  port: number;
  allow?: string[];
  fetchFrom?: string[];
  state?: string;
  config?: LoadedConfig;
}

const log = (text: string) => process.stderr.write(`fa-widget mcp: ${printable(text)}\n`);

function originOf(text: string): string {
  if (/^https?:\/\/[^/?#]+\/?$/i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new UsageError(
    `--fetch-from takes origins, such as https://api.example.com (got "${text}").`,
  );
}

async function elementsScript(config?: LoadedConfig): Promise<string | undefined> {
  if (!config?.defineElements) return undefined;
  return (await configForPage('fa-widget mcp', config.file)) + DEFINE_ELEMENTS;
}

/** Starts the server, which then runs until its client leaves or the process is ended. */
export async function serve(folders: string[], flags: McpFlags): Promise<number> {
  const { config, allow = [] } = flags;
  const origins = flags.fetchFrom?.map(originOf);
  const permissions = [...new Set([...allow, ...(origins ? ['network'] : [])])];
  const options: McpWidgetsOptions = {
    widgets: folderWidgets(folders, config, log),
    extensions: config?.extensions,
    elementsScript: await elementsScript(config),
    permissions,
    allowUrl: origins && (({ origin }) => origins.includes(origin)),
    store: fileStore(flags.state ?? defaultStateFolder()),
  };
  try {
    // Now, so that a fault ends the command and not each connection.
    const names = new WidgetServer(options).tools.map(({ name }) => name);
    log(`tools: ${names.join(', ')}; permissions: ${permissions.join(', ') || 'none'}`);
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
  if (allow.includes('network') && !origins)
    log('widgets can fetch all that this machine can, its local network too. See --fetch-from.');

  const makeServer = () => {
    const server = new McpServer({ name: 'fa-widget', version: packageJson().version });
    addWidgets(server, options);
    return server;
  };
  const onerror = (error: unknown) => void log(messageOf(error));
  if (flags.http) log(`listening on ${await serveHttp(makeServer, flags.port, onerror)}`);
  else serveLines(makeServer, onerror);
  return EXIT.fine;
}
