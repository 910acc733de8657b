// For each year, how many loaded papers it has, and how many of them lack each fact. Year 0 is unknown.
// A venue that only citing papers give is no known venue.
MATCH (p:Paper {inCorpus: true})
WITH p, [(p)-[a:AFFILIATED]->(i) | {first: a.first, sector: i.sector}] AS at
RETURN coalesce(p.year, 0) AS year, count(*) AS papers, count(*) - count(p.scene) AS no_scene,
       count(CASE WHEN p.venue IS NULL OR p.venueSource = 'citing papers' THEN 1 END) AS no_venue,
       count(CASE WHEN p.venueSource = 'citing papers' THEN 1 END) AS cited_venue,
       count(*) - count(p.country) AS no_country,
       count(CASE WHEN p.country IS NULL AND NOT EXISTS { (p)-[:FROM]->() } THEN 1 END) AS no_countries,
       count(CASE WHEN none(i IN at WHERE i.first) THEN 1 END) AS no_institution,
       count(CASE WHEN none(i IN at WHERE i.first AND i.sector IS NOT NULL) THEN 1 END) AS no_sector,
       count(CASE WHEN at = [] THEN 1 END) AS no_institutions,
       count(CASE WHEN all(i IN at WHERE i.sector IS NULL) THEN 1 END) AS no_sectors
ORDER BY year
