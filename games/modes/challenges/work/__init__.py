"""Work: the challenges and riddles that a lasting group's owners set for its members."""
