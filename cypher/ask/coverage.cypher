// How many loaded papers each year has. Then, among $papers unless that is null: how many there are, how many lack a year,
// and how many of those from $from to $to lack each other fact. A venue that only citing papers give is no known venue.
CALL {
  MATCH (p:Paper {inCorpus: true}) WHERE p.year IS NOT NULL
  WITH p.year AS year, count(*) AS papers ORDER BY year
  RETURN collect({year: year, papers: papers}) AS years
}
CALL {
  MATCH (p:Paper {inCorpus: true}) WHERE $papers IS NULL OR p.id IN $papers
  WITH p, ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to) AS within,
       [(p)-[a:AFFILIATED]->(i) | {first: a.first, sector: i.sector}] AS at
  RETURN count(*) AS loaded, count(*) - count(p.year) AS no_year,
         count(CASE WHEN within THEN 1 END) AS papers,
         count(CASE WHEN within AND p.scene IS NULL THEN 1 END) AS no_scene,
         count(CASE WHEN within AND (p.venue IS NULL OR p.venueSource = 'citing papers') THEN 1 END) AS no_venue,
         count(CASE WHEN within AND p.venueSource = 'citing papers' THEN 1 END) AS cited_venue,
         count(CASE WHEN within AND p.country IS NULL THEN 1 END) AS no_country,
         count(CASE WHEN within AND p.country IS NULL AND NOT EXISTS { (p)-[:FROM]->() } THEN 1 END) AS no_countries,
         count(CASE WHEN within AND none(i IN at WHERE i.first) THEN 1 END) AS no_institution,
         count(CASE WHEN within AND none(i IN at WHERE i.first AND i.sector IS NOT NULL) THEN 1 END) AS no_sector,
         count(CASE WHEN within AND at = [] THEN 1 END) AS no_institutions,
         count(CASE WHEN within AND all(i IN at WHERE i.sector IS NULL) THEN 1 END) AS no_sectors
}
RETURN *
