// How many loaded papers there are, among $papers unless that is null, and how many lack each fact.
// The last three count within $from and $to.
// The first and last year must have a twentieth of the fullest year's papers, so that a stray paper completes no window.
CALL {
  MATCH (p:Paper {inCorpus: true}) WHERE p.year IS NOT NULL
  WITH p.year AS year, count(*) AS papers
  WITH collect({year: year, papers: papers}) AS years, max(papers) AS most
  UNWIND [y IN years WHERE 20 * y.papers >= most | y.year] AS year
  RETURN min(year) AS first, max(year) AS last
}
MATCH (p:Paper {inCorpus: true}) WHERE $papers IS NULL OR p.id IN $papers
WITH p, first, last, ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to) AS within
RETURN count(*) AS papers, count(*) - count(p.year) AS no_year, min(first) AS first_year, max(last) AS last_year,
       count(*) - count(p.scene) AS no_scene,
       count(CASE WHEN within AND p.venue IS NULL THEN 1 END) AS no_venue,
       count(CASE WHEN within AND p.country IS NULL THEN 1 END) AS no_country,
       count(CASE WHEN within AND p.country IS NULL AND NOT EXISTS { (p)-[:FROM]->() } THEN 1 END) AS no_countries
