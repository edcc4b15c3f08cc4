/**
 * Runs in the report, as its only script. Signing saves a copy of the page in which the name and
 * the date have taken the place of the form and of this script.
 */
export function offerSigning() {
  const { document, localStorage } = globalThis;
  const DRAFT = 'fa-report-signer';
  const form = document.querySelector('#signature form');
  const field = form.elements.signer;

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const now = new Date().toISOString();
    const copy = document.documentElement.cloneNode(true);
    const name = Object.assign(document.createElement('bdi'), { textContent: field.value.trim() });
    copy
      .querySelector('#signature')
      .replaceChildren(name, `, ${now.replace(/T(.{5}).*/, ' $1 UTC')}`);
    copy.querySelector('script').remove();
    const file = new Blob(['<!doctype html>\n', copy.outerHTML], { type: 'text/html' });
    const download = `paths-report-signed-${now.slice(0, 10)}.html`;
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download }).click();
    form.querySelector('output').value = `The signed copy is your download, ${download}.`;
  });

  field.value = localStorage.getItem(DRAFT) ?? '';
  field.addEventListener('input', () => localStorage.setItem(DRAFT, field.value));
}
