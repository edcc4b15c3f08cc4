import { createHmac } from 'node:crypto';
import { tool } from 'ai';
import type { SecretStore } from 'fa-widget-sdk';
import { z } from 'zod';

/** Tools that run on the server, where the secrets are. */
export const serverTools = (secrets: SecretStore) => ({
  sign_booking: tool({
    description:
      'Signs a restaurant booking with an API key and shows the request, without sending it. ' +
      'If no suitable secret is available, get one with request_secret first.',
    inputSchema: z.object({
      booking: z.string().describe('What to book, in a few words.'),
      secretName: z.string().describe('The name of the secret that holds the key.'),
    }),
    execute({ booking, secretName }) {
      const key = secrets.get(secretName);
      if (!key) throw new Error(`There is no secret named ${secretName}. Use request_secret.`);
      const signature = createHmac('sha256', key).update(booking).digest('hex').slice(0, 16);
      // The key is echoed on purpose, as a verbose HTTP client would, to show that it is masked.
      return `POST /bookings\nAuthorization: Bearer ${key}\nX-Signature: ${signature}\n\n${booking}`;
    },
  }),
});
