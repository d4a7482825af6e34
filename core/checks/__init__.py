"""Checking an answer's quotations, identifiers and figures against what was read. No model takes part.

docs/checks.md says what this catches, and what it cannot.
"""

from core.checks.evidence import Evidence
from core.checks.verdict import Checked, Miss, check

__all__ = ["Checked", "Evidence", "Miss", "check"]
