% Edits to rules that the first release shipped in `default`.
disabled(male_to_not_one_word).
weight(salience_gap_max_20, 9).
weight(invokes_term, 70).
