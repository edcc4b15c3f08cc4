export * from '@fa-widget/testing';
