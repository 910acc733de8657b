// Each year's ten most used effective markers of $kinds (4.1.3), with their share of that year's papers and of the top ten's uses.
MATCH (p:Paper {inCorpus: true}) WHERE p.year IS NOT NULL
WITH p.year AS year, count(*) AS total
WITH collect([year, total]) AS totals
MATCH (m:Marker {leading: true}) WHERE m.kind IN $kinds
UNWIND range(0, size(m.years) - 1) AS i
WITH totals, m.years[i] AS year, m.kind AS kind, m.name AS name, m.papersByYear[i] AS papers
WHERE ($from IS NULL OR year >= $from) AND ($to IS NULL OR year <= $to)
WITH * ORDER BY papers DESC, name
WITH year, kind, collect([name, papers])[..10] AS top, head(collect(totals)) AS totals
UNWIND range(0, size(top) - 1) AS i
RETURN year, kind, i + 1 AS rank, top[i][0] AS name, top[i][1] AS papers,
       1.0 * top[i][1] / [t IN totals WHERE t[0] = year | t[1]][0] AS share,
       1.0 * top[i][1] / reduce(sum = 0, t IN top | sum + t[1]) AS share_of_top
ORDER BY year DESC, kind DESC, rank
