import 'fa-widget-sdk/standalone';

export function addWidget(host, source) {
  const widget = document.createElement('fa-widget');
  return host.appendChild(Object.assign(widget, { source, heightHint: 560 }));
}
