// The scores of paper $id that have a method and a metric, for each dataset on which it scores a method of its own, in printed order.
MATCH (:Paper {id: $id})-[r:REPORTS]->(d) WHERE r.method IS NOT NULL AND r.metric IS NOT NULL
WITH d, r ORDER BY r.result
WITH d, collect(properties(r)) AS scores WHERE any(s IN scores WHERE s.own)
RETURN d.name AS name, d.key AS key, scores ORDER BY scores[0].result
