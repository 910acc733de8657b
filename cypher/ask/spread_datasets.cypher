// Formula (8): the mean number of datasets that a year's effective methods met within 0, 1 and 2 years.
// All three rates need the two later years: without those, only the methods that were taken up at once are effective.
MATCH (m:Marker {effective: true})
WHERE m.spread IS NOT NULL AND ($from IS NULL OR m.originYear >= $from) AND ($to IS NULL OR m.originYear <= $to)
UNWIND [0, 1, 2] AS delta
WITH m.originYear AS year, delta, sum(m.spread[delta]) AS datasets, count(*) AS methods
RETURN year, delta, 1.0 * datasets / methods AS rate, methods, any(y IN range(year, year + 2) WHERE NOT y IN $complete) AS incomplete
ORDER BY year DESC, delta
