import { createProgram } from '@fa-widget/cli';
import { elementsManifest } from '../../scripts/build/elements-manifest.js';

const FEATURES = {
  attributes: 'attribute',
  events: 'event',
  slots: 'slot',
  cssParts: 'part',
  cssProperties: 'style',
};

/** What markup and CSS can use of each element: `{title, items: [{name, detail}]}`. */
export const readElements = () =>
  elementsManifest().modules[0].declarations.map((element) => ({
    title: `<${element.tagName}>`,
    items: Object.entries(FEATURES).flatMap(([list, kind]) =>
      (element[list] ?? []).map(({ name, type, default: initial }) => ({
        name: `${kind} ${name || '(default)'}`,
        detail: [type?.text, initial && `= ${initial}`],
      })),
    ),
  }));

const valuesOf = ({ argChoices, defaultValue }) => [
  argChoices?.join(' | '),
  defaultValue !== undefined && `= ${JSON.stringify(defaultValue)}`,
];

/** The arguments and flags of each command, in the same form. */
export function readCommands() {
  const program = createProgram(() => {});
  return [program, ...program.commands].map((command) => ({
    title: command === program ? program.name() : `${program.name()} ${command.name()}`,
    items: [
      ...command.registeredArguments.map((argument, index) => ({
        name: `argument ${index + 1}`,
        detail: [
          argument.required ? 'required' : 'optional',
          argument.variadic && 'list',
          ...valuesOf(argument),
        ],
      })),
      ...command.options.flatMap((option) => [
        { name: option.long, detail: [/[<[].*/.exec(option.flags)?.[0], ...valuesOf(option)] },
        ...(option.short ? [{ name: option.short, detail: [`is ${option.long}`] }] : []),
      ]),
    ],
  }));
}
