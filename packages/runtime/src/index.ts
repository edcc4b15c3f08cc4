export type * from './backends/index.ts';
export * from './codes.ts';
export { PACKAGE_LIMITS, type PackageLimits, RUNTIME_LIMITS } from './limits.ts';
export { readPackage, type ReadPackageOptions } from './package/read-package.ts';
export * from './package/types.ts';
export * from './setup.ts';
export { runWidget } from './widget/run-widget.ts';
export { trialBoot } from './widget/trial-boot.ts';
export type * from './widget/types.ts';
