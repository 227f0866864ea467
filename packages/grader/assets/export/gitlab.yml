grade:
  image: node:22-bookworm
  timeout: 15 minutes
  script:
    - kit=$(mktemp -d)
    - unzip -q .grader/kit.zip -d "$kit"
    - bash "$kit/install-tools.sh"
    # Once for this log, and once for the Tests tab and the job's status.
    - bash "$kit/check.sh" . || true
    - bash "$kit/check.sh" . --format junit --output grader-report.xml
  artifacts:
    when: always
    reports:
      junit: grader-report.xml
