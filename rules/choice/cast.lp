% coref-logic rules 1
% A cast: each character's aliases are one entity, with its name and gender, and no two characters are one.

% cast_alias(Written, Name, Gender): a row of the sheet. An alias that two rows share is not stated.
#defined cast_alias/3.

% Any of a phrase's variants may be the mention. "I" is the narrator's, and other corrections come first.
alias_span(M, Written, Name) :- alias_phrase(M, Written, Name).
alias_span(M, Written, Name) :- alias_phrase(Usual, Written, Name), variant_of(M, Usual).
alias_phrase(M, Written, Name) :-
    cast_alias(Written, Name, _),
    phrase(Written, M),
    not anothers_pronoun(M),
    not numbers_heading(M),
    not settled_by_itself(M).
anothers_pronoun(M) :- cast_alias(Written, _, _), phrase(Written, M), speech_pronoun(M), quoted(M).
anothers_pronoun(M) :- cast_alias(Written, _, _), phrase(Written, M), speech_pronoun(M), in_message(M, _).

% "Old Mr. Lane" is also "Mr. Lane". If each is a character's alias, the fuller wins.
outspelt(M, Written) :- alias_span(M, Written, Name), alias_span(M, _, Rival), Name != Rival, not in_full(M, Written).
in_full(M, Written) :- alias_span(M, Written, _), text(M, Written).
in_full(M, Written) :- alias_span(M, Written, _), bare_text(M, Written), not names_in_full(M).
names_in_full(M) :- alias_span(M, Written, _), text(M, Written).
cast_span(M, Written, Name) :- alias_span(M, Written, Name), not outspelt(M, Written).

demanded(M) :- cast_span(M, Written, _), phrase(Written, M), not has_mention(Written).
stated_name(M, Name) :- cast_span(M, _, Name), not called_so(M, _).
cast_gender(M, Name, G) :- cast_span(M, Written, Name), cast_alias(Written, Name, G), G != unknown, not said_to_be(M, _).

cast_name(M, Name) :- cast_span(M, _, Name), not needless(character(Name)).
stated_gender(M, G) :- cast_name(M, Name), cast_gender(M, Name, G).

% A star around the character's first mention.
cast_mention(Name, M) :- cast_name(M, Name), mention(M).
on_the_page(Name) :- cast_mention(Name, _).
first_in_cast(Name, First) :- on_the_page(Name), First = #min { M : cast_mention(Name, M) }.
cast_link(cast_alias(Written, Name, G), First, M) :-
    cast_span(M, Written, Name),
    cast_alias(Written, Name, G),
    mention(M),
    first_in_cast(Name, First),
    M != First.
must_link(X, Y) :- cast_link(_, X, Y).
trait(M, cast_member, Name) :- cast_mention(Name, M).
