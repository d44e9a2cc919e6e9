% coref-logic rules 1
#include "fleet.csv".
% Reviewed: "story"
refers_to("signed [the receipt]", "offered [a price]") :- document("story").
refers_to_nothing("[It] was raining").
is_new("kept [a copy]").
said_by("Is it sold", "Martin Webb").

link(my_term, 95, A, M) :- fleet(Name, Term), matches_phrase(A, Name), matches_phrase(M, Term).
