% coref-logic rules 1
#include "words.lp".
#const reach = 3.

strategy(best_first).

gender_of("Robin Hale", female).
same("The firm", "A dealer").
different("The old engine", "the engine").
is_mention("painted").
called("Robin Hale", "Skipper Hale").
refers_to("and he signed", "he", "the buyer") :- document("story").

%! craft(M): {M} is a craft.
%  Not: {M} is no craft.
craft(M) :- head(M, Word), craft_word(Word).

% Must link: [A barge] came in. [The boat] docked.
% Must not link: [A cart] came in. [The boat] docked.
% keep
link(my_craft, 90, A, M) :- craft(A), craft(M), sentences_apart(A, M, N), N <= reach.

link(my_head, 80, A, M) :- same_head(A, M), definite(M).
link(my_surname, 85, A, M) :- candidate(A, M), head(A, "hale"), head(M, "hale").
link(my_blunder, 99, A, M) :- head(A, "hull"), head(M, "cargo").
disabled(my_blunder).

vote(my_name, 1, A, M) :- he_or_she(M), proper_name(A), #count { G : gender(A, G), gender(M, G) } > 0.
vote(my_doubt, -5, M) :- he_or_she(M).
weight(my_name, 20).

mention_vote(my_month, -10, M) :- head(M, "march").
candidate(A, M) :- head(A, "crane"), head(M, "machine"), A < M.
must_link(X, Y) :- head(X, "crane"), head(Y, "machine").
cannot_link(X, Y) :- head(X, "hull"), head(Y, "boat").
trait(M, my_gender, G) :- gender(M, G).
