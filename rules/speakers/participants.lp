% coref-logic rules 1
% Who takes part in a conversation, and which labels, handles, addresses and names are one participant's.
% P and R are participants, each of which goes by the spelling of its first label.

% --- Labels

% Whoever has a label is somebody, and so are the "I" and "you" of a conversation and those whom it calls.
mention_vote(takes_part, 200, M) :- message_label(M, _, _).
mention_vote(takes_part, 200, M) :- spoken(M, T), family(M, (i; you)), not filler(M), not set_phrase(M), laid_out(T).
mention_vote(takes_part, 200, M) :- calls_hearer(M), written_name(M, _), spoken(M, T), laid_out(T).

% "I" is whoever speaks or writes the message.
must_link(i_is_the_speaker, X, M) :- speaker_pronoun(M, T), voiced_by(X, T), X != M.

% A label is one person's throughout.
must_link(same_speaker_label, X, M) :- heads(M, _, _, Written), first_label(Written, X), X != M.

% Two labels with one e-mail address are one person's.
must_link(same_address, X, Y) :- shares_address(One, Other), first_label(One, X), first_label(Other, Y).

% So are two spellings of one full name.
must_link(same_name_respelt, X, Y) :- shares_name(One, Other), first_label(One, X), first_label(Other, Y).

% A part of a name, a handle or an address stands for the one participant whose name it is made from.
must_link(made_from_name, X, Y) :- shortened_from(Short, Full), first_label(Short, X), first_label(Full, Y).

% Nobody is two participants.
trait(one_participant, M, participant, P) :- message_label(M, T, _), not letter(T), label_for(M, P).
trait(one_participant, M, participant, P) :- speaker_pronoun(M, T), not letter(T), sender(T, P).

spoken(M, T) :- in_message(M, T), not quoted(M).
speaker_pronoun(M, T) :- spoken(M, T), family(M, i), mention(M), not set_phrase(M), not numbers_heading(M).
laid_out(T) :- message(T, _), has_labels.
has_labels :- message_label(_, _, _).

heads(X, T, Place, Written) :- message_label(X, T, Place), written_name(X, Written), header(Place).
header(from; to; cc).
listed(Written) :- heads(_, _, _, Written).
first_label(Written, First) :- listed(Written), First = #min { X : heads(X, _, _, Written) }.

full(Written) :- heads(X, _, _, Written), given_name(X, _), surname(X, _), not initial_only(X).
gendered(Written, G) :- written_name(X, Written), courtesy_title(X, _), own_gender(X, G).
gendered(Written, G) :- heads(X, _, _, Written), own_gender(X, G).
titled_otherwise(Written, G) :- written_name(X, Written), courtesy_title(X, _), own_gender(X, Own), gendered(_, G),
                                G != Own.

% A list or a robot may send many people's messages from one address.
addressed_name(Address, Key) :- has_address(Written, Address), full(Written), name_key(Written, Key).
shared_address(Address) :- addressed_name(Address, Key), has_address(Written, Address), full(Written),
                           not name_form(Written, Key), not same_surname_at(Address).
same_surname_at(Address) :- has_address(_, Address), 1 = #count { Word : surname_at(Address, Word) }.
surname_at(Address, Word) :- has_address(Written, Address), first_label(Written, X), surname(X, Word).
first_at(Address, First) :- has_address(_, Address),
                            First = #min { X : has_address(Written, Address), first_label(Written, X) }.
shares_address(One, Other) :- first_at(Address, X), first_label(One, X), has_address(Other, Address), One != Other,
                              not shared_address(Address).

shares_name(One, Other) :- full(One), name_key(One, Key), name_form(Other, Key), full(Other), One != Other,
                           not kept_from(One, Other).

% Those who answer each other, or who are in one header, are two.
meet(One, Other) :- message(T, One), message(T + 1, Other), not quoted_in(T + 1, _).
meet(One, Other) :- heads(_, T, from, One), heads(_, T, to, Other).
kept_from(One, Other) :- meet(One, Other).
kept_from(Other, One) :- meet(One, Other).

alike(One, Other) :- shares_address(One, Other).
alike(Other, One) :- shares_address(One, Other).
alike(One, Other) :- shares_name(One, Other).
alike(Other, One) :- shares_name(One, Other).
reaches(Written, X) :- first_label(Written, X).
reaches(Other, X) :- reaches(One, X), alike(One, Other).
bundle(Written, B) :- listed(Written), X = #min { Y : reaches(Written, Y) }, first_label(B, X).

% A book has many more people than its letters' labels, so the rules for names decide there.
in_a_book :- letter(_).
has_full_name(B) :- bundle(Written, B), full(Written).
may_shorten(B, Whole) :-
    bundle(Short, B),
    not has_full_name(B),
    not in_a_book,
    name_key(Short, Key),
    name_form(Full, Key),
    full(Full),
    bundle(Full, Whole),
    not kept_from(Short, Full),
    not unlike_gender(Short, Full).
unlike_gender(Short, Full) :- titled_otherwise(Short, G), name_key(Short, Key), name_form(Full, Key), gendered(Full, G).
shortened_from(B, Whole) :- may_shorten(B, Whole), 1 = #count { Other : may_shorten(B, Other) }.

% participant(Written, P): the spelling is one of P's. A corpus's speakers have no labels.
participant(Written, P) :- bundle(Written, B), shortened_from(B, P).
participant(Written, B) :- bundle(Written, B), not shortened_from(B, _).
participant(Written, Written) :- message(_, Written), not listed(Written).

label_for(X, P) :- heads(X, _, _, Written), participant(Written, P).
label_for(X, P) :- message_label(X, T, signature), sender(T, P).
label_for(X, P) :- message_label(X, _, greeting), name_for(X, P).

% --- Senders. A reply whose header is lost is by whoever the quoted message was sent to, and the other way round.

recipient(T, P, X) :- heads(X, T, to, Written), participant(Written, P).
only_recipient(T, P, X) :- recipient(T, P, X), 1 = #count { R : recipient(T, R, _) }.
reader(T, P) :- heads(_, T, (to; cc), Written), participant(Written, P).

unlabelled(T) :- message(T, _), not message_label(_, T, from).
likely_sender(U, P, 2) :- unlabelled(U), message_label(X, U, signature), only_bearer(X, P).
likely_sender(U, P, 1) :- unlabelled(U), quoted_in(T, U), only_recipient(T, P, _).
likely_sender(T, P, 1) :- unlabelled(T), quoted_in(T, U), not forwarded(T), only_recipient(U, P, _).
likely_sender(T, P, 0) :- unlabelled(T), quoted_in(T, U), not forwarded(T), message_label(X, U, greeting),
                          only_bearer(X, P), not greets_several(U).
likely_sender(U, P, 0) :- unlabelled(U), quoted_in(T, U), not forwarded(T), message_label(X, T, greeting),
                          only_bearer(X, P), not greets_several(T).
likely_sender(U, P, -1) :- unlabelled(U), quoted_in(T, U), quoted_in(V, T), not forwarded(T), not forwarded(V),
                           heads(_, V, from, Written), participant(Written, P), two_are_listed,
                           not greets_several(T).
two_are_listed :- 2 = #count { P : listed(Written), participant(Written, P) }.
rivalled_sender(T, P, N) :- likely_sender(T, P, N), likely_sender(T, R, K), R != P, K >= N.
guessed_sender(T, P) :- likely_sender(T, P, N), not rivalled_sender(T, P, N).

sender(T, P) :- guessed_sender(T, P).
sender(T, P) :- message(T, Written), participant(Written, P), not guessed_sender(T, _).

% voiced_by(X, T): the mention that stands for the sender of T. Failing any label, it is their first "I".
voiced_by(X, T) :- message_label(X, T, from).
voiced_by(X, T) :- unlabelled(T), sender(T, P), anchor(P, X).
anchor(P, X) :- participant(P, P), first_label(P, X).
anchor(P, First) :- signature_of(P, _), not listed(P), First = #min { X : signature_of(P, X) }.
anchor(P, First) :- own_i(P, _), not listed(P), not signature_of(P, _), First = #min { M : own_i(P, M) }.
signature_of(P, X) :- message_label(X, T, signature), unlabelled(T), sender(T, P).
own_i(P, M) :- speaker_pronoun(M, T), unlabelled(T), sender(T, P).

% --- Names that a participant's labels explain

% A message is signed by its sender.
must_link(signed_by_sender, X, M) :- message_label(M, T, signature), voiced_by(X, T), X != M, not signs_for_another(M).

% A greeting or a call is for the one participant whose name, nickname or handle it is.
must_link(called_by_own_name, X, M) :- call(M, _), name_for(M, P), anchor(P, X), X != M.

% Elsewhere too, such a name is that participant's.
link(participant_named, 88, A, M) :- names_participant(A, M).
candidate(A, M) :- names_participant(A, M).

%! names_participant(A, M): {M} is a name or handle of {A}, and of nobody else who takes part.
%  Because: {A} takes part in the conversation, and nobody else there has that name.
names_participant(A, M) :- only_bearer(M, P), in_message(M, T), not letter(T), not call(M, _), determiner(M, none),
                           not role(M, apposition), not inside_name(M), mention(M), first_label(P, A).

% Several people may sign for a shared mailbox.
signs_for_another(M) :- message_label(M, T, signature), sender(T, P), only_bearer(M, R), R != P.

call(X, T) :- message_label(X, T, greeting).
call(X, T) :- calls_hearer(X), spoken(X, T), mention(X).

form_of(P, Key) :- participant(Written, P), name_form(Written, Key).
fits_exactly(Name, P) :- name_key(Name, Key), form_of(P, Key), not other_gender_than(Name, P).
fits_exactly(Name, P) :- name_form(Name, Key), participant(Written, P), stand_in_name(Written), name_key(Written, Key).
other_gender_than(Name, P) :- unlike_gender(Name, Written), participant(Written, P).
answers_to(P, Name) :- fits_exactly(Name, P).
answers_to(P, Name) :- name_key(Name, Short), nickname_of(Short, Key), form_of(P, Key), not fits_exactly(Name, _).
sole_bearer(Name, P) :- answers_to(P, Name), 1 = #count { R : answers_to(R, Name) }, not in_a_book.
only_bearer(M, P) :- written_name(M, Name), sole_bearer(Name, P).

% Of several with the name, it is the one who reads the message. Nobody calls themselves.
may_be_hailed(M, P) :- call(M, T), written_name(M, Name), answers_to(P, Name), not sender(T, P).
reading_bearer(M, P) :- may_be_hailed(M, P), call(M, T), reader(T, P).
name_for(M, P) :- reading_bearer(M, P), 1 = #count { R : reading_bearer(M, R) }.
name_for(M, P) :- may_be_hailed(M, P), 1 = #count { R : may_be_hailed(M, R) }, not in_a_book.
