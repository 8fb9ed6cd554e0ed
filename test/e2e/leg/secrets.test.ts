import { expect, test } from '@jest/globals';
import { CMAKE, runLeg, scriptedTests } from '../../support/legs.js';
import { describeWith } from '../../support/tools.js';

const SECRETS = {
  HARMLESS_NAME: 'from the workflow',
  DEPLOY_KEY: 'first line of the key\nsecond line of the key',
  GH_PAT: 'a-personal-token',
  DB_PASS: 'hunter2',
};
const TOKEN = `ghp_${'aB3dE6gH9jK2'.repeat(3)}`;

describeWith(CMAKE, 'a failing test that prints secrets', () => {
  test('leaves none in any output, and keeps its name and the harmless values', async () => {
    const cwd = scriptedTests('add_test(admin sh ${CMAKE_SOURCE_DIR}/tell.sh)', {
      'runtime-ci.yml': 'defaults: {keep: told.txt}',
      '.github/workflows/ci.yml': 'jobs: {build: {env: {HARMLESS_NAME: "${{ secrets.A }}"}}}',
      'tell.sh': `for value in "$HARMLESS_NAME" "$DEPLOY_KEY" "$GH_PAT" "$DB_PASS"; do
          echo "plain $value"; echo "$value" | base64
        done >told.txt
        echo "${TOKEN} $CACHE_KEY" >>told.txt; cat told.txt; exit 1`,
    });
    const env = {
      ...SECRETS,
      CACHE_KEY: 'linux-release',
      WEB_PASSWORD: 'admin',
      GITHUB_WORKFLOW_REF: 'acme/runtime/.github/workflows/ci.yml@refs/heads/main',
      GITHUB_JOB: 'build',
    };
    const { result, output, summary, log } = await runLeg(cwd, {}, { env });
    expect(result.tests).toMatchObject([{ name: 'admin', status: 'failed' }]);
    const files = ['build.log', 'junit.xml', 'result.json', 'told.txt'].map(output);
    const values = Object.values(SECRETS);
    const forms = [TOKEN, ...values.flatMap((value) => [...value.split('\n'), btoa(value).slice(0, 8)])];
    for (const text of [...files, summary, log.replace(/^::add-mask::.*/gm, '')]) {
      expect(text).toContain('*** linux-release');
      expect(forms.filter((form) => text.includes(form))).toEqual([]);
    }
  });
});
