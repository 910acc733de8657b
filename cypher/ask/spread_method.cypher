// The datasets that method $key met, year by year (figure 11). Each comes with the papers that used both in that first year, or up to
// the method's origin if that is later. Those of the first two years also have the scene cluster of most of all their users.
MATCH (m:Marker {key: $key})<-[:USES]-(p) WHERE p.year IS NOT NULL
UNWIND p.datasets AS dataset
WITH m, dataset, p.year AS year, count(*) AS papers
WITH m, dataset, min(year) AS first, sum(papers) AS ever, collect({year: year, papers: papers}) AS uses
WHERE ($from IS NULL OR first >= $from) AND ($to IS NULL OR first <= $to)
WITH m, dataset, first AS year, ever,
     reduce(n = 0, u IN [u IN uses WHERE u.year = first OR u.year <= m.originYear] | n + u.papers) AS papers
WITH m, year, collect({dataset: dataset, papers: papers, ever: ever}) AS met ORDER BY year
WITH m, collect({year: year, met: met}) AS years
WITH m, years, size([y IN years WHERE y.year <= m.originYear]) AS upToOrigin
UNWIND range(0, size(years) - 1) AS place
WITH m, years[place].year AS year, years[place].met AS met, place <= upToOrigin OR place <= 1 AS isEarly
UNWIND met AS one
CALL {
  WITH one, isEarly
  UNWIND CASE WHEN isEarly THEN [one.dataset] END AS name
  MATCH (:Marker {name: name, kind: 'dataset'})<-[:USES]-(user) WHERE user.scene IS NOT NULL
  WITH user.scene AS id, count(*) AS users ORDER BY users DESC, id LIMIT 1
  MATCH (c:Cluster {id: id})
  RETURN max(c.name) AS scene // null if there is none
}
WITH m, year, one, scene ORDER BY one.ever DESC, one.dataset
WITH m, year, collect(one.dataset) AS datasets, collect(one {.*, scene: scene}) AS met
RETURN year, year - m.originYear AS delta, size(met) AS new, NOT year IN $complete AS incomplete, datasets, m.name AS method, met
ORDER BY year
