export type * from './audio.ts';
export type * from './globals.ts';
export type * from './jsr.ts';
export type * from './motion.ts';
export type * from './scene3d.ts';
export type * from './service-data.ts';
export type * from './services.ts';
export type * from './web-globals.ts';
