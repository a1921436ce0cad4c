from config.compat import paths

# Here and not in the settings, because a program may import an old path before it sets Django up.
paths.install()
