// For methods and for datasets: the effective ones with a sure origin, and those among them that count for no row of ask/rates with
// this $by, $property and $count, since the origin is not loaded or lacks that fact. With the three that are most used.
// The years $from and $to are those of the origin or, with $used, those of any use.
MATCH (m:Marker {effective: true})-[:ORIGINATES_IN]->(o) WHERE m.kind IN $kinds
  AND ($from IS NULL AND $to IS NULL OR any(year IN CASE WHEN $used THEN m.years ELSE [o.year] END
       WHERE ($from IS NULL OR year >= $from) AND ($to IS NULL OR year <= $to)))
WITH m, NOT o.inCorpus OR CASE
  WHEN $by = 'venue' THEN o.venue IS NULL OR o.venueSource = 'citing papers'
  WHEN $by <> 'country' THEN NOT EXISTS { (o)-[a:AFFILIATED]->(i) WHERE i[$property] IS NOT NULL AND (a.first OR $count <> 'first') }
  WHEN $count = 'first' THEN o.country IS NULL
  ELSE NOT EXISTS { (o)-[:FROM]->() }
END AS unplaced
ORDER BY m.papers DESC, m.name
WITH m.kind AS kind, count(*) AS traced, collect(CASE WHEN unplaced THEN m.name END) AS names
RETURN kind, traced, size(names) AS unplaced, names[..3] AS most_used ORDER BY kind DESC
