// Formula (9), year by year: a use in the experiment chapter weighs 1, and one in the methodology 0.5. Year 0 is unknown.
MATCH (m:Method)-[:ORIGINATES_IN]->(o) WHERE m.effective AND o.country IS NOT NULL
MATCH (m)<-[u:USES]-(p) WHERE p.country <> o.country
WITH o.country AS origin, p.country AS user, coalesce(p.year, 0) AS year, sum(sign(u.experiment) + 0.5 * sign(u.methodology)) AS degree
RETURN origin AS `from`, user AS `to`, {year: year, degree: degree} AS properties
