"""What an admin sees of the whole site."""
