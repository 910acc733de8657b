// Each year's ten effective markers of $kinds that most papers use or, with $compared, have as a baseline, in the columns of ask/top.
// Unlike that, it counts the uses one by one, and so can keep to the ids in $papers. That is null for all, and so is $types.
// With $general, general terms take part. A graph that was linked before uses had roles has only `compared`.
// If few of a year's papers are left out, it is quicker to take their uses from the stored counts. $tenth maps years to the stored count
// of their tenth marker. Where that stays at $least or more, only markers with so many papers can place.
MATCH (p:Paper {inCorpus: true})
WITH p, p.year AS year WHERE year IS NOT NULL AND ($from IS NULL OR year >= $from) AND ($to IS NULL OR year <= $to)
WITH p, year, $papers IS NULL OR p.id IN $papers AS counts
WITH year, collect(CASE WHEN counts THEN p END) AS ofYear, collect(CASE WHEN NOT counts THEN p END) AS others
WITH collect({year: year, chosen: ofYear, others: others}) AS years
CALL {
  UNWIND CASE WHEN $least IS NOT NULL THEN [1] END AS _
  MATCH (m:Marker {effective: true}) WHERE m.papers >= $least RETURN collect(m) AS popular
}
UNWIND years AS one
WITH popular, one.year AS year, one.chosen AS ofYear, one.others AS others
CALL {
  WITH popular, year, ofYear, others
  WITH *, coalesce($tenth[toString(year)] - size(others) >= $least, false) AS subtract
  CALL {
    WITH popular, year, subtract
    UNWIND CASE WHEN subtract THEN popular END AS m
    RETURN m, coalesce([i IN range(0, size(m.years) - 1) WHERE m.years[i] = year | m.papersByYear[i]][0], 0) AS uses
    UNION ALL
    WITH ofYear, others, subtract
    UNWIND CASE WHEN subtract THEN others ELSE ofYear END AS p
    MATCH (p)-[u:USES]->(m)
    WHERE NOT $compared OR u.compared AND coalesce(u.role, 'baseline') = 'baseline' AND coalesce(m.origin, '') <> p.id
    WITH m, subtract, count(*) AS uses
    RETURN m, CASE WHEN subtract THEN -uses ELSE uses END AS uses
  }
  WITH m, sum(uses) AS papers WHERE papers > 0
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
