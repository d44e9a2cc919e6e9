% coref-logic rules 1
% Who is spoken to.

% A tag may say it: "she told him", "he said, turning to Ann".
hears(addressee_in_tag, 95, X, Q) :- in_turn(Q, T), in_turn(P, T), tag_addressee(P, X).

% A quotation is said to whomever it calls by name.
hears(called_by_name, 90, X, Q) :- vocative(Q, X), not form_of_address(X).

% So is the rest of its turn.
hears(called_in_turn, 85, X, Q) :- in_turn(Q, T), turn_calls(T, X).

% A reply is said to whoever spoke last.
hears(spoke_last, 80, X, Q) :- in_turn(Q, T), replies_to(T, U), speaker_of(X, U).

% A speaker looks at the one who is spoken to.
hears(faced_by_speaker, 75, X, Q) :- in_turn(Q, T), faced(T, X).

% An opening line is said to whoever answers it.
hears(answers_next, 70, X, Q) :- in_turn(Q, T), replies_to(U, T), speaker_of(X, U).

% After a pause, the talk goes on between the same people.
hears(heard_after_pause, 60, X, Q) :- in_turn(Q, T), previous_turn(T, U, N), N <= 100, speaker_of(X, U).

% "Sir" and "mother" stand for the hearer, where nothing says who that is.
hears(called_by_description, 55, X, Q) :- vocative(Q, X), form_of_address(X).
