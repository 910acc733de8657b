version: "2"
run:
  build-tags: [browser]
linters:
  default: standard
  enable: [depguard, errorlint, misspell, nilerr, unconvert]
  settings:
    # Imports run cmd -> analysis -> graph -> cypher, and graph -> extract.
    depguard:
      rules:
        extract:
          files: ["**/extract/**", "**/cypher/**"]
          deny:
            - {pkg: github.com/markergraph/markergraph/graph, desc: it knows no database}
            - {pkg: github.com/markergraph/markergraph/analysis, desc: it knows no database}
            - {pkg: github.com/neo4j, desc: it knows no database}
        graph:
          files: ["**/graph/**", "!$test"]
          deny:
            - {pkg: github.com/markergraph/markergraph/analysis, desc: analysis builds on graph}
        driver:
          files: ["**/analysis/**", "**/cmd/**", "**/graph/internal/link/**"]
          deny:
            - {pkg: github.com/neo4j, desc: only package graph talks to Neo4j}
  exclusions:
    presets: [std-error-handling]
