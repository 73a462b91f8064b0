name: Paper

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  paper:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: make
      # No third-party file is fetched here, so the site may be shared. A draft is kept too.
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: build/report
          if-no-files-found: error
      - name: The results contradict no sentence of the paper
        run: "! cat build/report/DRAFT 2>/dev/null"
      # With CI set, a test fails for want of a browser. Without, it is skipped and says so.
      - run: env -u CI make test
      - run: make check
