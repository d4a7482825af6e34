"""Files and pages as text: converted once, then read in pages or searched."""
