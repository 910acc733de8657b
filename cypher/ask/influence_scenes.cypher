// Formula (1): how far off, on average, lie the scene clusters whose methods a cluster takes up.
MATCH (a)-[i:INFLUENCES]->(s)
WITH * ORDER BY i.pairs DESC, a.id
WITH s, sum(i.pairs * i.divergence) AS degree, sum(i.pairs) AS pairs, collect(a.name)[0] AS source
RETURN s.name AS scene, degree / pairs AS rate, pairs, s.papers AS papers, source AS main_source, s.id AS id
ORDER BY pairs DESC, id
