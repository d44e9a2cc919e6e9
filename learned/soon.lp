% coref-logic rules 2
% Corpus: ontogum/train (177 documents)
% Options: --learner c45 --features soon --sampling soon --candidates near --strategy closest-first --prefix soon
% Seed: 0
% Parser: en_core_web_md-3.8.0

uses_parser("en_core_web_md").

% M is the mention to resolve and A its possible antecedent.

% --- Settings

strategy(closest_first).

% Markables are noun phrases.
% keep
mention_vote(soon_verb_is_no_markable, -1, M) :- event(M).

% --- Links
% Each also requires that A comes before M.
% Each also requires that A lies outside any noun phrase that M is nested in.

% Link M to A (confidence 89) if A and M are the same words, articles and demonstratives aside.
% Training: 7,513 pairs, 6,660 right.
link(soon_same_string, 89, A, M) :- same_string(A, M), not looks_forward(A, M), not within_own_phrase(A, M).
learned_rule(soon_same_string).

% Link M to A (confidence 86) if A and M have different semantic classes, A and M are forms of the same name,
% A and M have the same gender, and A and M differ in their words.
% Training: 26 pairs, 23 right.
link(soon_class_clash_alias_genders_agree_not_same_string, 86, A, M) :-
    class_clash(A, M),
    alias(A, M),
    genders_agree(A, M),
    not same_string(A, M),
    not looks_forward(A, M),
    not within_own_phrase(A, M).
learned_rule(soon_class_clash_alias_genders_agree_not_same_string).

% Link M to A (confidence 82) if M does not start with "the", A and M have different semantic classes, A and M
% are forms of the same name, the gender of A or M is unknown, A and M are at most 2 sentences apart, and A
% and M differ in their words.
% Training: 15 pairs, 13 right.
link(soon_class_clash_alias_gender_unknown_sentences_apart_max_2, 82, A, M) :-
    not starts_with_the(M),
    class_clash(A, M),
    alias(A, M),
    gender_unknown(A, M),
    sentences_apart(A, M, N),
    N <= 2,
    not same_string(A, M),
    not looks_forward(A, M),
    not within_own_phrase(A, M).
learned_rule(soon_class_clash_alias_gender_unknown_sentences_apart_max_2).

% Link M to A (confidence 80) if M is a personal pronoun, A and M have different semantic classes, A and M
% have the same gender, A and M are 0 sentences apart, A and M differ in their words, and A and M are not
% forms of the same name.
% Training: 18 pairs, 15 right.
link(soon_personal_pronoun_class_clash_genders_agree_sentences_apart_max_0, 80, A, M) :-
    personal_pronoun(M),
    class_clash(A, M),
    genders_agree(A, M),
    sentences_apart(A, M, N),
    N <= 0,
    not same_string(A, M),
    not alias(A, M),
    not looks_forward(A, M),
    not within_own_phrase(A, M).
learned_rule(soon_personal_pronoun_class_clash_genders_agree_sentences_apart_max_0).

% Link M to A (confidence 79) if M is a personal pronoun; A and M agree in semantic class or, where one has
% none, have the same head; A and M have the same number; the gender of A or M is unknown; A and M are more
% than 14 sentences apart; and A and M differ in their words.
% Training: 50 pairs, 40 right.
link(soon_personal_pronoun_classes_agree_numbers_agree_gender_unknown_sentences, 79, A, M) :-
    personal_pronoun(M),
    classes_agree(A, M),
    numbers_agree(A, M),
    gender_unknown(A, M),
    sentences_apart(A, M, N),
    N > 14,
    not same_string(A, M),
    not looks_forward(A, M),
    not within_own_phrase(A, M).
learned_rule(soon_personal_pronoun_classes_agree_numbers_agree_gender_unknown_sentences).

% Link M to A (confidence 71) if M is a personal pronoun, A and M have different semantic classes, A and M
% have the same gender, A and M are more than 1 sentence apart, A and M differ in their words, and A and M are
% not forms of the same name.
% Training: 5 pairs, 4 right.
link(soon_personal_pronoun_class_clash_genders_agree_sentences_apart_over_1, 71, A, M) :-
    personal_pronoun(M),
    class_clash(A, M),
    genders_agree(A, M),
    sentences_apart(A, M, N),
    N > 1,
    not same_string(A, M),
    not alias(A, M),
    not looks_forward(A, M),
    not within_own_phrase(A, M).
learned_rule(soon_personal_pronoun_class_clash_genders_agree_sentences_apart_over_1).

% Link M to A (confidence 70) if M is not a personal pronoun; A and M agree in semantic class or, where one
% has none, have the same head; A and M have the same number; A and M are forms of the same name; and A and M
% differ in their words.
% Training: 349 pairs, 243 right.
link(soon_not_personal_pronoun_classes_agree_numbers_agree_alias_not_same_string, 70, A, M) :-
    not personal_pronoun(M),
    classes_agree(A, M),
    numbers_agree(A, M),
    alias(A, M),
    not same_string(A, M),
    not looks_forward(A, M),
    not within_own_phrase(A, M).
learned_rule(soon_not_personal_pronoun_classes_agree_numbers_agree_alias_not_same_string).

% Link M to A (confidence 63) if M is not a personal pronoun; A and M agree in semantic class or, where one
% has none, have the same head; A and M have the same number; A and M are more than 11 sentences apart; A and
% M differ in their words; A and M are not forms of the same name; and A and M are not both names.
% Training: 176 pairs, 112 right.
link(soon_classes_agree_numbers_agree_sentences_apart_over_11, 63, A, M) :-
    not personal_pronoun(M),
    classes_agree(A, M),
    numbers_agree(A, M),
    sentences_apart(A, M, N),
    N > 11,
    not same_string(A, M),
    not alias(A, M),
    not both_names(A, M),
    not looks_forward(A, M),
    not within_own_phrase(A, M).
learned_rule(soon_classes_agree_numbers_agree_sentences_apart_over_11).

% Link M to A (confidence 62) if M does not start with "the", A and M have different semantic classes, A and M
% are forms of the same name, the gender of A or M is unknown, A and M are more than 7 sentences apart, and A
% and M differ in their words.
% Training: 6 pairs, 4 right.
link(soon_class_clash_alias_gender_unknown_sentences_apart_over_7, 62, A, M) :-
    not starts_with_the(M),
    class_clash(A, M),
    alias(A, M),
    gender_unknown(A, M),
    sentences_apart(A, M, N),
    N > 7,
    not same_string(A, M),
    not looks_forward(A, M),
    not within_own_phrase(A, M).
learned_rule(soon_class_clash_alias_gender_unknown_sentences_apart_over_7).

% Link M to A (confidence 61) if M is a personal pronoun; A and M agree in semantic class or, where one has
% none, have the same head; A and M have the same number; A and M are 0 sentences apart; and A and M differ in
% their words.
% Training: 2,281 pairs, 1,390 right.
link(soon_personal_pronoun_classes_agree_numbers_agree_sentences_apart_max_0, 61, A, M) :-
    personal_pronoun(M),
    classes_agree(A, M),
    numbers_agree(A, M),
    sentences_apart(A, M, N),
    N <= 0,
    not same_string(A, M),
    not looks_forward(A, M),
    not within_own_phrase(A, M).
learned_rule(soon_personal_pronoun_classes_agree_numbers_agree_sentences_apart_max_0).

% Link M to A (confidence 54) if M is a personal pronoun; A and M agree in semantic class or, where one has
% none, have the same head; A and M have the same number; A and M are between 1 and 4 sentences apart; A and M
% have the same gender; and A and M differ in their words.
% Training: 889 pairs, 477 right.
link(soon_personal_pronoun_classes_agree_numbers_agree_sentences_apart_over_0, 54, A, M) :-
    personal_pronoun(M),
    classes_agree(A, M),
    numbers_agree(A, M),
    sentences_apart(A, M, N),
    N > 0,
    genders_agree(A, M),
    N <= 4,
    not same_string(A, M),
    not looks_forward(A, M),
    not within_own_phrase(A, M).
learned_rule(soon_personal_pronoun_classes_agree_numbers_agree_sentences_apart_over_0).

% --- The confidence of links
% Fitted on 117 documents with 3,220 pronouns, under trial rules learned from 60 others. Seed: 0.
% Each piece of a link's evidence counts the points in its row: first for "he", "she", "it" and "they", then
% for any other mention. A total of 0 is even odds that the link is right, and 100 more make the odds e times
% as good. No link depends on these.

confidence_points(base, -65, -87).            % every link
confidence_points(he_or_she, 169, 0).         % the mention is "he" or "she"
confidence_points(it, -37, 0).                % the mention is "it"
confidence_points(i, 0, 95).                  % the mention is "I"
confidence_points(we_or_you, 0, 216).         % the mention is "we" or "you"
confidence_points(this, 0, -186).             % the mention is "this", "that" or their plural
confidence_points(proper_name, 0, 65).        % the mention is a name
confidence_points(by_rule, -65, -87).         % a link rule made it, and not votes
confidence_points(figure, 122, 72).           % times the log odds that this rule claims
confidence_points(share, 100, 100).           % times the log odds of its entity's share of the votes
confidence_points(allies, 18, 16).            % for each doubling of the entity's mentions that it could have taken
confidence_points(distance, -90, -26).        % for each doubling of the sentences that it spans
confidence_points(other_turn, 15, -47).       % its ends are in different turns of speech
confidence_points(same_head, -18, -30).       % both ends have one head
confidence_points(same_name, 0, 74).          % both are names, and the words of one are among the other's
confidence_points(same_speaker, 0, 331).      % both are "I", in turns that have one speaker's label
confidence_points(labelled_turn, 0, -166).    % the mention is "I", "we" or "you", in a turn with a speaker's label
confidence_points(describes, -178, -147).     % either end is a predicate or an apposition, which only describes
confidence_points(to_pronoun, -34, 112).      % the antecedent is a pronoun
confidence_points(to_name, 3, 22).            % the antecedent is a name
confidence_points(subject_of_be, -44, 0).     % "it" is the subject of "be"

% --- For `calibrate` and `prune`: how it was learned, and from which documents

learned_with("--learner c45 --features soon --sampling soon --candidates near --strategy closest-first --prefix soon").
learned_from("012a625f 01a6433d 03cf160d 048968db 057314fd 06d0d2e9 08833c49 0a59aa1f 0a868808 0fb8855a").
learned_from("10535cf7 108b1d0f 10ea8dfc 14554c29 14a315a9 154741c6 157b67b8 1614b238 1bd10d1d 1e0f6367").
learned_from("1eef3aaa 1fc6d96b 1fe985e4 20083d9c 2083e7cf 20f34027 2121422f 22cd0ba3 23385109 25ed7a13").
learned_from("26a2f156 29836fc8 29973a87 2ab7b339 2c54e8bb 2c9a8079 3319a539 35ef0e64 36046df7 3680951f").
learned_from("39449bd1 39d19a6d 39d75da7 3b40a165 3d118403 3d5e6dc0 3f51421d 41fdee2d 4207bb02 42de8943").
learned_from("449d47ef 4626285a 4b0ae7c8 4bc90689 4dbc847c 50405414 5065934d 50da2b28 51f16085 52ea188d").
learned_from("5487393a 551af89f 560a2765 5a35bb1c 6262fbbe 628d8f21 641847a7 65bf4b9c 6640f78c 667bac42").
learned_from("687041a9 6930ebfa 69d90343 6a01d815 6ae823f8 6f5018b3 70bd4768 710d2b17 71a40d8c 74003ed2").
learned_from("759337c3 771f4d12 789458b0 78c11b2a 7900a12f 7a43de6d 7e87aff2 823bbb19 8552e65e 85cea980").
learned_from("870e4a7b 87c5d9f8 88b785c5 8996715c 89c94025 8bba39af 91570209 930ab011 9467e239 9474ee9b").
learned_from("9592b1ec 95fc637c 9657871c 98c3f0f1 9b3ef720 9f0fea48 9f2f80b8 9f460e43 9fa7ebdf a1d33e46").
learned_from("a2c00ffb a345cba3 a3f3c6b9 a81f2003 a920766d a9fceaa3 ab62d5a6 ac2f24c4 ad48b29c adcfe109").
learned_from("b04e0de3 b1367f38 b14af21c b1d914c9 b1ff424d b241d709 b3710a18 b38e15a5 b424acfe b6837bbf").
learned_from("b6fe95c2 bc7ca937 bdfb3973 be4e6f30 bf16275b c09c4630 c69edf50 c8dd8392 c91b6d29 c9fa8a6e").
learned_from("cad788e5 cae6f755 cc7b108b cd451fdf ce5af862 ce7007b6 d081093a d38e26a7 d422582f d4af5168").
learned_from("d6b7a4fc d87e5713 d8ca245c d98ea6bd dae5b8fc db4a3b74 dba778e7 dd06b695 dd7262c1 ddd6a59a").
learned_from("dedcfabf df08ea12 e029278f e203d9d5 e2f6ae6f e40942d1 e662e58c e8edb874 ef30e805 f3e0908e").
learned_from("f451b126 f5556824 f77ab774 f9491e61 fa76f235 fa8d8bb7 facae70b").
