import { PERMISSIONS } from 'fa-widget-sdk';
import { FaWidget } from 'fa-widget-sdk/react';
import { fakeBackends } from 'fa-widget-sdk/testing';
import { useState } from 'react';

/** Every service that a fake answers. The network is real, so the reader has to allow it. */
const GRANTED = PERMISSIONS.filter((flag) => flag !== 'network');

/** A sample of the manual, running in the real sandbox, with the last thing that it told the agent. */
export function LiveSample({ source, isDark }: { source: string; isDark: boolean }) {
  const [backends] = useState(() => fakeBackends({ keys: {} }));
  const [message, setMessage] = useState<string>();
  return (
    <div className="live-sample sb-unstyled">
      <FaWidget
        heading="Live sample"
        source={source}
        target="web"
        theme={isDark ? 'dark' : 'light'}
        permissions={GRANTED}
        backends={backends}
        onFaMessage={({ detail }) => setMessage(detail.text)}
      />
      <output>{message && `The agent gets: ${message}`}</output>
    </div>
  );
}
