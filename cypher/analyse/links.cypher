// The digest of the relationships of each paper in $ids.
UNWIND $ids AS id MATCH (p:Paper {id: id}) RETURN p.links AS links
