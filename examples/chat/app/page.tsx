import { ChatPage } from '../client/chat-page.tsx';
import { modelName } from '../server/model.ts';

export default async function Page({ searchParams }: { searchParams: Promise<{ chat?: string }> }) {
  const { chat } = await searchParams;
  return <ChatPage chatId={String(chat || 'main')} modelName={modelName} />;
}
