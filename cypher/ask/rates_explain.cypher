// The papers, and the markers that they introduced, behind the row $name of ask/rates.
MATCH (p:Paper {inCorpus: true})
WHERE ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to)
  AND CASE
    WHEN $by = 'venue' THEN toLower(p.venue) = toLower($name) AND p.venueSource <> 'citing papers'
    WHEN $count = 'first' THEN p.country = $name
    ELSE EXISTS { (p)-[:FROM]->(:Country {code: $name}) }
  END
CALL {
  WITH p
  MATCH (p)<-[:ORIGINATES_IN]-(m:Method|Dataset) WHERE m.effective AND (m.independent OR NOT $independent)
  WITH m ORDER BY m.name
  RETURN collect(CASE WHEN m:Method THEN m.name END) AS methods, collect(CASE WHEN m:Dataset THEN m.name END) AS datasets
}
RETURN p.title AS title, p.year AS year, CASE $count WHEN 'fractional' THEN 1.0 / COUNT { (p)-[:FROM]->() } ELSE 1 END AS weight,
       methods, datasets, p.id AS id
ORDER BY size(methods) + size(datasets) DESC, title, id
