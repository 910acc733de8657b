// The inner sum of formula (8): for each method in $keys, the datasets that it met within 0, 1 and 2 years of its origin.
UNWIND $keys AS key
MATCH (m:Marker {key: key})-[:ORIGINATES_IN]->(o) WHERE o.year IS NOT NULL
CALL {
  WITH m, o
  MATCH (m)<-[:USES]-(p) WHERE o.year <= p.year <= o.year + 2
  UNWIND p.datasets AS dataset
  WITH dataset, min(p.year - o.year) AS after
  RETURN collect(after) AS firsts
}
RETURN key AS id, {spread: [delta IN [0, 1, 2] | size([after IN firsts WHERE after <= delta])]} AS properties
