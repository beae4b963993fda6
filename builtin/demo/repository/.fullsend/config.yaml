# Each agent's "model" is its script in dummy/.
runtime: dummy
status_notifications:
  comment: { start: disabled, completion: disabled }
agents:
  - name: code
    harness:
      verify: [node pages.test.mjs]
  - name: fix
    harness:
      verify: [node pages.test.mjs]
