% coref-logic rules 1
% What a span that says little by itself is likely to stand for, told from its neighbours.
% These need no candidates, so mention votes may read them.

near_before(X, M, D) :- family(M, (it; they)), ordinal(M, N), D = 1..12, ordinal(X, N - D), nominal(X), not variant(X).

%! follows_people(M): {M} is "they", shortly after a phrase for several people.
%  Not: {M} is no "they" shortly after a phrase for several people.
%  Feature: mentions.
follows_people(M) :- near_before(X, M, _), family(M, they), number(X, plural), category(X, person).
follows_people(M) :- near_before(X, M, _), family(M, they), collective(X).

%! follows_things(M): {M} is "they", and the last plural before it is for things.
%  Not: {M} is no "they" that follows a plural for things.
%  Feature: mentions.
follows_things(M) :- plural_before(X, M, D), inanimate(X), not site(X), not nearer_plural(M, D).
plural_before(X, M, D) :- near_before(X, M, D), family(M, they), number(X, plural), not measure(X).
nearer_plural(M, D) :- plural_before(_, M, D), plural_before(_, M, Less), Less < D.

%! follows_site(M): {M} is "it", and the last thing before it, other than in passing, is a place or a building.
%  Not: {M} is no "it" that follows a place or a building.
%  Feature: mentions.
follows_site(M) :- thing_before(X, M, D), site(X), D <= 6, not nearer_thing(M, D), not pleonastic(M).
thing_before(X, M, D) :- near_before(X, M, D), family(M, it), number(X, singular), not animate(X), not measure(X),
                         role(X, (subject; object; predicate)).
thing_before(X, M, D) :- near_before(X, M, D), family(M, it), possessive(M), number(X, singular), not animate(X).
nearer_thing(M, D) :- thing_before(_, M, D), thing_before(_, M, Less), Less < D.

%! part_of_people(M): {M} is a part or a number of some people, as "one of the sailors" and "some of us" are.
%  Not: {M} is no part or number of some people.
%  Feature: mentions.
part_of_people(M) :- of_phrase(M, X), agent(X), number(X, plural), counts(M).
part_of_people(M) :- of_phrase(M, X), family(X, (we; you; they)), counts(M).
counts(M) :- span(M), not category(M, _), not pronoun(M).
counts(M) :- category(M, (quantity; group)).
counts(M) :- head(M, ("one"; "rest"; "none"; "those")).

%! part_of_site(M): {M} is something "of" a place or a building, as "the top of the hill" is.
%  Not: {M} is nothing "of" a place or a building.
%  Feature: mentions.
part_of_site(M) :- of_phrase(M, X), site(X).
of_phrase(M, X) :- preposition(X, "of"), first_word(X, I), head_word(M, I - 2), tail(M, of).

%! gone_to(M): somebody goes to, or is in, {M}.
%  Not: nobody is said to go to {M}, or to be in it.
%  Feature: mentions.
gone_to(M) :- preposition(M, ("to"; "into"; "in"; "at"; "from"; "through"; "across"; "along"; "towards"; "down"; "up")),
              governor_lemma(M, ("go"; "come"; "walk"; "run"; "ride"; "drive"; "return"; "arrive"; "live"; "sit"; "stand")).
gone_to(M) :- role(M, object), governor_lemma(M, ("enter"; "leave"; "reach"; "cross"; "visit")).

%! numbers_heading(M): {M} is the numeral "I", as in "Chapter I".
%  Not: {M} is not the numeral "I".
%  Feature: mentions.
numbers_heading(M) :- family(M, i), head(M, "i"), word_before(M, ("chapter"; "book"; "part"; "volume"; "act"; "scene")),
                      head_word(M, I), written_word(I - 1, Written), not word(I - 1, Written).

%! doubtful_name(M): only the parser takes {M} for a name; its capitals do not show one.
%  Not: {M} is no name, or its capitals show one.
%  Feature: mentions.
doubtful_name(M) :- proper_name(M), not spelt_name(M, _, _, _), not coordination(M).
