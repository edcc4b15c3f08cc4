import { waitFor } from 'storybook/test';
import preview from '../../.storybook/preview.ts';
import { readToolbar } from '../../.storybook/toolbar.ts';
import { CaseView, scenes } from './case-view.tsx';
import { CASES, type McpCase } from './cases.ts';

const caseOf = (parameters: Record<string, unknown>): McpCase =>
  CASES[parameters.mcpCase as keyof typeof CASES];

const showing = (mcpCase: keyof typeof CASES) => ({ mcpCase });

const meta = preview.meta({
  title: 'MCP/Clients',
  parameters: {
    layout: 'fullscreen',
    controls: { disable: true },
    // A frame with no origin cannot answer axe.
    a11y: { options: { iframes: false } },
  },
  // The official transport logs each message whole, and has no switch for that.
  beforeEach() {
    const { debug } = console;
    console.debug = () => {};
    return () => void (console.debug = debug);
  },
  render: (_, { globals, parameters }) => (
    <CaseView mcpCase={caseOf(parameters)} toolbar={readToolbar(globals)} />
  ),
  play: async ({ canvasElement, globals, parameters }) => {
    if (readToolbar(globals).manual) return;
    const [scene, started] = await waitFor(() => {
      const found = [...scenes].find(([{ element }]) => canvasElement.contains(element));
      if (!found) throw new Error('The scene has not been drawn.');
      return found;
    });
    await started;
    await caseOf(parameters).play(scene);
  },
});

export const DefaultPolicy = meta.story({ parameters: showing('defaultPolicy') });
export const LaxPolicy = meta.story({ parameters: showing('laxPolicy') });
export const FollowsTheHost = meta.story({ parameters: showing('followsTheHost') });
export const UsesTheHost = meta.story({ parameters: showing('usesTheHost') });
export const Streaming = meta.story({ parameters: showing('streaming') });
export const Cancelled = meta.story({ parameters: showing('cancelled') });
export const Refused = meta.story({ parameters: showing('refused') });
export const ResultStripped = meta.story({ parameters: showing('resultStripped') });
export const NoViews = meta.story({ parameters: showing('noViews') });
export const NoMessages = meta.story({ parameters: showing('noMessages') });
export const NoMessagesOrContext = meta.story({ parameters: showing('noMessagesOrContext') });
export const NoTouch = meta.story({ parameters: showing('noTouch') });
export const NoViewState = meta.story({ parameters: showing('noViewState') });
export const SmallViewState = meta.story({ parameters: showing('smallViewState') });
export const NowhereToSave = meta.story({ parameters: showing('nowhereToSave') });
export const UnreadableState = meta.story({ parameters: showing('unreadableState') });
export const NoLinks = meta.story({ parameters: showing('noLinks') });
export const NoDownloads = meta.story({ parameters: showing('noDownloads') });
export const NoFullScreenOrModel = meta.story({ parameters: showing('noFullScreenOrModel') });
export const NoPermission = meta.story({ parameters: showing('noPermission') });
export const ThroughTheServer = meta.story({ parameters: showing('throughTheServer') });
export const OwnParts = meta.story({ parameters: showing('ownParts') });
