import { features, reporter, within } from './compatibility.js';

const ADVICE =
  'Put it under @supports, add its prefixed form, or add the comment "/* fallback: what happens */".';

const { properties, selectors, types, 'at-rules': atRules } = features.css;

/** Without these a page looks a little different, and works the same. */
const COSMETIC = /^(cursor|resize|scrollbar-(width|color)|-webkit-tap-highlight-color)$/;

/** MDN files some functions under their type, as `color.light-dark`. */
const functionNamed = (name) =>
  [types, types.color, types.image, types.gradient, types['basic-shape'], types['easing-function']]
    .map((group) => within(group, name))
    .find(Boolean);

const blank = (text) => ' '.repeat(text.length);

/** A literal's source with its quotes and holes blanked, so that offsets still hold. */
function textOf(node, sourceCode) {
  const parts = (node.quasis ?? [node]).map((part) => {
    const [start, end] = part.range;
    const closing = part.tail === false ? 2 : 1;
    return [start + 1, sourceCode.text.slice(start + 1, end - closing)];
  });
  return parts
    .reduce((text, [start, part]) => text.padEnd(start - node.range[0]) + part, '')
    .replace(/\/\*.*?\*\/|url\(.*?\)|'[^'\n]*'|"[^"\n]*"/gs, blank);
}

/** The selectors, at-rules and declarations of a sheet that are outside `@supports`. */
function* unguardedStatements(text) {
  const blocks = [];
  for (const { 1: statement, 2: end, index } of text.matchAll(/([^{};]*)([{};]|$)/g)) {
    if (end === '{') blocks.push(statement);
    if (!blocks.some((prelude) => /@supports\s+(?!not\b)/.test(prelude)))
      yield { statement, index, opensBlock: end === '{' };
    if (end === '}') blocks.pop();
  }
}

/** The features that a statement uses, each as `[offset, name, feature, prefixes]`. */
function* featuresOf({ statement, opensBlock }, sheet) {
  const found = (pattern) => statement.matchAll(pattern);
  if (opensBlock) {
    for (const { 0: written, 1: name, index } of found(/@([\w-]+)/g))
      yield [index, written, within(atRules, name)];
    for (const { 1: name, index } of found(/(?<=@media.*)\(([\w-]+)/g))
      yield [index, name, within(atRules.media, name)];
    for (const { 0: written, 1: name, index } of found(/::?([a-z][\w-]*)/g))
      yield [index, written, within(selectors, name)];
    return;
  }
  const [declared, name] = /^\s*([\w-]+)\s*:/.exec(statement) ?? [];
  if (!declared || COSMETIC.test(name)) return;
  const property = within(properties, name);
  const prefixes = ['-webkit-', '-moz-'].filter((prefix) => sheet.includes(`${prefix + name}:`));
  yield [declared.indexOf(name), name, property, prefixes];
  for (const { 1: word, 2: call, index } of found(/(?<![\w-])([a-z][\w-]*)(\(?)/g)) {
    if (index < declared.length) continue;
    if (call) yield [index, `${word}()`, functionNamed(word)];
    else yield [index, `${name}: ${word}`, within(property, word), prefixes];
  }
}

/**
 * Refuses CSS that a supported browser lacks: in Lit's `css` templates, in the strings of
 * declarations that views hand to the CSSOM, and where a call names a property.
 */
export const supportedCss = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const report = reporter(context, ADVICE);

    function checkText(node) {
      const text = textOf(node, context.sourceCode);
      const isSheet = node.parent.tag?.name === 'css';
      for (const each of unguardedStatements(text)) {
        if (each.opensBlock && !isSheet) continue;
        for (const [offset, ...use] of featuresOf(each, text))
          report(node.range[0] + each.index + offset, ...use);
      }
    }

    return {
      'TemplateLiteral, Literal[raw=/^["\']/]': checkText,
      'CallExpression > Literal.arguments:first-child'({ value, range, parent }) {
        const method = parent.callee.property?.name;
        const namesProperty = method === 'setProperty' || (!method && /\w-\w/.test(value));
        if (namesProperty) report(range[0], value, within(properties, value));
      },
    };
  },
};
