// The files that were joined with another as one paper, and the file in use beside each.
MATCH (p:Paper {inCorpus: true}) WHERE size(p.files) > 1
UNWIND p.files[1..] AS other
RETURN p.title AS title, p.file AS in_use, other AS joined,
       CASE other WHEN p.supplement THEN 'a supplement, which adds to it' ELSE 'another version or reading, which is not used' END AS role
ORDER BY toLower(title), joined
