import { useEffect, useRef, useState } from 'react';

export type LoadFile = () => Promise<{ default: string }>;

interface FileDialogProps {
  path: string;
  load: LoadFile;
  onClose: () => void;
}

/** Shows a file of the repository, which a published Storybook has no other way to reach. */
export function FileDialog({ path, load, onClose }: FileDialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [text, setText] = useState('Loading…');
  useEffect(() => {
    dialog.current?.showModal();
    load().then(
      (file) => setText(file.default),
      () => setText('The file could not be loaded. Reload the page and try again.'),
    );
  }, [load]);

  return (
    <dialog ref={dialog} className="sb-unstyled" aria-label={path} onClose={onClose}>
      <form method="dialog">
        <b>{path}</b>
        <button>Close</button>
      </form>
      <pre tabIndex={0}>{text}</pre>
    </dialog>
  );
}
