% coref-logic rules 1
% The parties to a contract or a suit, who go by their roles.

% The pack adds to a whole ruleset: this one, unless another is named.
stands_on("default").

% A role such as "Supplier" or "the petitioner" is one party throughout, with or without its article.
% Must link: [Provider] hosts the data. Fees are due monthly. Nothing obliges [Provider] to keep backups.
% Must link: [Plaintiff John Marsh] sued in May. The motion was late. The court ruled for [the plaintiff].
% Must not link: [The Disclosing Party] may ask [the Receiving Party] for a copy.
link(role_names_one_party, 91, A, M) :- first_in_same_role(A, M).
overrules(role_names_one_party, (personal_names_clash; contrast_sets_apart)).
candidate(A, M) :- first_in_same_role(A, M).

% A role that brackets have given to a person is that person, though the parser takes it for a second surname.
% Must link: This lease binds [Maria Gomez] ("Tenant"). [Tenant] shall pay the rent.
must_link(role_is_no_surname, A, M) :- invokes_term(A, M), party(M), personal_name(A).

% "Its", and an "it" that knows, owes or does something, is the party that the sentence is about.
% Must link: [Supplier] shall work with reasonable care and shall ensure that [its] personnel comply.
% Must link: [Customer] will notify Provider if [it] suspects any fraud.
% Must not link: [Landlord] shall repair the roof if [it] leaks.
% Must not link: [The petitioner] asked the court to reverse [its] ruling.
link(party_is_it, 94, A, M) :- leading_party(A, M), not body_between(A, M), not natural_person(A).
overrules(party_is_it, (animacy_must_agree; dummy_it)).
candidate(A, M) :- leading_party(A, M).

% --- Who is a party

%! party(M): {M} names a party by its role.
%  Not: {M} names no party by its role.
party(M) :- party_role(M, _).

party_role(M, Role) :- head(M, Word), role_word(Word), core_text(M, Role), particular(M).
party_role(M, Role) :- head(M, Word), role_word_if_capitalised(Word), capitalised(M), core_text(M, Role), particular(M).
party_role(M, Role) :- head(M, Plural), lemma(M, Word), role_word(Word), Plural != Word, core_text(M, Role),
                       particular(M).
% "Plaintiff John Marsh"
party_role(M, Role) :- proper_name(M), first_word(M, I), word(I, Role), litigant_word(Role), head_word(M, Head),
                       I < Head, particular(M).

particular(M) :- mention(M), determiner(M, (the; none)), not modifies_a_noun(M), not coordination(M), not bracketed(M).
modifies_a_noun(M) :- role(M, modifier), head_word(M, I), tag(I + 1, ("nn"; "nns"; "nnp"; "nnps")).

role_word(Word) :- litigant_word(Word).
role_word("assignee"; "assignor"; "borrower"; "franchisee"; "franchisor"; "grantee"; "grantor"; "guarantor";
          "landlord"; "lender"; "lessee"; "lessor"; "licensee"; "licensor"; "mortgagee"; "mortgagor"; "tenant").
litigant_word("appellant"; "appellee"; "claimant"; "complainant"; "defendant"; "petitioner"; "plaintiff";
              "respondent").
role_word_if_capitalised("agent"; "applicant"; "bank"; "buyer"; "carrier"; "client"; "company"; "consultant";
                         "contractor"; "controller"; "customer"; "discloser"; "distributor"; "employee"; "employer";
                         "insurer"; "investor"; "owner"; "party"; "processor"; "provider"; "purchaser"; "recipient";
                         "reseller"; "seller"; "subscriber"; "supplier"; "trustee"; "vendor").

%! first_in_same_role(A, M): {A} is the first phrase for the party in the role of {M}.
first_in_same_role(A, M) :- party_role(M, Role), first_in_role(Role, A), A < M, not introduces_name(M).
first_in_role(Role, First) :- party_role(_, Role), First = #min { M : party_role(M, Role) }.
introduces_name(M) :- party_role(M, Role), modifier(M, Role).

% --- Which party "it" is

%! leading_party(A, M): {M} is "its" or an "it" that acts, and {A} the party that leads its sentence.
%  That is the last party to be a subject there; else the first one named; else the subject of the sentence before.
leading_party(A, M) :- party_subject_before(_, M), not joined_to(_, M), A = #max { X : party_subject_before(X, M) }.
leading_party(A, M) :- party_before(_, M), not party_subject_before(_, M), acting_it(M),
                       A = #min { X : party_before(X, M) }.
leading_party(A, M) :- acting_it(M), not party_before(_, M), sentence(M, S), sentence(A, S - 1), one_party(A),
                       main_subject(A).
leading_party(A, M) :- joined_to(A, M).

% "Provider or its Affiliates"
joined_to(A, M) :- party_before(A, M), text(M, "its"), last_word(A, I), word(I + 1, ("and"; "or")),
                   first_word(M, I + 2).

party_before(A, M) :- acts_or_owns(M), sentence(M, S), sentence(A, S), one_party(A), A < M.
party_subject_before(A, M) :- party_before(A, M), role(A, subject).
% The parser loses its way in long clauses, but a party before "shall" is a subject.
party_subject_before(A, M) :- party_before(A, M), head_word(A, I), word(I + 1, ("shall"; "may"; "will"; "must"; "is")).
one_party(A) :- party(A), not number(A, plural).

acts_or_owns(M) :- acting_it(M).
acts_or_owns(M) :- text(M, "its"), not owns_as_a_thing(M).
owns_as_a_thing(M) :- text(M, "its"), governor_lemma(M, Word), part_of_a_thing(Word).

%! acting_it(M): {M} is "it" as the subject of something that only people and firms do.
acting_it(M) :- text(M, "it"), role(M, subject), governor_lemma(M, Verb), act(Verb), not passive_subject(M).
acting_it(M) :- text(M, "it"), head_word(M, I), word(I + 1, ("shall"; "must")), tag(I + 2, "vb"), not befalls(I + 2).
acting_it(M) :- text(M, "it"), role(M, subject), governor_lemma(M, "have"), higher_subject(M, I), head_word(A, I),
                party(A), reports_speech(A).
befalls(I) :- word(I, ("apply"; "be"; "become"; "continue"; "expire"; "have"; "remain"; "survive"; "terminate")).
passive_subject(M) :- role(M, subject), governor(M, I), tag(I, "vbn"), word(I - 1, ("is"; "was"; "be"; "been")).
passive_subject(M) :- word_after(M, ("is"; "was")), governor(M, I), tag(I, "vbn").

act("accept"; "acknowledge"; "admit"; "adopt"; "agree"; "allege"; "argue"; "believe"; "breach"; "choose"; "claim";
    "comply"; "consider"; "contend"; "decide"; "deem"; "deliver"; "demonstrate"; "deny"; "develop"; "discover";
    "elect"; "employ"; "engage"; "file"; "follow"; "give"; "hire"; "incur"; "intend"; "know"; "learn";
    "maintain"; "notify"; "obtain"; "open"; "operate"; "owe"; "own"; "pay"; "perform"; "possess"; "provide";
    "purchase"; "receive"; "refuse"; "seek"; "sell"; "send"; "sign"; "suspect"; "use"; "want"; "wish").
part_of_a_thing("condition"; "content"; "date"; "disclosure"; "entirety"; "expiration"; "expiry"; "face";
                "meaning"; "nature"; "provision"; "subject"; "term"; "value").

%! body_between(A, M): a court, a firm or another body that is no party is named between {A} and {M}.
%  Not: no body other than a party is named between {A} and {M}.
body_between(A, M) :- leading_party(A, M), sentence(M, S), sentence(X, S), A < X, X < M, mention(X),
                      lemma(X, Word), body_word(Word), role(X, (subject; object)), not party(X).
body_word("agency"; "bank"; "board"; "commission"; "company"; "congress"; "council"; "court"; "government"; "jury";
          "state"; "tribunal").

%! natural_person(A): somewhere the text calls the party {A} "he" or "she".
%  Not: nowhere does the text call the party {A} "he" or "she".
natural_person(A) :- party_role(A, Role), called_he_or_she(Role).
called_he_or_she(Role) :- party_role(A, Role), role(A, subject), sentence(A, S), sentence(M, S), he_or_she(M),
                          A < M, clause_subject(M, I), head_word(A, I), possessive(M).
called_he_or_she(Role) :- party_role(A, Role), head_word(A, I), higher_subject(M, I), he_or_she(M), role(M, subject).
called_he_or_she(Role) :- party_role(A, Role), gender(A, (male; female)).
called_he_or_she(Role) :- defined_after(Term, I), core_text(Term, Role), head_word(A, I), gender(A, (male; female)).
