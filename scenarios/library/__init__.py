"""Where files are kept, and how one builds on another."""
