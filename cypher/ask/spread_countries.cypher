// Formula (9): how much one country's effective methods were used by another's papers from $from to $to.
MATCH (a)-[s:SPREADS_TO]->(b)
WHERE $from IS NULL AND $to IS NULL OR s.year > 0 AND ($from IS NULL OR s.year >= $from) AND ($to IS NULL OR s.year <= $to)
RETURN a.code AS `from`, b.code AS `to`, sum(s.degree) AS degree
ORDER BY degree DESC, `from`, `to`
