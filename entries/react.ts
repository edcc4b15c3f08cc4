'use client';

export * from '@fa-widget/elements/react';
