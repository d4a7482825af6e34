"""Having a model label every row of a query, so that SQL can count by meaning."""
