// The benchmarks that a paper in $fresh leads, with their ranked rows and what the other papers report on them. $fresh maps ids to true.
UNWIND keys($fresh) AS id
MATCH (:Paper {id: id})-[:RANKS {place: 1}]->(b:Benchmark)-[:ON]->(d) WHERE b.papers > 1
WITH d, collect(b) AS benchmarks, collect(b.key) AS keys
CALL {
  WITH d, keys
  MATCH (d)<-[s:REPORTS {doubtful: false}]-(p) WHERE s.benchmark IN keys AND s.method IS NOT NULL AND $fresh[p.id] IS NULL
  RETURN collect(s {.benchmark, .method, .scaled, paper: p.id}) AS known
}
UNWIND benchmarks AS b
CALL {
  WITH b
  MATCH (b)<-[r:RANKS]-(p)
  WITH r, p ORDER BY r.place
  RETURN collect(r {.method, .table, .page, .scaled, paper: p.id, title: p.title}) AS rows
}
RETURN b.key AS key, b.name AS name, b.lower AS lower, b.papers AS papers, rows, [s IN known WHERE s.benchmark = b.key] AS known
