% Edits to rules that this release shipped in `default`.
disabled(mention_variant).
weight(he_to_main_name, 9).
