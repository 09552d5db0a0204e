"""Long runs. CI plays their quick forms; `python -m tests.endurance` plays them at any size."""
