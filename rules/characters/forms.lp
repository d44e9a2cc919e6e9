% coref-logic rules 1
% The forms of names in a book, and what the whole book shows of each. A form goes by its first mention.

% --- Forms. "The late Mr. Lane" and "another Miss Lane" are not the usual bearers of their names.

spelling(M, Title, First, Last) :- usual_name(M, Title, First, Last), not drops_article(M), not in_english(Title, _).
spelling(M, English, First, Last) :- usual_name(M, Title, First, Last), in_english(Title, English).
spelling(M, "the", First, Last) :- usual_name(M, _, First, Last), drops_article(M).
spelling(M, "the", "", Title) :- bare_title(M, Title), not in_english(Title, _).
spelling(M, "the", "", English) :- bare_title(M, Title), in_english(Title, English).
in_english(("monsieur"; "herr"; "senor"; "signor"), "mr").
in_english(("madame"; "frau"; "senora"; "signora"), "mrs").
in_english(("mademoiselle"; "fraulein"; "senorita"; "signorina"), "miss").
usual_name(M, Title, First, Last) :- spelt_name(M, Title, First, Last), mention(M), not namesake(M), not honorific(M).
namesake(M) :- spelt_name(M, _, _, _), modifier(M, ("late"; "elder"; "younger"; "eldest"; "youngest"; "other"; "former")).
namesake(M) :- spelt_name(M, _, _, _), determiner(M, (a; numeral; negative; quantifier)).
% "My aunt Lane" is not "Lane", and one misread phrase must not give "Mrs. Lane" two genders.
namesake(M) :- spelt_name(M, "", "", _), title(M, _).
namesake(M) :- spelt_name(M, Title, _, _), usual_gender(Title, G), gender(M, Other), G != Other.
honorific(M) :- spelt_name(M, "", "", ("ladyship"; "lordship"; "majesty"; "highness"; "excellency"; "sahib")).
honorific(M) :- spelt_name(M, "", "", ("grace"; "honour"; "honor"; "worship")), determiner(M, possessive).

% A title that speaks by itself, as "Mademoiselle" may, is read like "the Doctor".
bare_title(M, Title) :- title_alone(M, Title), title_speaks(Title).
title_speaks(Title) :- speech_tag(_, M), title_alone(M, Title), spelt_name(_, Title, _, _).
title_alone(M, Title) :- is_title(M), capitalised(M), bare_text(M, Title), determiner(M, none), mention(M),
                         not inside_name(M), not spelt_name(M, _, _, _).

% To its face, the Mouse is "Mouse".
drops_article(M) :- spelt_name(M, "", _, Last), speaks_with_article(Last), quoted(M).
speaks_with_article(Last) :- speech_tag(_, M), spelt_name(M, "the", _, Last).

spelt(Title, First, Last) :- spelling(_, Title, First, Last).
spelt_form(X, Title, First, Last) :- spelt(Title, First, Last), X = #min { M : spelling(M, Title, First, Last) }.
use_of(M, X) :- spelling(M, Title, First, Last), spelt_form(X, Title, First, Last).
form_uses(X, N) :- use_of(X, X), N = #count { M : use_of(M, X) }.

% --- A form is a person's if it has a title, speaks, is mostly taken for a person's, or is a word of such a name.

form_speaks(X) :- use_of(M, X), speech_tag(_, M).
plainly_personal(X) :- spelt_form(X, Title, _, _), Title != "", Title != "the".
plainly_personal(X) :- form_speaks(X).
plainly_personal(X) :- spelt_form(X, "", _, _), form_uses(X, N), K = #count { M : use_of(M, X), personal_name(M) }, 2 * K > N.
personal_word(Word) :- plainly_personal(X), spelt_form(X, Title, Word, _), Title != "the", Word != "".
personal_word(Word) :- plainly_personal(X), spelt_form(X, Title, _, Word), Title != "the".
personal_pair(First, Last) :- plainly_personal(X), spelt_form(X, _, First, Last).

personal_form(X, Title, First, Last) :- spelt_form(X, Title, First, Last), Title != "the", personal_pair(First, Last).
personal_form(X, "", "", Last) :- spelt_form(X, "", "", Last), personal_word(Last).
personal_form(X, "", "", Last) :- spelt_form(X, "", "", Last), nickname_of(Last, Full), personal_word(Full).

% "The Queen" and "the White Rabbit" are names if they speak, or if they are titles or nouns for one person.
epithet(X, First, Last) :- spelt_form(X, "the", First, Last), epithet_noun(Last).
epithet_noun(Last) :- spelt_form(X, "the", _, Last), form_speaks(X).
epithet_noun(Last) :- spelt_form(X, "the", _, Last), use_of(M, X), own_category(M, person), number(M, singular),
                      not personal_word(Last).

% --- A name of one word is a given name or a surname, by its title and by the book's longer names.

title_of_rank(("sir"; "lady"; "lord"; "dame"; "king"; "queen"; "prince"; "princess"; "saint"; "pope"; "father")).
takes_given_name(Title) :- title_of_rank(Title).
takes_given_name(("miss"; "master"; "aunt"; "uncle"; "cousin"; "brother"; "sister"; "")).

leads_name(Word) :- personal_form(_, _, Word, _), Word != "".
ends_name(Word) :- personal_form(_, _, First, Word), First != "".
family_word(Word) :- ends_name(Word), not leads_name(Word).
family_word(Word) :- personal_form(_, Title, "", Word), not takes_given_name(Title), not leads_name(Word).
familiar_word(Word) :- leads_name(Word).
familiar_word(Word) :- listed_given_name(Word), not family_word(Word).
familiar_word(Word) :- nickname_of(Word, _), not family_word(Word).
familiar_word(Word) :- personal_form(_, "sir", "", Word), not family_word(Word).

% "Mr. Thaddeus" beside "Thaddeus Sholto" is a given name; "Colonel Fitzwilliam" beside "Fitzwilliam Darcy" is not.
given_alone(X) :- personal_form(X, Title, "", Word), Title != "", takes_given_name(Title), familiar_word(Word).
given_alone(X) :- personal_form(X, "mr", "", Word), leads_name(Word), not ends_name(Word).
given_alone(X) :- personal_form(X, "", "", Word), familiar_word(Word), not held_by_officer(Word).
held_by_officer(Word) :- personal_form(_, Title, "", Word), not takes_given_name(Title), Title != "mr", Title != "mrs".

% parts(X, Title, Given, Surname)
parts(X, Title, First, Last) :- personal_form(X, Title, First, Last), First != "".
parts(X, Title, Word, "") :- personal_form(X, Title, "", Word), given_alone(X).
parts(X, Title, "", Word) :- personal_form(X, Title, "", Word), not given_alone(X).

% --- Gender: by title, else by given name, else by pronouns such as that of "Holmes lit his pipe".

titled_gender(X, G) :- parts(X, Title, _, _), usual_gender(Title, G).
worded_gender(X, G) :- titled_gender(X, G).
worded_gender(X, G) :- parts(X, _, Given, _), usual_gender(Given, G), not titled_gender(X, _).
worded_gender(X, G) :- epithet(X, _, Last), use_of(M, X), own_gender(M, G), usual_gender(Last, G).
own_pronoun(X, P, G) :- use_of(M, X), head_word(M, I), clause_subject(P, I), he_or_she(P), possessive(P), own_gender(P, G).
own_pronoun(X, P, G) :- use_of(M, X), head_word(M, I), clause_subject(P, I), he_or_she(P), reflexive(P), own_gender(P, G).
has_pronouns(X, G) :- own_pronoun(X, _, G).
form_gender(X, G) :- worded_gender(X, G).
form_gender(X, G) :-
    has_pronouns(X, G),
    not worded_gender(X, _),
    For = #count { P : own_pronoun(X, P, G) },
    All = #count { P : own_pronoun(X, P, _) },
    For >= 2,
    4 * For >= 3 * All.

% --- A narrator keeps to one name for a person, while the characters use others.

narrated_uses(X, N) :- use_of(X, X), N = #count { M : use_of(M, X), not quoted(M) }.
narrators_name(X) :- narrated_uses(X, K), form_uses(X, N), K >= 3, 3 * K >= N.

% --- Two names meet in one sentence, or where one calls or answers the other. Those of one person seldom do.

stands_in_sentence(X, S, speech) :- use_of(M, X), sentence(M, S), quoted(M), not renames(M).
stands_in_sentence(X, S, narration) :- use_of(M, X), sentence(M, S), not quoted(M), not renames(M).
renames(M) :- role(M, (predicate; apposition)).
meeting(X, Y, S) :- stands_in_sentence(X, S, Voice), stands_in_sentence(Y, S, Voice), X != Y.
meeting(X, Y, S) :- talks_with(X, Y, S).
meeting(Y, X, S) :- talks_with(X, Y, S).
talks_with(X, Y, S) :- turn_tag(T, M), use_of(M, X), sentence(M, S), replies_to(T, U), turn_tag(U, A), use_of(A, Y).
talks_with(X, Y, S) :- turn_tag(T, M), use_of(M, X), sentence(M, S), turn_calls(T, A), use_of(A, Y).
