import type { ChatAgent, ChatSession } from 'fa-widget-sdk';
import { useState, type SubmitEvent } from 'react';

export interface ConnectedModel {
  name: string;
  agent: ChatAgent;
}

interface ModelBarProps {
  session: ChatSession;
  connected?: ConnectedModel;
  onChange: (model?: ConnectedModel) => void;
}

/** The key is masked, but is none of the session's secrets: no widget or tool can ask for it. */
async function askForKey(session: ChatSession, baseURL: string) {
  const answer = await session.prompts.ask('secret', {
    name: 'MODEL_API_KEY',
    reason: `To call your model. It is sent only to ${new URL(baseURL).origin}, and forgotten when you leave this page.`,
    asker: { kind: 'agent' },
  });
  const key = answer?.value.trim();
  if (key) session.secrets.mask(key);
  return key;
}

/** Says who answers, and lets a visitor put a model of their own in the script's place. */
export function ModelBar({ session, connected, onChange }: ModelBarProps) {
  const [isOpen, setOpen] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');

  async function connect(fields: FormData) {
    const read = (name: string) => (fields.get(name) as string).trim();
    const baseURL = read('address').replace(/(\/chat\/completions)?\/*$/, '');
    const needsKey = fields.has('needsKey');
    const key = needsKey ? await askForKey(session, baseURL) : undefined;
    if (needsKey && !key) throw new Error('Not connected, because no key was given.');
    const { ownModel } = await import('./own-model.ts');
    const model = read('model');
    onChange({ name: model, agent: ownModel(session, { baseURL, model, key }) });
    setOpen(false);
  }

  function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (isBusy) return;
    setProblem('');
    setBusy(true);
    connect(new FormData(event.currentTarget))
      .catch((error: Error) => setProblem(error.message))
      .finally(() => setBusy(false));
  }

  return (
    <div slot="header" className="model-bar">
      <div className="who">
        <span role="status">{connected ? `${connected.name} answers` : 'A script answers'}</span>
        {connected ? (
          <button onClick={() => onChange()}>Disconnect</button>
        ) : (
          <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            Use your own model
          </button>
        )}
      </div>
      <form hidden={!isOpen} onSubmit={onSubmit}>
        <label>
          OpenAI-compatible address
          <input
            name="address"
            type="url"
            pattern="https?://.+"
            required
            placeholder="http://localhost:11434/v1"
          />
        </label>
        <label>
          Model
          <input name="model" required autoCapitalize="off" spellCheck={false} />
        </label>
        <label className="tick">
          <input name="needsKey" type="checkbox" defaultChecked /> It needs a key
        </label>
        <button className="main">Connect</button>
        {problem && <p role="alert">{problem}</p>}
      </form>
    </div>
  );
}
