// The effective markers that most papers of each scene cluster use: ten of each kind, which fill a card.
MATCH (c:SceneCluster)
CALL {
  WITH c
  MATCH (c)<-[:IN_SCENE]-(p)-[:USES]->(m)
  WITH m, count(p) AS papers WHERE m.effective
  WITH * ORDER BY papers DESC, m.name, m.key
  RETURN m.kind AS kind, collect({key: m.key, papers: papers})[..10] AS uses
}
UNWIND uses AS one
RETURN c.id AS scene, one.key AS key, one.papers AS papers
