version: "2"
run:
  build-tags: [browser, tex]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
linters:
  default: standard
  enable: [depguard, errorlint, gocognit, lll, misspell, nilerr, unconvert]
  settings:
    lll:
      line-length: 140
    gocognit:
      min-complexity: 20
    # Imports run cmd -> analysis -> graph -> cypher, and graph -> extract. The top-level internal/ imports none of them.
    depguard:
      rules:
        internal:
          files: ["${config-path}/internal/**", "!${config-path}/internal/testing/**"]
          deny:
            - {pkg: github.com/markergraph/markergraph/extract, desc: shared code imports no layer}
            - {pkg: github.com/markergraph/markergraph/cypher, desc: shared code imports no layer}
            - {pkg: github.com/markergraph/markergraph/graph, desc: shared code imports no layer}
            - {pkg: github.com/markergraph/markergraph/analysis, desc: shared code imports no layer}
        extract:
          files: ["${config-path}/extract/**"]
          deny:
            - {pkg: github.com/markergraph/markergraph/cypher, desc: it knows no database}
            - {pkg: github.com/markergraph/markergraph/graph, desc: it knows no database}
            - {pkg: github.com/markergraph/markergraph/analysis, desc: it knows no database}
            - {pkg: github.com/markergraph/markergraph/internal/neo, desc: it knows no database}
        cypher:
          files: ["${config-path}/cypher/**", "!$test"]
          allow: [$gostd]
        graph:
          files: ["${config-path}/graph/**", "!$test"]
          deny:
            - {pkg: github.com/markergraph/markergraph/analysis, desc: analysis builds on graph}
        pure:
          files: ["${config-path}/graph/internal/**", "${config-path}/analysis/internal/**", "${config-path}/cmd/**"]
          deny:
            - {pkg: github.com/markergraph/markergraph/internal/neo, desc: only packages graph and analysis run queries}
        driver:
          files: ["$all", "!${config-path}/internal/neo/**", "!${config-path}/internal/testing/**"]
          deny:
            - {pkg: github.com/neo4j, desc: only package neo knows the driver}
        testing:
          files: ["$all", "!$test", "!${config-path}/internal/testing/**"]
          deny:
            - {pkg: github.com/markergraph/markergraph/internal/testing, desc: it is for tests}
  exclusions:
    presets: [std-error-handling]
