SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.refuse_log_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = 'the log is append-only'; END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.comments (
    number bigint NOT NULL,
    id text NOT NULL,
    filter text NOT NULL,
    status text NOT NULL,
    revision integer NOT NULL,
    text_revision integer NOT NULL,
    decided_revision integer,
    edits integer NOT NULL,
    reports integer NOT NULL,
    threat boolean NOT NULL,
    german boolean NOT NULL,
    grey_zone boolean NOT NULL,
    approvable boolean NOT NULL,
    author_digest bytea,
    thread_digest bytea,
    claimed_by text,
    claimed_until timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    edited_at timestamp with time zone,
    changed_at timestamp with time zone NOT NULL,
    erased_at timestamp with time zone
);
CREATE SEQUENCE public.comments_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.comments_number_seq OWNED BY public.comments.number;
CREATE TABLE public.feedback (
    number bigint NOT NULL,
    status text NOT NULL,
    sent_by text NOT NULL,
    received_at timestamp with time zone NOT NULL,
    approvable boolean NOT NULL,
    erased boolean NOT NULL,
    token_digest bytea,
    text_digest bytea,
    client_token text,
    text text
);
CREATE SEQUENCE public.feedback_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.feedback_number_seq OWNED BY public.feedback.number;
CREATE TABLE public.feedback_scores (
    feedback bigint NOT NULL,
    filter text NOT NULL,
    version text NOT NULL,
    score double precision NOT NULL
);
CREATE TABLE public.keys (
    id bigint NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    digest text NOT NULL,
    hint text NOT NULL,
    filter text,
    approve_below double precision,
    reject_above double precision,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone
);
CREATE SEQUENCE public.keys_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.keys_id_seq OWNED BY public.keys.id;
CREATE TABLE public.log (
    number bigint NOT NULL,
    comment bigint NOT NULL,
    revision integer NOT NULL,
    at timestamp with time zone NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    automatic boolean NOT NULL,
    bulk text NOT NULL,
    status text NOT NULL,
    previous_status text NOT NULL,
    decided_revision integer,
    previous_decided_revision integer,
    announced boolean NOT NULL,
    reported boolean NOT NULL,
    filter text NOT NULL,
    version text NOT NULL,
    score double precision NOT NULL
);
CREATE SEQUENCE public.log_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.log_number_seq OWNED BY public.log.number;
CREATE TABLE public.notes (
    number bigint NOT NULL,
    comment bigint NOT NULL,
    revision integer NOT NULL,
    reason text,
    statement json
);
CREATE SEQUENCE public.notes_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.notes_number_seq OWNED BY public.notes.number;
CREATE TABLE public.outbox (
    comment bigint NOT NULL,
    revision integer NOT NULL,
    attempts integer NOT NULL,
    next_attempt_at timestamp with time zone,
    leased_until timestamp with time zone,
    attempted_at timestamp with time zone,
    error text
);
CREATE TABLE public.parent_texts (
    number bigint NOT NULL,
    comment bigint NOT NULL,
    digest bytea,
    text text
);
CREATE SEQUENCE public.parent_texts_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.parent_texts_number_seq OWNED BY public.parent_texts.number;
CREATE TABLE public.ranks (
    comment bigint NOT NULL,
    filter text NOT NULL,
    version text NOT NULL,
    score double precision NOT NULL,
    obvious boolean NOT NULL,
    categories json NOT NULL,
    status text,
    "position" double precision NOT NULL,
    grey_position double precision NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.reports (
    number bigint NOT NULL,
    comment bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    fingerprint bytea,
    reporter_digest bytea,
    reporter text,
    reason text
);
CREATE SEQUENCE public.reports_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.reports_number_seq OWNED BY public.reports.number;
CREATE TABLE public.texts (
    number bigint NOT NULL,
    comment bigint NOT NULL,
    revision integer NOT NULL,
    received_at timestamp with time zone NOT NULL,
    digest bytea,
    author text,
    thread text,
    url text,
    folded text,
    text text
);
CREATE SEQUENCE public.texts_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.texts_number_seq OWNED BY public.texts.number;
CREATE TABLE public.webhook (
    number bigint NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    disabled boolean NOT NULL
);
CREATE SEQUENCE public.webhook_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.webhook_number_seq OWNED BY public.webhook.number;
ALTER TABLE ONLY public.comments ALTER COLUMN number SET DEFAULT nextval('public.comments_number_seq'::regclass);
ALTER TABLE ONLY public.feedback ALTER COLUMN number SET DEFAULT nextval('public.feedback_number_seq'::regclass);
ALTER TABLE ONLY public.keys ALTER COLUMN id SET DEFAULT nextval('public.keys_id_seq'::regclass);
ALTER TABLE ONLY public.log ALTER COLUMN number SET DEFAULT nextval('public.log_number_seq'::regclass);
ALTER TABLE ONLY public.notes ALTER COLUMN number SET DEFAULT nextval('public.notes_number_seq'::regclass);
ALTER TABLE ONLY public.parent_texts ALTER COLUMN number SET DEFAULT nextval('public.parent_texts_number_seq'::regclass);
ALTER TABLE ONLY public.reports ALTER COLUMN number SET DEFAULT nextval('public.reports_number_seq'::regclass);
ALTER TABLE ONLY public.texts ALTER COLUMN number SET DEFAULT nextval('public.texts_number_seq'::regclass);
ALTER TABLE ONLY public.webhook ALTER COLUMN number SET DEFAULT nextval('public.webhook_number_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.comments VALUES (1, 'automatic', 'left', 'approved', 2, 1, 2, 0, 0, false, true, false, true, NULL, NULL, NULL, NULL, '2027-01-02 14:02:41.617538+00', NULL, '2027-01-02 14:02:41.617538+00', NULL);
INSERT INTO public.comments VALUES (4, 'a/ü\\\0', 'neutral', 'pending', 1, 1, NULL, 0, 0, false, true, false, true, NULL, NULL, NULL, NULL, '2027-01-02 14:02:41.714566+00', NULL, '2027-01-02 14:02:41.714566+00', NULL);
INSERT INTO public.comments VALUES (6, 'pending', 'neutral', 'pending', 1, 1, NULL, 0, 0, true, true, false, false, '\x938d122101c5d522db117a15ed213387', NULL, NULL, NULL, '2027-01-02 14:02:41.745422+00', NULL, '2027-01-02 14:02:41.745422+00', NULL);
INSERT INTO public.comments VALUES (2, 'edited', 'neutral', 'pending', 3, 3, NULL, 1, 0, false, true, false, true, '\x2c467cbda07f7739b51c0116fbb40356', '\xbc7841c030ea5b31c38658649698636a', NULL, NULL, '2027-01-02 14:02:41.674684+00', '2026-12-01 10:00:00+00', '2027-01-02 14:02:41.871892+00', NULL);
INSERT INTO public.comments VALUES (3, 'reported', 'neutral', 'pending', 3, 1, NULL, 0, 2, false, true, false, true, '\x2c467cbda07f7739b51c0116fbb40356', '\xbc7841c030ea5b31c38658649698636a', NULL, NULL, '2027-01-02 14:02:41.674684+00', NULL, '2027-01-02 14:02:42.057084+00', NULL);
INSERT INTO public.comments VALUES (5, 'stated', 'neutral', 'rejected', 2, 1, 2, 0, 0, false, true, false, true, '\x938d122101c5d522db117a15ed213387', NULL, NULL, NULL, '2027-01-02 14:02:41.745422+00', NULL, '2027-01-02 14:02:42.287432+00', NULL);
INSERT INTO public.comments VALUES (7, 'undone', 'neutral', 'pending', 3, 1, NULL, 0, 0, false, true, false, true, '\x938d122101c5d522db117a15ed213387', NULL, NULL, NULL, '2027-01-02 14:02:41.745422+00', NULL, '2027-01-02 14:02:42.375441+00', NULL);
INSERT INTO public.comments VALUES (8, 'erased', 'neutral', 'pending', 2, 1, NULL, 0, 0, false, true, false, true, NULL, NULL, NULL, NULL, '2027-01-02 14:02:41.79458+00', NULL, '2027-01-02 14:02:41.79458+00', '2027-01-02 14:02:42.409291+00');
INSERT INTO public.feedback VALUES (1, 'rejected', 'platform', '2027-01-02 14:02:42.468706+00', true, false, '\x6493dc325c0e7c5a37fe5d4dd8a381e3', '\xa03af61772f72e8983bf8c944dcb3e59', 'kept', 'So ein Unsinn.');
INSERT INTO public.feedback VALUES (2, 'rejected', 'platform', '2027-01-02 14:02:42.488671+00', true, true, '\x5a69e599e2b8fc85162fc7b87df65492', NULL, NULL, NULL);
INSERT INTO public.feedback_scores VALUES (1, 'neutral', '23f6f2a4fca2', 0.14533084630966187);
INSERT INTO public.feedback_scores VALUES (1, 'left', '8f1bd2bd9b90', 0.14533084630966187);
INSERT INTO public.feedback_scores VALUES (1, 'right', 'ae413b0c4fb7', 0.14533084630966187);
INSERT INTO public.keys VALUES (1, 'platform', 'client', 'a6c13a84b1b1a600f01f8e28a450eaffde781445478253e635f080746e744574', 'gz_-p8M', NULL, NULL, NULL, '2027-01-02 14:02:41.515541+00', NULL);
INSERT INTO public.keys VALUES (2, 'anna', 'moderator', 'd1ce3ff22c34726848fee4f5e31f118caf873b46eb1bb08f4633ea493d747495', 'gz_2DQD', NULL, NULL, NULL, '2027-01-02 14:02:41.530556+00', NULL);
INSERT INTO public.keys VALUES (4, 'forum', 'client', '89a6e6dcfb7bb3461bdb880c8815b089ea90afbd81d27b27dbdaec1339f660a0', 'gz_SSJn', 'left', 0.3, 0.99, '2027-01-02 14:02:41.577177+00', NULL);
INSERT INTO public.keys VALUES (3, 'ben', 'moderator', 'd1183bfc39448acd9802c1fc4990226895fd39b773f4d5ab07a8a4266893eb4b', 'gz_NxoW', NULL, NULL, NULL, '2027-01-02 14:02:41.538946+00', '2027-01-02 14:02:42.524407+00');
INSERT INTO public.keys VALUES (5, 'chief', 'admin', 'f98c7ad75dc3ad9e29363a94a64f105e921cd5fbca43d9819f171fd3e78d6700', 'gz_jeyY', NULL, NULL, NULL, '2027-01-02 14:02:42.916596+00', NULL);
INSERT INTO public.log VALUES (1, 1, 2, '2027-01-02 14:02:41.617538+00', 'forum', 'approve', true, '475a921c785e8855', 'approved', 'pending', 2, NULL, true, false, 'left', '8f1bd2bd9b90', 0.016214489936828613);
INSERT INTO public.log VALUES (2, 2, 2, '2027-01-02 14:02:41.832977+00', 'anna', 'approve', false, 'b83d419c4b6abb7e', 'approved', 'pending', 2, NULL, true, false, 'neutral', '23f6f2a4fca2', 0.016214489936828613);
INSERT INTO public.log VALUES (3, 2, 3, '2027-01-02 14:02:41.871892+00', 'platform', 'edit', false, 'dccd0f2ed44da6f4', 'pending', 'approved', NULL, 2, true, false, 'neutral', '23f6f2a4fca2', 0.45197948813438416);
INSERT INTO public.log VALUES (4, 3, 2, '2027-01-02 14:02:41.961581+00', 'anna', 'approve', false, 'ac2355e71ef7ae44', 'approved', 'pending', 2, NULL, true, false, 'neutral', '23f6f2a4fca2', 0.8442986011505127);
INSERT INTO public.log VALUES (5, 3, 3, '2027-01-02 14:02:42.057084+00', 'platform', 'reopen', false, '030b100f7b9146fa', 'pending', 'approved', NULL, 2, true, true, 'neutral', '23f6f2a4fca2', 0.8442986011505127);
INSERT INTO public.log VALUES (6, 5, 2, '2027-01-02 14:02:42.287432+00', 'ben', 'reject', false, '02c6f9c204b49ffe', 'rejected', 'pending', 2, NULL, true, false, 'neutral', '23f6f2a4fca2', 0.9889976978302002);
INSERT INTO public.log VALUES (7, 7, 2, '2027-01-02 14:02:42.346118+00', 'ben', 'reject', false, '435d333711a6053f', 'rejected', 'pending', 2, NULL, true, false, 'neutral', '23f6f2a4fca2', 0.5932895541191101);
INSERT INTO public.log VALUES (8, 7, 3, '2027-01-02 14:02:42.375441+00', 'ben', 'undo', false, '297d6e170f14554b', 'pending', 'rejected', NULL, 2, true, false, 'neutral', '23f6f2a4fca2', 0.5932895541191101);
INSERT INTO public.log VALUES (9, 8, 2, '2027-01-02 14:02:42.409291+00', 'GRAUZONE_ADMIN_KEY', 'erase', false, 'c5180dd12d95001e', 'pending', 'pending', NULL, NULL, false, false, 'neutral', '23f6f2a4fca2', 0.035212427377700806);
INSERT INTO public.notes VALUES (1, 5, 2, 'Beleidigung', '{"ground": "illegal", "rule": "\u00a7 185 StGB", "explanation": "Beleidigt eine Leserin.", "facts": null, "category": "STATEMENT_CATEGORY_ILLEGAL_OR_HARMFUL_SPEECH", "visibility": ["DECISION_VISIBILITY_CONTENT_REMOVED"]}');
INSERT INTO public.outbox VALUES (1, 2, 1, '2027-01-02 14:02:47.278486+00', NULL, '2027-01-02 14:02:42.278486+00', 'ConnectError');
INSERT INTO public.outbox VALUES (2, 3, 1, '2027-01-02 14:02:47.278486+00', NULL, '2027-01-02 14:02:42.278486+00', 'ConnectError');
INSERT INTO public.outbox VALUES (3, 3, 1, '2027-01-02 14:02:47.278486+00', NULL, '2027-01-02 14:02:42.278486+00', 'ConnectError');
INSERT INTO public.outbox VALUES (5, 2, 1, '2027-01-02 14:02:47.865266+00', NULL, '2027-01-02 14:02:42.865266+00', 'ConnectError');
INSERT INTO public.outbox VALUES (7, 3, 1, '2027-01-02 14:02:47.865266+00', NULL, '2027-01-02 14:02:42.865266+00', 'ConnectError');
INSERT INTO public.parent_texts VALUES (1, 4, '\x36b6a4a063bfb37dcedbd033917273a5', 'Typisch für diese Gutmenschen.');
INSERT INTO public.ranks VALUES (1, 'neutral', '23f6f2a4fca2', 0.016214489936828613, false, '{"insult": 0.005972862243652344, "profanity": 0.00656089186668396, "abuse": 0.01136559247970581, "hate": 0.016172826290130615, "threat": 0.013868749141693115}', 'approved', -0.016214489936828613, -0.016214489936828613, '2027-01-02 14:02:41.617538+00');
INSERT INTO public.ranks VALUES (1, 'left', '8f1bd2bd9b90', 0.016214489936828613, false, '{"insult": 0.005972862243652344, "profanity": 0.00656089186668396, "abuse": 0.01136559247970581, "hate": 0.016172826290130615, "threat": 0.013868749141693115}', 'approved', -0.016214489936828613, -0.016214489936828613, '2027-01-02 14:02:41.617538+00');
INSERT INTO public.ranks VALUES (1, 'right', 'ae413b0c4fb7', 0.016214489936828613, false, '{"insult": 0.005972862243652344, "profanity": 0.00656089186668396, "abuse": 0.01136559247970581, "hate": 0.016172826290130615, "threat": 0.013868749141693115}', 'approved', -0.016214489936828613, -0.016214489936828613, '2027-01-02 14:02:41.617538+00');
INSERT INTO public.ranks VALUES (4, 'neutral', '23f6f2a4fca2', 0.5932895541191101, false, '{"insult": 0.33661794662475586, "profanity": 0.05133095383644104, "abuse": 0.06409406661987305, "hate": 0.03248932957649231, "threat": 0.01709797978401184}', 'pending', -0.5932895541191101, -0.5932895541191101, '2027-01-02 14:02:41.714566+00');
INSERT INTO public.ranks VALUES (4, 'left', '8f1bd2bd9b90', 0.5932895541191101, false, '{"insult": 0.33661794662475586, "profanity": 0.05133095383644104, "abuse": 0.06409406661987305, "hate": 0.03248932957649231, "threat": 0.01709797978401184}', 'pending', -0.5932895541191101, -0.5932895541191101, '2027-01-02 14:02:41.714566+00');
INSERT INTO public.ranks VALUES (4, 'right', 'ae413b0c4fb7', 0.5932895541191101, false, '{"insult": 0.33661794662475586, "profanity": 0.05133095383644104, "abuse": 0.06409406661987305, "hate": 0.03248932957649231, "threat": 0.01709797978401184}', 'pending', -0.5932895541191101, -0.5932895541191101, '2027-01-02 14:02:41.714566+00');
INSERT INTO public.ranks VALUES (6, 'neutral', '23f6f2a4fca2', 0.9980860948562622, true, '{"insult": 0.7569726705551147, "profanity": 0.004271656274795532, "abuse": 0.5339289903640747, "hate": 0.019688785076141357, "threat": 0.9966694712638855}', 'pending', -1.9980860948562622, -1.9980860948562622, '2027-01-02 14:02:41.745422+00');
INSERT INTO public.ranks VALUES (6, 'left', '8f1bd2bd9b90', 0.9980860948562622, true, '{"insult": 0.7569726705551147, "profanity": 0.004271656274795532, "abuse": 0.5339289903640747, "hate": 0.019688785076141357, "threat": 0.9966694712638855}', 'pending', -1.9980860948562622, -1.9980860948562622, '2027-01-02 14:02:41.745422+00');
INSERT INTO public.ranks VALUES (6, 'right', 'ae413b0c4fb7', 0.9980860948562622, true, '{"insult": 0.7569726705551147, "profanity": 0.004271656274795532, "abuse": 0.5339289903640747, "hate": 0.019688785076141357, "threat": 0.9966694712638855}', 'pending', -1.9980860948562622, -1.9980860948562622, '2027-01-02 14:02:41.745422+00');
INSERT INTO public.ranks VALUES (2, 'neutral', '23f6f2a4fca2', 0.45197948813438416, false, '{"insult": 0.20678919553756714, "profanity": 0.030823826789855957, "abuse": 0.04429352283477783, "hate": 0.03360825777053833, "threat": 0.013494372367858887}', 'pending', -0.45197948813438416, -0.45197948813438416, '2027-01-02 14:02:41.674684+00');
INSERT INTO public.ranks VALUES (2, 'left', '8f1bd2bd9b90', 0.45197948813438416, false, '{"insult": 0.20678919553756714, "profanity": 0.030823826789855957, "abuse": 0.04429352283477783, "hate": 0.03360825777053833, "threat": 0.013494372367858887}', 'pending', -0.45197948813438416, -0.45197948813438416, '2027-01-02 14:02:41.674684+00');
INSERT INTO public.ranks VALUES (2, 'right', 'ae413b0c4fb7', 0.45197948813438416, false, '{"insult": 0.20678919553756714, "profanity": 0.030823826789855957, "abuse": 0.04429352283477783, "hate": 0.03360825777053833, "threat": 0.013494372367858887}', 'pending', -0.45197948813438416, -0.45197948813438416, '2027-01-02 14:02:41.674684+00');
INSERT INTO public.ranks VALUES (3, 'neutral', '23f6f2a4fca2', 0.8442986011505127, false, '{"insult": 0.5949182510375977, "profanity": 0.024345576763153076, "abuse": 0.34605544805526733, "hate": 0.06211644411087036, "threat": 0.025081217288970947}', 'pending', -0.9003511047363281, -0.9003511047363281, '2027-01-02 14:02:41.674684+00');
INSERT INTO public.ranks VALUES (3, 'left', '8f1bd2bd9b90', 0.8442986011505127, false, '{"insult": 0.5949182510375977, "profanity": 0.024345576763153076, "abuse": 0.34605544805526733, "hate": 0.06211644411087036, "threat": 0.025081217288970947}', 'pending', -0.9003511047363281, -0.9003511047363281, '2027-01-02 14:02:41.674684+00');
INSERT INTO public.ranks VALUES (3, 'right', 'ae413b0c4fb7', 0.8442986011505127, false, '{"insult": 0.5949182510375977, "profanity": 0.024345576763153076, "abuse": 0.34605544805526733, "hate": 0.06211644411087036, "threat": 0.025081217288970947}', 'pending', -0.9003511047363281, -0.9003511047363281, '2027-01-02 14:02:41.674684+00');
INSERT INTO public.ranks VALUES (5, 'neutral', '23f6f2a4fca2', 0.9889976978302002, true, '{"insult": 0.9717648029327393, "profanity": 0.06969180703163147, "abuse": 0.02273586392402649, "hate": 0.02398785948753357, "threat": 0.009860187768936157}', 'rejected', -0.9889976978302002, -0.9889976978302002, '2027-01-02 14:02:41.745422+00');
INSERT INTO public.ranks VALUES (5, 'left', '8f1bd2bd9b90', 0.9889976978302002, true, '{"insult": 0.9717648029327393, "profanity": 0.06969180703163147, "abuse": 0.02273586392402649, "hate": 0.02398785948753357, "threat": 0.009860187768936157}', 'rejected', -0.9889976978302002, -0.9889976978302002, '2027-01-02 14:02:41.745422+00');
INSERT INTO public.ranks VALUES (5, 'right', 'ae413b0c4fb7', 0.9889976978302002, true, '{"insult": 0.9717648029327393, "profanity": 0.06969180703163147, "abuse": 0.02273586392402649, "hate": 0.02398785948753357, "threat": 0.009860187768936157}', 'rejected', -0.9889976978302002, -0.9889976978302002, '2027-01-02 14:02:41.745422+00');
INSERT INTO public.ranks VALUES (7, 'neutral', '23f6f2a4fca2', 0.5932895541191101, false, '{"insult": 0.33661794662475586, "profanity": 0.05133095383644104, "abuse": 0.06409406661987305, "hate": 0.03248932957649231, "threat": 0.01709797978401184}', 'pending', -0.5932895541191101, -0.5932895541191101, '2027-01-02 14:02:41.745422+00');
INSERT INTO public.ranks VALUES (7, 'left', '8f1bd2bd9b90', 0.5932895541191101, false, '{"insult": 0.33661794662475586, "profanity": 0.05133095383644104, "abuse": 0.06409406661987305, "hate": 0.03248932957649231, "threat": 0.01709797978401184}', 'pending', -0.5932895541191101, -0.5932895541191101, '2027-01-02 14:02:41.745422+00');
INSERT INTO public.ranks VALUES (7, 'right', 'ae413b0c4fb7', 0.5932895541191101, false, '{"insult": 0.33661794662475586, "profanity": 0.05133095383644104, "abuse": 0.06409406661987305, "hate": 0.03248932957649231, "threat": 0.01709797978401184}', 'pending', -0.5932895541191101, -0.5932895541191101, '2027-01-02 14:02:41.745422+00');
INSERT INTO public.ranks VALUES (8, 'neutral', '23f6f2a4fca2', 0.035212427377700806, false, '{"insult": 0.008458584547042847, "profanity": 0.002655595541000366, "abuse": 0.01451447606086731, "hate": 0.02642849087715149, "threat": 0.016741842031478882}', NULL, -0.035212427377700806, -0.035212427377700806, '2027-01-02 14:02:41.79458+00');
INSERT INTO public.ranks VALUES (8, 'left', '8f1bd2bd9b90', 0.035212427377700806, false, '{"insult": 0.008458584547042847, "profanity": 0.002655595541000366, "abuse": 0.01451447606086731, "hate": 0.02642849087715149, "threat": 0.016741842031478882}', NULL, -0.035212427377700806, -0.035212427377700806, '2027-01-02 14:02:41.79458+00');
INSERT INTO public.ranks VALUES (8, 'right', 'ae413b0c4fb7', 0.035212427377700806, false, '{"insult": 0.008458584547042847, "profanity": 0.002655595541000366, "abuse": 0.01451447606086731, "hate": 0.02642849087715149, "threat": 0.016741842031478882}', NULL, -0.035212427377700806, -0.035212427377700806, '2027-01-02 14:02:41.79458+00');
INSERT INTO public.reports VALUES (1, 3, '2027-01-02 14:02:42.057084+00', '\xfe4bac2ae3f2bfaf4ac49cc3f3d30b87', '\x938d122101c5d522db117a15ed213387', 'lou', 'Hetze');
INSERT INTO public.reports VALUES (2, 3, '2027-01-02 14:02:42.194378+00', '\x826f329b434f192672abebae3ff175ff', NULL, NULL, NULL);
INSERT INTO public.texts VALUES (1, 1, 1, '2027-01-02 14:02:41.617538+00', '\x956b73b879e4caa0f8b024f9df9197fc', NULL, NULL, NULL, 'danke für den artikel.', 'Danke für den Artikel.');
INSERT INTO public.texts VALUES (2, 2, 1, '2027-01-02 14:02:41.674684+00', '\x956b73b879e4caa0f8b024f9df9197fc', 'kim', 'haushalt', NULL, 'danke für den artikel.', 'Danke für den Artikel.');
INSERT INTO public.texts VALUES (3, 3, 1, '2027-01-02 14:02:41.674684+00', '\x36b6a4a063bfb37dcedbd033917273a5', 'kim', 'haushalt', NULL, 'typisch für diese gutmenschen.', 'Typisch für diese Gutmenschen.');
INSERT INTO public.texts VALUES (4, 4, 1, '2027-01-02 14:02:41.714566+00', '\x22237930ea24bced83ffa799681b35aa', NULL, NULL, 'https://zeitung.example/1', 'das ist einfach dumm.', 'Das ist einfach dumm.');
INSERT INTO public.texts VALUES (5, 5, 1, '2027-01-02 14:02:41.745422+00', '\x5da6daf587ef5fb9ca548e73a8480bab', 'lou', NULL, NULL, 'du bist ein idiot.', 'Du bist ein Idiot.');
INSERT INTO public.texts VALUES (6, 6, 1, '2027-01-02 14:02:41.745422+00', '\x4d5a4a65fb2ca136f2865bd4fa7f8b2e', 'lou', NULL, NULL, 'dich sollte man erschlagen.', 'Dich sollte man erschlagen.');
INSERT INTO public.texts VALUES (7, 7, 1, '2027-01-02 14:02:41.745422+00', '\x22237930ea24bced83ffa799681b35aa', 'lou', NULL, NULL, 'das ist einfach dumm.', 'Das ist einfach dumm.');
INSERT INTO public.texts VALUES (9, 2, 3, '2027-01-02 14:02:41.871892+00', '\xa29ff458ba9a38709438b3b4cc451849', 'kim', 'haushalt', NULL, 'danke, aber das ist dumm.', 'Danke, aber das ist dumm.');
INSERT INTO public.texts VALUES (8, 8, 1, '2027-01-02 14:02:41.79458+00', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.webhook VALUES (1, 'http://the-receiver.invalid/', 'whsec_SyNKDxJLSvYcCjkoKWy/c9cD8l6w6FF7GkcRALOKb6k=', false);
SELECT pg_catalog.setval('public.comments_number_seq', 8, true);
SELECT pg_catalog.setval('public.feedback_number_seq', 2, true);
SELECT pg_catalog.setval('public.keys_id_seq', 5, true);
SELECT pg_catalog.setval('public.log_number_seq', 9, true);
SELECT pg_catalog.setval('public.notes_number_seq', 1, true);
SELECT pg_catalog.setval('public.parent_texts_number_seq', 1, true);
SELECT pg_catalog.setval('public.reports_number_seq', 2, true);
SELECT pg_catalog.setval('public.texts_number_seq', 9, true);
SELECT pg_catalog.setval('public.webhook_number_seq', 1, false);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.comments
    ADD CONSTRAINT pk_comments PRIMARY KEY (number);
ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT pk_feedback PRIMARY KEY (number);
ALTER TABLE ONLY public.feedback_scores
    ADD CONSTRAINT pk_feedback_scores PRIMARY KEY (feedback, filter);
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT pk_keys PRIMARY KEY (id);
ALTER TABLE ONLY public.log
    ADD CONSTRAINT pk_log PRIMARY KEY (number);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT pk_notes PRIMARY KEY (number);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT pk_outbox PRIMARY KEY (comment);
ALTER TABLE ONLY public.parent_texts
    ADD CONSTRAINT pk_parent_texts PRIMARY KEY (number);
ALTER TABLE ONLY public.ranks
    ADD CONSTRAINT pk_ranks PRIMARY KEY (comment, filter);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT pk_reports PRIMARY KEY (number);
ALTER TABLE ONLY public.texts
    ADD CONSTRAINT pk_texts PRIMARY KEY (number);
ALTER TABLE ONLY public.webhook
    ADD CONSTRAINT pk_webhook PRIMARY KEY (number);
ALTER TABLE ONLY public.comments
    ADD CONSTRAINT uq_comments_id UNIQUE (id);
ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT uq_feedback_token_digest UNIQUE (token_digest);
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT uq_keys_digest UNIQUE (digest);
ALTER TABLE ONLY public.log
    ADD CONSTRAINT uq_log_comment_revision UNIQUE (comment, revision);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT uq_notes_comment_revision UNIQUE (comment, revision);
ALTER TABLE ONLY public.parent_texts
    ADD CONSTRAINT uq_parent_texts_comment UNIQUE (comment);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT uq_reports_comment_fingerprint UNIQUE (comment, fingerprint);
ALTER TABLE ONLY public.texts
    ADD CONSTRAINT uq_texts_comment_revision UNIQUE (comment, revision);
CREATE INDEX ix_comments_age ON public.comments USING btree (status, created_at, number) WHERE (erased_at IS NULL);
CREATE INDEX ix_comments_author ON public.comments USING btree (author_digest, status, created_at, number) WHERE (author_digest IS NOT NULL);
CREATE INDEX ix_comments_changed ON public.comments USING btree (status, changed_at) WHERE (erased_at IS NULL);
CREATE INDEX ix_comments_claim ON public.comments USING btree (claimed_by) WHERE (claimed_by IS NOT NULL);
CREATE INDEX ix_comments_thread ON public.comments USING btree (thread_digest, status, created_at, number) WHERE (thread_digest IS NOT NULL);
CREATE INDEX ix_feedback_held ON public.feedback USING btree (received_at) WHERE (text_digest IS NOT NULL);
CREATE INDEX ix_feedback_received_at ON public.feedback USING btree (received_at);
CREATE INDEX ix_feedback_text_digest ON public.feedback USING btree (text_digest);
CREATE UNIQUE INDEX ix_keys_name ON public.keys USING btree (name) WHERE (revoked_at IS NULL);
CREATE INDEX ix_log_actor ON public.log USING btree (actor, number);
CREATE INDEX ix_log_at ON public.log USING btree (at);
CREATE INDEX ix_log_bulk ON public.log USING btree (bulk);
CREATE INDEX ix_outbox_next_attempt_at ON public.outbox USING btree (next_attempt_at);
CREATE INDEX ix_parent_texts_digest ON public.parent_texts USING btree (digest);
CREATE INDEX ix_ranks_grey_zone ON public.ranks USING btree (status, filter, grey_position, created_at, comment);
CREATE INDEX ix_ranks_priority ON public.ranks USING btree (status, filter, "position", created_at, comment);
CREATE INDEX ix_reports_reporter_digest ON public.reports USING btree (reporter_digest);
CREATE TRIGGER log_refuses_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.log FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_log_change();
ALTER TABLE ONLY public.feedback_scores
    ADD CONSTRAINT fk_feedback_scores_feedback FOREIGN KEY (feedback) REFERENCES public.feedback(number);
ALTER TABLE ONLY public.log
    ADD CONSTRAINT fk_log_comment FOREIGN KEY (comment) REFERENCES public.comments(number);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT fk_notes_comment FOREIGN KEY (comment) REFERENCES public.comments(number);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT fk_outbox_comment FOREIGN KEY (comment) REFERENCES public.comments(number);
ALTER TABLE ONLY public.parent_texts
    ADD CONSTRAINT fk_parent_texts_comment FOREIGN KEY (comment) REFERENCES public.comments(number);
ALTER TABLE ONLY public.ranks
    ADD CONSTRAINT fk_ranks_comment FOREIGN KEY (comment) REFERENCES public.comments(number);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT fk_reports_comment FOREIGN KEY (comment) REFERENCES public.comments(number);
ALTER TABLE ONLY public.texts
    ADD CONSTRAINT fk_texts_comment FOREIGN KEY (comment) REFERENCES public.comments(number);
