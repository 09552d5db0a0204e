"""Campaigns: what a group keeps from one episode to the next."""
