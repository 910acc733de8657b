// How many methods from $from to $to have an influence, and for how many of them the origin's scene cluster is inferred.
MATCH (m:Marker {effective: true})
WHERE m.influence IS NOT NULL AND ($from IS NULL OR m.originYear >= $from) AND ($to IS NULL OR m.originYear <= $to)
RETURN count(*) AS methods, count(CASE WHEN m.originSceneInferred THEN 1 END) AS inferred
