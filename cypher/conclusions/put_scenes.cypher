// Creates or changes the scenes in $rows, each given as {id, properties}. A scene is a dataset with a cluster of metrics.
UNWIND $rows AS row MERGE (s:Scene {key: row.id}) SET s += row.properties
