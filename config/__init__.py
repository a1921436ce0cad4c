from config.compat import paths

# Lets moved modules be imported by their old paths. The settings would be too late for this,
# because a program may import an old path before it sets Django up.
paths.install()
