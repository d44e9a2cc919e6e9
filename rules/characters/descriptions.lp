% coref-logic rules 1
% Who "his wife", "her ladyship" and "the doctor" are. The draft says whose wife she is.

% The man and the married woman who go by a surname are husband and wife, and the parents of its other bearers.
% He is the brother of one who is more often said to have a brother than a father.
% Must link: [Mrs. Lane] came in. Mr. Lane sat down. [Mr. Lane's wife] smiled.
% Must link: [Mr. Lane] came in. Miss Edith Lane sat down. [Edith's father] smiled.
% Must not link: [Mrs. Lane] came in. Mr. Holt sat down. [Mr. Holt's wife] smiled.
link(relative_by_surname, 85, A, M) :- named_relative(A, M).

% Otherwise somebody's father, mother, husband or wife is the same one throughout.
% Must link: [Edith's mother] came in. Oscar's mother sat down. [Edith's mother] smiled.
link(same_relative, 85, A, M) :- first_relative(A, M).

% "Her ladyship" is the last lady to be named.
% Must link: [Lady Lane] came in. Edith sat down. [Her ladyship] smiled.
link(title_of_honour, 85, A, M) :- last_of_rank(A, M).

% "The doctor" is the last to be named with that title, or else the next.
% Must link: [Dr. Lane] came in. Oscar sat down. [The doctor] smiled.
% Must not link: [Dr. Lane] came in. Oscar sent for [the other doctor].
link(holder_of_office, 85, A, M) :- office_of(A, M).

% None of these is whoever was last called by the same words.
veto(description_is_known, A, M) :- candidate(A, M), describes_known(_, M), not describes_known(A, M).

candidate(A, M) :- describes_known(A, M).

%! describes_known(A, M): a surname, an owner or a title shows that {M} describes {A}.
describes_known(A, M) :- named_relative(A, M).
describes_known(A, M) :- first_relative(A, M).
describes_known(A, M) :- last_of_rank(A, M).
describes_known(A, M) :- office_of(A, M).

% --- kin_of(M, Kin, E): M is the father, say, of the person E.

kin_word(("father"; "papa"), father).
kin_word(("mother"; "mama"; "mamma"), mother).
kin_word("husband", husband).
kin_word("wife", wife).
kin_word("brother", brother).
kin_phrase(M, Kin, X) :- kin_word(Word, Kin), lemma(M, Word), mention(M), number(M, singular), not predicative(M),
                         not bygone(M), possessor(M, I), head_word(X, I), draft_entity(X, _), not number(X, plural).
bygone(M) :- noun_class(M, kin), modifier(M, ("first"; "second"; "former"; "future")).
kin_of(M, Kin, E) :- kin_phrase(M, Kin, X), not said_by_party(X), draft_entity(X, E).
kin_of(M, Kin, E) :- kin_phrase(M, Kin, X), family(X, i), in_quotation(X, Q), speaker_of(Y, Q), person_of(Y, E).
kin_of(M, Kin, E) :- kin_phrase(M, Kin, X), family(X, you), in_quotation(X, Q), addressee_of(Y, Q), person_of(Y, E).
said_by_party(X) :- kin_phrase(_, _, X), speech_pronoun(X), in_quotation(X, _).
has_kin(E, Kin) :- kin_of(_, Kin, E).
kin_uses(E, Kin, N) :- has_kin(E, Kin), N = #count { M : kin_of(M, Kin, E) }.
rarer_kin(E, Kin, Other) :- rival_kin(Kin, Other), kin_uses(E, Kin, N), kin_uses(E, Other, K), K >= N.
rival_kin(father, brother). rival_kin(brother, father). rival_kin(wife, mother). rival_kin(mother, wife).

% --- The heads of a family are its most named man with a title, and its most named "Mrs."

senior_form(X, Surname, male) :- parts(X, Title, _, Surname), Surname != "", not tells_no_rank(Title),
                                 not titled_gender(X, female).
senior_form(X, Surname, female) :- parts(X, Title, _, Surname), Surname != "", titled_gender(X, female),
                                   not maidens_title(Title), not tells_no_rank(Title).
outnamed(X) :- senior_form(X, Surname, G), senior_form(Y, Surname, G), form_uses(X, N), form_uses(Y, K), K > N.
family_head(X, Surname, G, E) :- senior_form(X, Surname, G), not outnamed(X), draft_entity(X, E).
of_family(E, Surname) :- parts(X, _, _, Surname), Surname != "", draft_entity(X, E).
child_of_family(E, Surname) :- of_family(E, Surname), not family_head(_, Surname, _, E).

named_kin(X, husband, E) :- family_head(X, Surname, male, _), family_head(_, Surname, female, E).
named_kin(X, wife, E) :- family_head(X, Surname, female, _), family_head(_, Surname, male, E), not rarer_kin(E, wife, mother).
named_kin(X, mother, E) :- family_head(X, Surname, female, _), family_head(_, Surname, male, E), not rarer_kin(E, mother, wife).
named_kin(X, mother, E) :- family_head(X, Surname, female, _), child_of_family(E, Surname).
named_kin(X, father, E) :- family_head(X, Surname, male, _), child_of_family(E, Surname), not rarer_kin(E, father, brother).
named_kin(X, brother, E) :- family_head(X, Surname, male, _), child_of_family(E, Surname), not rarer_kin(E, brother, father).

% In `"Sit down, Edith," said her mother`, the hearer shows whose she is better than the draft does.
hearers_relative(A, M) :- speech_tag(Q, M), kin_phrase(M, Kin, X), he_or_she(X), addressee_of(Y, Q), person_of(Y, E),
                          named_kin(A, Kin, E), gender(X, G), entity_gender(E, G).

%! named_relative(A, M): by their surnames, {A} is the relative whom {M} describes.
%  One who is first named much later is not yet in the story.
named_relative(A, M) :- hearers_relative(A, M).
named_relative(A, M) :- kin_of(M, Kin, E), named_kin(A, Kin, E), A < M + 1000, not hearers_relative(_, M).

%! first_relative(A, M): {A} is the first mention of the same person's same relative as {M}.
first_relative(A, M) :- kin_of(M, Kin, E), first_kin(E, Kin, A), A < M.
first_kin(E, Kin, First) :- has_kin(E, Kin), Kin != brother, not named_kin(_, Kin, E), First = #min { M : kin_of(M, Kin, E) }.

% --- Titles

honours(M, "lady") :- lemma(M, "ladyship"), mention(M), determiner(M, possessive).
honours(M, "lord") :- lemma(M, "lordship"), mention(M), determiner(M, possessive).

%! last_of_rank(A, M): {A} is the last name before {M} with the rank that it honours.
last_of_rank(A, M) :- honours(M, _), last_titled(A, M).

%! office_of(A, M): {A} is the nearest name with the title that {M} is the word for.
office_of(A, M) :- in_office(M, _), last_titled(A, M).
office_of(A, M) :- in_office(M, _), not titled_before(_, M), titled_near(_, M), A = #min { X : titled_near(X, M) }.

in_office(M, Title) :- office_word(Word, Title), lemma(M, Word), mention(M), determiner(M, the), number(M, singular),
                       not capitalised(M), not has_tail(M), not predicative(M), not modified(M).
office_word("doctor", "dr").
office_word("professor", "prof").
office_word(Title, Title) :- spelling(_, Title, _, _), not usual_gender(Title, _), Title != "the".

% Spans are searched by stretches, since to compare them all would be quadratic.
seeks_title(M, Title, M / 1000) :- honours(M, Title).
seeks_title(M, Title, M / 1000) :- in_office(M, Title).
titled_in(A, Title, A / 1000 + D) :- spelling(A, Title, _, _), seeks_title(_, Title, _), D = -1..1.
titled_near(A, M) :- seeks_title(M, Title, Stretch), titled_in(A, Title, Stretch), |A - M| <= 1000.
titled_before(A, M) :- titled_near(A, M), A < M.
last_titled(A, M) :- titled_before(_, M), A = #max { X : titled_before(X, M) }.
