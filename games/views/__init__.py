"""The board that every mode shares: `SinglePage`, `DuelPage`, and what they read and draw."""
