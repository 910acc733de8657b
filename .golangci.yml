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
          files:
            - "${config-path}/graph/internal/**"
            - "${config-path}/analysis/**"
            - "${config-path}/cmd/**"
            - "!${config-path}/analysis/internal/conclude/**"
            - "!${config-path}/analysis/internal/ask/**"
            - "!${config-path}/analysis/internal/usage/**"
          deny:
            - {pkg: github.com/markergraph/markergraph/internal/neo, desc: "only packages graph, conclude, ask and usage run queries"}
        # Within analysis, report -> ask, and the batch job stands apart from both.
        conclude:
          files: ["${config-path}/analysis/internal/conclude/**"]
          deny:
            - {pkg: github.com/markergraph/markergraph/analysis/internal/ask, desc: the batch job asks no questions}
            - {pkg: github.com/markergraph/markergraph/analysis/internal/report, desc: the batch job draws nothing}
        ask:
          files: ["${config-path}/analysis/internal/ask/**", "${config-path}/analysis/internal/report/**"]
          deny:
            - {pkg: github.com/markergraph/markergraph/analysis/internal/conclude, desc: conclusions are read from the graph}
        facts:
          files: ["${config-path}/analysis/**", "!${config-path}/analysis/internal/atlas/**", "${config-path}/cmd/**", "!$test"]
          deny:
            - {pkg: github.com/klauspost/compress/zstd, desc: only package graph unpacks stored facts}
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
