// Every file that was loaded, with the names and hashes of the papers in it.
MATCH (i:Input) RETURN i.path AS path, i.names AS names, i.hashes AS hashes
