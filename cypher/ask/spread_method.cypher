// The datasets that method $key met, year by year (figure 11). Each comes with the papers that used both in that first year, or up to
// the method's origin if that is later, and with the scene cluster of most of the first.
MATCH (m:Marker {key: $key})<-[:USES]-(p) WHERE p.year IS NOT NULL
UNWIND p.datasets AS dataset
WITH m, dataset, p.year AS year, p.scene AS scene, count(*) AS papers ORDER BY year, papers DESC, scene
WITH m, dataset, min(year) AS first, sum(papers) AS ever, collect({year: year, scene: scene, papers: papers}) AS uses
WHERE ($from IS NULL OR first >= $from) AND ($to IS NULL OR first <= $to)
OPTIONAL MATCH (c:Cluster {id: uses[0].scene})
WITH m, dataset, first AS year, ever, c.name AS scene,
     reduce(n = 0, u IN [u IN uses WHERE u.year = first OR u.year <= m.originYear] | n + u.papers) AS papers
ORDER BY ever DESC, dataset
WITH m, year, collect(dataset) AS datasets, collect({dataset: dataset, scene: scene, papers: papers}) AS met
RETURN year, year - m.originYear AS delta, size(datasets) AS new, NOT year IN $complete AS incomplete, datasets,
       m.name AS method, met
ORDER BY year
