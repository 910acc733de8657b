// Whether the server speaks HTTP and HTTPS, and on which ports it listens.
SHOW SETTINGS YIELD name, value
WHERE name =~ 'server[.](bolt|http|https)[.](enabled|listen_address)'
RETURN name, value
