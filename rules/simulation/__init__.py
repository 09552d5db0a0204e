"""Fights played by the autopilot on the real engine, and what they say of a scenario."""
