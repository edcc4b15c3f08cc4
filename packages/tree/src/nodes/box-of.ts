import type { Box } from '../layout/box.ts';
import type { DrawnType, drawnNodes } from './index.ts';

type Declared<T extends DrawnType> = (typeof drawnNodes)[T];

export type PropsOf<T extends DrawnType> = ReturnType<Declared<T>['readProps']>;

export type BoxOf<T extends DrawnType> = Box<
  PropsOf<T>,
  Exclude<ReturnType<NonNullable<Declared<T>['layout']>>['detail'], undefined>
>;
