import { readFileSync } from 'node:fs';
import { offerSigning } from './signing.js';

const styles = readFileSync(new URL('report.css', import.meta.url), 'utf8');

const escape = (text) => String(text).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const each = (items, draw) => [...items].map(draw).join('\n');

const playOf = ({ played }) => played && (played.faults.length > 0 ? 'failed' : 'passed');
const handOf = ({ byHand }) => byHand?.result;

/** A failure counts, whether the play or a person found it. */
const stateOf = (path) =>
  handOf(path) === 'failed' ? 'failed' : (playOf(path) ?? handOf(path) ?? 'open');

/** The whole report in a line. It is `open` if nothing failed but some paths were not played. */
export function summarise(paths) {
  const count = (resultOf, result) => paths.filter((path) => resultOf(path) === result).length;
  const failures = (resultOf) =>
    count(resultOf, 'failed') > 0 ? `, ${count(resultOf, 'failed')} failed` : '';
  const unplayed = count(playOf, undefined);
  const text = [
    `${count(playOf, 'passed')} of ${paths.length - unplayed} played paths passed${failures(playOf)}.`,
    unplayed > 0 && `${unplayed} not played.`,
    paths.some(handOf) && `By hand: ${count(handOf, 'passed')} passed${failures(handOf)}.`,
  ];
  const state = count(stateOf, 'failed') > 0 ? 'failed' : unplayed > 0 ? 'open' : 'passed';
  return { text: text.filter(Boolean).join(' '), state };
}

const link = (path) =>
  `<a class="${stateOf(path)}" href="#${escape(path.id)}">${escape(path.id)}</a>`;

const badge = (result, suffix = '') =>
  result ? `<span class="${result}">${result}${suffix}</span>` : '';

const noteOf = ({ note, at }) =>
  `<blockquote><span dir="auto">${escape(note ?? '')}</span> <small>By hand, ${escape(at.slice(0, 10))}</small></blockquote>`;

const pictureOf = ({ id, picture }) =>
  `<img tabindex="0" alt="The scene at the end of ${escape(id)}" src="data:image/jpeg;base64,${picture.toString('base64')}">`;

const card = (path) => `<article id="${escape(path.id)}">
  <h3><code>${escape(path.id)}</code> ${badge(playOf(path)) || '<span class="open">not played</span>'} ${badge(handOf(path), ' by hand')}</h3>
  <p>${escape(path.played?.shows ?? '')}</p>
  ${each(path.played?.faults ?? [], (fault) => `<pre>${escape(fault)}</pre>`)}
  ${path.byHand ? noteOf(path.byHand) : ''}
  ${path.played ? pictureOf(path.played) : ''}
</article>`;

/**
 * The report as one page that needs no other file. Each of `paths` may have the outcome of its
 * play in `played`, and a person's verdict in `byHand`.
 */
export function reportPage({ facts, paths }) {
  const { text, state } = summarise(paths);
  const listed = paths.filter(({ played, byHand }) => played || byHand);
  const groups = [...new Set(listed.map(({ group }) => group))];
  const inGroup = (name) => listed.filter(({ group }) => group === name);
  const failed = listed.filter((path) => stateOf(path) === 'failed');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Fa Widget SDK ${escape(facts.Version)}: paths report</title>
<style>${styles}</style>
<main>
<h1>Fa Widget SDK: paths report</h1>
<p class="verdict ${state}">${text}</p>
<p class="links">${each(failed, link)}</p>
<dl>
${each(Object.entries(facts), ([name, value]) => `<dt>${name}</dt><dd>${escape(value)}</dd>`)}
<dt>Signed off by</dt><dd id="signature"><form>
  <input name="signer" aria-label="Signed off by" dir="auto" required pattern=".*\\S.*">
  <button>Sign and download</button> <output></output>
</form></dd>
</dl>
<p>A played path passes when every step of its story holds and axe finds no violation. Click a picture to enlarge it.</p>
<dl>
${each(groups, (name) => `<dt>${escape(name)}</dt><dd class="links">${each(inGroup(name), link)}</dd>`)}
</dl>
${each(groups, (name) => `<h2>${escape(name)}</h2><div class="cards">${each(inGroup(name), card)}</div>`)}
</main>
<script>(${offerSigning})();</script>
</html>`;
}
