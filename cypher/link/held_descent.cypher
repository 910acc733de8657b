// The keys and the digest of each stored BUILDS_ON.
MATCH (child)-[e:BUILDS_ON]->(parent) RETURN child.key AS child, parent.key AS parent, e.digest AS digest
