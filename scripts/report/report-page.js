import { readFileSync } from 'node:fs';

const styles = readFileSync(new URL('report.css', import.meta.url), 'utf8');

const escape = (text) => String(text).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const each = (items, draw) => [...items].map(draw).join('\n');
const verdictOf = ({ faults }) => (faults.length > 0 ? 'failed' : 'passed');

const link = (result) =>
  `<a class="${verdictOf(result)}" href="#${escape(result.id)}">${escape(result.id)}</a>`;

const card = (result) => `<article id="${escape(result.id)}">
  <h3><code>${escape(result.id)}</code> <span class="${verdictOf(result)}">${verdictOf(result)}</span></h3>
  <p>${escape(result.shows ?? '')}</p>
  ${each(result.faults, (fault) => `<pre>${escape(fault)}</pre>`)}
  <img tabindex="0" alt="The scene at the end of ${escape(result.id)}" src="data:image/jpeg;base64,${result.picture.toString('base64')}">
</article>`;

/** The report as one page that needs no other file, and no script. */
export function reportPage({ facts, results, total }) {
  const failed = results.filter((result) => verdictOf(result) === 'failed');
  const passed = results.length - failed.length;
  const groups = [...new Set(results.map(({ group }) => group))];
  const inGroup = (name) => results.filter(({ group }) => group === name);
  const verdict = [
    `${passed} of ${total} paths passed`,
    failed.length > 0 && `${failed.length} failed`,
    results.length < total && `${total - results.length} not played`,
  ];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Fa Widget SDK ${escape(facts.Version)}: paths report</title>
<style>${styles}</style>
<main>
<h1>Fa Widget SDK: paths report</h1>
<p class="verdict ${passed === total ? 'passed' : 'failed'}">${verdict.filter(Boolean).join(', ')}</p>
<p class="links">${each(failed, link)}</p>
<dl>
${each(Object.entries(facts), ([name, value]) => `<dt>${name}</dt><dd>${escape(value)}</dd>`)}
<dt>Signed off by</dt><dd><input aria-label="Signed off by"></dd>
</dl>
<p>A path passes when every step of its story holds and axe finds no violation. Click a picture to enlarge it.</p>
<dl>
${each(groups, (name) => `<dt>${escape(name)}</dt><dd class="links">${each(inGroup(name), link)}</dd>`)}
</dl>
${each(groups, (name) => `<h2>${escape(name)}</h2><div class="cards">${each(inGroup(name), card)}</div>`)}
</main>
</html>`;
}
