export * from '@fa-widget/elements';
