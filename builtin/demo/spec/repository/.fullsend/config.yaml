# Each agent's "model" is its script in dummy/.
runtime: dummy
roles: [triage, coder, review]
status_notifications:
  comment: { start: disabled, completion: disabled }
spec_loop:
  enabled: true
  merge: strict
  test_command: mkdir -p reports && node --test --test-reporter=junit --test-reporter-destination=reports/junit.xml
