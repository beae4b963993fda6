# Runs fullsend's agents. It needs a pipeline schedule on the default branch, and the CI/CD variables
# FULLSEND_FORGE_TOKEN and your model's key, both masked and protected.
fullsend:
  stage: test # any stage of your pipeline will do
  needs: []
  inherit: { default: false, variables: false }
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule" && $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  image: node:24-bookworm # agents build and test with this image's tools
  resource_group: fullsend # one poll at a time
  interruptible: false
  timeout: 3h
  variables:
    GIT_STRATEGY: none
  script:
    - apt-get update -qq && apt-get install -qq bubblewrap
    - git clone --quiet --depth 1 --branch v1 https://github.com/fullsend-ai/fullsend.git /opt/fullsend
    - rm -rf fullsend-outcomes
    - node /opt/fullsend/dist/cli/index.js poll --forge gitlab --fullsend-dir .fullsend
  artifacts:
    when: always
    paths: [fullsend-outcomes]
    expire_in: 7 days
