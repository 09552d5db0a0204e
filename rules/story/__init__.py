"""Objectives and events: conditions on the paths of `get`, and effects that are GM commands."""
