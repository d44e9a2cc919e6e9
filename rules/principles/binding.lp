% coref-logic rules 1
% What the grammar of a sentence settles by itself.

% A reflexive takes the subject of its own clause, or else the object that it agrees with.
% Record: right in 57 of 57 annotated links, beside 9 unannotated.
% Must link: Ravi heard that [Tobias] had hurt [himself].
% Must not link: [Ravi] heard that Tobias had hurt [himself].
link(reflexive_is_bound, 98, A, M) :- binds(A, M).

% "His own" is bound as a reflexive is.
% Record: right in 25 of 25 annotated links, beside 5 unannotated.
% Must link: Ravi heard that [Tobias] had built [his] own boat.
% Must link: [The bank] used the deposits to pay [their] own debts.
link(own_is_bound, 94, A, M) :- owner_is_subject(A, M), A < M, word_after(M, "own").

% "Their" is the subject of its clause, if that is one whom "they" can stand for and no plural nearby would do.
% Record: right in 7 of 8 annotated links, beside 0 unannotated.
% Must link: [The council] has changed [their] rules.
% Must link: [A student] has lost [their] keys.
% Must not link: The workers went on strike. [The company] raised [their] pay.
% Must not link: [The bank] sold the shares below [their] value.
link(their_is_the_body, 86, A, M) :- they_for_one(A, M), owner_is_subject(A, M), A < M, not ruled_out(A, M),
                                     not plural_near(M), not plural_since(A, M).

% A plain pronoun is not another argument of its own verb, since that would call for a reflexive.
% Record: right in 500 of 507 annotated pairs.
% Must not link: [Henry] spoke to [him].
% Must link: [Henry] took the map with [him].
cannot_link(pronoun_is_free, A, M) :- coarguments(A, M), A < M, third_person(M), not reflexive(M), not possessive(M),
                                      not role(M, subject).

% A name or noun is not the pronoun that is the subject above it.
% Record: right in 763 of 773 annotated pairs.
% Must not link: [He] said that [Peter] was late.
% Must link: Before [he] left, [Peter] locked up.
cannot_link(name_is_free, A, M) :- binding_violation(A, M), third_person(A), role(A, subject), nominal(M),
                                   not role(M, apposition), not preposition(M, "as").

% A person's name does not come again in its own verb's object, unless it is another's.
% Must not link: [Tom Price] sued [Tom Price].
% Must not link: [Jack London] visited [London].
cannot_link(namesake_is_another, A, M) :- local_subject(A, M), same_name(A, M), given_name(M, _), surname(M, _),
                                          role(M, (object; possessor)), same_clause(A, M).
cannot_link(namesake_is_another, A, M) :- local_subject(A, M), shortens_name(A, M), full_name(A), role(M, object),
                                          same_clause(A, M).

% A phrase is not its own possessor.
% Record: right in 837 of 837 annotated pairs.
% Must not link: Helen phoned [[her] sister].
cannot_link(possessor_is_another, A, M) :- overlap(A, M), possessor(A, I), head_word(M, I).

% A coordination is none of its members, and they are not each other.
% Record: right in 73 of 73 annotated pairs.
% Must not link: [[The king] and the king's men] rode out.
cannot_link(members_differ, A, M) :- overlap(A, M), coordination(A), conjunct(M), outermost(A, I), outermost(M, I).

% A pronoun that fits nothing earlier takes the main subject that it leads up to.
% Record: right in 2 of 2 annotated links, beside 1 unannotated.
% Must link: When [they] reached the top, [the climbers] rested.
link(pronoun_awaits_subject, 90, A, M) :- announces(A, M).

% A third-person pronoun looks back, unless it leads up to the main subject.
% Record: right in 1,077 of 1,154 annotated pairs.
% Must not link: When [they] are cruel, a fox avoids [their friends].
veto(pronoun_looks_back, A, M) :- looks_forward(A, M), third_person(M), not awaited(A, M).
