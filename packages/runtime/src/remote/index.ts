// For a server whose widgets run on someone else's page.
export { firstScreen } from './first-screen.ts';
export { remoteGuide } from './remote-guide.ts';
export { type RemoteBackends, type RemoteOptions, RemoteServices } from './remote-services.ts';
