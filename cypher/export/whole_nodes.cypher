// The nodes of the graph that people explore.
MATCH (n:Paper|Marker|Country|Venue|Institution|Cluster)
WITH n, CASE
  WHEN n:Paper THEN 'paper' WHEN n:Marker THEN n.kind WHEN n:Country THEN 'country' WHEN n:Venue THEN 'venue'
  WHEN n:Institution THEN 'institution' ELSE n.kind + ' cluster'
END AS kind
RETURN CASE WHEN n:Marker THEN n.key WHEN n:Cluster THEN 'cluster:' + n.id ELSE kind + ':' + coalesce(n.id, n.code, n.name) END AS id,
       coalesce(n.title, n.name) AS label, kind, coalesce(n.year, n.originYear) AS year, n.papers AS papers,
       n.inCorpus AS in_corpus, n.effective AS effective, n.general AS general
