% coref-logic rules 1
% A plural that gathers people who were mentioned one by one.

% With nothing plural to take up, "they" or "the two" is the two people of the clause before.
% Must link: [Anna] phoned Ben. [They] met at noon.
% Must link: Clara danced with [her brother]. [Their] song was a waltz.
% Must link: Peter wrote to [Helen]. [The two] became friends.
% Must link: Anna phoned [Ben] about the tickets. [They] met at noon.
% Must not link: [A nurse] saw a patient. [They] had a fever.
% Must not link: [Anna] sold Ben two lamps. [They] were broken.
% Must not link: [Anna] introduced Ben to Helen. [They] met at noon.
% Must not link: [Anna] told Ben, "[They] are late."
split_link(two_people_in_a_clause, 80, A, M) :- wants_members(M), in_last_pair(A, M).

% With nothing plural to take up, "they" or "the two" is two named subjects, if nobody else is about.
% Must link: [Anna] came at nine. Ben came at ten. [They] left together.
% Must not link: [Anna] came at nine. Ben brought Clara. [They] left together.
% Must not link: [Anna Lee] came at nine. Anna sat down. [They] were late.
split_link(two_named_subjects, 70, A, M) :- wants_members(M), one_of_two_subjects(A, M).

%! wants_members(M): {M} is "they" or a phrase like "the two", with nothing plural to take up.
%  Not: {M} is neither "they" nor a phrase like "the two", or has something plural to take up.
wants_members(M) :- gathering(M), not has_plural(M).
gathering(M) :- family(M, they), number(M, plural), not reflexive(M).
gathering(M) :- head(M, ("both"; "couple"; "pair"; "two")), role(M, subject), length(M, N), N <= 2, not modified(M),
                not determiner(M, a).
before_gathering(A, M, N) :- sentences_apart(A, M, N), gathering(M), A < M.

% People stay in mind longer than things do, and things do not meet or marry.
has_plural(M) :- before_gathering(A, M, N), may_be_they(A, Reach), N <= Reach, not acts_together(M).
has_plural(M) :- before_gathering(A, M, N), may_be_they(A, Reach), N <= Reach, Reach > 1.
may_be_they(A, 3) :- family(A, they).
may_be_they(A, 3) :- goes_by_they(A).
may_be_they(A, 2) :- number(A, plural), animate(A), not speech_pronoun(A).
may_be_they(A, 2) :- collective(A), role(A, (subject; object)).
may_be_they(A, 1) :- collective(A), not role(A, modifier).
may_be_they(A, 1) :- number(A, plural), not speech_pronoun(A), not measure(A), head_word(A, I), not tag(I, "cd").
acts_together(M) :- role(M, subject), governor_lemma(M, Verb), mutual_verb(Verb).
mutual_verb("agree"; "argue"; "chat"; "dance"; "disagree"; "discuss"; "divorce"; "embrace"; "hug"; "kiss"; "marry";
            "meet"; "quarrel"; "speak"; "talk").

%! in_last_pair(A, M): {A} is one of just two people in the last clause before {M} that has any.
%  Not: {A} is not one of just two people in the last clause before {M} that has any.
in_last_pair(A, M) :- in_last_clause(A, M), two_in_last_clause(M), not last_clause_is_unfit(M).
two_in_last_clause(M) :- last_person(_, M), 2 = #count { A : in_last_clause(A, M) }.
in_last_clause(A, M) :- person_before(A, M, _), last_person(Last, M), clause(Last, Verb), clause(A, Verb).
last_person(Last, M) :- follows_person(M), Last = #max { A : person_before(A, M, _) }.
last_clause_is_unfit(M) :- in_last_clause(A, M), not same_turn(A, M).
% "They" may be "a patient" alone.
last_clause_is_unfit(M) :- in_last_clause(A, M), indefinite(A), not gender(A, _), family(M, they),
                           not acts_together(M).
last_clause_is_unfit(M) :- in_last_clause(A, M), last_person(Last, M), A < Last, head(A, Word), head(Last, Word).

%! one_of_two_subjects(A, M): {A} is one of two named subjects, the only people shortly before {M}.
%  Not: {A} is not one of two named subjects that are the only people shortly before {M}.
one_of_two_subjects(A, M) :- named_subject(A, M), two_subjects_alone(M), not subjects_share_a_name(M).
two_subjects_alone(M) :- follows_person(M), 2 = #count { A : named_subject(A, M) },
                         2 = #count { A : person_before(A, M, _) }.
named_subject(A, M) :- person_before(A, M, _), personal_name(A), role(A, subject), same_turn(A, M).
subjects_share_a_name(M) :- named_subject(A, M), last_person(Last, M), A < Last, name_word(A, Word),
                            name_word(Last, Word).

follows_person(M) :- person_before(_, M, N), N <= 1.
person_before(A, M, N) :- before_gathering(A, M, N), N <= 2, category(A, person), number(A, singular),
                          role(A, (subject; object; oblique)), not speech_pronoun(A), not reflexive(A),
                          not inside_name(A).
