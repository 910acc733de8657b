// How many loaded papers each year has, $by 'country' (the first author's), 'venue' or null. The year and the group may be null.
// $papers is a list of the ids to count, or null for all.
MATCH (p:Paper {inCorpus: true})
WHERE ($papers IS NULL OR p.id IN $papers) AND ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to)
RETURN p.year AS year, CASE $by WHEN 'country' THEN p.country WHEN 'venue' THEN p.venue END AS group, count(*) AS papers
