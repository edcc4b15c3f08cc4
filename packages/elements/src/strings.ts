import type { TreeStrings } from '@fa-widget/renderer';

/** Every word of the elements' own interface. An element's `strings` property replaces any of them. */
export const defaultStrings = {
  close: 'Close',
  retry: 'Retry',
  dismiss: 'Dismiss',

  untitledWidget: 'Widget',
  live: 'live',
  loading: 'Starting the widget',
  openFullScreen: 'Open full screen',
  exitFullScreen: 'Exit full screen',
  cannotOpen: "Widget can't start — boot failed. Retry it in the chat first.",
  back: 'Back',
  openApp: (name: string) => `Open ${name}`,
  saveAsApp: 'Save as app',
  savedAsApp: (id: string) => `Saved to your apps as “${id}”`,
  notSavedAsApp: 'Could not save this dynamic message as an app.',
  widgetError: 'Widget error',
  errorDetails: 'Details',
  errorPlace: (line: number, column?: number) =>
    column === undefined ? `Line ${line}` : `Line ${line}, column ${column}`,
  overflow:
    'This widget is wider than the chat viewport — content on the right is clipped. ' +
    'The agent has been asked to rebuild it to fit.',

  permissions: 'Permissions',
  permissionsHeading: (name: string) => `${name} permissions`,
  permissionsNote: 'A change applies at once and restarts the widget. Its saved data stays.',
  done: 'Done',
  permissionLabels: {
    network: { name: 'Network', detail: 'Fetch data and load remote pictures' },
    llm: { name: 'Language model', detail: 'Send prompts to the connected model' },
    homekit: { name: 'Home', detail: 'See and control accessories' },
    health: { name: 'Health', detail: 'Read steps, heart rate and sleep' },
    contacts: { name: 'Contacts', detail: 'Read and edit contacts, call and text' },
    calendar: { name: 'Calendar', detail: 'Read and edit events' },
    microphone: { name: 'Microphone', detail: 'Record and transcribe speech' },
    notifications: { name: 'Notifications', detail: 'Schedule reminders' },
    media: { name: 'Media', detail: 'Generate pictures, sound and video' },
    keys: { name: 'Keys', detail: 'List your keys and ask for their values' },
    theme: { name: 'Themes', detail: 'List themes and offer to apply one' },
  },

  secretHeading: 'A key is needed',
  askedByAgent: 'Asked by the assistant',
  askedByWidget: (name: string) => `Asked by the widget “${name}”`,
  agentNeverSees: 'The assistant gets the name of the key, never its value.',
  widgetSees: 'This widget will be able to read the value.',
  keyName: 'Key name',
  keyValue: 'Key value',
  keyNameInvalid: 'Use UPPER_SNAKE: A–Z, 0–9, _, starting with a letter',
  keyReplaced: (name: string) => `${name} is already saved. Saving replaces its value.`,
  keyValueShort: (shortest: number) =>
    `A value under ${shortest} characters is not masked if it turns up in the chat.`,
  save: 'Save',
  notNow: 'Not now',

  consentHeading: 'Share a key with this widget?',
  consentDetail:
    'The widget can keep the value and send it anywhere it is allowed to reach. ' +
    'You are asked once for each widget and key.',
  allow: 'Allow',
  dontAllow: "Don't allow",

  approvalHeading: (tool: string) => `Allow ${tool}?`,
  approvalTier: { read: 'Reads only', write: 'Makes changes', exec: 'Runs commands' },
  approvalReason: (reason: string) => reason,
  allowOnce: 'Allow once',
  alwaysAllow: 'Always allow',
  deny: 'Deny',

  transcript: 'Conversation',
  emptyChat: 'Ask for something you would rather try than read.',
  you: 'You',
  assistant: 'Assistant',
  fromWidget: 'Sent by a widget',
  notice: 'Notice to the assistant',
  errorNotice: (name: string) => `“${name}” had an error. The assistant was asked to fix it.`,
  overflowNotice: (name: string) => `“${name}” is too wide. The assistant was asked to fix it.`,
  repairsPaused: 'A widget still fails after its repairs. Send a message to try again.',
  pending: 'Pending',
  working: 'The assistant is working',
  thinking: 'Thinking…',
  makingWidget: 'Making a widget',
  readingWidget: 'Reading a widget',
  updatingWidget: 'Updating a widget',
  askingForKey: 'Asking for a key',
  usingTool: (tool: string) => `Using ${tool}`,
  toolRunning: 'Running',
  toolDone: 'Done',
  toolFailed: 'Failed',
  undelivered: (count: number) =>
    count === 1 ? 'A message was not delivered.' : `${count} messages were not delivered.`,
  runFailed: 'The assistant stopped early.',
  replyStopped: 'You stopped this reply.',
  replyCut: 'This reply was cut off.',
  replyEmpty: 'The assistant gave no reply.',
  replyInterrupted: 'This reply was interrupted.',
  turnCap: 'The assistant paused after many steps.',
  goOn: 'Continue',
  notSaved: 'This chat is not being saved.',
  unsaved: (count: number) =>
    `${count === 1 ? 'One change is' : `${count} changes are`} waiting to be saved. Keep this page open.`,
  unreadable: (count: number) =>
    `${count === 1 ? 'One saved message' : `${count} saved messages`} could not be read.`,
  jumpToLatest: 'Jump to the latest message',
  message: 'Message',
  messagePlaceholder: 'Write a message…',
  send: 'Send',
  stop: 'Stop',

  /** Replaces words that `<fa-tree>` adds to a widget's own, as in its date picker. */
  tree: {} as Partial<TreeStrings>,
};

export type Strings = typeof defaultStrings;

type AddedKey =
  | 'approvalReason'
  | 'askingForKey'
  | 'errorNotice'
  | 'goOn'
  | 'keyReplaced'
  | 'makingWidget'
  | 'notSavedAsApp'
  | 'openApp'
  | 'overflowNotice'
  | 'readingWidget'
  | 'repairsPaused'
  | 'replyCut'
  | 'replyEmpty'
  | 'replyInterrupted'
  | 'replyStopped'
  | 'saveAsApp'
  | 'savedAsApp'
  | 'thinking'
  | 'turnCap'
  | 'unreadable'
  | 'unsaved'
  | 'updatingWidget'
  | 'usingTool';

/** Strings that came after 0.1.0 are optional, so that a translation of that release compiles. */
export type GivenStrings = Omit<Strings, AddedKey> & Partial<Pick<Strings, AddedKey>>;

/** A whole language: the compiler names any string that it lacks. */
export type CompleteStrings = Omit<Strings, 'tree'> & { tree: TreeStrings };
