"""Tables: reading them as people save them, querying them, and making charts and files of the result."""
