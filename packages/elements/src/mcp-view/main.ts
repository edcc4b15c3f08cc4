// The page that an MCP host puts in a frame.
import { WidgetFiles } from '@fa-widget/runtime';
import { allowPlainEngine } from '@fa-widget/sandbox/plain-engine';
import { McpView } from './view.ts';

allowPlainEngine();
WidgetFiles.prefersDataUrls = true;

const elements = JSON.parse(document.getElementById('elements')!.textContent) as string;
if (elements)
  document.head.append(Object.assign(document.createElement('script'), { textContent: elements }));

void new McpView().connect();
