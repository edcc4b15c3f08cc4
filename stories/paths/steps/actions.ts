import type { ScriptStep } from 'fa-widget-sdk/testing';
import type { HostAction, Reply, UserAction } from '../scene/path.ts';

const user = (text: string, perform: UserAction['perform']): UserAction => ({
  kind: 'user',
  text,
  perform,
});

export const host = (text: string, perform: HostAction['perform']): HostAction => ({
  kind: 'host',
  text,
  perform,
});

/** The user writes to the model, which answers with `reply`. */
export const ask = (
  message: string,
  reply: Reply | Exclude<ScriptStep, CallableFunction>,
): UserAction => ({
  ...user(`Send “${message}”`, async (player) => {
    await fillIn('Message', message).perform(player);
    await player.user.keyboard('{Enter}');
  }),
  reply: typeof reply === 'function' ? reply : () => reply,
});

/** A run that starts with no chat on the screen. */
export const giveTask = (task: string, reply: ScriptStep): HostAction => ({
  ...host(`Give the agent the task “${task}”`, ({ session }) => session.send(task)),
  reply: () => reply,
});

export const press = (name: string, role = 'button') =>
  user(`Press “${name}”`, async (player) => player.user.click(await player.control(role, name)));

export const fillIn = (label: string, value: string) =>
  user(`Enter “${value}” as “${label}”`, async (player) => {
    await player.user.tripleClick(await player.field(label));
    await player.user.keyboard(value);
  });

export const pressKey = (key: string) =>
  user(`Press the ${key} key`, (player) => player.user.keyboard(`{${key}}`));

export const clickBackdrop = user('Click outside the sheet', (player) =>
  player.user.click(player.all('dialog[open]')[0]!),
);

export const switchPermission = (name: string) => [press('Permissions'), press(name, 'switch')];

export const reload = host('Reload the page', async (scene) => {
  await Promise.all(scene.widgets.map((widget) => widget.settled()));
  scene.reload();
});

export const openChat = host('Open the chat screen', (scene) => scene.show({ kind: 'chat' }));

/** Needs `options.clock` in the setup. */
export const letPass = (seconds: number) =>
  host(`Let ${seconds} s pass`, ({ widgets }) => widgets.at(-1)?.advance(seconds * 1000));
