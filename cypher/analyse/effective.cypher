// Marks as effective the markers that two papers or more use, unless they are general. Only those in $rows change.
// One that is no longer effective loses the figures that only such markers have.
UNWIND $rows AS key
MATCH (m:Marker {key: key})
SET m.effective = m.papers >= 2 AND NOT m.general
WITH m WHERE NOT m.effective
REMOVE m.spread, m.influence, m.influenceRate, m.influenced, m.independent, m.cluster, m.originScene, m.originSceneInferred
