// The title and the authors of every work, loaded or cited.
MATCH (w:Paper) WHERE w.title IS NOT NULL
RETURN w.id AS id, w.title AS title, w.authors AS authors, coalesce(w.year, 0) AS year, coalesce(w.inCorpus, false) AS loaded
