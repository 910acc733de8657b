// How many loaded papers there are, and how many lack each fact. The last two count within $from and $to.
MATCH (p:Paper {inCorpus: true})
WITH p, ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to) AS within
RETURN count(*) AS papers, count(*) - count(p.year) AS no_year, max(p.year) AS last_year, count(*) - count(p.scene) AS no_scene,
       count(CASE WHEN within AND p.venue IS NULL THEN 1 END) AS no_venue, count(CASE WHEN within AND p.country IS NULL THEN 1 END) AS no_country,
       count(CASE WHEN within AND p.country IS NULL AND NOT EXISTS { (p)-[:FROM]->() } THEN 1 END) AS no_countries
