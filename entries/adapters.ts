export * from '@fa-widget/adapters';
