// Formulas (4)-(7): effective methods and datasets introduced per paper, $by 'country', 'venue', 'institution' or 'sector'.
// For the last two, $property is the one of an institution that names the group; else it is null.
// $count is 'first', 'all' or 'fractional'. The squares give the intervals. An introducing paper introduced at least one.
// A venue that only citing papers give does not count: a paper that introduces something is cited, so the rate would be too high.
MATCH (p:Paper {inCorpus: true}) WHERE ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to)
  AND ($by <> 'venue' OR p.venueSource <> 'citing papers')
WITH CASE
       WHEN $by = 'venue' THEN [p.venue]
       WHEN $by <> 'country' THEN COLLECT {
         MATCH (p)-[a:AFFILIATED]->(i) WHERE i[$property] IS NOT NULL AND (a.first OR $count <> 'first') RETURN DISTINCT i[$property]
       }
       WHEN $count = 'first' THEN [p.country]
       ELSE [(p)-[:FROM]->(c) | c.code]
     END AS groups,
     CASE WHEN $independent THEN p.newIndependentMethods ELSE p.newMethods END AS methods,
     CASE WHEN $independent THEN p.newIndependentDatasets ELSE p.newDatasets END AS datasets
UNWIND groups AS name
WITH name, methods, datasets, CASE $count WHEN 'fractional' THEN 1.0 / size(groups) ELSE 1 END AS weight, count(*) AS n
ORDER BY weight, methods, datasets
WITH name, sum(n * weight) AS papers, sum(n * weight * methods) AS newMethods, sum(n * weight * datasets) AS newDatasets,
     sum(n * (weight * methods) ^ 2) AS methodSquares, sum(n * (weight * datasets) ^ 2) AS datasetSquares,
     sum(n * weight * sign(methods + datasets)) AS introducing
WHERE name IS NOT NULL
OPTIONAL MATCH (v:Venue {name: name})
OPTIONAL MATCH (i:Institution {name: CASE $by WHEN 'institution' THEN name END})
RETURN i.name AS institution, CASE $by WHEN 'sector' THEN name ELSE i.sector END AS sector, i.ror AS ror,
       CASE $by WHEN 'country' THEN name ELSE i.country END AS country, CASE $by WHEN 'venue' THEN name END AS venue, v.tier AS tier,
       papers, newMethods AS methods, newDatasets AS datasets,
       1.0 * newMethods / papers AS method_rate, 1.0 * newDatasets / papers AS dataset_rate,
       methodSquares AS method_squares, datasetSquares AS dataset_squares,
       introducing AS introducing_papers, 1.0 * introducing / papers AS introducing_share
ORDER BY methods DESC, datasets DESC, papers DESC, name
