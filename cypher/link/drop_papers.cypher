// Deletes the papers whose ids are in $rows.
UNWIND $rows AS id MATCH (p:Paper {id: id}) DETACH DELETE p
