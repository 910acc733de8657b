// What looks wrong in the readings of the loaded papers.
MATCH (p:Paper {inCorpus: true}) WHERE p.warnings IS NOT NULL
RETURN p.file AS file, p.title AS title, p.warnings AS warnings ORDER BY file
