"""The balance report: running its fights on every core, and showing it."""
