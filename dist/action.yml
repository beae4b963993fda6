# Generated from ../action.yml by scripts/dist-action.js.
name: fullsend
description: Puts sandboxed coding agents to work on issues and pull requests
author: fullsend
branding:
  icon: send
  color: purple

inputs:
  command:
    description: >-
      `auto` routes the event, runs the agents and publishes. `route` only decides.
      `validate` checks the configuration in the workspace, and annotates its problems.
      `spec-schedule` makes one pass over the spec loop's board.
      `spec-check` runs the spec loop's checks on the workspace, and saves their evidence.
      `poll` starts the agents whose triggers hold for an issue or pull request as it stands.
      `sandbox` readies OpenShell for the job's later steps.
      `run`, `publish` and `finalize` are jobs of the reusable workflows.
    default: auto
  github-token:
    description: The job's token.
    default: ${{ github.token }}
  agent:
    description: For a workflow that was started by hand, the agent to run.
    default: ${{ github.event.inputs.agent }}
  number:
    description: For a workflow that was started by hand, the issue or pull request.
    default: ${{ github.event.inputs.number }}
  instruction:
    description: For a workflow that was started by hand, what to tell the agent.
    default: ${{ github.event.inputs.instruction }}
  handoff:
    description: Set by fullsend when one agent starts another. `publish:<artifact id>` publishes a saved outcome again.
    default: ${{ github.event.inputs.handoff }}
  app-id:
    description: The ID of your own GitHub App, to act as that App.
  private-key:
    description: That App's private key.
  mint-url:
    description: A token mint, to act as its Apps.
  app-set:
    description: The prefix of your role Apps' names, as in `<app-set>-review[bot]`.
  sandbox:
    description: '`embedded` or `openshell`, where config.yaml does not say. By default, OpenShell if the harness has `image:`.'
  gateway-url:
    description: An OpenShell gateway to use, in place of one that is started for the job.
  gateway-ca:
    description: That gateway's CA certificate, as PEM text.
  gateway-cert:
    description: The client certificate for that gateway, as PEM text.
  gateway-key:
    description: That certificate's private key, as PEM text.
  proxy-url:
    description: How that gateway's sandboxes reach this runner, as `tcp://name` or `tcp://name:port`.
  fullsend-dir:
    description: The configuration folder on the default branch.
    default: .fullsend
  dry-run:
    description: Run the agents and print what they would write, without writing it.
    default: 'false'
  caller:
    description: Set by the reusable workflows, to their inputs as JSON. `route` then starts each run's status and writes `runs`.
  ticket:
    description: Set by the reusable workflows, to a ticket from `runs`. For `finalize`, to all of them.
  after:
    description: Set by the reusable workflows, to the result and outputs of the job before, as JSON.

outputs:
  stage:
    description: The built-in agent that the event starts, or empty.
  matrix:
    description: The custom agents that it starts, as a job matrix.
  reason:
    description: Why.
  status:
    description: For `poll`, one of `complete`, `incomplete`, `denied` and `off`.
  event_payload:
    description: The issue, pull request and comment of the event, as JSON.
  trigger_source:
    description: For a fix, who asked for it.
  runs:
    description: For the reusable workflows, the runs that Route started, as the entries of a job matrix.
  artifact:
    description: For the reusable workflows, the ID of the artifact in which `run` saved the outcome.
  skipped:
    description: Whether every agent that was started skipped its run, as `true` or `false`.
  skip-reason:
    description: Why.

runs:
  using: node24
  main: action/index.js
  post: action/index.js
