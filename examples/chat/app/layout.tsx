import 'fa-widget-sdk/fonts.css';
import type { ReactNode } from 'react';
import './chat.css';

export const metadata = { title: 'Fa Widget SDK chat' };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
