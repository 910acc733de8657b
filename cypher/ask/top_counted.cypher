// Each year's ten effective markers of $kinds that most papers use or, with $compared, have as a baseline, in the columns of ask/top.
// Unlike that, it counts the uses one by one, and so can keep to the ids in $papers. That is null for all, and so is $types.
// With $general, general terms take part. A graph that was linked before uses had roles has only `compared`.
MATCH (p:Paper {inCorpus: true}) WHERE p.year IS NOT NULL AND ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to)
  AND ($papers IS NULL OR p.id IN $papers)
WITH p.year AS year, collect(p) AS ofYear
CALL {
  WITH ofYear
  UNWIND ofYear AS p
  MATCH (p)-[u:USES]->(m)
  WHERE NOT $compared OR u.compared AND coalesce(u.role, 'baseline') = 'baseline' AND coalesce(m.origin, '') <> p.id
  WITH m, count(*) AS papers
  WITH papers, collect(m) AS tied ORDER BY papers DESC
  RETURN collect({papers: papers, tied: tied}) AS levels
}
UNWIND $kinds AS kind
// Most markers have one use, so they are read from the most used down, and only until there are ten.
CALL {
  WITH levels, kind
  UNWIND levels AS level
  CALL {
    WITH level, kind
    UNWIND level.tied AS m
    WITH m WHERE m.kind = kind AND (m.effective OR $general AND m.papers >= 2) AND ($types IS NULL OR m.type IN $types)
    RETURN m ORDER BY m.name, m.key LIMIT 10
  }
  WITH m, level.papers AS papers LIMIT 10
  RETURN collect(m) AS markers, collect(papers) AS counts
}
WITH year, size(ofYear) AS ofYear, kind, markers, counts, reduce(sum = 0, n IN counts | sum + n) AS ofTop
UNWIND range(0, size(markers) - 1) AS i
RETURN year, kind, i + 1 AS rank, markers[i].name AS name, counts[i] AS papers, 1.0 * counts[i] / ofYear AS share,
       1.0 * counts[i] / ofTop AS share_of_top, markers[i].key AS key
ORDER BY year DESC, kind DESC, rank
