import { SERVICES, signaturesOf } from '@fa-widget/runtime/declarations';

export const GENERATED = 'Generated from the declarations of services by `npm run generate`.';

/**
 * The members of `jsr` that services give it, as a tree. A member may have `members`, and may be
 * callable itself: by a `signature`, or as the older form `byAction`.
 */
export function serviceMembers() {
  const root = { members: {} };
  const memberAt = (path) =>
    path.split('.').reduce(({ members }, name) => (members[name] ??= { members: {} }), root);
  for (const { methods, byAction } of SERVICES) {
    for (const signature of methods.flatMap(signaturesOf))
      memberAt(signature.at).signature = signature;
    if (byAction) memberAt(`fa.${byAction.name}`).byAction = byAction;
  }
  return root.members;
}

export function olderFormDoc({ name, reaches = name, renamed = {} }) {
  const names = Object.entries(renamed).map(([old, now]) => `, where \`${old}\` means \`${now}\``);
  return `The older form of \`${reaches}[action](args)\`${names.join('')}.`;
}

/** What a method needs, as sentences. */
export const needsOf = ({ flag, target }) =>
  [
    flag && `Needs the \`${flag}\` permission.`,
    target && `Only on the \`${target}\` target.`,
  ].filter(Boolean);
