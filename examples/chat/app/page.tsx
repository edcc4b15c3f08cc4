import { ChatPage } from '../client/chat-page.tsx';
import { model } from '../server/model.ts';

// The model is chosen when the server starts, not when it is built.
export const dynamic = 'force-dynamic';

export default function Page() {
  return <ChatPage modelName={model.modelId} />;
}
