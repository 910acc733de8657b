// The 2,000 most used effective methods and datasets: as many as a map can show.
MATCH (m:Marker {effective: true}) WHERE m:Method OR m:Dataset
RETURN m.key AS id, m.name AS label, m.kind AS kind, m.originYear AS year, m.papers AS papers, m.cluster AS cluster
ORDER BY papers DESC, id LIMIT 2000
