"""The subcommands of `coref-logic rules`."""
