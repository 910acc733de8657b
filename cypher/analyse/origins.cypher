// Origin tracing (3.3): each marker's candidates, the best first, and how sure the best one is.
// A vote weighs more for a work whose title holds the name, or which says that it proposes it.
// A large corpus is traced in $parts, to bound the server's memory; this is number $part, from 0.
CALL {
  MATCH ()-[c:CITES]->(w) UNWIND [k IN c.markers WHERE size(k) % $parts = $part] AS key RETURN key, w, 1 AS vote, null AS p
  UNION ALL
  MATCH (w)-[p:PROPOSES]->(m) WHERE size(m.key) % $parts = $part RETURN m.key AS key, w, 0 AS vote, p
}
WITH key, w, sum(vote) AS votes, head(collect(p)) AS p
MATCH (m:Marker {key: key})
WITH m, w, votes, coalesce(p.title, 0) AS title, coalesce(p.claim, false) AS claim, coalesce(p.pinned, false) AS pinned,
     CASE WHEN m.years[0] < w.year - 1 THEN reduce(n = 0, i IN range(0, size(m.years) - 1) | n + CASE WHEN m.years[i] < w.year - 1 THEN m.papersByYear[i] ELSE 0 END) END AS before
WITH *, CASE
  WHEN pinned THEN 1e9
  // A fifth of the uses came more than two years before it.
  WHEN m.early < w.year - 2 THEN 0.0
  // More papers used the name over a year before it than cite it for the name.
  WHEN before > 2 AND before > votes THEN 0.0
  // Others used the name before this paper's claim, which nobody seconds.
  WHEN votes = 0 AND m.years[0] < w.year - 1 THEN 0.0
  ELSE votes * (1 + [0, 0.3, 0.8][title] + CASE WHEN claim THEN 1 ELSE 0 END) + CASE WHEN claim THEN 0.6 + title ELSE 0 END
END AS score
ORDER BY score DESC, w.year, w.id
WITH m, sum(votes) AS cast, sum(score) AS total,
     collect({id: w.id, year: w.year, votes: votes, score: score, named: title > 0 OR claim, pinned: pinned})[..5] AS candidates
WITH *, candidates[0] AS best, coalesce(candidates[1].score, 0) AS second
WITH *, CASE
  WHEN best.pinned THEN 'pinned'
  WHEN best.score = 0 THEN 'too late'
  WHEN best.score = second THEN 'tie'
  WHEN best.score < 0.3 * total AND NOT (best.named AND best.score >= 2 * second) THEN 'scattered'
  // A task is cited to those who solved it, unless most papers agree.
  WHEN m:Task AND 2 * best.votes <= cast THEN 'scattered'
  WHEN best.votes < 2 AND NOT best.named AND m.papers > 4 THEN 'thin'
  // Common knowledge, such as softmax, is cited by few of its users, and then to whoever varied it.
  WHEN m.papers > 20 * best.votes + 10 THEN 'thin'
  WHEN best.score < CASE best.votes WHEN 1 THEN 2 ELSE 1.3 END * second THEN 'close'
  // A rival that is no younger may well be the source of the work that is cited more.
  WHEN candidates[1].votes > 1 AND candidates[1].votes >= 0.7 * best.votes AND second > 0 AND candidates[1].year <= best.year THEN 'close'
  WHEN best.votes = 0 THEN 'self-proposed'
  WHEN best.votes = 1 THEN 'one vote'
  ELSE 'clear'
END AS status
WITH *, NOT status IN ['too late', 'tie', 'scattered', 'thin', 'close'] AS answered
RETURN m.key AS key, {
  originStatus: status, origin: CASE WHEN answered THEN best.id END, originYear: CASE WHEN answered THEN best.year END,
  votes: cast, candidates: [c IN candidates | c.id], candidateVotes: [c IN candidates | c.votes]
} AS traced
