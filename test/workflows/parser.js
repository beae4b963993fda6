import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow } from '@actions/workflow-parser';

/** What GitHub's parser finds in a workflow, and in its calls of ours. */
export async function errorsIn(content) {
  const { context, value } = parseWorkflow({ name: 'workflow.yml', content }, new NoOperationTraceWriter());
  const files = {
    getFileContent: async ({ path }) => ({
      name: path,
      content: readFileSync(new URL(`../../.github/workflows/${basename(path)}`, import.meta.url), 'utf8'),
    }),
  };
  if (value) await convertWorkflowTemplate(context, value, files, { fetchReusableWorkflowDepth: 1 });
  return context.errors.getErrors().map(({ message }) => message);
}
