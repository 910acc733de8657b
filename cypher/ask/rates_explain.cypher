// The papers, and the markers that they introduced, behind the row $name of ask/rates.
MATCH (p:Paper {inCorpus: true})
WHERE ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to)
WITH p, CASE
  WHEN $by = 'venue' THEN CASE WHEN p.venueSource <> 'citing papers' THEN [p.venue] END
  WHEN $by <> 'country' THEN COLLECT {
    MATCH (p)-[a:AFFILIATED]->(i) WHERE i[$property] IS NOT NULL AND (a.first OR $count <> 'first') RETURN DISTINCT i[$property]
  }
  WHEN $count = 'first' THEN [p.country]
  ELSE [(p)-[:FROM]->(c) | c.code]
END AS groups
WHERE any(name IN groups WHERE toLower(name) = toLower($name))
CALL {
  WITH p
  MATCH (p)<-[:ORIGINATES_IN]-(m:Method|Dataset) WHERE m.effective AND (m.independent OR NOT $independent)
  WITH m ORDER BY m.name
  RETURN collect(CASE WHEN m:Method THEN m.name END) AS methods, collect(CASE WHEN m:Dataset THEN m.name END) AS datasets
}
RETURN p.title AS title, p.year AS year, CASE $count WHEN 'fractional' THEN 1.0 / size(groups) ELSE 1 END AS weight,
       methods, datasets, p.id AS id
ORDER BY size(methods) + size(datasets) DESC, title, id
