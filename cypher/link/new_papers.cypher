// Creates the papers in $rows.
UNWIND $rows AS row CREATE (p:Paper) SET p = row
