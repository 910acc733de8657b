// How many papers use marker $key, in the rows of ask/trend_totals.
MATCH (:Marker {key: $key})<-[:USES]-(p) WHERE $papers IS NULL OR p.id IN $papers
RETURN p.year AS year, CASE $by WHEN 'country' THEN p.country WHEN 'venue' THEN p.venue END AS group, count(*) AS papers
