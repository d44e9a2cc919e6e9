% coref-logic rules 2
% Corpus: ontogum/train (142 documents)
% Options: --learner ripper --features ng-cardie --sampling neg-select --pos-select --candidates near --strategy best-first --prefix nc
% Seed: 0
% Parser: en_core_web_md-3.8.0

uses_parser("en_core_web_md").

% M is the mention to resolve and A its possible antecedent.

% --- Settings

strategy(best_first).

% Markables are noun phrases.
% keep
mention_vote(nc_verb_is_no_markable, -1, M) :- event(M).

% --- Links
% Each also requires that A comes before M.

% Link M to A (confidence 90) if A and M have the same semantic class, or one's is the parent of the other's;
% and A and M are the same pronoun, in the same form.
% Training: 15,011 pairs, 13,560 right.
link(nc_same_class_same_pronoun_string, 90, A, M) :-
    same_class(A, M),
    same_pronoun_string(A, M),
    not looks_forward(A, M).
learned_rule(nc_same_class_same_pronoun_string).

% Link M to A (confidence 95) if A and M have the same semantic class, or one's is the parent of the other's;
% and A and M are no pronouns, and are the same words but for articles.
% Training: 3,819 pairs, 3,632 right.
link(nc_same_class_same_noun_string, 95, A, M) :-
    same_class(A, M),
    same_noun_string(A, M),
    not looks_forward(A, M).
learned_rule(nc_same_class_same_noun_string).

% Link M to A (confidence 87) if M is a personal pronoun; A and M have the same semantic class, or one's is
% the parent of the other's; A and M have the same number; A and M have the same gender; A and M are not the
% same form of one pronoun; and A is a personal pronoun.
% Training: 732 pairs, 637 right.
link(nc_personal_pronoun_same_class_numbers_agree_genders_agree_to_personal, 87, A, M) :-
    personal_pronoun(M),
    same_class(A, M),
    numbers_agree(A, M),
    genders_agree(A, M),
    not same_pronoun_string(A, M),
    personal_pronoun(A),
    not looks_forward(A, M).
learned_rule(nc_personal_pronoun_same_class_numbers_agree_genders_agree_to_personal).



% Link M to A (confidence 89) if A and M are both animate or both not; A and M have the same semantic class,
% or one's is the parent of the other's; the number of A or M is unknown; a naive resolver takes A for the
% antecedent of the pronoun M; A and M are not the same form of one pronoun; and A is a personal pronoun.
% Training: 262 pairs, 233 right.
link(nc_same_animacy_same_class_number_unknown_naive_antecedent_to_personal, 89, A, M) :-
    same_animacy(A, M),
    same_class(A, M),
    number_unknown(A, M),
    naive_antecedent(A, M),
    not same_pronoun_string(A, M),
    personal_pronoun(A),
    not looks_forward(A, M).
learned_rule(nc_same_animacy_same_class_number_unknown_naive_antecedent_to_personal).


% Link M to A (confidence 95) if A and M have the same semantic class, or one's is the parent of the other's;
% A and M have the same number; the gender of A or M is unknown; a naive resolver takes A for the antecedent
% of the pronoun M; and A is a personal pronoun.
% Training: 468 pairs, 444 right.
link(nc_same_class_numbers_agree_gender_unknown_naive_antecedent_to_personal, 95, A, M) :-
    same_class(A, M),
    numbers_agree(A, M),
    gender_unknown(A, M),
    naive_antecedent(A, M),
    personal_pronoun(A),
    not looks_forward(A, M).
learned_rule(nc_same_class_numbers_agree_gender_unknown_naive_antecedent_to_personal).

% Link M to A (confidence 85) if A and M have the same semantic class, or one's is the parent of the other's;
% A and M have the same number; A and M are forms of the same name; and A and M are not the same name.
% Training: 296 pairs, 251 right.
link(nc_same_class_numbers_agree_alias_not_same_name_string, 85, A, M) :-
    same_class(A, M),
    numbers_agree(A, M),
    alias(A, M),
    not same_name_string(A, M),
    not looks_forward(A, M).
learned_rule(nc_same_class_numbers_agree_alias_not_same_name_string).


% Link M to A (confidence 72) if M is a personal pronoun, A and M have the same number, A and M are both
% animate or both not, a naive resolver takes A for the antecedent of the pronoun M, A and M are 0 sentences
% apart, the gender of A or M is unknown, the semantic class of A or M is unknown, and A lies inside no larger
% noun phrase.
% Training: 244 pairs, 177 right.
link(nc_personal_pronoun_numbers_agree_same_animacy_naive_antecedent, 72, A, M) :-
    personal_pronoun(M),
    numbers_agree(A, M),
    same_animacy(A, M),
    naive_antecedent(A, M),
    sentences_apart(A, M, N),
    N <= 0,
    gender_unknown(A, M),
    class_unknown(A, M),
    not embedded(A),
    not looks_forward(A, M).
learned_rule(nc_personal_pronoun_numbers_agree_same_animacy_naive_antecedent).

% Link M to A (confidence 68) if M is a personal pronoun, A and M are both animate or both not, A and M have
% the same number, a naive resolver takes A for the antecedent of the pronoun M, A and M have the same gender,
% A and M are 0 sentences apart, A and M are not the same form of one pronoun, and A lies inside no larger
% noun phrase.
% Training: 276 pairs, 188 right.
link(nc_personal_pronoun_same_animacy_numbers_agree_naive_antecedent_genders, 68, A, M) :-
    personal_pronoun(M),
    same_animacy(A, M),
    numbers_agree(A, M),
    naive_antecedent(A, M),
    genders_agree(A, M),
    sentences_apart(A, M, N),
    N <= 0,
    not same_pronoun_string(A, M),
    not embedded(A),
    not looks_forward(A, M).
learned_rule(nc_personal_pronoun_same_animacy_numbers_agree_naive_antecedent_genders).



% Link M to A (confidence 57) if M is a personal pronoun; A and M have the same semantic class, or one's is
% the parent of the other's; A and M have the same number; just one of A and M is a name; A and M have the
% same gender; and A lies inside no larger noun phrase.
% Training: 153 pairs, 88 right.
link(nc_personal_pronoun_same_class_numbers_agree_one_name_genders_agree, 57, A, M) :-
    personal_pronoun(M),
    same_class(A, M),
    numbers_agree(A, M),
    one_name(A, M),
    genders_agree(A, M),
    not embedded(A),
    not looks_forward(A, M).
learned_rule(nc_personal_pronoun_same_class_numbers_agree_one_name_genders_agree).

% Link M to A (confidence 62) if A and M are both animate or both not; A and M have the same number; A and M
% have the same semantic class, or one's is the parent of the other's; the gender of A or M is unknown; a
% naive resolver takes A for the antecedent of the pronoun M; and A lies inside no larger noun phrase.
% Training: 85 pairs, 53 right.
link(nc_same_animacy_numbers_agree_same_class_gender_unknown_naive_antecedent, 62, A, M) :-
    same_animacy(A, M),
    numbers_agree(A, M),
    same_class(A, M),
    gender_unknown(A, M),
    naive_antecedent(A, M),
    not embedded(A),
    not looks_forward(A, M).
learned_rule(nc_same_animacy_numbers_agree_same_class_gender_unknown_naive_antecedent).


% Link M to A (confidence 55) if M is a personal pronoun; A and M are both animate or both not; A and M have
% the same number; the gender of A or M is unknown; A and M are 0 sentences apart; a naive resolver of
% pronouns does not take A for M; no binding, contraindexing or nesting keeps A and M apart; and A lies inside
% no larger noun phrase.
% Training: 229 pairs, 126 right.
link(nc_personal_pronoun_same_animacy_numbers_agree_gender_unknown_sentences, 55, A, M) :-
    personal_pronoun(M),
    same_animacy(A, M),
    numbers_agree(A, M),
    gender_unknown(A, M),
    sentences_apart(A, M, N),
    N <= 0,
    not naive_antecedent(A, M),
    not syntax_violation(A, M),
    not embedded(A),
    not looks_forward(A, M).
learned_rule(nc_personal_pronoun_same_animacy_numbers_agree_gender_unknown_sentences).





% Link M to A (confidence 50) if M is a personal pronoun; A and M have the same semantic class, or one's is
% the parent of the other's; the number of A or M is unknown; A and M are at least 1 sentence apart; A and M
% are not the same form of one pronoun; a naive resolver of pronouns does not take A for M; and A is a
% personal pronoun.
% Training: 399 pairs, 201 right.
link(nc_personal_pronoun_same_class_number_unknown_sentences_apart_over_0_to, 50, A, M) :-
    personal_pronoun(M),
    same_class(A, M),
    number_unknown(A, M),
    sentences_apart(A, M, N),
    N > 0,
    not same_pronoun_string(A, M),
    not naive_antecedent(A, M),
    personal_pronoun(A),
    not looks_forward(A, M).
learned_rule(nc_personal_pronoun_same_class_number_unknown_sentences_apart_over_0_to).


% --- The confidence of links
% Fitted on 82 documents with 2,100 pronouns, under trial rules learned from 60 others. Seed: 0.
% Each piece of a link's evidence counts the points in its row: first for "he", "she", "it" and "they", then
% for any other mention. A total of 0 is even odds that the link is right, and 100 more make the odds e times
% as good. No link depends on these.

confidence_points(base, 7, -162).             % every link
confidence_points(he_or_she, 35, 0).          % the mention is "he" or "she"
confidence_points(it, -113, 0).               % the mention is "it"
confidence_points(i, 0, 220).                 % the mention is "I"
confidence_points(we_or_you, 0, 370).         % the mention is "we" or "you"
confidence_points(this, 0, -43).              % the mention is "this", "that" or their plural
confidence_points(proper_name, 0, -28).       % the mention is a name
confidence_points(by_rule, 7, -162).          % a link rule made it, and not votes
confidence_points(figure, 32, 72).            % times the log odds that this rule claims
confidence_points(more_rules, 0, 19).         % for each doubling of the link rules that agree
confidence_points(share, 100, 100).           % times the log odds of its entity's share of the votes
confidence_points(allies, 0, 25).             % for each doubling of the entity's mentions that it could have taken
confidence_points(rivals, -6, -15).           % for each doubling of the pronoun's uses for others nearby
confidence_points(distance, -84, -26).        % for each doubling of the sentences that it spans
confidence_points(other_turn, 4, -31).        % its ends are in different turns of speech
confidence_points(same_head, 124, 92).        % both ends have one head
confidence_points(same_name, 0, 154).         % both are names, and the words of one are among the other's
confidence_points(same_speaker, 0, 300).      % both are "I", in turns that have one speaker's label
confidence_points(labelled_turn, 0, -130).    % the mention is "I", "we" or "you", in a turn with a speaker's label
confidence_points(describes, -94, -117).      % either end is a predicate or an apposition, which only describes
confidence_points(to_pronoun, -16, 14).       % the antecedent is a pronoun
confidence_points(to_name, -24, 0).           % the antecedent is a name
confidence_points(to_people, -167, 0).        % "they" has a person or a group as its antecedent
confidence_points(subject_of_be, -38, 0).     % "it" is the subject of "be"

% --- For `calibrate` and `prune`: how it was learned, and from which documents

learned_with("--learner ripper --features ng-cardie --sampling neg-select --pos-select --candidates near --strategy best-first --prefix nc").
learned_from("012a625f 01a6433d 03cf160d 048968db 057314fd 06d0d2e9 08833c49 0a59aa1f 0a868808 0fb8855a").
learned_from("10535cf7 108b1d0f 10ea8dfc 14554c29 14a315a9 154741c6 157b67b8 1e0f6367 1eef3aaa 1fe985e4").
learned_from("20083d9c 20f34027 2121422f 22cd0ba3 23385109 25ed7a13 29973a87 2ab7b339 2c54e8bb 35ef0e64").
learned_from("36046df7 3680951f 39d19a6d 39d75da7 3b40a165 3d118403 3d5e6dc0 3f51421d 41fdee2d 4207bb02").
learned_from("42de8943 449d47ef 4626285a 4b0ae7c8 4bc90689 4dbc847c 50405414 5065934d 50da2b28 52ea188d").
learned_from("5487393a 551af89f 560a2765 6262fbbe 641847a7 65bf4b9c 667bac42 69d90343 6f5018b3 70bd4768").
learned_from("710d2b17 71a40d8c 74003ed2 759337c3 771f4d12 789458b0 78c11b2a 7a43de6d 7e87aff2 8552e65e").
learned_from("85cea980 870e4a7b 8996715c 8bba39af 91570209 930ab011 9467e239 9474ee9b 9592b1ec 95fc637c").
learned_from("9657871c 98c3f0f1 9b3ef720 9f0fea48 a1d33e46 a2c00ffb a345cba3 a3f3c6b9 a920766d a9fceaa3").
learned_from("ab62d5a6 ad48b29c adcfe109 b04e0de3 b1367f38 b14af21c b1ff424d b241d709 b38e15a5 b424acfe").
learned_from("b6837bbf b6fe95c2 bc7ca937 bdfb3973 be4e6f30 c09c4630 c69edf50 c8dd8392 c91b6d29 c9fa8a6e").
learned_from("cad788e5 cc7b108b cd451fdf ce7007b6 d081093a d38e26a7 d422582f d4af5168 d6b7a4fc d87e5713").
learned_from("d8ca245c d98ea6bd dae5b8fc db4a3b74 dba778e7 dd06b695 dd7262c1 ddd6a59a dedcfabf e029278f").
learned_from("e2f6ae6f e40942d1 e662e58c e8edb874 ef30e805 f3e0908e f451b126 f5556824 f77ab774 f9491e61").
learned_from("fa8d8bb7 facae70b").
