// The digests of the relationships of the papers in $ids, as one list.
UNWIND $ids AS id OPTIONAL MATCH (p:Paper {id: id}) RETURN collect(coalesce(p.links, 0)) AS links
