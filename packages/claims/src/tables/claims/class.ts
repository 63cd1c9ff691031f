import type { Judge } from '../../judge.ts';

export const judge: Judge<'class'> = {
  several: true,
  solve({ analysis }) {
    const [first] = analysis.specialClasses();
    return first ? { kind: 'class', name: first.name } : { kind: 'none' };
  },
  refute(written, { analysis }) {
    const names = analysis.specialClasses().map(({ name }) => name);
    const right = written.kind === 'class' ? names.includes(written.name) : names.length === 0;
    return right ? undefined : { kind: 'differs' };
  },
};
