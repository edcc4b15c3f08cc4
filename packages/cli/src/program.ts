import { Console } from 'node:console';
import { TARGETS } from '@fa-widget/core';
import { SURFACE_NAMES } from '@fa-widget/runtime/setup';
import { loadConfig, PathError } from '@fa-widget/testing/node';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { check } from './commands/check.ts';
import { createWidget } from './commands/new.ts';
import { pack } from './commands/pack.ts';
import { run } from './commands/run.ts';
import { shot } from './commands/shot.ts';
import { test } from './commands/test.ts';
import { writeTypes } from './commands/types.ts';
import { dev } from './dev/dev.ts';
import { EXIT, UsageError } from './exit.ts';
import type { McpFlags } from './mcp/serve.ts';
import { printable, printJson } from './report/terminal.ts';
import { packageJson } from './shipped-files.ts';

const FOLDERS = 'widget folders, folders of them, scripts or scenario files';

const between = (least: number, most: number) => (text: string) => {
  const value = Number(text);
  if (value >= least && value <= most) return value;
  throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
};

const list = (text: string, before: string[] = []) => [
  ...before,
  ...text.split(/[\s,]+/).filter(Boolean),
];

const listOf = (parse: (text: string) => unknown) => (text: string) =>
  text.split(',').map((item) => parse(item.trim()));

function theme(text: string): string {
  if (text === 'light' || text === 'dark') return text;
  throw new InvalidArgumentError('Give light, dark, or both with a comma between.');
}

const json = () => new Option('--json', 'print the report as JSON');
const network = () => new Option('--network', 'let requests that have no mock reach the network');
const scenario = () => new Option('-s, --scenario <name>', 'play <name>.case.json');
const target = (help = "default: the scenario's, else fa") =>
  new Option('--target <target>', help).choices(TARGETS);
const surface = () =>
  new Option('--surface <surface>', "default: the scenario's").choices(SURFACE_NAMES);
const timeout = () =>
  new Option('--timeout <seconds>', 'real time for each scenario')
    .argParser(between(0.1, 86_400))
    .default(60);

export function createProgram(finish: (status: number) => void): Command {
  const action =
    <Paths, Options>(command: (paths: Paths, options: Options) => number | Promise<number>) =>
    async (paths: Paths, options: Options) =>
      finish(await command(paths, options));

  const program = new Command('fa-widget')
    .description('Write, preview, check and test Fa widgets.')
    .version(packageJson().version)
    .exitOverride()
    .showHelpAfterError('(add --help for usage)')
    .addHelpText('after', '\nExit status: 0 fine, 1 the widget is at fault, 2 the call is.');

  program
    .command('new')
    .description('make a working widget with types and a scenario')
    .argument('<name>', 'the folder to make')
    .addOption(new Option('--chat', 'a chat widget, which has no manifest').conflicts('app'))
    .option('--app', 'an app, ready for fa-widget pack')
    .option('--ts', 'in TypeScript')
    .addOption(target('web starts from jsr.view (default: fa)'))
    .addOption(json())
    .action(action(createWidget));

  program
    .command('dev')
    .description('preview widgets in Storybook, reloading each file that is saved')
    .argument('[folder]', 'a widget folder, or a folder of them', '.')
    .option('-p, --port <port>', 'default: 6006, or the next that is free', between(1, 65_535))
    .addOption(target())
    .action(action(dev));

  program
    .command('run')
    .description('play one scenario headless, and print what the widget did')
    .argument('[widget]', 'a widget folder, a script or a scenario file', '.')
    .addOption(scenario())
    .addOption(network())
    .addOption(target())
    .addOption(timeout())
    .addOption(surface())
    .addOption(json())
    .action(action(run));

  program
    .command('test')
    .description('play every scenario')
    .argument('[folders...]', FOLDERS, ['.'])
    .option('-u, --update', 'record unmet and missing expectations, and pictures')
    .option('--browser', 'play in Chromium, with real clicks')
    .addOption(
      new Option('--watch', 'play a widget again when one of its files is saved').conflicts([
        'update',
        'json',
      ]),
    )
    .option('--pictures', 'also compare the end of each scenario with its saved pictures')
    .option('--themes <list>', 'of the pictures (default: light,dark)', listOf(theme))
    .option(
      '--widths <list>',
      "of the pictures, such as 320,600 (default: the scenario's)",
      listOf(between(50, 4000)),
    )
    .addOption(
      new Option('--coverage', 'say which controls, handlers and lines no scenario uses').conflicts(
        'network',
      ),
    )
    .option('--lcov <file>', 'where --coverage saves its lines', 'coverage/lcov.info')
    .option('--junit <file>', 'also write a JUnit XML report')
    .addOption(scenario())
    .addOption(network())
    .addOption(target())
    .addOption(timeout())
    .addOption(json())
    .action(action(test));

  program
    .command('check')
    .description('find syntax errors, manifest faults, oversized sources and tree diagnostics')
    .argument('[folders...]', FOLDERS, ['.'])
    .option('--strict', 'fail on warnings too')
    .option('--browser', 'play in Chromium, which also measures text and loads pictures')
    .addOption(target())
    .addOption(timeout())
    .addOption(json())
    .action(action(check));

  program
    .command('shot')
    .description('save a PNG of a widget at the end of its scenario, or of a tree')
    .argument('[subject]', 'a widget folder, a script, a scenario file, or a tree as JSON', '.')
    .option('-o, --out <file>', 'where to save it (default: <name>.png)')
    .option('-w, --width <pixels>', 'the width of the picture', between(50, 4000))
    .option('--height <pixels>', "the height of the widget's box", between(50, 4000))
    .addOption(
      new Option('-t, --theme <theme>', "default: the scenario's").choices(['light', 'dark']),
    )
    .option('--scale <ratio>', 'device pixels to a CSS pixel', between(0.5, 4), 1)
    .option('--full', 'make the picture tall enough for all that scrolls')
    .option('--no-steps', 'picture the widget as it starts')
    .addOption(scenario())
    .addOption(network())
    .addOption(target())
    .addOption(timeout())
    .addOption(surface())
    .addOption(json())
    .action(action(shot));

  program
    .command('pack')
    .description('build the folder and zip that Fa installs, and play the scenarios on the result')
    .argument('[widget]', 'a widget folder or a script', '.')
    .option('-o, --out <folder>', 'where to save them', 'packed')
    .option('--strict', 'fail on warnings too')
    .addOption(target('default: fa'))
    .addOption(timeout())
    .addOption(json())
    .action(action(pack));

  program
    .command('types')
    .description("write the types of the config file's components and services, for editors")
    .argument('[file]', 'default: fa-widget-env.d.ts, beside the config file')
    .addOption(target('fa also marks the props that only web has'))
    .action(action(writeTypes));

  program
    .command('mcp')
    .description('serve dynamic_message, and each widget as a tool, to an MCP client')
    .argument('[folders...]', 'widget folders, folders of them, or scripts')
    .option('--http', 'serve Streamable HTTP on 127.0.0.1, in place of stdio')
    .option('-p, --port <port>', 'for --http; 0 takes any that is free', between(0, 65_535), 6116)
    .option('--allow <flags>', 'the permissions that widgets get, such as network,llm', list)
    .option('--fetch-from <origins>', 'let fetchJson reach these origins, and no others', list)
    .option('--state <folder>', "where widgets' state is kept for a client that keeps none")
    // Before the config file loads: only the protocol may go to stdout.
    .hook('preAction', () => void (globalThis.console = new Console(process.stderr)))
    .action(
      action(async (folders: string[], flags: McpFlags) =>
        (await import('./mcp/serve.ts')).serve(folders, flags),
      ),
    );

  for (const command of program.commands.filter((each) => each.name() !== 'new')) {
    command
      .option('-c, --config <file>', 'default: the nearest fa-widget.config.js, from here upwards')
      .option('--no-config', 'load no config file')
      .hook('preAction', async () => {
        const given = command.getOptionValue('config') as string | false | undefined;
        command.setOptionValue('config', await loadConfig('.', given));
      });
  }

  return program;
}

/** A reader such as `head` may leave early. */
function allowEarlyLeave(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
}

/** Runs `fa-widget` with these arguments, and resolves its exit status. */
export async function main(args: string[]): Promise<number> {
  process.stdout.off('error', allowEarlyLeave).on('error', allowEarlyLeave);
  let status: number = EXIT.fine;
  try {
    await createProgram((given) => (status = given)).parseAsync(args, { from: 'user' });
    return status;
  } catch (thrown) {
    const error = thrown as Error;
    if (error instanceof CommanderError && error.exitCode === 0) return EXIT.fine;
    const isExpected =
      error instanceof UsageError || error instanceof PathError || 'syscall' in error;
    // Commander has printed its own.
    if (!(error instanceof CommanderError))
      process.stderr.write(
        `error: ${printable(isExpected ? error.message : String(error.stack))}\n`,
      );
    const message = error.message.replace(/^error: /, '');
    if (args.includes('--json')) printJson({ ok: false, errors: [{ code: 'usage', message }] });
    return EXIT.callAtFault;
  }
}
