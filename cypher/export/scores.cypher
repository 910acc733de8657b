// The scores that the papers in $ids report, in the order of their tables.
UNWIND $ids AS paper
CALL { WITH paper MATCH (:Paper {id: paper})-[r:REPORTS]->(d) RETURN r, d ORDER BY r.result }
RETURN paper, r.table AS table, r.page AS page, r.method AS method, r.dataset AS dataset, r.metric AS metric, r.setting AS setting,
       r.value AS value, r.printed AS printed, r.own AS own, r.lower AS lower,
       r.methodKey AS method_key, d.key AS dataset_key, r.metricKey AS metric_key, coalesce(r.corrected, false) AS corrected,
       r.benchmark AS benchmark, r.scaled AS scaled, r.tableKind AS table_kind, r.headline AS headline, r.doubtful AS doubtful
