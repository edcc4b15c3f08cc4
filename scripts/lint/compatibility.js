import { createRequire } from 'node:module';
import browserslist from 'browserslist';

/** MDN's record of which browser has which feature. */
export const features = createRequire(import.meta.url)('@mdn/browser-compat-data');

const MDN_NAMES = { ios_saf: 'safari_ios' };

const compare = (one, other) => one.localeCompare(other, 'en', { numeric: true });

/** The oldest supported version of each browser. */
const OLDEST = new Map(
  browserslist(undefined, { path: import.meta.dirname })
    .map((entry) => entry.split(/[ -]/))
    .sort(([, one], [, other]) => compare(other, one))
    .map(([name, version]) => [MDN_NAMES[name] ?? name, version]),
);

function holds({ version_added: added, version_removed: removed, flags }, version) {
  if (!added || added === 'preview' || flags) return false;
  return compare(added.replace('≤', ''), version) <= 0 && !(compare(removed ?? 'z', version) <= 0);
}

/** The supported browsers that lack a feature, under its own name and under each of `prefixes`. */
export function browsersLacking(feature, prefixes = []) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const isUsed = ({ prefix, alternative_name: otherName }) =>
    !otherName && (!prefix || prefixes.includes(prefix));
  return [...OLDEST]
    .filter(
      ([name, version]) => ![support[name]].flat().some((s) => isUsed(s) && holds(s, version)),
    )
    .map(([name, version]) => `${features.browsers[name].name} ${version}`);
}

/** A child of a feature, and never what every object inherits. */
export const within = (feature, name) =>
  feature && Object.hasOwn(feature, name) ? feature[name] : undefined;

/**
 * Gives a function that reports a feature at an offset of the source if a browser lacks it, unless
 * a comment `fallback: …` on that line or alone on the line above says what happens there.
 */
export function reporter(context, advice) {
  const { sourceCode } = context;
  return (index, name, feature, prefixes) => {
    const browsers = browsersLacking(feature, prefixes);
    if (browsers.length === 0) return;
    const loc = sourceCode.getLocFromIndex(index);
    const [above, line] = [sourceCode.lines[loc.line - 2], sourceCode.lines[loc.line - 1]];
    if (/\/[*/] fallback: \w/.test(line) || /^\s*\/[*/] fallback: \w/.test(above)) return;
    context.report({ loc, message: `${name} is missing in ${browsers.join(', ')}. ${advice}` });
  };
}
