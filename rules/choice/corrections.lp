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
#defined refers_to/2.
#defined refers_to/3.
#defined is_new/1.
#defined refers_to_nothing/1.

% --- A correction changes no more than it says. It is about the mentions that its phrase has, with whatever
% edges the rules gave them. Only is_mention changes edges; the others make a mention where they would have none.

named(Written, M) :- phrase(Written, M).
named(Written, M) :- phrase(Written, Usual), variant_of(M, Usual).
has_mention(Written) :- named(Written, M), voted_in(M).

needs_mention(Written) :- gender_of(Written, _).
needs_mention(Written) :- called(Written, _).
needs_mention(Written) :- same(Written, _).
needs_mention(Written) :- same(_, Written).
needs_mention(Written) :- pointed_at(_, Written, _).
needs_mention(Written) :- said_by(_, Written).

% Mention votes may not drop these spans.
demanded(M) :- needs_mention(Written), phrase(Written, M), not has_mention(Written).
demanded(M) :- is_mention(Written), phrase(Written, M), not needless(is_mention(Written)).

said_to_be(M, G) :- gender_of(Written, G), named(Written, M), not needless(gender_of(Written, G)).
called_so(M, Name) :- called(Written, Name), named(Written, M).
stated_gender(M, G) :- said_to_be(M, G).
stated_name(M, Name) :- called_so(M, Name).

%! identified(M): a correction says what {M} refers to.
%  Not: no correction says what {M} refers to.
identified(M) :- said_same(_, _, M).
identified(M) :- said_to_refer(_, _, M).

% Each link holds the correction that made it, so that an explanation can name its line.
must_link(X, Y) :- corrected_link(_, X, Y).

% --- refers_to, is_new and refers_to_nothing settle one occurrence, in place of the rules' own choice.
% Where the other phrase is no longer in the text, the rules choose again.

pointed_at(refers_to(Written, Other), Other, M) :- refers_to(Written, Other), phrase(Written, M), phrase(Other, _).
pointed_at(refers_to(Passage, Written, Other), Other, M) :-
    refers_to(Passage, Written, Other),
    phrase_in(Passage, Written, M),
    phrase(Other, _).
pointed_at(Correction, Other, M) :- pointed_at(Correction, Other, Usual), variant_of(M, Usual).
said_to_refer(Correction, Other, M) :- pointed_at(Correction, Other, M), not needless(Correction).
said_new(M) :- is_new(Written), named(Written, M), not needless(is_new(Written)).
said_empty(M) :- refers_to_nothing(Written), named(Written, M).

singled_out(M) :- said_to_refer(_, _, M).
singled_out(M) :- said_new(M).
singled_out(M) :- said_empty(M).
barred(A, M) :- candidate(A, M), singled_out(M).
voted_out(M) :- said_empty(M).
demanded(M) :- singled_out(M), not said_empty(M), not variant(M), not has_edges(M).
has_edges(Usual) :- singled_out(Usual), rival(M, Usual), voted_in(M).
has_edges(Usual) :- is_mention(Written), phrase(Written, M), variant_of(M, Usual).

% refers_to links to the other phrase's last mention before this one or, failing that, its first.
referent(Other, X) :- pointed_at(_, Other, _), named(Other, X), mention(X).
referent_before(Other, M) :- pointed_at(_, Other, M), referent(Other, X), X < M.
referent_after(Other, M) :- pointed_at(_, Other, M), referent(Other, X), X > M, not referent_before(Other, M).
referent_of(Other, M, Last) :- referent_before(Other, M), Last = #max { X : referent(Other, X), X < M }.
referent_of(Other, M, First) :- referent_after(Other, M), First = #min { X : referent(Other, X), X > M }.
corrected_link(Correction, X, M) :- said_to_refer(Correction, Other, M), mention(M), referent_of(Other, M, X).

% --- same: a star around the first mention of either phrase, since all pairs would be quadratic.

called_same(One, Other, M) :- same(One, Other), named(One, M), not excepted(One, M).
called_same(One, Other, M) :- same(One, Other), named(Other, M), not excepted(Other, M).
said_same(One, Other, M) :- called_same(One, Other, M), not needless(same(One, Other)).
same_mention(One, Other, M) :- said_same(One, Other, M), mention(M).
same_in_text(One, Other) :- same_mention(One, Other, _).
first_said_same(One, Other, First) :- same_in_text(One, Other), First = #min { M : same_mention(One, Other, M) }.
corrected_link(same(One, Other), First, M) :-
    first_said_same(One, Other, First),
    same_mention(One, Other, M),
    M != First.

% A mention that is settled by itself is an exception, if the phrase names others too. It stays one while its own
% correction is set aside.
settled_by_itself(M) :- pointed_at(_, _, M).
settled_by_itself(M) :- is_new(Written), named(Written, M).
settled_by_itself(M) :- said_empty(M).
names_others(Written) :- phrase(Written, M), not settled_by_itself(M).
excepted(Written, M) :- settled_by_itself(M), named(Written, M), names_others(Written).

% --- different: a trait whose kind is the correction, and whose value is the phrase.

parted(One, Other) :- different(One, Other), not needless(different(One, Other)).
trait(M, different(One, Other), One) :- parted(One, Other), named(One, M).
trait(M, different(One, Other), Other) :- parted(One, Other), named(Other, M).

% A trait gives way to must_link, but one correction must not silently undo another.
said_different(Written) :- parted(Written, _).
said_different(Written) :- parted(_, Written).
phrase_member(Written, G, M) :- said_different(Written), named(Written, M), group(M, G).
phrase_group(Written, G) :- phrase_member(Written, G, _).
contradiction(First, Second) :-
    parted(One, Other),
    phrase_group(One, G),
    phrase_group(Other, G),
    First = #min { X : phrase_member(One, G, X) },
    Second = #min { Y : phrase_member(Other, G, Y) }.

% --- said_by: the speaker is the name in the quotation's tag, else its last mention before it, else its first.

#defined said_by/2.

% opens_quotation(Passage, Q): quotation Q starts with the words that a correction quotes.
#defined opens_quotation/2.

line_given(Passage, Written, Q) :- said_by(Passage, Written), opens_quotation(Passage, Q).
present(Written, X) :- said_by(_, Written), phrase(Written, X), mention(X).
present(Written, X) :- said_by(_, Written), phrase(Written, X), variant_of(M, X), mention(M).
speaker_phrase(Written, X, I) :- present(Written, X), head_word(X, I), not family(X, i).
speaker_phrase(Written, X, I) :- present(Written, X), head_word(X, I), not quoted(X).

speaker_so_far(Written, Q, X) :- line_given(_, Written, Q), speech_tag(Q, X), speaker_phrase(Written, X, _).
speaker_so_far(Written, Q, X) :-
    line_given(_, Written, Q),
    quotation(Q, First, _),
    speaker_phrase(Written, X, I),
    I < First.
named_so_far(Written, Q) :- speaker_so_far(Written, Q, _).
said_to_speak(said_by(Passage, Written), Last, Q) :-
    line_given(Passage, Written, Q),
    named_so_far(Written, Q),
    Last = #max { X : speaker_so_far(Written, Q, X) }.
said_to_speak(said_by(Passage, Written), First, Q) :-
    line_given(Passage, Written, Q),
    speaker_phrase(Written, _, _),
    not named_so_far(Written, Q),
    First = #min { X : speaker_phrase(Written, X, _) }.
given_speaker(X, Q) :- said_to_speak(Correction, X, Q), not needless(Correction).
