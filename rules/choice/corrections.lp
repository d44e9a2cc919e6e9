% coref-logic rules 1
% What the one-line corrections in a user's file do.

%! document(Id): the document's id is {Id}.
%  Limits a rule or a correction to one document.
%  Not: the document's id is not {Id}.
#defined document/1.

% phrase(Written, M): span M is a phrase that a correction names, with the string as the correction has it.
#defined phrase/2.

% phrase_in(Passage, Written, M): likewise, inside a passage that a correction quotes.
#defined phrase_in/3.

#defined gender_of/2.
#defined same/2.
#defined different/2.
#defined is_mention/1.
#defined called/2.
#defined refers_to/3.

% Mention votes may not drop these spans.
demanded(M) :- is_mention(Written), phrase(Written, M).
demanded(M) :- said_to_be(M, _).
demanded(M) :- called_so(M, _).
demanded(M) :- identified(M).
demanded(X) :- corrected_link(_, X, _).

said_to_be(M, G) :- gender_of(Written, G), phrase(Written, M).
called_so(M, Name) :- called(Written, Name), phrase(Written, M).
stated_gender(M, G) :- said_to_be(M, G).
stated_name(M, Name) :- called_so(M, Name).

%! identified(M): a correction says what {M} refers to.
%  Not: no correction says what {M} refers to.
identified(M) :- said_same(_, _, M).
identified(M) :- said_to_refer(_, _, _, M).

% Each link holds the correction that made it, so that an explanation can name its line.
must_link(X, Y) :- corrected_link(_, X, Y).

% --- same: a star around the first mention of either phrase, since all pairs would be quadratic.

said_same(One, Other, M) :- same(One, Other), phrase(One, M), not excepted(One, M).
said_same(One, Other, M) :- same(One, Other), phrase(Other, M), not excepted(Other, M).
same_in_text(One, Other) :- said_same(One, Other, _).
first_said_same(One, Other, First) :- same_in_text(One, Other), First = #min { M : said_same(One, Other, M) }.
corrected_link(same(One, Other), First, M) :-
    first_said_same(One, Other, First),
    said_same(One, Other, M),
    M != First.

% --- refers_to: a link to the other phrase's last mention before the passage's or, failing that, its first.

said_to_refer(Passage, Written, Other, M) :- refers_to(Passage, Written, Other), phrase_in(Passage, Written, M).
barred(A, M) :- candidate(A, M), said_to_refer(_, _, _, M).
referent_before(Other, M) :- said_to_refer(_, _, Other, M), phrase(Other, X), X < M.
referent_after(Other, M) :- said_to_refer(_, _, Other, M), phrase(Other, X), X > M, not referent_before(Other, M).
referent_of(Other, M, Last) :- referent_before(Other, M), Last = #max { X : phrase(Other, X), X < M }.
referent_of(Other, M, First) :- referent_after(Other, M), First = #min { X : phrase(Other, X), X > M }.
corrected_link(refers_to(Passage, Written, Other), X, M) :-
    said_to_refer(Passage, Written, Other, M),
    referent_of(Other, M, X).

% --- different: a trait whose kind is the correction, and whose value is the phrase.

trait(M, different(One, Other), One) :- different(One, Other), phrase(One, M).
trait(M, different(One, Other), Other) :- different(One, Other), phrase(Other, M).

% A trait gives way to must_link, but one correction must not silently undo another.
said_different(Written) :- different(Written, _).
said_different(Written) :- different(_, Written).
phrase_member(Written, G, M) :- said_different(Written), phrase(Written, M), group(M, G).
phrase_group(Written, G) :- phrase_member(Written, G, _).
contradiction(First, Second) :-
    different(One, Other),
    phrase_group(One, G),
    phrase_group(Other, G),
    First = #min { X : phrase_member(One, G, X) },
    Second = #min { Y : phrase_member(Other, G, Y) }.

% --- said_by: the speaker is the name's last mention before the quotation or, failing that, its first.

#defined said_by/2.

% opens_quotation(Passage, Q): quotation Q starts with the words that a correction quotes.
#defined opens_quotation/2.

line_given(Passage, Written, Q, First) :- said_by(Passage, Written), opens_quotation(Passage, Q), quotation(Q, First, _).
speaker_phrase(Written, X, I) :- said_by(_, Written), phrase(Written, X), head_word(X, I), not family(X, i).
speaker_phrase(Written, X, I) :- said_by(_, Written), phrase(Written, X), head_word(X, I), not quoted(X).
speaker_before(Written, Q, Last) :-
    line_given(_, Written, Q, First),
    Last = #max { 0; X : speaker_phrase(Written, X, I), I < First }.
said_to_speak(said_by(Passage, Written), X, Q) :- line_given(Passage, Written, Q, _), speaker_before(Written, Q, X), X > 0.
said_to_speak(said_by(Passage, Written), X, Q) :-
    line_given(Passage, Written, Q, _),
    speaker_before(Written, Q, 0),
    speaker_phrase(Written, _, _),
    X = #min { Y : speaker_phrase(Written, Y, _) }.
demanded(M) :- said_to_speak(_, M, _).
