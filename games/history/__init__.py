"""What a player has played: open games, statistics, export, merging and deletion."""
