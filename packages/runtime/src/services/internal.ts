import { builtIn } from './access.ts';
import { boolean } from './arguments.ts';
import { declareMethod, type Service } from './method.ts';

const internal = { ...builtIn, internal: true };

export const internalService: Service = {
  title: 'What the guest API asks for',
  methods: [
    declareMethod({
      name: 'fa.back.handler',
      doc: 'Says whether `jsr.onBack` is set.',
      ...internal,
      args: { registered: boolean.or(false) },
      run(caller, { registered }) {
        caller.setHandlesBack(registered);
        return true;
      },
    }),
    declareMethod({
      name: 'fa.back.close',
      doc: 'Says that a back action was not consumed.',
      ...internal,
      run(caller) {
        caller.close();
        return true;
      },
    }),
  ],
};
