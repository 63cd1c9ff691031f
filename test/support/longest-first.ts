import { BaseSequencer, type TestSpecification } from 'vitest/node';

const LONG_FILE = /\/test\/(?:install|course|docs|gate|playground)\.test\.ts$/;

/** Vitest learns how long each file takes only from an earlier run, which a fresh checkout lacks. */
export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification): boolean => LONG_FILE.test(moduleId);
    const sorted = await super.sort(files);
    return [...sorted.filter(isLong), ...sorted.filter((file) => !isLong(file))];
  }
}
