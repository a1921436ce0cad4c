"""Web Push. A change leaves a notice in the outbox, and a thread of its own sends it."""
