% coref-logic rules 1
% A note is about one patient, who is named once and is "the patient", "he" or "she" from then on.

% The pack adds to a whole ruleset: this one, unless another is named.
stands_on("default").

% The name in the header, the person whose age is given and "the patient" are one.
% Must link: Patient: [Jane Roe]. [The patient] was admitted with dyspnea.
% Must link: [Mr. Finch] is a 73-year-old man. Dr. Santos was called. [Pt] denies pain.
% Must not link: [The patient] has a cough. [Another patient] has influenza.
link(one_patient, 96, A, M) :- the_patient(M), patient_at(A, M).
overrules(one_patient, (personal_names_clash; animacy_must_agree; contrast_sets_apart)).
candidate(A, M) :- the_patient(M), patient_at(A, M).

% "He" or "she" is the patient, unless somebody else has just been made the subject.
% Must link: [The patient] is a 74-year-old woman. Metformin was stopped as [her] creatinine rose to 2.1.
% Must link: [The patient] was seen by Dr. Wong. [She] was started on aspirin.
% Must link: [The patient] came in at noon. Her sister reports that [she] fainted at work.
% Must not link: [The patient] is a 74-year-old woman. The surgeon came, and [he] advised rest.
link(pronoun_is_patient, 94, A, M) :- may_be_patient(A, M), not other_subject(_, M).
link(pronoun_is_patient, 94, A, M) :- may_be_patient(A, M), said_of_patients(M), not own_relative(_, M).
overrules(pronoun_is_patient, (animacy_must_agree; known_gender_first)).
candidate(A, M) :- may_be_patient(A, M).

% The heading of a form's field speaks of nobody.
% Must not link: [The patient] denies fever. [Patient]: Harold Finch.
veto(heading_is_nobody, M) :- field_label(M), determiner(M, none), name_label(Word), text(M, Word), not role(M, label).

% --- Who the patient is

%! the_patient(M): {M} is a way in which notes name their patient.
the_patient(M) :- in_name_field(M).
the_patient(M) :- age_given(M), not relative(M).
the_patient(M) :- mention(M), head(M, ("patient"; "pt"; "pt.")), not written(M, "PT"), not role(M, modifier),
                  determiner(M, (the; demonstrative; possessive; none)), not modifier_class(M, contrastive),
                  not field_label(M).
the_patient(M) :- mention(M), written(M, ("Pt"; "Patient")), role(M, modifier), word_after(M, Verb),
                  patient_verb_form(Verb).
the_patient(M) :- mention(M), personal_name(M), not clinician(M), role(M, subject),
                  governor_lemma(M, ("complain"; "deny"; "present")).
% The parser reads "Pt states" as one noun.
patient_verb_form("states"; "reports"; "presents"; "notes"; "complains"; "returns").

%! in_name_field(M): {M} is the name after "Patient:", "Name:" or "Re:".
%  Not: {M} is not the name after "Patient:", "Name:" or "Re:".
in_name_field(M) :- name_field_at(I), M = #min { X : starts_name(X, I) }.
name_field_at(I + 2) :- word(I, Label), name_label(Label), word(I + 1, ":"), starts_name(_, I + 2),
                        not anothers_field(I).
anothers_field(I) :- word(I, "name"), word(I - 1, ("doctor"; "drug"; "kin"; "physician"; "provider")).
name_field_at(I + 1) :- role(Label, label), text(Label, ("patient"; "patient name"; "pt"; "pt name")),
                        last_word(Label, I), starts_name(_, I + 1).
starts_name(M, I) :- mention(M), proper_name(M), first_word(M, I), not clinician(M), name_word(M, _),
                     not role(M, modifier), not field_label(M), not has_word(M, ":").
name_label("patient"; "pt"; "name"; "re").
field_label(M) :- role(M, label).
field_label(M) :- head_word(M, I), word(I + 1, ":").
field_label(M) :- head_word(M, I), word(I + 1, "of"), word(I + 3, ":").

%! age_given(M): {M} is "this 62-year-old man", or is said to be one.
age_given(M) :- aged(M), category(M, person), not role(M, predicate), not role(M, apposition).
age_given(M) :- aged(X), role(X, apposition), governor(X, I), head_word(M, I), mention(M), nominal(M).
age_given(M) :- aged(X), role(X, predicate), governor(X, Be), governor(M, Be), role(M, subject), mention(M), nominal(M).
aged(M) :- age_word_at(I), head_word(M, Head), Head = I + (1..3), first_word(M, First), First < I, mention(M).
age_word_at(I) :- word(I, "old"), word(I - (1; 2), ("year"; "years"; "yr"; "month"; "week"; "day")).
age_word_at(I) :- word(I, ("yo"; "y.o."; "y/o")).
age_word_at(I) :- word(I, "o"), word(I - 1, "/"), word(I - 2, "y").

%! patient_at(A, M): {A} is the first phrase for the patient of the note that holds {M}.
patient_at(A, M) :- asks_for_patient(M), sentence(M, S), patient_in_sentence(A, S), A < M.
asks_for_patient(M) :- the_patient(M).
asks_for_patient(M) :- he_or_she(M), mention(M), not reflexive(M).

% A file may hold several notes, so a patient lasts until the next one is brought in.
patient_in_sentence(A, S) :- opens_note(A), sentence(A, S).
patient_in_sentence(A, S + 1) :- patient_in_sentence(A, S), last_sentence(Last), S < Last, not note_opens_in(S + 1).
note_opens_in(S) :- opens_note(A), sentence(A, S).
last_sentence(Last) :- the_patient(_), Last = #max { S : sentence(_, S) }.

opens_note(M) :- in_name_field(M).
opens_note(M) :- aged(M), the_patient(M), determiner(M, a), not in_name_field(_).
opens_note(First) :- the_patient(_), First = #min { M : the_patient(M) }.

% --- Which pronouns are the patient's

%! may_be_patient(A, M): {A} is the patient, and nothing shows that "he" or "she" at {M} cannot be.
may_be_patient(A, M) :- patient_at(A, M), he_or_she(M), gender(M, G), patient_sex(A, G).
may_be_patient(A, M) :- patient_at(A, M), he_or_she(M), not patient_sex(A, _).

patient_sex(A, G) :- the_patient(M), sentence(M, S), patient_in_sentence(A, S), sex_of(M, G).
sex_of(M, G) :- the_patient(M), gender(M, G), G != neuter.
sex_of(M, G) :- aged(X), role(X, predicate), governor(X, Be), governor(M, Be), the_patient(M), sex_shown(X, G).
sex_of(M, G) :- aged(X), role(X, apposition), governor(X, I), head_word(M, I), the_patient(M), sex_shown(X, G).
sex_shown(X, G) :- aged(X), gender(X, G), G != neuter.
sex_shown(X, female) :- aged(X), head(X, ("f"; "female")).
sex_shown(X, male) :- aged(X), head(X, ("m"; "male")).

%! said_of_patients(M): {M} has a relative, or is the subject of a verb such as "deny".
said_of_patients(M) :- he_or_she(M), possessive(M), governor(M, I), head_word(X, I), relative(X).
said_of_patients(M) :- he_or_she(M), role(M, subject), governor_lemma(M, Verb), patient_verb(Verb).
patient_verb("admit"; "complain"; "deny"; "discharge"; "drink"; "endorse"; "follow"; "present"; "return"; "smoke";
             "tolerate").
