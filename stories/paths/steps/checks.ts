import type { DiagnosticCode, ErrorCode, FindingCode, RefusalCode } from '@fa-widget/runtime';
import type { DiagnosticCode as TreeDiagnosticCode } from '@fa-widget/tree';
import type { RunningWidget } from 'fa-widget-sdk/elements';
import type { ModelInput } from 'fa-widget-sdk/testing';
import type { Check } from '../scene/path.ts';
import type { Player } from '../scene/player.ts';
import type { Report, Scene } from '../scene/scene.ts';
import { isQuoted, oneLine } from './quotes.ts';

/**
 * A check of anything: `read` must come to give `expected`. One that takes no player does not look
 * at the screen, so a tester gets a button that shows what it reads.
 */
export const check = (
  text: string,
  read: (scene: Scene, player: Player) => unknown,
  expected: unknown,
): Check => ({
  kind: 'check',
  text,
  ...(read.length < 2 && { evidence: { read: read as (scene: Scene) => unknown, expected } }),
  verify: (player) => player.expectSoon(() => read(player.scene, player), expected),
});

/** The quote if one of `texts` is it, and else all of them, for the failure to show. */
export const among = (texts: string[], quote: string) =>
  texts.some((text) => isQuoted(text, quote)) ? quote : texts;

export const sees = (quote: string): Check => ({
  ...check('The user sees', (_, player) => among(player.texts(), oneLine(quote)), oneLine(quote)),
  quote,
});

/** The exact text behind the plain line of a tool call or of a widget's message. */
export const canOpen = (quote: string): Check => ({
  ...check(
    'A line of the chat opens to',
    (_, player) => among(player.unfoldedTexts(), oneLine(quote)),
    oneLine(quote),
  ),
  quote,
});

export const doesNotSee = (quote: string): Check => ({
  ...check(
    'The user does not see',
    (_, player) => player.unfoldedTexts().filter((text) => text.includes(quote)),
    [],
  ),
  quote,
});

export const tiles = (count: number) =>
  check(
    `The chat shows ${count || 'no'} widget${count === 1 ? '' : 's'}`,
    (_, player) => player.all('fa-widget').filter((tile) => tile.checkVisibility()).length,
    count,
  );

export const tileHeights = (...heights: number[]) =>
  check(
    `The height below the header is ${heights.join(' px, then ')} px`,
    (_, player) => player.all('[part=body]').map(({ clientHeight }) => clientHeight),
    heights,
  );

const openSheets = (_: Scene, player: Player) =>
  player.all('dialog[open] > form h2').map(({ textContent }) => textContent);

export const sheetOpens = (heading: string) =>
  check(`The sheet “${heading}” is open`, openSheets, [heading]);

export const noSheet = check('No sheet is open', openSheets, []);

export const fieldHolds = (label: string, value: string) =>
  check(
    `“${label}” holds “${value}”`,
    async (_, player) => ((await player.field(label)) as HTMLInputElement).value,
    value,
  );

export const widgetIs = (title: string, status: RunningWidget['state']['status']) =>
  check(
    `“${title}” is ${status}, so its green dot is ${status === 'running' ? 'on' : 'off'}`,
    ({ widgets }) => widgets.findLast((widget) => widget.title === title)?.state.status,
    status,
  );

export const secretsAre = (secrets: Record<string, string>) =>
  check(
    `The agent's tools have ${Object.keys(secrets).join(', ') || 'no secret'}`,
    ({ session }) => session.secrets.env(),
    secrets,
  );

const INPUTS = {
  result: 'the result',
  failure: 'the error result',
  event: 'the user message',
  error: 'the notice',
  overflow: 'the note',
};

/** What the model has been given that no check has accounted for, apart from typed messages. */
function uncheckedInputs({ scene, inputsChecked }: Player) {
  const kindOf = (input: ModelInput) =>
    input.kind !== 'tool' ? input.kind : input.isError ? 'failure' : 'result';
  return scene.agent.received
    .filter(({ kind }) => kind !== 'user')
    .slice(inputsChecked)
    .map((input) => ({ kind: kindOf(input), text: input.text }));
}

/** The very next thing that the model is given. */
export const modelGets = (kind: keyof typeof INPUTS, quote: string): Check => ({
  kind: 'check',
  text: `The model gets ${INPUTS[kind]}`,
  quote,
  async verify(player) {
    const read = () => {
      const [next] = uncheckedInputs(player);
      return next && { ...next, text: isQuoted(next.text, quote) ? quote : next.text };
    };
    await player.expectSoon(read, { kind, text: quote });
    player.inputsChecked++;
  },
});

export const modelGetsNothing: Check = {
  kind: 'check',
  text: 'The model gets nothing more',
  async verify(player) {
    const { conversation, session } = player.scene;
    // A run that waits, for the user or for the story, is as far as it will get.
    await Promise.race([conversation.idle(), new Promise((done) => setTimeout(done, 100))]);
    const waiting = conversation.running || session.deliveryError ? [] : session.pending;
    await player.expectSoon(() => [...uncheckedInputs(player), ...waiting], []);
  },
};

/** A report that has come since the latest action. */
export function reported(kind: Report['kind'], code: string, quote: string): Check {
  const read = ({ reports }: Scene, { reportsBefore }: Player) =>
    among(
      reports.slice(reportsBefore).map((each) => `${each.kind} ${each.code}: ${each.text}`),
      `${kind} ${code}: ${quote}`,
    );
  const text = `The author gets the ${kind} ${code}`;
  return { ...check(text, read, `${kind} ${code}: ${quote}`), code, quote };
}

export const authorGetsError = (code: ErrorCode, message: string) =>
  reported('error', code, message);

export const authorIsAdvised = (
  code: DiagnosticCode | RefusalCode | TreeDiagnosticCode,
  message: string,
) => reported('diagnostic', code, message);

export const authorFinds = (code: FindingCode, message: string) =>
  reported('finding', code, message);
