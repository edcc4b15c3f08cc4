import { ChatPage } from '../client/chat-page.tsx';
import { modelName } from '../server/model.ts';
import { userSecrets } from '../server/user.ts';

export default async function Page({ searchParams }: { searchParams: Promise<{ chat?: string }> }) {
  const { chat } = await searchParams;
  // The first start makes the database, which takes some seconds.
  await userSecrets();
  return <ChatPage chatId={String(chat || 'main')} modelName={modelName} />;
}
