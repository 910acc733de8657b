// The loaded papers, the latest first, and how many they are. Only the first $limit are read in full.
// $papers is a list of the ids to count, or null for all.
CALL {
  UNWIND CASE WHEN $papers IS NULL THEN [1] END AS _ MATCH (p:Paper {inCorpus: true}) RETURN p
  UNION ALL
  UNWIND $papers AS id MATCH (p:Paper {id: id}) RETURN p
}
WITH p WHERE ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to)
WITH p ORDER BY coalesce(p.year, 0) DESC, toLower(p.title), p.id
WITH collect(p) AS papers
UNWIND papers[..coalesce($limit, size(papers))] AS p
RETURN p.title AS title, p.year AS year, p.venue AS venue, p.authors AS authors, p.doi AS doi, p.arxiv AS arxiv,
       p.file AS file, p.id AS id, p.added AS added, size(papers) AS total
