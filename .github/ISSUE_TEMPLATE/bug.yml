name: Bug report
description: An action, a workflow or the command line did something wrong.
labels: [bug]
body:
  - type: dropdown
    id: part
    attributes:
      label: Which part?
      options:
        - runtime-build
        - arm-ci
        - plan-matrix, verdict or admit
        - presubmit
        - rollback-issue
        - create-pr
        - init, or a reusable workflow
        - Something else
    validations:
      required: true
  - type: input
    id: version
    attributes:
      label: Version
      description: What follows `@` in your workflow, or the output of `runtime-ci --version`.
    validations:
      required: true
  - type: textarea
    id: what-happened
    attributes:
      label: What happened, and what did you expect?
      description: Link the run if it is public. A red summary ends with a command that reproduces it.
    validations:
      required: true
  - type: textarea
    id: configuration
    attributes:
      label: Your runtime-ci.yml and the workflow's step
      render: yaml
  - type: textarea
    id: output
    attributes:
      label: The summary or the log
      description: Take out any secrets. For a build, add the output of `runtime-ci doctor` on that runner.
      render: text
