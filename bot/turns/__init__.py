"""The job: thread in, run, reply out."""
