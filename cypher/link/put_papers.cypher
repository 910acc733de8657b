// Updates the papers in $rows.
UNWIND $rows AS row MATCH (p:Paper {id: row.id}) SET p += row
