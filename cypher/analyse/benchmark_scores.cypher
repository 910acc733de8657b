// The scores that may be ranked, for the $datasets, each given as {key, benchmarks}, where that maps the wanted keys to true.
// A row for each dataset and paper.
UNWIND $datasets AS dataset
MATCH (:Marker {key: dataset.key})<-[r:REPORTS {doubtful: false, tableKind: 'comparison'}]-(p)
WHERE r.benchmark IS NOT NULL AND dataset.benchmarks[r.benchmark] AND r.method IS NOT NULL
WITH dataset.key AS key, p, collect(r {.*, address: null, setting: null, dataset: null}) AS scores
RETURN p.id AS id, null AS title, p.year AS year, p.arxiv AS arxiv, null AS file, null AS code, scores
