"""The only part of `config` that apps may import. It imports no app itself."""
