"""Search by meaning, in a child process: the local model, and the vectors that are compared with a query.

A *vector* is a text's meaning as a list of numbers, of one byte each. The process takes the memory that this
needs, and gives it back when it ends.
"""
