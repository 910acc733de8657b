// Origin tracing (3.3): each marker's candidates, the best first, and how sure the best one is.
// A vote weighs 1, unless the work's PROPOSES says otherwise: the linker weighs titles and claims (Proposal.Weight).
// $wanted is a map, whose keys are those of the markers to trace. After a change here, raise the linker's revision.
CALL {
  MATCH ()-[c:CITES]->(w) UNWIND [k IN c.markers WHERE $wanted[k]] AS key RETURN key, w, 1 AS vote, null AS p
  UNION ALL
  MATCH (w)-[p:PROPOSES]->(m) WHERE $wanted[m.key] RETURN m.key AS key, w, 0 AS vote, p
}
WITH key, w, sum(vote) AS votes, head(collect(p)) AS p
MATCH (m:Marker {key: key}) WHERE m.noOrigin IS NULL
WITH m, w, votes, coalesce(p.title > 0 OR p.claim, false) AS named, coalesce(p.pinned, false) AS pinned,
     coalesce(p.title = 2 OR p.claim, false) AS coined, // its title opens with the name, or it claims it
     votes * coalesce(p.voteWeight, 1) + coalesce(p.ownWeight, 0) AS weight,
     1 AS preprintYears, // a work is often used as a preprint in the year before it appears,
     2 AS journalYears,  // and widely so up to two years before a journal prints it
     2 AS strayUses,     // so many earlier uses may be wrong years, or another thing of the name
     1e9 AS pinWeight    // more than any vote
WITH *, m.years[0] < w.year - preprintYears AS usedBefore
WITH *, CASE WHEN usedBefore THEN
  reduce(n = 0, i IN range(0, size(m.years) - 1) | n + CASE WHEN m.years[i] < w.year - preprintYears THEN m.papersByYear[i] ELSE 0 END)
END AS usesBefore
WITH *, CASE
  WHEN pinned THEN pinWeight
  // A fifth of the uses came well before it.
  WHEN m.early < w.year - journalYears THEN 0.0
  // More papers used the name before it than cite it for the name.
  WHEN usesBefore > strayUses AND usesBefore > votes THEN 0.0
  // Others used the name before this paper's claim, which nobody seconds.
  WHEN votes = 0 AND usedBefore THEN 0.0
  ELSE weight
END AS score
ORDER BY score DESC, w.year, w.id
WITH m, sum(votes) AS cast, sum(score) AS total,
     collect({id: w.id, year: w.year, votes: votes, score: score, named: named, coined: coined, pinned: pinned}) AS ranked
WITH m, cast, total, ranked[0] AS best, ranked[1] AS rival, coalesce(ranked[1].score, 0) AS second,
     ranked[..5] AS candidates, // as many as an answer shows
     0.3 AS agreedShare,        // with less of all weight, papers do not agree on the best,
     2 AS strongLead,           // unless it is named and has this lead, which a single vote needs too
     1.3 AS clearLead,          // a smaller lead turns with a vote or two
     0.5 AS taskShare,          // a task is cited to those who solved it, unless most papers agree
     4 AS fewUsers,             // among more users, a single vote for a work that is not named is a stray
     2 AS fewVotes,             // a metric is cited to whoever used it last, so as few votes for such a work are strays too,
     4 AS usersPerMetricVote,   // among so many times as many users
     20 AS usersPerVote,        // common knowledge, such as softmax, is cited by few of its users, and then to whoever varied it,
     10 AS spareUsers,          // though a rare name is allowed so many more
     0.7 AS olderRivalShare     // a rival with this share of the votes that is no younger may well be the best one's source
// A younger work that neither bears the name nor claims it has only used what the best one coined.
WITH *, coalesce(best.coined AND best.votes > 0 AND NOT rival.coined AND rival.year > best.year, false) AS rivalFollows
WITH *, CASE
  WHEN best.pinned THEN 'pinned'
  WHEN best.score = 0 THEN 'too late'
  WHEN best.score = second THEN 'tie'
  WHEN best.score < agreedShare * total AND NOT (best.named AND best.score >= strongLead * second) THEN 'scattered'
  WHEN m:Task AND best.votes <= taskShare * cast THEN 'scattered'
  WHEN best.votes <= 1 AND NOT best.named AND m.papers > fewUsers THEN 'thin'
  WHEN m:Metric AND best.votes <= fewVotes AND NOT best.named AND m.papers > usersPerMetricVote * best.votes THEN 'thin'
  WHEN m.papers > usersPerVote * best.votes + spareUsers THEN 'thin'
  WHEN best.score < CASE best.votes WHEN 1 THEN strongLead ELSE clearLead END * second AND NOT rivalFollows THEN 'close'
  WHEN rival.votes > 1 AND rival.votes >= olderRivalShare * best.votes AND second > 0 AND rival.year <= best.year THEN 'close'
  WHEN best.votes = 0 THEN 'self-proposed'
  WHEN best.votes = 1 THEN 'one vote'
  ELSE 'clear'
END AS status
WITH *, NOT status IN ['too late', 'tie', 'scattered', 'thin', 'close'] AS answered
RETURN m.key AS key, {
  originStatus: status, origin: CASE WHEN answered THEN best.id END, originYear: CASE WHEN answered THEN best.year END,
  votes: cast, candidates: [c IN candidates | c.id], candidateVotes: [c IN candidates | c.votes]
} AS traced
UNION ALL
UNWIND keys($wanted) AS key
MATCH (m:Marker {key: key}) WHERE m.noOrigin
RETURN key, {originStatus: 'none', origin: null, originYear: null, votes: null, candidates: null, candidateVotes: null} AS traced
