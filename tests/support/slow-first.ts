import { BaseSequencer, type TestSpecification } from 'vitest/node';

const SLOW = /\/tests\/(browser|python|server\/(crash|cluster|rehearsal))\/|\/cli\/(install|backup-running|rehearse)\./;

/** With no earlier run to go by, Vitest starts with the largest files, and a core idles while a slow one ends the run. */
export class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    const projects = [...new Set(sorted.map(({ project }) => project))];
    // Only a project's files that come one after another share their process.
    const rankOf = ({ project, moduleId }) => 2 * projects.indexOf(project) + (SLOW.test(moduleId) ? 0 : 1);
    return sorted.toSorted((one, other) => rankOf(one) - rankOf(other));
  }
}
