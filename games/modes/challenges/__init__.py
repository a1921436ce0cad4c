"""A secret that is set for friends or a class, who try it at one link."""
