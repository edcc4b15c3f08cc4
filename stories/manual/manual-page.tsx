import { DocsContext, Source } from '@storybook/addon-docs/blocks';
import { useContext, useEffect, useState, type ComponentProps, type MouseEvent } from 'react';
import { SELECT_STORY } from 'storybook/internal/core-events';
import { useTheme } from 'storybook/theming';
import { FileDialog, type LoadFile } from './file-dialog.tsx';
import { LiveSample } from './live-sample.tsx';
import './manual.css';

export type Block = { html: string } | { code: string; language: string; isLive: boolean };

interface ManualPageProps {
  /** The page's own id in Storybook. */
  id: string;
  blocks: Block[];
  /** The address of each picture, by its path in the repository. */
  pictures: Record<string, string>;
  /** The linked files that are not pages, such as tests. */
  files: Record<string, LoadFile>;
}

type Language = ComponentProps<typeof Source>['language'];

/** Storybook's highlighter knows these languages by other names. */
const HIGHLIGHTED_AS: Record<string, Language> = {
  js: 'jsx',
  ts: 'typescript',
  sh: 'bash',
  vue: 'html',
  svelte: 'html',
};

/** Not in Storybook's address, where an anchor would make the reader press Back twice. */
let wantedAnchor = '';

function scrollToWanted() {
  if (wantedAnchor) document.getElementById(wantedAnchor)?.scrollIntoView();
  wantedAnchor = '';
}

/** One Markdown file of the manual, as `.storybook/manual/plugin.ts` has read it. */
export function ManualPage({ id, blocks, pictures, files }: ManualPageProps) {
  const { channel } = useContext(DocsContext);
  const isDark = useTheme().base === 'dark';
  const [openFile, setOpenFile] = useState<string>();
  useEffect(scrollToWanted, []);

  function followLink(event: MouseEvent) {
    const link = (event.target as Element).closest('a');
    if (link?.dataset.file) {
      event.preventDefault();
      return setOpenFile(link.dataset.file);
    }
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link?.dataset.page || wantsNewTab || window.parent === window) return;
    event.preventDefault();
    wantedAnchor = decodeURIComponent(link.hash.slice(1));
    if (link.dataset.page === id) scrollToWanted();
    else channel.emit(SELECT_STORY, { storyId: link.dataset.page });
  }

  return (
    <div className="manual" onClick={followLink}>
      {blocks.map((block, index) => {
        if ('html' in block) {
          const __html = block.html.replace(
            /picture:([^"]+)/g,
            (text, path: string) => pictures[path] ?? text,
          );
          return <div key={index} dangerouslySetInnerHTML={{ __html }} />;
        }
        const language = HIGHLIGHTED_AS[block.language] ?? (block.language as Language);
        return (
          <div key={index}>
            <Source code={block.code} language={language} dark={isDark} />
            {block.isLive && <LiveSample source={block.code} isDark={isDark} />}
          </div>
        );
      })}
      {openFile && (
        <FileDialog
          path={openFile}
          load={files[openFile]!}
          onClose={() => setOpenFile(undefined)}
        />
      )}
    </div>
  );
}
