// Notes on each paper in $rows how many effective methods and datasets it introduced, for formulas (4)-(7).
// The "independent" counts take a marker only if two papers with none of its authors use it.
UNWIND $rows AS id
MATCH (p:Paper {id: id})
CALL {
  WITH p
  MATCH (p)<-[:ORIGINATES_IN]-(m:Method|Dataset) WHERE m.effective
  CALL {
    WITH p, m
    MATCH (m)<-[:USES]-(user) WHERE user <> p AND none(a IN user.authors WHERE a IN p.authors)
    WITH user LIMIT 2
    RETURN count(user) = 2 AS independent
  }
  SET m.independent = independent
  RETURN sum(toInteger(m:Method)) AS methods, sum(toInteger(m:Method AND independent)) AS independentMethods,
         sum(toInteger(m:Dataset)) AS datasets, sum(toInteger(m:Dataset AND independent)) AS independentDatasets
}
SET p.newMethods = methods, p.newDatasets = datasets,
    p.newIndependentMethods = independentMethods, p.newIndependentDatasets = independentDatasets
