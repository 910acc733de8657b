// What shows the roadmap edges of $papers, each given as {id, keys}: the sure scores that its comparisons give to the methods of
// those keys and to its own, and the sentence on its use of each.
UNWIND $papers AS wanted
MATCH (p:Paper {id: wanted.id})
RETURN p.id AS id,
       COLLECT {
         MATCH (p)-[r:REPORTS {doubtful: false}]->(d)
         WHERE r.tableKind IN ['comparison', ''] AND r.benchmark IS NOT NULL AND (r.own OR r.methodKey IN wanted.keys)
         RETURN r {.method, method_key: r.methodKey, .own, .headline, .table, .page, .benchmark,
                   dataset: d.name, .metric, .setting, .printed}
         ORDER BY r.result
       } AS scores,
       COLLECT { MATCH (p)-[u:USES]->(m) WHERE m.key IN wanted.keys RETURN {key: m.key, text: u.evidence, page: u.page} } AS sentences
