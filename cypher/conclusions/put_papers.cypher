// Changes figures on the papers in $rows, each given as {id, properties}. A null takes one away.
UNWIND $rows AS row MATCH (p:Paper {id: row.id}) SET p += row.properties
