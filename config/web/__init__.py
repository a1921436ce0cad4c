"""The one part of `config` that apps may import. It knows no app."""
