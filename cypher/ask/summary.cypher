// The size of the graph.
CALL {
  MATCH (m:Marker {effective: true})
  RETURN count(*) AS effective, count(CASE WHEN m.originStatus IN ['clear', 'pinned'] THEN 1 END) AS traced
}
RETURN COUNT { (:Paper {inCorpus: true}) } AS papers, COUNT { (:Paper) } AS works, COUNT { (:Method) } AS methods,
       COUNT { (:Dataset) } AS datasets, COUNT { (:Metric) } AS metrics, COUNT { (:Task) } AS tasks, effective, traced
