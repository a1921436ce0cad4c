"""What a player has played: past games, statistics, export, merging and deletion."""
