"""Scenario and library files: their models, loading and checking."""
