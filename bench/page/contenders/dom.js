export function mount(host, labels, clickedLabel) {
  const list = document.createElement('div');
  for (const label of labels) {
    const row = document.createElement('div');
    const text = Object.assign(document.createElement('span'), { textContent: label });
    const button = Object.assign(document.createElement('button'), { textContent: 'Add' });
    button.addEventListener('click', () => (text.textContent = clickedLabel()));
    row.append(text, button);
    list.append(row);
  }
  host.append(list);
  return () => list.remove();
}
