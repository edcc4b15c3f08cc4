export { nodeDigest } from './node-digest.ts';
export { summaryOf } from './node-summaries.ts';
export { nodeTypings } from './node-typings.ts';
export { propRows, WEB_ONLY_NOTE, type PropRow } from './prop-rows.ts';
export { referencePages } from './reference-pages.ts';
export { componentDigest, componentTypings } from './component-typings.ts';
export { schemaType } from './schema-type.ts';
