// Each year's ten most used effective markers of $kinds (4.1.3), with their share of that year's papers and of the top ten's uses.
// With $general, the general terms that two papers use take part. Unless $types is null, only methods of those do, and $all must be true.
// An analysis runs this with $all true, and marks those that place as leading. A question then gets the same answer from them alone.
CALL {
  UNWIND CASE WHEN $all THEN [1] END AS _
  MATCH (m:Marker {effective: true}) RETURN m
  UNION ALL
  UNWIND CASE WHEN $all AND $general THEN [1] END AS _
  MATCH (m:Marker {general: true}) WHERE m.papers >= 2 RETURN m
  UNION ALL
  UNWIND CASE WHEN NOT $all THEN [1] END AS _
  MATCH (m:Marker {leading: true}) WHERE m.effective OR $general RETURN m
}
WITH m, m.kind AS kind, m.name AS name, m.key AS key WHERE kind IN $kinds AND ($types IS NULL OR m.type IN $types)
UNWIND range(0, size(m.years) - 1) AS i
WITH m, kind, name, key, m.years[i] AS year, m.papersByYear[i] AS papers
WHERE ($from IS NULL OR year >= $from) AND ($to IS NULL OR year <= $to)
WITH * ORDER BY papers DESC, name, key
WITH year, kind, collect(m)[..10] AS markers, collect(papers)[..10] AS counts
WITH collect({year: year, kind: kind, markers: markers, counts: counts}) AS rankings
CALL {
  MATCH (p:Paper {inCorpus: true}) WHERE p.year IS NOT NULL
  WITH p.year AS year, count(*) AS papers
  RETURN collect({year: year, papers: papers}) AS totals
}
UNWIND rankings AS top
WITH top, head([t IN totals WHERE t.year = top.year | t.papers]) AS ofYear, reduce(sum = 0, n IN top.counts | sum + n) AS ofTop
UNWIND range(0, size(top.markers) - 1) AS i
WITH top, ofYear, ofTop, i + 1 AS rank, top.markers[i] AS m, top.counts[i] AS papers
RETURN top.year AS year, top.kind AS kind, rank, m.name AS name, papers, 1.0 * papers / ofYear AS share,
       1.0 * papers / ofTop AS share_of_top, m.key AS key
ORDER BY year DESC, kind DESC, rank
