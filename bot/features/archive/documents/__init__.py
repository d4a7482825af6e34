"""The documents in the archive: files and canvases from Slack, and the handbook that SPADEWORK_DOCS names.

They are stored, followed and indexed like messages. docs/documents.md describes them.
"""
