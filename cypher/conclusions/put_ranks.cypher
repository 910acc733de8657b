// Replaces the RANKS of the benchmarks in $rows, each given as {key, revision, ranks: [{paper, properties}]}.
UNWIND $rows AS row MATCH (:Benchmark {key: row.key})<-[old:RANKS]-() DELETE old;
UNWIND $rows AS row MATCH (b:Benchmark {key: row.key})
SET b.ranked = [b.digest, row.revision]
WITH b, row
UNWIND row.ranks AS rank
MATCH (p:Paper {id: rank.paper})
CREATE (p)-[r:RANKS]->(b) SET r = rank.properties
