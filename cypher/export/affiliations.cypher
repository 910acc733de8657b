// Each institution of each loaded paper. `first` marks the first author's.
MATCH (p:Paper)-[a:AFFILIATED]->(i)
RETURN p.id AS paper, i.name AS institution, i.ror AS ror, i.country AS country, i.sector AS sector, a.first AS first
ORDER BY paper, first DESC, institution
