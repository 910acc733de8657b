// The title of every work, loaded or cited.
MATCH (w:Paper) WHERE w.title IS NOT NULL
RETURN w.id AS id, w.title AS title, coalesce(w.year, 0) AS year, coalesce(w.inCorpus, false) AS loaded
