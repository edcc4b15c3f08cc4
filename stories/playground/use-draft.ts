import { useEffect, useState } from 'react';
import { loadDraft, saveDraft, storageKeyOf, type Draft, type Sketch } from './draft.ts';
import { fromShareHash, isShareHash, toShareHash } from './share-link.ts';

const DAMAGED_LINK =
  'This link is cut short or damaged, so your own draft is shown. Ask for the whole link.';
const NOT_KEPT = 'The browser did not keep this change. Download the widget before you leave.';

function readLink(): { shared?: Sketch; warning?: string } {
  if (!isShareHash(location.hash)) return {};
  const shared = fromShareHash(location.hash);
  return shared ? { shared } : { warning: DAMAGED_LINK };
}

/** Returns whether the browser took it. */
function saveInAddress(sketch: Sketch): boolean {
  try {
    history.replaceState(history.state, '', toShareHash(sketch));
    return true;
  } catch {
    return false;
  }
}

/**
 * What is being edited. The visitor's own draft is kept in the browser. A shared widget is kept in
 * the address, so that opening a link never costs them their draft.
 */
export function useDraft(name: string, sample: Draft) {
  const [own, setOwn] = useState(() => loadDraft(name) ?? sample);
  const [{ shared, warning }, setLink] = useState(readLink);

  useEffect(() => {
    const onHashChange = () => setLink(readLink());
    const onOtherTab = ({ key }: StorageEvent) => {
      if (key === storageKeyOf(name)) setOwn((mine) => loadDraft(name) ?? mine);
    };
    addEventListener('hashchange', onHashChange);
    addEventListener('storage', onOtherTab);
    return () => {
      removeEventListener('hashchange', onHashChange);
      removeEventListener('storage', onOtherTab);
    };
  }, [name]);

  function editOwn(draft: Draft) {
    if (isShareHash(location.hash))
      history.replaceState(history.state, '', location.pathname + location.search);
    setOwn(draft);
    setLink({ warning: saveDraft(name, draft) ? undefined : NOT_KEPT });
  }

  function editShared(sketch: Sketch) {
    setLink({ shared: sketch, warning: saveInAddress(sketch) ? undefined : NOT_KEPT });
  }

  return {
    draft: shared ?? own,
    isShared: !!shared,
    warning,
    edit: (change: Partial<Draft>) =>
      shared ? editShared({ ...shared, ...change }) : editOwn({ ...own, ...change }),
    /** Leaves a shared widget, which may first take the draft's place. */
    leaveShared: ({ keep }: { keep: boolean }) => {
      const { source, target } = (keep && shared) || own;
      editOwn({ source, target });
    },
  };
}
