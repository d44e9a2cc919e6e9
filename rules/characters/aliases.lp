% coref-logic rules 1
% Which forms of names are one character's. Shorter forms go with fuller ones, in the order below.
% A form that fits several characters goes with one who has a clear lead. Failing that it is left open, and
% the links and votes decide each use of it.

% A clear lead is being named this many times as often as any other.
#const clear_lead = 2.
% Two names are two people's if they meet in more than one in this many uses. A name with fewer uses is rare.
#const seldom = 10.

% A name is one character's throughout the book.
% Must link: "Off!" said [the Queen]. CHAPTER II. Rain fell on the garden. "Stop!" said [the Queen].
% Must link: [Mr. Lane] came in. CHAPTER II. Rain fell. [Mr. Lane] sat down.
must_link(name_kept_throughout, X, M) :- use_of(M, X), M != X, character_form(X, _).

% A given name and surname are one person's, with or without a title. "Mrs. John Lane" is his wife.
% Must link: [Miss Edith Lane] came in. Rain fell. [Edith Lane] sat down.
% Must not link: [John Lane] came in. Rain fell. [Mrs. John Lane] sat down.
must_link(same_full_name, X, Y) :- same_full_form(X, Y), same_given(X, Y).

% A nickname stands for its given name, unless the narrator uses both or the two meet.
% Must link: [Elizabeth] came in. "Sit down, [Lizzy]," said Jane.
% Must link: [Miss Elizabeth Bennet] came in. "Sit down, [Eliza]," said Jane.
% Must not link: [Elizabeth] came in with [Eliza].
must_link(nickname, X, Y) :- same_full_form(X, Y), not same_given(X, Y).
must_link(nickname, X, Y) :- same_given_form(X, Y), not same_given(X, Y).
must_link(nickname, X, Y) :- given_goes_with(X, Y), not same_given(X, Y).

% A given name by itself is that of the character who has it.
% Must link: [Edith] came in. Rain fell. [Miss Edith Lane] sat down.
% Must link: [Sir Walter Lane] came in. Rain fell. [Sir Walter] sat down.
must_link(given_name_alone, X, Y) :- same_given_form(X, Y), same_given(X, Y).
must_link(given_name_alone, X, Y) :- given_goes_with(X, Y), same_given(X, Y).

% A title and surname are those of the member of the family who fits the title and never meets its bearer.
% Must link: [Oscar Lane] came in. Rain fell. [Mr. Lane] sat down.
% Must not link: [Oscar Lane] came in with [Mr. Lane].
% Must not link: [Mr. Oscar Lane] came in. Rain fell. [Major Lane] sat down.
% Must not link: [Edith Lane] came in. Rain fell. [Mrs. Lane] sat down.
must_link(title_and_surname, X, Y) :- titled_goes_with(X, Y).

% A bare surname is a man's, if the family has one.
% Must link: [Mr. Lane] came in. Miss Lane followed. [Lane] sat down.
must_link(surname_alone, X, Y) :- surname_goes_with(X, Y).

% "The Rabbit" is "the White Rabbit" and "the Doctor" is "Doctor Lane", if there is no other.
% Must link: "Late!" said [the White Rabbit]. Rain fell. "Wet!" said [the Rabbit].
% Must not link: "Late!" said [the White Queen]. Rain fell. "Wet!" said [the Red Queen].
must_link(epithet_alone, X, Y) :- epithet_goes_with(X, Y).

% A name that the text gives somebody beside their own is theirs.
% Must link: [Edith Lane], known as [Dodo], came in.
must_link(second_name, A, M) :- use_of(A, X), character_form(X, _), use_of(M, _), known_as(A, M).

% A name with "a" is some other bearer of it.
% Must not link: [Edith Lane] came in. "No," cried [a young Lane].
veto(another_bearer, A, M) :- candidate(A, M), namesake(M), determiner(M, a), not predicative(M), not same_text(A, M).

% Two characters are never one, so no wrong pronoun can weld them.
% Must not link: "Off!" said [the Queen]. She sat down. [The Duchess] smiled.
% Must not link: [Captain Lane] came in. He sat down. [Doctor Lane] smiled.
trait(one_character, M, character, C) :- use_of(M, X), character_form(X, C).

% Each name of a character has the gender that the book shows.
% Must not link: Holt lit his pipe. Holt took his hat. [Holt] rose. [She] was late.
trait(gender_of_character, M, gender, G) :- use_of(M, X), character_form(X, C), character_gender(C, G), not gender(M, _).
trait(gender_of_character, M, gender, G) :- he_or_she(M), gender(M, G).

same_given(X, Y) :- parts(X, _, Given, _), parts(Y, _, Given, _), Given != "".

% --- Nicknames. Of two related given names, the rarer stands for the commoner.

given_use(Given, M) :- parts(X, _, Given, _), Given != "", use_of(M, X).
given_uses(Given, N) :- given_use(Given, _), N = #count { M : given_use(Given, M) }.
related(One, Other) :- nickname_of(One, Other).
related(Other, One) :- nickname_of(One, Other).
related_forms(X, Y, One, Other) :- related(One, Other), parts(X, _, One, _), parts(Y, _, Other, _).
has_family(Given, Surname) :- parts(_, _, Given, Surname), Given != "", Surname != "".
one_family(One, Other) :- related(One, Other), has_family(One, Surname), has_family(Other, Surname).

two_people(One, Other) :- related(One, Other), has_family(One, _), has_family(Other, _), not one_family(One, Other).
two_people(One, Other) :- related_forms(X, Y, One, Other), narrators_name(X), narrators_name(Y).
two_people(One, Other) :- related_forms(X, Y, One, Other), form_gender(X, G), form_gender(Y, H), G != H.
two_people(One, Other) :- related(One, Other), usual_gender(One, G), usual_gender(Other, H), G != H.
two_people(One, Other) :-
    related(One, Other),
    given_uses(One, N),
    K = #count { S : related_forms(X, Y, One, Other), meeting(X, Y, S) },
    seldom * K > N.

may_stand_for(One, Other, K) :- related(One, Other), given_uses(One, N), given_uses(Other, K), N < K, not two_people(One, Other).
may_stand_for(One, Other, N) :-
    nickname_of(One, Other),
    given_uses(One, N),
    given_uses(Other, N),
    not two_people(One, Other),
    not first_of_two(One, Other).
first_of_two(One, Other) :- nickname_of(One, Other), nickname_of(Other, One), One < Other.
rivalled_given(One, Other) :- may_stand_for(One, Other, N), may_stand_for(One, Third, K), Third != Other, clear_lead * K > N.
stands_for_given(One, Other) :- may_stand_for(One, Other, _), not rivalled_given(One, Other).
% "Eliza" can be short for "Louisa" too, but not once it stands for "Elizabeth".
short_for(One, Other) :- stands_for_given(One, Other), not stands_for_given(Other, _).
standard_given(Given, Given) :- parts(_, _, Given, _), not short_for(Given, _).
standard_given(One, Given) :- short_for(One, Given).
standard_parts(X, Title, Standard, Surname) :- parts(X, Title, Given, Surname), standard_given(Given, Standard).

% --- Full names

wifes_form(X) :- parts(X, _, Given, Surname), Surname != "", titled_gender(X, female), usual_gender(Given, male).
full_key(X, Given, Surname, wife) :- standard_parts(X, _, Given, Surname), wifes_form(X).
full_key(X, Given, Surname, own) :- standard_parts(X, _, Given, Surname), Given != "", Surname != "", not wifes_form(X).
full_owner(X, C) :- full_key(X, Given, Surname, Whose), C = #min { Y : full_key(Y, Given, Surname, Whose) }.
same_full_form(C, X) :- full_owner(X, C), X != C.
full_uses(C, N) :- full_owner(C, C), N = #count { M : full_owner(X, C), use_of(M, X) }.
full_title(C, Title) :- full_owner(X, C), parts(X, Title, _, _), Title != "".

% --- Given names. "Miss Edith" is "Edith", but "Lady Edith" may be another.

given_key(X, Given, Title) :- standard_parts(X, Title, Given, ""), title_of_rank(Title).
given_key(X, Given, "") :- standard_parts(X, Title, Given, ""), not title_of_rank(Title).
given_leader(X, L) :- given_key(X, Given, Rank), L = #min { Y : given_key(Y, Given, Rank) }.
same_given_form(L, X) :- given_leader(X, L), X != L, not open_given(L).

same_given_as(L, C) :- given_leader(L, L), given_key(L, Given, _), full_key(C, Given, _, own), full_owner(C, C).
of_that_rank(L, C) :- same_given_as(L, C), given_key(L, _, Rank), full_title(C, Rank).
not_that_given(L, C) :- same_given_as(L, C), of_that_rank(L, _), not of_that_rank(L, C).
not_that_given(L, C) :- same_given_as(L, C), given_key(L, _, Rank), Rank != "", full_title(C, _), not of_that_rank(L, C).
not_that_given(L, C) :- same_given_as(L, C), given_key(L, _, ""), of_that_rank(R, C), narrated_given(R), narrated_given(L).
not_that_given(L, C) :- same_given_as(L, C), form_gender(L, G), form_gender(C, H), G != H.
narrated_given(L) :- given_leader(X, L), narrators_name(X).
may_have_given(L, C, N) :- same_given_as(L, C), not not_that_given(L, C), full_uses(C, N).
rivalled_bearer(L, C) :- may_have_given(L, C, N), may_have_given(L, D, K), D != C, clear_lead * K > N.
given_goes_with(C, L) :- may_have_given(L, C, _), not rivalled_bearer(L, C).

% With no full name in the book, the "Harry" of his friends is the narrator's "Lord Henry".
given_goes_with(R, L) :- ranked_namesake(L, R), not may_have_given(L, _, _), not may_have_given(R, _, _), not two_of_rank(L).
ranked_namesake(L, R) :- given_leader(L, L), given_key(L, Given, ""), given_leader(R, R), given_key(R, Given, Rank),
                         Rank != "", narrated_given(R), not narrated_given(L).
two_of_rank(L) :- ranked_namesake(L, R), ranked_namesake(L, Other), R != Other.

open_given(L) :- may_have_given(L, _, _), not given_goes_with(_, L).
given_owner(X, C) :- full_owner(X, C).
given_owner(X, C) :- given_leader(X, L), given_goes_with(C, L).
given_owner(X, L) :- given_leader(X, L), not given_goes_with(_, L), not open_given(L).

% --- Titles with surnames

family_member(C, Surname) :- full_owner(C, C), parts(C, _, _, Surname).
member_uses(C, N) :- family_member(C, _), N = #count { M : given_owner(X, C), use_of(M, X) }.
member_title(C, Title) :- given_owner(X, C), parts(X, Title, _, _), not tells_no_rank(Title).
tells_no_rank((""; "aunt"; "uncle"; "cousin"; "brother"; "sister")).
member_gender(C, G) :- given_owner(X, C), form_gender(X, G).
titled_form(X, Title, Surname) :- parts(X, Title, "", Surname), Title != "".
relative(X, C) :- titled_form(X, _, Surname), family_member(C, Surname).
bears_that_title(X, C) :- relative(X, C), titled_form(X, Title, _), member_title(C, Title).

not_that_relative(X, C) :- relative(X, C), member_title(C, _), not bears_that_title(X, C).
not_that_relative(X, C) :- relative(X, C), form_gender(X, G), member_gender(C, H), G != H.
not_that_relative(X, C) :- met(X, C, K), K > 1, form_uses(X, N), seldom * K > N.
not_that_relative(X, C) :- met(X, C, K), K > 1, member_uses(C, N), seldom * K > N.
% One meeting may be a misreading, so it counts only where both names are rare.
not_that_relative(X, C) :- met(X, C, 1), form_uses(X, N), N < seldom, member_uses(C, K), K < seldom.
met(X, C, N) :- relative(X, C), N = #count { S : meeting(X, Y, S), given_owner(Y, C) }.
% The narrator's "Mr. John Lane" is so called to tell him from the narrator's "Mr. Lane".
not_that_relative(X, C) :- relative(X, C), titled_form(X, Title, _), narrators_name(X), given_owner(Y, C),
                           parts(Y, Title, _, _), narrators_name(Y), form_uses(Y, N), N >= seldom.
% "Miss Lane" is the eldest daughter, and "Miss Edith" a younger one.
not_that_relative(X, C) :- relative(X, C), titled_form(X, "miss", _), given_owner(Y, C), parts(Y, "miss", _, ""), has_sisters(X).
has_sisters(X) :- relative(X, C), relative(X, D), C != D, member_gender(C, female), member_gender(D, female).
% A woman with no title is more likely a daughter than the wife, unless the narrator uses both names and there is no "Miss".
not_that_relative(X, C) :- relative(X, C), wifes_title(X), not bears_that_title(X, C), not likely_wife(X, C).
wifes_title(X) :- titled_form(X, Title, _), usual_gender(Title, female), not maidens_title(Title).
maidens_title(("miss"; "ms")).
has_maiden(Surname) :- titled_form(_, Title, Surname), maidens_title(Title).
likely_wife(X, C) :- relative(X, C), titled_form(X, _, Surname), not has_maiden(Surname), narrators_name(X),
                     given_owner(Y, C), narrators_name(Y).
% A rank that shows no gender is not given to a woman on a guess, though a degree is.
not_that_relative(X, C) :- relative(X, C), not form_gender(X, _), member_gender(C, female), not bears_that_title(X, C),
                           titled_form(X, Title, _), not academic_title(Title).
academic_title(("dr"; "prof")).

fitting_relative(X, C, N) :- relative(X, C), not not_that_relative(X, C), member_uses(C, N).
titled_relative(X) :- fitting_relative(X, C, _), bears_that_title(X, C).
best_relative(X, C, N) :- fitting_relative(X, C, N), bears_that_title(X, C).
best_relative(X, C, N) :- fitting_relative(X, C, N), not titled_relative(X).
rivalled_relative(X, C) :- best_relative(X, C, N), best_relative(X, D, K), D != C, clear_lead * K > N.
claims(X, C, N) :- best_relative(X, C, _), not rivalled_relative(X, C), form_uses(X, N).
outclaimed(X, C) :- claims(X, C, N), claims(Y, C, K), Y != X, K >= N, not bears_that_title(X, C).
titled_goes_with(C, X) :- claims(X, C, _), not outclaimed(X, C).

open_title(X) :- rivalled_relative(X, _), not claims(X, _, _), not narrators_name(X).
titled_owner(X, C) :- given_owner(X, C).
titled_owner(X, C) :- titled_goes_with(C, X).
titled_owner(X, X) :- titled_form(X, _, _), not titled_goes_with(_, X), not open_title(X).

% --- Bare surnames

surname_bearer(X, C) :- parts(X, "", "", Surname), parts(Y, _, _, Surname), titled_owner(Y, C).
bearer_gender(C, G) :- titled_owner(Y, C), form_gender(Y, G).
has_man(X) :- surname_bearer(X, C), not bearer_gender(C, female).
not_that_bearer(X, C) :- surname_bearer(X, C), bearer_gender(C, female), has_man(X), not form_gender(X, female).
not_that_bearer(X, C) :- surname_bearer(X, C), form_gender(X, G), bearer_gender(C, H), G != H.
not_that_bearer(X, C) :- surname_bearer(X, C), form_uses(X, N), K = #count { S : meeting(X, Y, S), titled_owner(Y, C) },
                         K > 1, seldom * K > N.
may_have_surname(X, C, N) :- surname_bearer(X, C), not not_that_bearer(X, C),
                             N = #count { M : titled_owner(Y, C), use_of(M, Y) }.
rivalled_surname(X, C) :- may_have_surname(X, C, N), may_have_surname(X, D, K), D != C, clear_lead * K > N.
surname_goes_with(C, X) :- may_have_surname(X, C, _), not rivalled_surname(X, C).

named_owner(X, C) :- titled_owner(X, C).
named_owner(X, C) :- surname_goes_with(C, X).
named_owner(X, X) :- parts(X, "", "", _), not may_have_surname(X, _, _).

% --- Epithets

fuller_epithet(X, Y, N) :- epithet(X, "", Last), epithet(Y, First, Last), First != "", form_uses(Y, N).
fuller_epithet(X, C, N) :- office_holder(X, C), N = #count { M : named_owner(Y, C), parts(Y, Title, _, _), epithet(X, "", Title), use_of(M, Y) }.
office_holder(X, C) :- epithet(X, "", Title), parts(Y, Title, _, _), named_owner(Y, C).
rivalled_epithet(X, C) :- fuller_epithet(X, C, N), fuller_epithet(X, D, K), D != C, clear_lead * K > N.
rivalled_epithet(X, C) :- office_holder(X, C), fuller_epithet(X, C, N), form_uses(X, K), 10 * N < K.
epithet_goes_with(C, X) :- fuller_epithet(X, C, _), not rivalled_epithet(X, C).
open_epithet(X) :- fuller_epithet(X, C, _), fuller_epithet(X, D, _), C != D, not epithet_goes_with(_, X).

% --- The result: character_form(X, C). A character goes by its fullest form.

character_form(X, C) :- named_owner(X, C).
character_form(X, C) :- epithet_goes_with(C, X).
character_form(X, X) :- epithet(X, _, _), not epithet_goes_with(_, X), not open_epithet(X).

shown_gender(C, G) :- character_form(X, C), form_gender(X, G).
character_gender(C, male) :- shown_gender(C, male), not shown_gender(C, female).
character_gender(C, female) :- shown_gender(C, female), not shown_gender(C, male).
