# Neo4j and a nightly build of a folder. See docs/operations.md.
# Neo4j takes up to 5 GB, and does not start with less. On a smaller machine, set for example
# MARKERGRAPH_NEO4J_HEAP=512m and MARKERGRAPH_NEO4J_PAGECACHE=512m in .env.
name: markergraph
services:
  neo4j:
    image: neo4j:5.26.30-community
    restart: unless-stopped
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?set NEO4J_PASSWORD, of 8 characters or more}
      NEO4J_server_memory_heap_max__size: ${MARKERGRAPH_NEO4J_HEAP:-2500m}
      NEO4J_server_memory_pagecache_size: ${MARKERGRAPH_NEO4J_PAGECACHE:-2500m}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_dbms_security_allow__csv__import__from__file__urls: "false"
      NEO4J_internal_dbms_tx__log_fail__on__corrupted__log__files: "false" # starts again after a full disk
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - neo4j:/data
    healthcheck:
      test: [CMD-SHELL, 'cypher-shell -u neo4j -p "$${NEO4J_AUTH#neo4j/}" "RETURN 1"']
      interval: 30s
      timeout: 20s
      start_period: 5m

  scheduler:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: markergraph
    restart: unless-stopped
    command: [schedule, "${SCHEDULE:-30 4 * * *}", /papers, --now]
    environment:
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_PASSWORD: ${NEO4J_PASSWORD}
      GROBID_URL: ${GROBID_URL:-}
    volumes:
      - ${PAPERS:?set PAPERS to the folder of papers}:/papers:ro
      - workspace:/data
    depends_on:
      neo4j:
        condition: service_healthy
      grobid:
        condition: service_healthy
        required: false
    healthcheck:
      test: [CMD, markergraph, runs, --limit, "1"]
      interval: 1m
      timeout: 30s

  grobid:
    profiles: [grobid]
    image: grobid/grobid:0.9.1-crf
    restart: unless-stopped
    init: true
    healthcheck:
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/8070"]
      interval: 30s
      start_period: 2m

volumes:
  neo4j:
  workspace:
