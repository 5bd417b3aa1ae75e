PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
INSERT INTO goose_db_version VALUES(1,0,1,'2027-01-09 22:07:47');
INSERT INTO goose_db_version VALUES(2,1,1,'2027-01-09 22:07:47');
INSERT INTO goose_db_version VALUES(3,2,1,'2027-01-09 22:07:47');
INSERT INTO goose_db_version VALUES(4,3,1,'2027-01-09 22:07:47');
INSERT INTO goose_db_version VALUES(5,4,1,'2027-01-09 22:07:47');
INSERT INTO goose_db_version VALUES(6,5,1,'2027-01-09 22:07:47');
INSERT INTO goose_db_version VALUES(7,6,1,'2027-01-09 22:07:47');
INSERT INTO goose_db_version VALUES(8,7,1,'2027-01-09 22:07:47');
INSERT INTO goose_db_version VALUES(9,8,1,'2027-01-09 22:07:47');
INSERT INTO goose_db_version VALUES(10,9,1,'2027-01-09 22:07:47');
INSERT INTO goose_db_version VALUES(11,10,1,'2027-01-09 22:07:47');
INSERT INTO goose_db_version VALUES(12,11,1,'2027-01-09 22:07:47');
CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
INSERT INTO settings VALUES('prefs','{"units":"mi","zone":"Europe/Lisbon","day_starts_at":3,"weekly_goal_m":12000,"base_map":true,"tile_url":"https://tiles.example.org/{z}/{x}/{y}.png","route_picture":false,"nudges":false,"quiet_from":5,"quiet_until":5,"searches_per_walk":4,"searches_per_day":9,"spoken_cues":true}');
INSERT INTO settings VALUES('walk.day_starts_at','3');
INSERT INTO settings VALUES('telegram.offer','{"turn_id":17,"key":"quiz:15:2:again:1","text":"Question 2 of 5 · Paths (made without a model)\n\nFill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”\n\nA. Ground\nB. Strip\nC. Trail\nD. Grass","at":"2025-06-20T12:00:00Z","aloud":false,"grading":false,"missed":false,"again":true}');
INSERT INTO settings VALUES('telegram.sharing','{"message_id":90,"until":3897583647}');
INSERT INTO settings VALUES('telegram.account','{"bot_id":1,"owner":7,"offset":0,"caught_up":"2027-01-09T22:09:29.995048933Z"}');
INSERT INTO settings VALUES('episode.pace','{"listen_ratio":0,"quiz_s":0.08854981356845258}');
INSERT INTO settings VALUES('round.past_tally','{"Rounds":1,"Perfect":0,"Correct":4}');
INSERT INTO settings VALUES('resurfaced','{"Concepts":["concept:seedling"],"Ideas":["idea-spoken"]}');
INSERT INTO settings VALUES('walk.logger_token','"SVCA7EHO4UH3YAKB7QYEL57LO2"');
INSERT INTO settings VALUES('recap.spoken','{"week":"","nudge_day":"2025-06-20","review_nudge":"2025-06-20T19:00:00+01:00"}');
CREATE TABLE notices (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    key        TEXT UNIQUE,
    message    TEXT NOT NULL,
    posted_at  INTEGER NOT NULL,
    revision   INTEGER NOT NULL DEFAULT 1,
    delivered  INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO notices VALUES(1,NULL,'{"text":"Paired. From now on I answer only you.\n\nType it or say it in a voice note.\n\nBefore a walk\n• Send an episode link, or an audio or transcript file.\n• “follow LINK” prepares a show''s new episodes.\n\nOn a walk\n• Anything that is not a command is saved as an idea. Reply to it to correct it.\n• “search for …” and “remind me to …”\n• Send a photo to keep it with the walk.\n• Share your live location to record the route.\n\nAfterwards\n• “quiz me”, “quiz me, I heard 20 minutes”, “I''m driving, quiz me”\n• “retake”, “review”, “practise what I missed”\n• “ask …”, “search my notes for …”, “resurface”\n• “my walks”, “stats”, “badges”, “status”\n• Send a GPX, FIT or TCX file to import a walk."}',1799532468352,1,1,101);
INSERT INTO notices VALUES(2,'episode:o43a6kuk5ann:ready','{"key":"episode:o43a6kuk5ann:ready","text":"The quiz for “Oaks” (OaksShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:o43a6kuk5ann"}]]}',1799532472924,1,1,102);
INSERT INTO notices VALUES(3,'episode:no4havsdlfuu:ready','{"key":"episode:no4havsdlfuu:ready","text":"The quiz for “Paths” (PathsShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:no4havsdlfuu"}]]}',1799532476155,1,1,103);
INSERT INTO notices VALUES(4,NULL,'{"text":"I could not finish “MissingAudio”. 127.0.0.1 has nothing at that address (HTTP 404). If you have the audio file, send that instead.","buttons":[[{"label":"Retry","data":"ep:retry:s2zwgaai22g6"}]]}',1799532476311,1,1,104);
INSERT INTO notices VALUES(5,'reply:2','{"key":"reply:2","text":"Which episode of “MissingFirstShow” do you mean?\n1. MissingFirst (20 May 2025, 1 min)\n2. MissingSecond (19 May 2025, 1 min)\nFor another, send that episode''s own link.","buttons":[[{"label":"1","data":"ep:pick:dujtqvkbn2xe"},{"label":"2","data":"ep:pick:4p66lk3zp4sg"}]]}',1799532476519,1,1,105);
INSERT INTO notices VALUES(6,'episode:bn7rpqxgozap:ready','{"key":"episode:bn7rpqxgozap:ready","text":"The quiz for “Removed” (RemovedShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:bn7rpqxgozap"}]]}',1799532476653,1,1,106);
INSERT INTO notices VALUES(7,'walk:walk-podcast','{"key":"walk:walk-podcast","text":"Podcast walk: about 0.89 mi in 17 min. 0.89 mi was new ground.\nMission done: Look up.\n1 photo.\n\n2 ideas:\n• Paint the gate in Sintra\n• Search for dog boots\n   Dog boots\n   https://example.org/boots\n\n1 recording held no speech. The audio is kept.\n1 recording could not be transcribed. The audio is kept.\n\nNew badge: Out the Door. Walk 0.62 mi in all.","buttons":[[{"label":"Quiz me","data":"quiz:"}]]}',1799532479072,7,7,107);
INSERT INTO notices VALUES(10,'walk:walk-drive','{"key":"walk:walk-drive","text":"Dog walk: about 0.47 mi in 9 min. Left out 3.65 mi at vehicle speed; you can trim the walk in the app. 0.47 mi was new ground.\nThe recording holds more than the walk. Trim cuts off the rest.\n\nNew badge: Walkies. Take the dog on 1 walk.","buttons":[[{"label":"Trim","data":"walk:trim:walk-drive"}]]}',1799532479617,1,1,108);
INSERT INTO notices VALUES(11,'walk:walk-short','{"key":"walk:walk-short","text":"Walk: 0.05 mi in 1 min. It had under five minutes on foot, so it is not in your totals; you can count it anyway in the app.","buttons":[[{"label":"Count it","data":"walk:count:walk-short"}]]}',1799532479946,1,1,109);
INSERT INTO notices VALUES(12,'walk:walk-trimmed','{"key":"walk:walk-trimmed","text":"Walk: about 0.44 mi in 9 min. 0.44 mi was new ground."}',1799532480072,1,1,110);
INSERT INTO notices VALUES(20,'reminder:idea:idea-reminder:1749657600','{"key":"reminder:idea:idea-reminder:1749657600","text":"Reminder: call the vet at 5 pm\nIt was due Wed 11 Jun at 17:00.","subject":"idea:idea-reminder"}',1799532483593,1,1,111);
INSERT INTO notices VALUES(26,'reply:3','{"key":"reply:3","text":"Saved from “Oaks”, at about 7:00:\n“The jay pushes each acorn into soft soil and covers the hole with leaves. A buried acorn stays moist through the winter and is hidden from pigeons and deer.”\nReply to this message to add a note.","buttons":[[{"label":"Quiz me","data":"quiz:o43a6kuk5ann"}]],"subject":"moment:o43a6kuk5ann@420"}',1799532510540,1,1,112);
INSERT INTO notices VALUES(27,'reply:4','{"key":"reply:4","text":"Your note is saved with that passage, on the episode''s page.","buttons":[null]}',1799532513009,1,1,113);
INSERT INTO notices VALUES(28,'saved:tg-1-5','{"key":"saved:tg-1-5","text":"Saved: Oil the hinges","buttons":[[{"label":"Undo","data":"idea:undo:tg-1-5"}]],"subject":"idea:tg-1-5"}',1799532513199,1,1,114);
INSERT INTO notices VALUES(29,'saved:tg-1-6','{"key":"saved:tg-1-6","text":"Removed.","buttons":[[{"label":"Restore","data":"idea:restore:tg-1-6"}]]}',1799532513723,2,2,115);
INSERT INTO notices VALUES(31,'reply:8','{"key":"reply:8","text":"“A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps.”\nEpisode “Paths”, at 1:00","buttons":[[{"label":"Save my message as an idea","data":"idea:keep:8"}]]}',1799532514883,1,1,116);
INSERT INTO notices VALUES(32,'reply:9','{"key":"reply:9","text":"How far did you get in “Paths”? I will ask only about that much.","buttons":[[{"label":"4 min","data":"heard:240:no4havsdlfuu"},{"label":"8 min","data":"heard:480:no4havsdlfuu"}],[{"label":"13 min","data":"heard:780:no4havsdlfuu"},{"label":"All of it","data":"heard:1000:no4havsdlfuu"}]]}',1799532514998,1,1,117);
INSERT INTO notices VALUES(33,NULL,'{"text":"New badge: Thinking Aloud. Record 1 idea by voice.\nNew badge: All Ears. Finish 1 quiz."}',1799532515291,1,1,118);
INSERT INTO notices VALUES(34,'reply:10','{"key":"reply:10","text":"Recording your walk. Stop sharing when you are done. Telegram sends few positions, so the distance is approximate.","buttons":[null]}',1799532515836,1,1,119);
INSERT INTO notices VALUES(35,NULL,'{"text":"Something you learned is ready for a quick review.","buttons":[[{"label":"Review","data":"review"},{"label":"Turn these off","data":"nudges:off"}]]}',1799532518820,1,1,120);
INSERT INTO notices VALUES(36,'reply:11','{"key":"reply:11","text":"No more nudges or weekly recaps.","buttons":[[{"label":"Turn them back on","data":"nudges:on"}]]}',1799532519652,1,1,121);
INSERT INTO notices VALUES(37,'episode:fyhriiuri4op:ready','{"key":"episode:fyhriiuri4op:ready","text":"The quiz for “PendingGrade” (PendingGradeShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:fyhriiuri4op"}]]}',1799532521528,1,1,122);
INSERT INTO notices VALUES(38,'episode:asnlx24k6rhf:ready','{"key":"episode:asnlx24k6rhf:ready","text":"The quiz for “PendingRemoval” (PendingRemovalShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:asnlx24k6rhf"}]]}',1799532522228,1,1,123);
INSERT INTO notices VALUES(39,'episode:bcxwdnml55u2:ready','{"key":"episode:bcxwdnml55u2:ready","text":"The quiz for “PendingPage” (PendingPageShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:bcxwdnml55u2"}]]}',1799532522756,1,1,124);
INSERT INTO notices VALUES(40,'episode:zowcz3z5v37t:ready','{"key":"episode:zowcz3z5v37t:ready","text":"The quiz for “PendingMark” (PendingMarkShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:zowcz3z5v37t"}]]}',1799532522997,1,1,125);
INSERT INTO notices VALUES(41,'episode:wchc5iavr4dq:ready','{"key":"episode:wchc5iavr4dq:ready","text":"The quiz for “PendingRewrite” (PendingRewriteShow) is ready. Code made its fill-the-gap questions, without a model. When the model is available, its questions will replace those that you have not played.","buttons":[[{"label":"Quiz me","data":"quiz:wchc5iavr4dq"}]]}',1799532527139,1,1,126);
INSERT INTO notices VALUES(42,'episode:il2eyizaictv:ready','{"key":"episode:il2eyizaictv:ready","text":"The quiz for “PendingNotes” (PendingNotesShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:il2eyizaictv"}]]}',1799532528689,1,1,127);
INSERT INTO notices VALUES(43,'episode:4ipurl4rn6ck:ready','{"key":"episode:4ipurl4rn6ck:ready","text":"The quiz for “PendingStock” (PendingStockShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:4ipurl4rn6ck"}]]}',1799532529108,1,1,128);
INSERT INTO notices VALUES(44,'episode:jqgxr54zylbb:ready','{"key":"episode:jqgxr54zylbb:ready","text":"The quiz for “PendingPlayback” (PendingPlaybackShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:jqgxr54zylbb"}]]}',1799532529647,1,1,129);
INSERT INTO notices VALUES(45,'episode:sndbnlrc4t3k:ready','{"key":"episode:sndbnlrc4t3k:ready","text":"The quiz for “PendingFile” (PendingFileShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:sndbnlrc4t3k"}]]}',1799532530232,1,1,130);
INSERT INTO notices VALUES(46,'quiz:14:0','{"key":"quiz:14:0","text":"Question 1 of 5 · Paths (made without a model)\n\nFill the gap: “A desire path is a _____ that is worn by people who leave the paved route.”\n\nA. Scent\nB. Trail\nC. Strip\nD. Grass","subject":"turn:16"}',1799532565335,2,2,131);
INSERT INTO notices VALUES(48,'walk:walk-picture','{"key":"walk:walk-picture","text":"Walk: about 0.89 mi in 17 min. 0.89 mi was new ground."}',1799532565476,1,1,132);
INSERT INTO notices VALUES(49,'picture:walk-picture','{"key":"picture:walk-picture","text":"The route, with both ends hidden.","photo":"/tmp/leash-home/pictures/lch6bfuflmri.png"}',1799532565563,1,0,0);
INSERT INTO notices VALUES(50,'quiz:15:2','{"key":"quiz:15:2","text":"Question 2 of 5 · Paths (made without a model)\n\nFill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”\n\nA. Ground\nB. Strip\nC. Trail\nD. Grass","subject":"turn:17"}',1799532570306,1,1,134);
INSERT INTO notices VALUES(51,'quiz:15:2:again:0','{"key":"quiz:15:2:again:0","text":"I was away and may have missed a tap. Here is the open question again."}',1799532570306,1,1,135);
INSERT INTO notices VALUES(52,'quiz:15:2:again:1','{"key":"quiz:15:2:again:1","text":"Question 2 of 5 · Paths (made without a model)\n\nFill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”\n\nA. Ground\nB. Strip\nC. Trail\nD. Grass","buttons":[[{"label":"A","data":"turn:17:A"},{"label":"B","data":"turn:17:B"},{"label":"C","data":"turn:17:C"},{"label":"D","data":"turn:17:D"}],[{"label":"Hint","data":"turn:17:hint"},{"label":"Skip","data":"turn:17:skip"},{"label":"Bad question","data":"turn:17:bad"}]],"subject":"turn:17"}',1799532570306,1,1,136);
INSERT INTO notices VALUES(53,'episode:2z5ooios5qhy:progress','{"key":"episode:2z5ooios5qhy:progress","text":"Transcribing “Stalled”. Speech recognition is not ready. There is no speech model \"missing.bin\". Use a size (tiny, base, small, medium, large-v3-turbo), a hub name such as openai/whisper-base, or the path of a ggml file.","buttons":[[{"label":"Cancel","data":"ep:cancel:2z5ooios5qhy"}]]}',1799532572277,1,1,137);
CREATE TABLE walks (
    id            TEXT PRIMARY KEY,
    kind          TEXT NOT NULL,
    source        TEXT NOT NULL,
    state         TEXT NOT NULL,
    zone          TEXT NOT NULL,
    day           TEXT NOT NULL,
    recorded_from INTEGER NOT NULL, -- this recording alone
    recorded_to   INTEGER NOT NULL,
    trim_from     INTEGER,
    trim_to       INTEGER,
    started_at    INTEGER NOT NULL, -- with its duplicates, after any trim
    ended_at      INTEGER NOT NULL,
    heard_at      INTEGER NOT NULL,
    deleted_at    INTEGER,
    stopped       INTEGER NOT NULL, -- ended by the owner, not by silence
    announced     INTEGER NOT NULL,
    choice        INTEGER,          -- the owner's word on whether it counts
    counts        INTEGER NOT NULL,
    short         INTEGER NOT NULL,
    approximate   INTEGER NOT NULL,
    clips         INTEGER NOT NULL,
    duplicate_of  TEXT NOT NULL,
    method        INTEGER NOT NULL,
    fixes         INTEGER NOT NULL,
    distance_m    REAL NOT NULL,
    elapsed_s     REAL NOT NULL,
    outside_s     REAL NOT NULL,
    moving_s      REAL NOT NULL,
    untracked_s   REAL NOT NULL,
    bridged_m     REAL NOT NULL,
    left_out_m    REAL NOT NULL,
    climb_m       REAL NOT NULL,
    new_ground_m  REAL NOT NULL,
    sketch        BLOB NOT NULL
) STRICT;
INSERT INTO walks VALUES('walk-podcast','podcast','app','done','Europe/Lisbon','2025-06-10',1749546000000,1749547050000,NULL,NULL,1749546000000,1749547050000,1799532478633,NULL,1,1,NULL,1,0,1,0,'',1,36,1428.0,1050.0,1020.0,1020.0,0.0,0.0,0.0,60.0,1428.0,X'0d09416a0a2f1de00d09750e0a2f1de0');
INSERT INTO walks VALUES('walk-duplicate','plain','app','done','Europe/Lisbon','2025-06-10',1749546000000,1749546870000,NULL,NULL,1749546000000,1749546870000,1799532478831,NULL,1,0,NULL,0,0,1,0,'walk-podcast',1,30,1175.9000000000000908,870.0,840.0,840.0,0.0,0.0,0.0,48.0,0.0,X'0d09416a0a2f1dcc0d096c330a2f1dcc');
INSERT INTO walks VALUES('walk-drive','dog','app','done','Europe/Lisbon','2025-06-11',1749632400000,1749633390000,NULL,NULL,1749632400000,1749633390000,1799532479200,NULL,1,1,NULL,1,0,1,0,'',1,34,755.89999999999997726,990.0,540.0,540.0,0.0,0.0,5880.0,30.0,756.0,X'0d09416a0a2ef6d00d095d720a2ef6d0');
INSERT INTO walks VALUES('walk-short','plain','app','done','Europe/Lisbon','2025-06-13',1749805200000,1749805260000,NULL,NULL,1749805200000,1749805260000,1799532479508,NULL,1,1,NULL,0,1,0,0,'',1,3,84.0,60.0,60.0,60.0,0.0,0.0,0.0,0.0,0.0,X'0d09416a0a2ecfc00d09445d0a2ecfc0');
INSERT INTO walks VALUES('walk-trimmed','plain','app','done','Europe/Lisbon','2025-06-14',1749891600000,1749892290000,1749891660000,1749892200000,1749891660000,1749892200000,1799532479660,NULL,1,1,1,1,0,1,0,'',1,19,714.0,540.0,510.0,510.0,0.0,0.0,0.0,30.0,714.0,X'0d09445d0a2ea8b00d095eec0a2ea8b0');
INSERT INTO walks VALUES('walk-deleted','plain','app','done','Europe/Lisbon','2025-06-15',1749978000000,1749978570000,NULL,NULL,1749978000000,1749978570000,1799532479953,1799532480037,1,1,NULL,0,0,1,0,'',1,20,755.89999999999997726,570.0,540.0,540.0,0.0,0.0,0.0,30.0,0.0,X'0d09416a0a2e81a00d095d720a2e81a0');
INSERT INTO walks VALUES('walk-picture','plain','app','done','Europe/Lisbon','2025-06-23',1750669200000,1750670250000,NULL,NULL,1750669200000,1750670250000,1799532565419,NULL,1,1,NULL,1,0,1,0,'',1,36,1428.0,1050.0,1020.0,1020.0,0.0,0.0,0.0,60.0,1428.0,X'0d09416a0a2e5a900d09750e0a2e5a90');
INSERT INTO walks VALUES('pending-walk','plain','app','done','Europe/Lisbon','2025-06-25',1750842000000,1750842570000,NULL,NULL,1750842000000,1750842570000,1799532571326,NULL,1,1,NULL,1,0,1,0,'',1,20,755.89999999999997726,570.0,540.0,540.0,0.0,0.0,0.0,30.0,756.0,X'0d09416a0a2e33800d095d720a2e3380');
CREATE TABLE walk_fixes (
    walk_id TEXT PRIMARY KEY,
    fixes   BLOB NOT NULL
) STRICT;
INSERT INTO walk_fixes VALUES('walk-podcast',X'0e80fa8a91eb65c8f095f102ff9c955784079802a01f0ee0d403f43a00000090030ee0d403883b00000090030fe0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b0000009003');
INSERT INTO walk_fixes VALUES('walk-duplicate',X'0e80fa8a91eb65c8f095f1028fa0955784079802a01f0ee0d403f43a00000090030ee0d403883b00000090030fe0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a0000009003');
INSERT INTO walk_fixes VALUES('walk-drive',X'0e80eabde3eb65c8f095f102bfb7a15784079802a01f0ee0d403f43a00000090030ee0d403883b00000090030fe0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d40394ce040000d81390030ee0d403a8ce0400000090030ee0d40394ce0400000090030ee0d40394ce0400000090030ee0d40394ce0400000090030ee0d40394ce0400000090030ee0d40394ce0400000090030ee0d40394ce0400000090030ee0d403a8ce0400000090030ee0d40394ce0400000090030ee0d40394ce0400000090030ee0d40394ce0400000090030ee0d40394ce0400000090030ee0d40394ce040000009003');
INSERT INTO walk_fixes VALUES('walk-short',X'0e80caa388ed65c8f095f102ffd1ad5784079802a01f0ee0d403f43a00000090030ee0d403883b0000009003');
INSERT INTO walk_fixes VALUES('walk-trimmed',X'0e80bad6daed65c8f095f102bfecb95784079802a01f0ee0d403f43a00000090030ee0d403883b00000090030fe0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b0000009003');
INSERT INTO walk_fixes VALUES('walk-deleted',X'0e80aa89adee65c8f095f102ff86c65784079802a01f0ee0d403f43a00000090030ee0d403883b00000090030fe0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a0000009003');
INSERT INTO walk_fixes VALUES('walk-picture',X'0e80aaa0c0f365c8f095f102bfa1d25784079802a01f0ee0d403f43a00000090030ee0d403883b00000090030fe0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b0000009003');
INSERT INTO walk_fixes VALUES('pending-walk',X'0e808a86e5f465c8f095f102ffbbde5784079802a01f0ee0d403f43a00000090030ee0d403883b00000090030fe0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403883b00000090030ee0d403f43a0000009003');
CREATE TABLE walk_shapes (
    walk_id TEXT PRIMARY KEY,
    route   BLOB NOT NULL,
    cells   TEXT NOT NULL, -- every map cell that it touched
    prints  TEXT NOT NULL  -- how many of its footprints fell in each of them
) STRICT;
INSERT INTO walk_shapes VALUES('walk-duplicate',X'0d09416a0a2f1dcc0d096c330a2f1dcc','[250119177516,250120226090,250121274664,250121274665,250122323238,250122323239,250123371812,250123371813,250124420386,250124420387,250125468960,250125468961,250126517535,250127566109,250128614683,250128614684,250129663257,250129663258,250130711831,250130711832,250131760405,250131760406,250132808979,250132808980,250133857554,250134906128,250135954702,250135954703,250137003276,250137003277,250138051850,250138051851,250139100424,250139100425,250140148998,250140148999,250141197573]','[1,3,1,0,3,0,0,3,0,3,0,3,3,3,3,0,3,0,0,3,0,3,0,3,3,3,3,0,3,0,3,0,0,3,0,3,0]');
INSERT INTO walk_shapes VALUES('walk-podcast',X'0d09416a0a2f1de00d09750e0a2f1de0','[250119177516,250120226090,250120226091,250121274664,250121274665,250122323238,250122323239,250123371812,250123371813,250124420386,250124420387,250125468961,250126517535,250127566109,250128614683,250128614684,250129663257,250129663258,250130711831,250130711832,250131760405,250131760406,250132808979,250132808980,250133857554,250134906128,250135954702,250135954703,250137003276,250137003277,250138051850,250138051851,250139100424,250139100425,250140148998,250140148999,250141197573,250142246147,250143294721,250144343295,250144343296,250145391869,250145391870]','[1,3,0,1,0,3,0,0,3,0,3,3,3,3,3,0,3,0,0,3,0,3,0,3,3,3,3,0,3,0,3,0,0,3,0,3,3,3,3,3,0,0,0]');
INSERT INTO walk_shapes VALUES('walk-drive',X'0d09416a0a2ef6d00d095d720a2ef6d0','[250119177501,250119177502,250120226075,250120226076,250121274650,250122323224,250123371798,250124420372,250124420373,250125468946,250125468947,250126517520,250126517521,250127566094,250127566095,250128614668,250128614669,250129663243,250130711817,250131760391,250131760392,250132808965,250132808966,250133857539,250133857540]','[0,1,0,3,1,3,3,3,0,3,0,0,3,0,3,0,3,3,3,3,0,3,0,0,0]');
INSERT INTO walk_shapes VALUES('walk-short',X'0d09416a0a2ecfc00d09445d0a2ecfc0','[250119177487,250120226061,250120226062,250121274635,250121274636]','[1,3,0,0,0]');
INSERT INTO walk_shapes VALUES('walk-trimmed',X'0d09445d0a2ea8b00d095eec0a2ea8b0','[250121274621,250122323195,250123371769,250123371770,250124420343,250124420344,250125468917,250125468918,250126517491,250126517492,250127566065,250127566066,250128614640,250129663214,250130711788,250131760362,250131760363,250132808936,250132808937,250133857510,250133857511]','[1,3,3,0,3,0,3,0,0,3,0,3,3,3,3,3,0,3,0,0,2]');
INSERT INTO walk_shapes VALUES('walk-deleted',X'0d09416a0a2e81a00d095d720a2e81a0','[250119177458,250119177459,250120226032,250120226033,250121274606,250121274607,250122323180,250122323181,250123371754,250123371755,250124420329,250125468903,250126517477,250127566051,250127566052,250128614625,250128614626,250129663199,250129663200,250130711773,250130711774,250131760347,250131760348,250132808922,250133857496]','[1,0,3,0,1,0,0,3,0,3,3,3,3,3,0,3,0,0,3,0,3,0,3,3,0]');
INSERT INTO walk_shapes VALUES('walk-picture',X'0d09416a0a2e5a900d09750e0a2e5a90','[250119177443,250119177444,250120226018,250121274592,250122323166,250123371740,250123371741,250124420314,250124420315,250125468888,250125468889,250126517462,250126517463,250127566036,250127566037,250128614611,250129663185,250130711759,250130711760,250131760333,250131760334,250132808907,250132808908,250133857481,250133857482,250134906055,250134906056,250135954630,250137003204,250138051778,250138051779,250139100352,250139100353,250140148926,250140148927,250141197500,250141197501,250142246074,250142246075,250143294649,250144343223,250145391797]','[0,1,3,1,3,3,0,3,0,0,3,0,3,0,3,3,3,3,0,3,0,0,3,0,3,0,3,3,3,3,0,3,0,3,0,0,3,0,3,3,3,0]');
INSERT INTO walk_shapes VALUES('pending-walk',X'0d09416a0a2e33800d095d720a2e3380','[250119177429,250119177430,250120226003,250120226004,250121274577,250121274578,250122323151,250122323152,250123371725,250123371726,250124420300,250125468874,250126517448,250126517449,250127566022,250127566023,250128614596,250128614597,250129663170,250129663171,250130711744,250130711745,250131760319,250132808893,250133857467,250133857468]','[1,0,3,0,0,1,0,3,0,3,3,3,3,0,3,0,0,3,0,3,0,3,3,3,0,0]');
CREATE TABLE walk_ground (
    cell   INTEGER PRIMARY KEY,
    visits INTEGER NOT NULL,
    finder TEXT NOT NULL
) STRICT;
INSERT INTO walk_ground VALUES(250119177429,1,'pending-walk');
INSERT INTO walk_ground VALUES(250119177430,1,'pending-walk');
INSERT INTO walk_ground VALUES(250119177443,1,'walk-picture');
INSERT INTO walk_ground VALUES(250119177444,1,'walk-picture');
INSERT INTO walk_ground VALUES(250119177501,1,'walk-drive');
INSERT INTO walk_ground VALUES(250119177502,1,'walk-drive');
INSERT INTO walk_ground VALUES(250119177516,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250120226003,1,'pending-walk');
INSERT INTO walk_ground VALUES(250120226004,1,'pending-walk');
INSERT INTO walk_ground VALUES(250120226018,1,'walk-picture');
INSERT INTO walk_ground VALUES(250120226075,1,'walk-drive');
INSERT INTO walk_ground VALUES(250120226076,1,'walk-drive');
INSERT INTO walk_ground VALUES(250120226090,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250120226091,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250121274577,1,'pending-walk');
INSERT INTO walk_ground VALUES(250121274578,1,'pending-walk');
INSERT INTO walk_ground VALUES(250121274592,1,'walk-picture');
INSERT INTO walk_ground VALUES(250121274621,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250121274650,1,'walk-drive');
INSERT INTO walk_ground VALUES(250121274664,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250121274665,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250122323151,1,'pending-walk');
INSERT INTO walk_ground VALUES(250122323152,1,'pending-walk');
INSERT INTO walk_ground VALUES(250122323166,1,'walk-picture');
INSERT INTO walk_ground VALUES(250122323195,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250122323224,1,'walk-drive');
INSERT INTO walk_ground VALUES(250122323238,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250122323239,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250123371725,1,'pending-walk');
INSERT INTO walk_ground VALUES(250123371726,1,'pending-walk');
INSERT INTO walk_ground VALUES(250123371740,1,'walk-picture');
INSERT INTO walk_ground VALUES(250123371741,1,'walk-picture');
INSERT INTO walk_ground VALUES(250123371769,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250123371770,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250123371798,1,'walk-drive');
INSERT INTO walk_ground VALUES(250123371812,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250123371813,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250124420300,1,'pending-walk');
INSERT INTO walk_ground VALUES(250124420314,1,'walk-picture');
INSERT INTO walk_ground VALUES(250124420315,1,'walk-picture');
INSERT INTO walk_ground VALUES(250124420343,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250124420344,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250124420372,1,'walk-drive');
INSERT INTO walk_ground VALUES(250124420373,1,'walk-drive');
INSERT INTO walk_ground VALUES(250124420386,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250124420387,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250125468874,1,'pending-walk');
INSERT INTO walk_ground VALUES(250125468888,1,'walk-picture');
INSERT INTO walk_ground VALUES(250125468889,1,'walk-picture');
INSERT INTO walk_ground VALUES(250125468917,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250125468918,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250125468946,1,'walk-drive');
INSERT INTO walk_ground VALUES(250125468947,1,'walk-drive');
INSERT INTO walk_ground VALUES(250125468961,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250126517448,1,'pending-walk');
INSERT INTO walk_ground VALUES(250126517449,1,'pending-walk');
INSERT INTO walk_ground VALUES(250126517462,1,'walk-picture');
INSERT INTO walk_ground VALUES(250126517463,1,'walk-picture');
INSERT INTO walk_ground VALUES(250126517491,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250126517492,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250126517520,1,'walk-drive');
INSERT INTO walk_ground VALUES(250126517521,1,'walk-drive');
INSERT INTO walk_ground VALUES(250126517535,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250127566022,1,'pending-walk');
INSERT INTO walk_ground VALUES(250127566023,1,'pending-walk');
INSERT INTO walk_ground VALUES(250127566036,1,'walk-picture');
INSERT INTO walk_ground VALUES(250127566037,1,'walk-picture');
INSERT INTO walk_ground VALUES(250127566065,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250127566066,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250127566094,1,'walk-drive');
INSERT INTO walk_ground VALUES(250127566095,1,'walk-drive');
INSERT INTO walk_ground VALUES(250127566109,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250128614596,1,'pending-walk');
INSERT INTO walk_ground VALUES(250128614597,1,'pending-walk');
INSERT INTO walk_ground VALUES(250128614611,1,'walk-picture');
INSERT INTO walk_ground VALUES(250128614640,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250128614668,1,'walk-drive');
INSERT INTO walk_ground VALUES(250128614669,1,'walk-drive');
INSERT INTO walk_ground VALUES(250128614683,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250128614684,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250129663170,1,'pending-walk');
INSERT INTO walk_ground VALUES(250129663171,1,'pending-walk');
INSERT INTO walk_ground VALUES(250129663185,1,'walk-picture');
INSERT INTO walk_ground VALUES(250129663214,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250129663243,1,'walk-drive');
INSERT INTO walk_ground VALUES(250129663257,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250129663258,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250130711744,1,'pending-walk');
INSERT INTO walk_ground VALUES(250130711745,1,'pending-walk');
INSERT INTO walk_ground VALUES(250130711759,1,'walk-picture');
INSERT INTO walk_ground VALUES(250130711760,1,'walk-picture');
INSERT INTO walk_ground VALUES(250130711788,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250130711817,1,'walk-drive');
INSERT INTO walk_ground VALUES(250130711831,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250130711832,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250131760319,1,'pending-walk');
INSERT INTO walk_ground VALUES(250131760333,1,'walk-picture');
INSERT INTO walk_ground VALUES(250131760334,1,'walk-picture');
INSERT INTO walk_ground VALUES(250131760362,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250131760363,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250131760391,1,'walk-drive');
INSERT INTO walk_ground VALUES(250131760392,1,'walk-drive');
INSERT INTO walk_ground VALUES(250131760405,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250131760406,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250132808893,1,'pending-walk');
INSERT INTO walk_ground VALUES(250132808907,1,'walk-picture');
INSERT INTO walk_ground VALUES(250132808908,1,'walk-picture');
INSERT INTO walk_ground VALUES(250132808936,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250132808937,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250132808965,1,'walk-drive');
INSERT INTO walk_ground VALUES(250132808966,1,'walk-drive');
INSERT INTO walk_ground VALUES(250132808979,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250132808980,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250133857467,1,'pending-walk');
INSERT INTO walk_ground VALUES(250133857468,1,'pending-walk');
INSERT INTO walk_ground VALUES(250133857481,1,'walk-picture');
INSERT INTO walk_ground VALUES(250133857482,1,'walk-picture');
INSERT INTO walk_ground VALUES(250133857510,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250133857511,1,'walk-trimmed');
INSERT INTO walk_ground VALUES(250133857539,1,'walk-drive');
INSERT INTO walk_ground VALUES(250133857540,1,'walk-drive');
INSERT INTO walk_ground VALUES(250133857554,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250134906055,1,'walk-picture');
INSERT INTO walk_ground VALUES(250134906056,1,'walk-picture');
INSERT INTO walk_ground VALUES(250134906128,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250135954630,1,'walk-picture');
INSERT INTO walk_ground VALUES(250135954702,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250135954703,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250137003204,1,'walk-picture');
INSERT INTO walk_ground VALUES(250137003276,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250137003277,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250138051778,1,'walk-picture');
INSERT INTO walk_ground VALUES(250138051779,1,'walk-picture');
INSERT INTO walk_ground VALUES(250138051850,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250138051851,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250139100352,1,'walk-picture');
INSERT INTO walk_ground VALUES(250139100353,1,'walk-picture');
INSERT INTO walk_ground VALUES(250139100424,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250139100425,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250140148926,1,'walk-picture');
INSERT INTO walk_ground VALUES(250140148927,1,'walk-picture');
INSERT INTO walk_ground VALUES(250140148998,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250140148999,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250141197500,1,'walk-picture');
INSERT INTO walk_ground VALUES(250141197501,1,'walk-picture');
INSERT INTO walk_ground VALUES(250141197573,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250142246074,1,'walk-picture');
INSERT INTO walk_ground VALUES(250142246075,1,'walk-picture');
INSERT INTO walk_ground VALUES(250142246147,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250143294649,1,'walk-picture');
INSERT INTO walk_ground VALUES(250143294721,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250144343223,1,'walk-picture');
INSERT INTO walk_ground VALUES(250144343295,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250144343296,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250145391797,1,'walk-picture');
INSERT INTO walk_ground VALUES(250145391869,1,'walk-podcast');
INSERT INTO walk_ground VALUES(250145391870,1,'walk-podcast');
CREATE TABLE walk_streaks (
    first_day INTEGER PRIMARY KEY,
    last_day  INTEGER NOT NULL
) STRICT;
INSERT INTO walk_streaks VALUES(20249,20250);
INSERT INTO walk_streaks VALUES(20253,20253);
INSERT INTO walk_streaks VALUES(20262,20262);
INSERT INTO walk_streaks VALUES(20264,20264);
CREATE TABLE walk_streams (
    source   TEXT NOT NULL,
    hour     INTEGER NOT NULL,
    heard_at INTEGER NOT NULL,
    fixes    BLOB NOT NULL,
    PRIMARY KEY (source, hour)
) STRICT;
INSERT INTO walk_streams VALUES('osmand',486111,1799532515776,X'0080f086c2ee6580a483f202ffbbde57');
INSERT INTO walk_streams VALUES('telegram',486138,1799532515807,X'0080f4b5a1ef65c0be8ff202bfd6ea57');
CREATE TABLE walk_totals (
    kind         TEXT PRIMARY KEY,
    walks        INTEGER NOT NULL DEFAULT 0,
    distance_m   REAL NOT NULL DEFAULT 0,
    outside_s    REAL NOT NULL DEFAULT 0,
    new_ground_m REAL NOT NULL DEFAULT 0
) STRICT;
INSERT INTO walk_totals VALUES('podcast',1,1428.0,1020.0,1428.0);
INSERT INTO walk_totals VALUES('dog',1,755.89999999999997726,540.0,756.0);
INSERT INTO walk_totals VALUES('plain',3,2897.9000000000000908,2070.0,2898.0);
CREATE TABLE ideas (
    seq           INTEGER PRIMARY KEY,
    id            TEXT NOT NULL UNIQUE,
    at            INTEGER NOT NULL,
    state         TEXT NOT NULL,
    problem       TEXT NOT NULL DEFAULT '',
    raw           TEXT NOT NULL DEFAULT '',
    text          TEXT NOT NULL DEFAULT '',
    title         TEXT NOT NULL DEFAULT '',
    titled_by     TEXT NOT NULL DEFAULT '',
    tags          TEXT NOT NULL DEFAULT '[]',
    audio         TEXT NOT NULL DEFAULT '',
    duration_s    REAL NOT NULL DEFAULT 0,
    -- What the phone said, which may name a walk that has yet to arrive.
    given_walk_id TEXT NOT NULL DEFAULT '',
    given_lat     REAL,
    given_lon     REAL,
    -- The same, completed from the walk under way at the time.
    walk_id       TEXT NOT NULL DEFAULT '',
    lat           REAL,
    lon           REAL,
    episode_id    TEXT NOT NULL DEFAULT '',
    episode_s     REAL NOT NULL DEFAULT 0,
    query         TEXT NOT NULL DEFAULT '',
    searching     INTEGER NOT NULL DEFAULT 0,
    results       TEXT NOT NULL DEFAULT '[]',
    search_note   TEXT NOT NULL DEFAULT '',
    remind_at     INTEGER,
    deleted_at    INTEGER
) STRICT;
INSERT INTO ideas VALUES(1,'idea-spoken',1749546300000,'ready','','paint the gate.','Paint the gate in Sintra','','','[]','56c90dc42848a572478a.oga',1.4464999999999998969,'walk-podcast',38.713999999999998634,-9.1400000000000005684,'walk-podcast',38.713999999999998634,-9.1400000000000005684,'o43a6kuk5ann',300.0,'',0,'[]','',NULL,NULL);
INSERT INTO ideas VALUES(2,'idea-silent',1749546360000,'silent','','','','','','[]','29d35aea92b4a8597774.oga',2.0,'',NULL,NULL,'walk-podcast',38.714910000000003265,-9.1400000000000005684,'',0.0,'',0,'[]','',NULL,NULL);
INSERT INTO ideas VALUES(3,'idea-failed',1749546420000,'failed','The file holds no audio that can be read. Use a recording such as MP3, M4A, Ogg, WebM, FLAC or WAV.','','','','','[]','f9fd9cc0a284e91f58eb.bin',0.0,'',NULL,NULL,'walk-podcast',38.715665999999998802,-9.1400000000000005684,'',0.0,'',0,'[]','',NULL,NULL);
INSERT INTO ideas VALUES(4,'idea-search',1749546480000,'ready','','Search for dog boots','Search for dog boots','','','[]','',0.0,'',NULL,NULL,'walk-podcast',38.716420999999996865,-9.1400000000000005684,'',0.0,'dog boots',0,'[{"title":"Dog boots","url":"https://example.org/boots"}]','',NULL,NULL);
INSERT INTO ideas VALUES(5,'idea-reminder',1749643200000,'ready','','Remind me to call the vet at 5 pm','Remind me to call the vet at 5 pm','','','[]','',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'',0,'[]','',1749657600000,NULL);
INSERT INTO ideas VALUES(6,'idea-deleted',1749729600000,'ready','','Sell the bicycle','Sell the bicycle','','','[]','',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'',0,'[]','',NULL,1799532510158);
INSERT INTO ideas VALUES(7,'tg-1-5',1749556800000,'ready','','Oil the hinges','Oil the hinges','','','[]','',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'',0,'[]','',NULL,NULL);
INSERT INTO ideas VALUES(8,'tg-1-6',1749556800001,'ready','','Buy a ladder','Buy a ladder','','','[]','',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'',0,'[]','',NULL,1799532514299);
INSERT INTO ideas VALUES(9,'idea-titled',1750075200000,'ready','','The garden gate needs a new latch','The garden gate needs a new latch','Garden gate','fake:latest','["gate"]','',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'',0,'[]','',NULL,NULL);
INSERT INTO ideas VALUES(10,'pending-label',1750161600000,'ready','','Measure the garden gate before winter','Measure the garden gate before winter','','','[]','',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'',0,'[]','',NULL,NULL);
INSERT INTO ideas VALUES(11,'pending-search',1750248000000,'ready','','Search for rain coats','Search for rain coats','','','[]','',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'rain coats',1,'[]','',NULL,NULL);
INSERT INTO ideas VALUES(12,'pending-reminder',1750334400000,'ready','','Remind me to water the ferns at 6 pm','Remind me to water the ferns at 6 pm','','','[]','',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'',0,'[]','',1750352400000,NULL);
INSERT INTO ideas VALUES(13,'pending-transcribe',1750420800000,'waiting','','','','','','[]','fcd489eb2372ca8f8496.oga',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'',0,'[]','',NULL,NULL);
INSERT INTO ideas VALUES(14,'pending-erase',1750507200000,'silent','','','','','','[]','70d9f959b18ec676b477.oga',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'',0,'[]','',NULL,1799359730870);
INSERT INTO ideas VALUES(15,'pending-publish',1750766400000,'ready','','Plant tulips','Plant tulips','','','[]','',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'',0,'[]','',NULL,NULL);
PRAGMA writable_schema=ON;
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','ideas_fts','ideas_fts',0,'CREATE VIRTUAL TABLE ideas_fts USING fts5 (
    text, title, tags, content = ''ideas'', content_rowid = ''seq'', tokenize = ''porter unicode61 remove_diacritics 2''
)');
CREATE TABLE IF NOT EXISTS 'ideas_fts_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO ideas_fts_data VALUES(1,X'0f370201');
INSERT INTO ideas_fts_data VALUES(10,X'00000000010d0d000d0101010201010301010401010501010601010701010801010901010a01010b01010c01010d0101');
INSERT INTO ideas_fts_data VALUES(137438953473,X'000000280530626f6f740402050103646f670402040103666f72040203010673656172636804020204090808');
INSERT INTO ideas_fts_data VALUES(274877906945,X'0000004902303505020901026174050208010463616c6c05020501026d650502030102706d05020a010672656d696e64050202010374686505020602016f05020401037665740502070406070907070b0806');
INSERT INTO ideas_fts_data VALUES(412316860417,X'00000020073062696379636c060204010473656c6c0602020103746865060203040b09');
INSERT INTO ideas_fts_data VALUES(549755813889,X'0000001f05306761746501020401057061696e74010202010374686501020304090a');
INSERT INTO ideas_fts_data VALUES(687194767361,X'000000310530676174650103040102696e01020501057061696e74010302010673696e74726101020601037468650103030409070a0b');
INSERT INTO ideas_fts_data VALUES(824633720833,X'0000001d053068696e6707020401036f696c0702020103746865070203040908');
INSERT INTO ideas_fts_data VALUES(962072674305,X'0000001d023061080203010362756908020201066c6164646572080204040608');
INSERT INTO ideas_fts_data VALUES(1099511627777,X'0000003d023061090206010667617264656e0902030302746509020401056c6174636809020801046e656564090205030177090207010374686509020204060b070a0906');
INSERT INTO ideas_fts_data VALUES(1236950581249,X'00000046023061090306010667617264656e09090301010203027465090f0401010301020201056c6174636809030801046e656564090305030177090307010374686509030204060e0d0a0906');
INSERT INTO ideas_fts_data VALUES(1374389534721,X'0000003e06306265666f720a0206010667617264656e0a0204030274650a020501066d65617375720a020201037468650a0203010677696e7465720a0207040a0b070b08');
INSERT INTO ideas_fts_data VALUES(1511828488193,X'000000290530636f61740b02050103666f720b020301047261696e0b020401067365617263680b020204090809');
INSERT INTO ideas_fts_data VALUES(1649267441665,X'0000004b0230360c0209010261740c020801046665726e0c020701026d650c02030102706d0c020a010672656d696e640c020201037468650c020602016f0c0204010577617465720c02050406070907070b0806');
INSERT INTO ideas_fts_data VALUES(1786706395137,X'000000180630706c616e740f0202010574756c69700f0203040a');
CREATE TABLE IF NOT EXISTS 'ideas_fts_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO ideas_fts_idx VALUES(1,X'',2);
INSERT INTO ideas_fts_idx VALUES(2,X'',2);
INSERT INTO ideas_fts_idx VALUES(3,X'',2);
INSERT INTO ideas_fts_idx VALUES(4,X'',2);
INSERT INTO ideas_fts_idx VALUES(5,X'',2);
INSERT INTO ideas_fts_idx VALUES(6,X'',2);
INSERT INTO ideas_fts_idx VALUES(7,X'',2);
INSERT INTO ideas_fts_idx VALUES(8,X'',2);
INSERT INTO ideas_fts_idx VALUES(9,X'',2);
INSERT INTO ideas_fts_idx VALUES(10,X'',2);
INSERT INTO ideas_fts_idx VALUES(11,X'',2);
INSERT INTO ideas_fts_idx VALUES(12,X'',2);
INSERT INTO ideas_fts_idx VALUES(13,X'',2);
CREATE TABLE IF NOT EXISTS 'ideas_fts_docsize'(id INTEGER PRIMARY KEY, sz BLOB);
INSERT INTO ideas_fts_docsize VALUES(1,X'050000');
INSERT INTO ideas_fts_docsize VALUES(2,X'000000');
INSERT INTO ideas_fts_docsize VALUES(3,X'000000');
INSERT INTO ideas_fts_docsize VALUES(4,X'040000');
INSERT INTO ideas_fts_docsize VALUES(5,X'090000');
INSERT INTO ideas_fts_docsize VALUES(6,X'030000');
INSERT INTO ideas_fts_docsize VALUES(7,X'030000');
INSERT INTO ideas_fts_docsize VALUES(8,X'030000');
INSERT INTO ideas_fts_docsize VALUES(9,X'070201');
INSERT INTO ideas_fts_docsize VALUES(10,X'060000');
INSERT INTO ideas_fts_docsize VALUES(11,X'040000');
INSERT INTO ideas_fts_docsize VALUES(12,X'090000');
INSERT INTO ideas_fts_docsize VALUES(13,X'000000');
INSERT INTO ideas_fts_docsize VALUES(14,X'000000');
INSERT INTO ideas_fts_docsize VALUES(15,X'020000');
CREATE TABLE IF NOT EXISTS 'ideas_fts_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO ideas_fts_config VALUES('version',4);
CREATE TABLE taught_words (
    seq  INTEGER PRIMARY KEY,
    word TEXT NOT NULL UNIQUE COLLATE NOCASE
) STRICT;
INSERT INTO taught_words VALUES(1,'Sintra');
CREATE TABLE web_searches (
    seq     INTEGER PRIMARY KEY,
    walk_id TEXT NOT NULL,
    at      INTEGER NOT NULL
) STRICT;
INSERT INTO web_searches VALUES(1,'walk-podcast',1799532480224);
INSERT INTO web_searches VALUES(2,'',1799532530753);
CREATE TABLE reminders (
    subject TEXT PRIMARY KEY,
    task    TEXT NOT NULL,
    due_at  INTEGER NOT NULL
) STRICT;
INSERT INTO reminders VALUES('idea:pending-reminder','water the ferns at 6 pm',1750352400000);
CREATE TABLE episodes (
    id           TEXT PRIMARY KEY,
    title        TEXT NOT NULL,
    show         TEXT NOT NULL DEFAULT '',
    added_at     INTEGER NOT NULL DEFAULT 0,
    -- When the owner last sent it although it was already here.
    resent_at    INTEGER NOT NULL DEFAULT 0,
    -- A podcast.Episode. Its addresses may hold secrets, so it is never shown.
    source       TEXT NOT NULL DEFAULT '{}',
    -- Came from a followed show: nobody is waiting for it.
    unasked      INTEGER NOT NULL DEFAULT 0,
    -- Names the one job that may change the episode next. Any other does nothing.
    step         INTEGER NOT NULL DEFAULT 0,
    stage        TEXT NOT NULL DEFAULT 'queued',
    progress     REAL NOT NULL DEFAULT 0,
    eta_s        REAL NOT NULL DEFAULT 0,
    problem      TEXT NOT NULL DEFAULT '',
    told_at      INTEGER,
    audio_file   TEXT NOT NULL DEFAULT '',
    audio_bytes  INTEGER NOT NULL DEFAULT 0,
    audio_at     INTEGER,
    duration_s   REAL NOT NULL DEFAULT 0,
    chapters     TEXT NOT NULL DEFAULT '[]',
    language     TEXT NOT NULL DEFAULT '',
    -- Where the next chunk of speech starts.
    listened_s   REAL NOT NULL DEFAULT 0,
    transcribed  INTEGER NOT NULL DEFAULT 0,
    timed        INTEGER NOT NULL DEFAULT 0,
    -- The length of the transcript, estimated when it has no times.
    spoken_s     REAL NOT NULL DEFAULT 0,
    -- The transcript was made from the very file in audio_file.
    times_exact  INTEGER NOT NULL DEFAULT 0,
    -- Who wrote the quiz; empty until there is one.
    made_by      TEXT NOT NULL DEFAULT '',
    awaits_model INTEGER NOT NULL DEFAULT 0,
    -- How many parts have their notes, and how many stretches their questions.
    noted        INTEGER NOT NULL DEFAULT 0,
    stocked      INTEGER NOT NULL DEFAULT 0,
    -- The notes are in the wiki.
    filed        INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO episodes VALUES('o43a6kuk5ann','Oaks','OaksShow',1799532471565,1799532510489,'{"title":"Oaks","audio_url":"http://127.0.0.1:47650/audio/Oaks.flac","transcript_url":"http://127.0.0.1:47650/transcripts/oaks","transcripts":["http://127.0.0.1:47650/transcripts/oaks"],"show":"OaksShow","feed_url":"http://127.0.0.1:47650/feeds/Oaks","guid":"guid-Oaks","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,9,'ready',1.0,0.0,'',NULL,'o43a6kuk5ann.flac',1659,1799532474289,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,1,4,1);
INSERT INTO episodes VALUES('no4havsdlfuu','Paths','PathsShow',1799532475263,0,'{"title":"Paths","audio_url":"http://127.0.0.1:47650/audio/Paths.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PathsShow","feed_url":"http://127.0.0.1:47650/feeds/Paths","guid":"guid-Paths","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,9,'ready',1.0,0.0,'',NULL,'no4havsdlfuu.flac',1659,1799532477092,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,1,4,1);
INSERT INTO episodes VALUES('s2zwgaai22g6','MissingAudio','MissingAudioShow',1799532475745,0,'{"title":"MissingAudio","audio_url":"http://127.0.0.1:47650/missing/MissingAudio.flac","transcript_url":"","show":"MissingAudioShow","feed_url":"http://127.0.0.1:47650/feeds/MissingAudio","guid":"guid-MissingAudio","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes."}',0,2,'failed',0.0,0.0,'127.0.0.1 has nothing at that address (HTTP 404). If you have the audio file, send that instead.',NULL,'',0,NULL,60.0,'[]','',0.0,0,0,0.0,0,'',0,0,0,0);
INSERT INTO episodes VALUES('qey2nswt4nu3','PendingMorning','PendingMorningShow',1799532518891,0,'{"title":"PendingMorning","audio_url":"http://127.0.0.1:47650/audio/PendingMorning.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingMorningShow","feed_url":"http://127.0.0.1:47650/feeds/PendingMorning","guid":"guid-PendingMorning","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',1,9,'ready',1.0,0.0,'',NULL,'qey2nswt4nu3.flac',1659,1799532520371,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,1,4,1);
INSERT INTO episodes VALUES('fyhriiuri4op','PendingGrade','PendingGradeShow',1799532520591,0,'{"title":"PendingGrade","audio_url":"http://127.0.0.1:47650/audio/PendingGrade.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingGradeShow","feed_url":"http://127.0.0.1:47650/feeds/PendingGrade","guid":"guid-PendingGrade","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,9,'ready',1.0,0.0,'',NULL,'fyhriiuri4op.flac',1659,1799532522919,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,1,4,1);
INSERT INTO episodes VALUES('bcxwdnml55u2','PendingPage','PendingPageShow',1799532521033,0,'{"title":"PendingPage","audio_url":"http://127.0.0.1:47650/audio/PendingPage.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingPageShow","feed_url":"http://127.0.0.1:47650/feeds/PendingPage","guid":"guid-PendingPage","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,9,'ready',1.0,0.0,'',NULL,'bcxwdnml55u2.flac',1659,1799532523283,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,1,4,1);
INSERT INTO episodes VALUES('zowcz3z5v37t','PendingMark','PendingMarkShow',1799532521224,0,'{"title":"PendingMark","audio_url":"http://127.0.0.1:47650/audio/PendingMark.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingMarkShow","feed_url":"http://127.0.0.1:47650/feeds/PendingMark","guid":"guid-PendingMark","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,9,'ready',1.0,0.0,'',NULL,'zowcz3z5v37t.flac',1659,1799532524100,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,1,4,1);
INSERT INTO episodes VALUES('wchc5iavr4dq','PendingRewrite','PendingRewriteShow',1799532526831,0,'{"title":"PendingRewrite","audio_url":"http://127.0.0.1:47650/audio/PendingRewrite.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingRewriteShow","feed_url":"http://127.0.0.1:47650/feeds/PendingRewrite","guid":"guid-PendingRewrite","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,9,'ready',1.0,0.0,'',NULL,'wchc5iavr4dq.flac',1659,1799532527302,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',1,1,4,1);
INSERT INTO episodes VALUES('ymcoytddzazq','PendingQuiz','PendingQuizShow',1799532527924,0,'{"title":"PendingQuiz","audio_url":"http://127.0.0.1:47650/audio/PendingQuiz.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingQuizShow","feed_url":"http://127.0.0.1:47650/feeds/PendingQuiz","guid":"guid-PendingQuiz","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,2,'quiz',0.0,0.0,'',NULL,'ymcoytddzazq.flac',1659,1799532528424,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'',0,0,0,0);
INSERT INTO episodes VALUES('il2eyizaictv','PendingNotes','PendingNotesShow',1799532528514,0,'{"title":"PendingNotes","audio_url":"http://127.0.0.1:47650/audio/PendingNotes.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingNotesShow","feed_url":"http://127.0.0.1:47650/feeds/PendingNotes","guid":"guid-PendingNotes","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,3,'notes',0.0,0.0,'',NULL,'il2eyizaictv.flac',1659,1799532528788,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,0,0,0);
INSERT INTO episodes VALUES('4ipurl4rn6ck','PendingStock','PendingStockShow',1799532528979,0,'{"title":"PendingStock","audio_url":"http://127.0.0.1:47650/audio/PendingStock.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingStockShow","feed_url":"http://127.0.0.1:47650/feeds/PendingStock","guid":"guid-PendingStock","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,5,'ready',1.0,0.0,'',NULL,'4ipurl4rn6ck.flac',1659,1799532529306,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,1,0,1);
INSERT INTO episodes VALUES('jqgxr54zylbb','PendingPlayback','PendingPlaybackShow',1799532529532,0,'{"title":"PendingPlayback","audio_url":"http://127.0.0.1:47650/audio/PendingPlayback.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingPlaybackShow","feed_url":"http://127.0.0.1:47650/feeds/PendingPlayback","guid":"guid-PendingPlayback","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,9,'ready',1.0,0.0,'',NULL,'',0,NULL,60.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,1,4,1);
INSERT INTO episodes VALUES('sndbnlrc4t3k','PendingFile','PendingFileShow',1799532530029,0,'{"title":"PendingFile","audio_url":"http://127.0.0.1:47650/audio/PendingFile.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingFileShow","feed_url":"http://127.0.0.1:47650/feeds/PendingFile","guid":"guid-PendingFile","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,4,'notes',1.0,0.0,'',NULL,'sndbnlrc4t3k.flac',1659,1799532530343,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,1,0,0);
INSERT INTO episodes VALUES('tvfpjj7bcv7q','PendingFetch','PendingFetchShow',1799532530481,0,'{"title":"PendingFetch","audio_url":"http://127.0.0.1:47650/audio/PendingFetch.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingFetchShow","feed_url":"http://127.0.0.1:47650/feeds/PendingFetch","guid":"guid-PendingFetch","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,1,'queued',0.0,0.0,'',NULL,'',0,NULL,60.0,'[]','',0.0,0,0,0.0,0,'',0,0,0,0);
INSERT INTO episodes VALUES('2z5ooios5qhy','Stalled','',1799532572243,0,'{"title":"Stalled","audio_url":"","transcript_url":""}',0,1,'transcribing',0.0,0.0,'Speech recognition is not ready. There is no speech model "missing.bin". Use a size (tiny, base, small, medium, large-v3-turbo), a hub name such as openai/whisper-base, or the path of a ggml file.',1799532452274,'2z5ooios5qhy.oga',910,1799532572244,2.0,'[]','',0.0,0,0,0.0,0,'',0,0,0,0);
CREATE TABLE episode_keys (
    key        TEXT PRIMARY KEY,
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO episode_keys VALUES('95ac160fca543003dc6fcb65','2z5ooios5qhy');
INSERT INTO episode_keys VALUES('89f3a79a4e42c57a571b6e82','4ipurl4rn6ck');
INSERT INTO episode_keys VALUES('b5686a2750487b4e18e837e6','4ipurl4rn6ck');
INSERT INTO episode_keys VALUES('077c906e7b34b8f952695e2c','bcxwdnml55u2');
INSERT INTO episode_keys VALUES('e18107d2ed7127f7d706655e','bcxwdnml55u2');
INSERT INTO episode_keys VALUES('157714d6f011b8f36801e74d','fyhriiuri4op');
INSERT INTO episode_keys VALUES('ba15f0447ce51d948fbe0e8f','fyhriiuri4op');
INSERT INTO episode_keys VALUES('4e8cbfd4e7c264e5ca5cae9d','il2eyizaictv');
INSERT INTO episode_keys VALUES('60e8b2a85bdf6141e0fd211a','il2eyizaictv');
INSERT INTO episode_keys VALUES('db580daa84bfafdd938c7046','jqgxr54zylbb');
INSERT INTO episode_keys VALUES('e931a785870a95eed272bf7a','jqgxr54zylbb');
INSERT INTO episode_keys VALUES('40672b16f6c6a617c9bfe66d','no4havsdlfuu');
INSERT INTO episode_keys VALUES('49d79b38d50b86a169e81107','no4havsdlfuu');
INSERT INTO episode_keys VALUES('a229e27b4d16d5bcb8476045','o43a6kuk5ann');
INSERT INTO episode_keys VALUES('f0894e6eb6ef289255cb8de1','o43a6kuk5ann');
INSERT INTO episode_keys VALUES('1f140fdaf37c77d85a8cf042','qey2nswt4nu3');
INSERT INTO episode_keys VALUES('61aa0c0d0bc773c7a6eefd41','qey2nswt4nu3');
INSERT INTO episode_keys VALUES('735b4d9b140943061de59aa1','s2zwgaai22g6');
INSERT INTO episode_keys VALUES('81531046c6ca1640492e6a01','s2zwgaai22g6');
INSERT INTO episode_keys VALUES('09742896dd671829a8f1a306','sndbnlrc4t3k');
INSERT INTO episode_keys VALUES('d7ee491e3010e95ee665b35f','sndbnlrc4t3k');
INSERT INTO episode_keys VALUES('08c6b3a1b0c960418f44901d','tvfpjj7bcv7q');
INSERT INTO episode_keys VALUES('6d2503c60acfe9253826fa16','tvfpjj7bcv7q');
INSERT INTO episode_keys VALUES('9f16091fde0cc11341ee9d81','wchc5iavr4dq');
INSERT INTO episode_keys VALUES('de79f9ce5b4e0532bbcd09d4','wchc5iavr4dq');
INSERT INTO episode_keys VALUES('e1b4d829a8b604665c3bca7f','ymcoytddzazq');
INSERT INTO episode_keys VALUES('fb649f8ead9f94054829f076','ymcoytddzazq');
INSERT INTO episode_keys VALUES('1e68a7a63e885d3b9cc8130e','zowcz3z5v37t');
INSERT INTO episode_keys VALUES('4061e6102271c4515e34b3cc','zowcz3z5v37t');
CREATE TABLE episode_segments (
    id         INTEGER PRIMARY KEY,
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    start_s    REAL NOT NULL,
    end_s      REAL NOT NULL,
    text       TEXT NOT NULL,
    speaker    TEXT NOT NULL
) STRICT;
INSERT INTO episode_segments VALUES(1,'o43a6kuk5ann',0.0,41.0,'An oak has a problem, which is that acorns are heavy.','Host');
INSERT INTO episode_segments VALUES(2,'o43a6kuk5ann',41.0,83.0,'An acorn that falls from the branch lands in the shade of its parent, where a seedling gets too little light to live.','Host');
INSERT INTO episode_segments VALUES(3,'o43a6kuk5ann',83.0,125.0,'Seed dispersal is the journey that a seed makes away from its parent plant.','Host');
INSERT INTO episode_segments VALUES(4,'o43a6kuk5ann',125.0,166.0,'A birch leaves that journey to the wind, but the oak depends on a bird.','Host');
INSERT INTO episode_segments VALUES(5,'o43a6kuk5ann',166.0,208.0,'A single jay can bury several thousand acorns in one autumn.','Host');
INSERT INTO episode_segments VALUES(6,'o43a6kuk5ann',208.0,250.0,'The jay carries acorns in its throat and holds the largest one in its bill.','Host');
INSERT INTO episode_segments VALUES(7,'o43a6kuk5ann',250.0,292.0,'Scatter hoarding is the habit of hiding food in many small stores instead of one large larder.','Host');
INSERT INTO episode_segments VALUES(8,'o43a6kuk5ann',292.0,333.0,'Scatter hoarding protects the jay because a thief who finds one store gets only one acorn.','Host');
INSERT INTO episode_segments VALUES(9,'o43a6kuk5ann',333.0,375.0,'Jays choose sound acorns and reject those that a weevil has hollowed out.','Host');
INSERT INTO episode_segments VALUES(10,'o43a6kuk5ann',375.0,417.0,'The jay pushes each acorn into soft soil and covers the hole with leaves.','Host');
INSERT INTO episode_segments VALUES(11,'o43a6kuk5ann',417.0,459.0,'A buried acorn stays moist through the winter and is hidden from pigeons and deer.','Host');
INSERT INTO episode_segments VALUES(12,'o43a6kuk5ann',459.0,500.0,'Jays prefer open ground near a bush or a stone because landmarks make a store easier to find again.','Host');
INSERT INTO episode_segments VALUES(13,'o43a6kuk5ann',500.0,542.0,'Spatial memory is the ability to remember where things are.','Host');
INSERT INTO episode_segments VALUES(14,'o43a6kuk5ann',542.0,584.0,'Spatial memory lets a jay return to a store months later, even under snow.','Host');
INSERT INTO episode_segments VALUES(15,'o43a6kuk5ann',584.0,626.0,'But no jay recovers every acorn, and the forgotten acorns sprout in spring.','Host');
INSERT INTO episode_segments VALUES(16,'o43a6kuk5ann',626.0,667.0,'The seedling first sends down a taproot, which anchors the plant before any leaves appear.','Host');
INSERT INTO episode_segments VALUES(17,'o43a6kuk5ann',667.0,709.0,'A young oak in open grass is soon eaten by cattle or deer.','Host');
INSERT INTO episode_segments VALUES(18,'o43a6kuk5ann',709.0,751.0,'A nurse plant is a shrub that shelters a seedling while the seedling is small.','Host');
INSERT INTO episode_segments VALUES(19,'o43a6kuk5ann',751.0,793.0,'Bramble and hawthorn make good nurse plants because their thorns keep grazing animals away.','Host');
INSERT INTO episode_segments VALUES(20,'o43a6kuk5ann',793.0,834.0,'In time the oak rises above the thorns, and its shade kills the shrub that protected it.','Host');
INSERT INTO episode_segments VALUES(21,'o43a6kuk5ann',834.0,876.0,'Natural regeneration is the return of woodland without any planting by people.','Host');
INSERT INTO episode_segments VALUES(22,'o43a6kuk5ann',876.0,918.0,'On abandoned farmland, natural regeneration often begins with bramble and continues with oaks that jays have sown.','Host');
INSERT INTO episode_segments VALUES(23,'o43a6kuk5ann',918.0,960.0,'A lone oak far from any wood usually marks a meal that a bird never came back for.','Host');
INSERT INTO episode_segments VALUES(24,'no4havsdlfuu',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(25,'no4havsdlfuu',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(26,'no4havsdlfuu',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(27,'no4havsdlfuu',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(28,'no4havsdlfuu',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(29,'no4havsdlfuu',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(30,'no4havsdlfuu',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(31,'no4havsdlfuu',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(32,'no4havsdlfuu',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(33,'no4havsdlfuu',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(34,'no4havsdlfuu',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(35,'no4havsdlfuu',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(36,'no4havsdlfuu',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(37,'no4havsdlfuu',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(38,'no4havsdlfuu',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(39,'no4havsdlfuu',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(40,'qey2nswt4nu3',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(41,'qey2nswt4nu3',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(42,'qey2nswt4nu3',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(43,'qey2nswt4nu3',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(44,'qey2nswt4nu3',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(45,'qey2nswt4nu3',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(46,'qey2nswt4nu3',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(47,'qey2nswt4nu3',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(48,'qey2nswt4nu3',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(49,'qey2nswt4nu3',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(50,'qey2nswt4nu3',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(51,'qey2nswt4nu3',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(52,'qey2nswt4nu3',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(53,'qey2nswt4nu3',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(54,'qey2nswt4nu3',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(55,'qey2nswt4nu3',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(56,'fyhriiuri4op',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(57,'fyhriiuri4op',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(58,'fyhriiuri4op',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(59,'fyhriiuri4op',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(60,'fyhriiuri4op',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(61,'fyhriiuri4op',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(62,'fyhriiuri4op',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(63,'fyhriiuri4op',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(64,'fyhriiuri4op',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(65,'fyhriiuri4op',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(66,'fyhriiuri4op',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(67,'fyhriiuri4op',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(68,'fyhriiuri4op',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(69,'fyhriiuri4op',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(70,'fyhriiuri4op',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(71,'fyhriiuri4op',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(84,'bcxwdnml55u2',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(85,'bcxwdnml55u2',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(86,'bcxwdnml55u2',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(87,'bcxwdnml55u2',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(88,'bcxwdnml55u2',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(89,'bcxwdnml55u2',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(90,'bcxwdnml55u2',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(91,'bcxwdnml55u2',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(92,'bcxwdnml55u2',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(93,'bcxwdnml55u2',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(94,'bcxwdnml55u2',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(95,'bcxwdnml55u2',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(96,'bcxwdnml55u2',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(97,'bcxwdnml55u2',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(98,'bcxwdnml55u2',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(99,'bcxwdnml55u2',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(100,'zowcz3z5v37t',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(101,'zowcz3z5v37t',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(102,'zowcz3z5v37t',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(103,'zowcz3z5v37t',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(104,'zowcz3z5v37t',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(105,'zowcz3z5v37t',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(106,'zowcz3z5v37t',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(107,'zowcz3z5v37t',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(108,'zowcz3z5v37t',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(109,'zowcz3z5v37t',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(110,'zowcz3z5v37t',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(111,'zowcz3z5v37t',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(112,'zowcz3z5v37t',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(113,'zowcz3z5v37t',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(114,'zowcz3z5v37t',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(115,'zowcz3z5v37t',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(116,'wchc5iavr4dq',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(117,'wchc5iavr4dq',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(118,'wchc5iavr4dq',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(119,'wchc5iavr4dq',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(120,'wchc5iavr4dq',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(121,'wchc5iavr4dq',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(122,'wchc5iavr4dq',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(123,'wchc5iavr4dq',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(124,'wchc5iavr4dq',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(125,'wchc5iavr4dq',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(126,'wchc5iavr4dq',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(127,'wchc5iavr4dq',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(128,'wchc5iavr4dq',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(129,'wchc5iavr4dq',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(130,'wchc5iavr4dq',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(131,'wchc5iavr4dq',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(132,'ymcoytddzazq',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(133,'ymcoytddzazq',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(134,'ymcoytddzazq',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(135,'ymcoytddzazq',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(136,'ymcoytddzazq',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(137,'ymcoytddzazq',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(138,'ymcoytddzazq',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(139,'ymcoytddzazq',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(140,'ymcoytddzazq',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(141,'ymcoytddzazq',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(142,'ymcoytddzazq',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(143,'ymcoytddzazq',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(144,'ymcoytddzazq',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(145,'ymcoytddzazq',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(146,'ymcoytddzazq',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(147,'ymcoytddzazq',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(148,'il2eyizaictv',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(149,'il2eyizaictv',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(150,'il2eyizaictv',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(151,'il2eyizaictv',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(152,'il2eyizaictv',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(153,'il2eyizaictv',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(154,'il2eyizaictv',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(155,'il2eyizaictv',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(156,'il2eyizaictv',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(157,'il2eyizaictv',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(158,'il2eyizaictv',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(159,'il2eyizaictv',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(160,'il2eyizaictv',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(161,'il2eyizaictv',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(162,'il2eyizaictv',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(163,'il2eyizaictv',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(164,'4ipurl4rn6ck',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(165,'4ipurl4rn6ck',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(166,'4ipurl4rn6ck',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(167,'4ipurl4rn6ck',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(168,'4ipurl4rn6ck',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(169,'4ipurl4rn6ck',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(170,'4ipurl4rn6ck',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(171,'4ipurl4rn6ck',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(172,'4ipurl4rn6ck',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(173,'4ipurl4rn6ck',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(174,'4ipurl4rn6ck',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(175,'4ipurl4rn6ck',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(176,'4ipurl4rn6ck',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(177,'4ipurl4rn6ck',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(178,'4ipurl4rn6ck',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(179,'4ipurl4rn6ck',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(180,'jqgxr54zylbb',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(181,'jqgxr54zylbb',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(182,'jqgxr54zylbb',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(183,'jqgxr54zylbb',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(184,'jqgxr54zylbb',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(185,'jqgxr54zylbb',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(186,'jqgxr54zylbb',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(187,'jqgxr54zylbb',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(188,'jqgxr54zylbb',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(189,'jqgxr54zylbb',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(190,'jqgxr54zylbb',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(191,'jqgxr54zylbb',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(192,'jqgxr54zylbb',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(193,'jqgxr54zylbb',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(194,'jqgxr54zylbb',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(195,'jqgxr54zylbb',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(196,'sndbnlrc4t3k',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(197,'sndbnlrc4t3k',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(198,'sndbnlrc4t3k',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(199,'sndbnlrc4t3k',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(200,'sndbnlrc4t3k',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(201,'sndbnlrc4t3k',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(202,'sndbnlrc4t3k',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(203,'sndbnlrc4t3k',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(204,'sndbnlrc4t3k',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(205,'sndbnlrc4t3k',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(206,'sndbnlrc4t3k',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(207,'sndbnlrc4t3k',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(208,'sndbnlrc4t3k',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(209,'sndbnlrc4t3k',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(210,'sndbnlrc4t3k',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(211,'sndbnlrc4t3k',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
CREATE TABLE episode_notes (
    id           INTEGER PRIMARY KEY,
    episode_id   TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    part         INTEGER NOT NULL,
    concept_slug TEXT NOT NULL,
    note         TEXT NOT NULL
) STRICT;
INSERT INTO episode_notes VALUES(1,'o43a6kuk5ann',0,'journey','{"kind":"insight","text":"A birch leaves that journey to the wind, but the oak depends on a bird.","concept":"Journey","quote":"A birch leaves that journey to the wind, but the oak depends on a bird.","made_by":"code","start_s":125}');
INSERT INTO episode_notes VALUES(2,'o43a6kuk5ann',0,'','{"kind":"definition","text":"Scatter hoarding is the habit of hiding food in many small stores instead of one large larder.","concept":"","quote":"Scatter hoarding is the habit of hiding food in many small stores instead of one large larder.","made_by":"code","start_s":250}');
INSERT INTO episode_notes VALUES(3,'o43a6kuk5ann',0,'acorn','{"kind":"idea","text":"The jay pushes each acorn into soft soil and covers the hole with leaves.","concept":"Acorn","quote":"The jay pushes each acorn into soft soil and covers the hole with leaves.","made_by":"code","start_s":375}');
INSERT INTO episode_notes VALUES(4,'o43a6kuk5ann',0,'','{"kind":"insight","text":"Jays prefer open ground near a bush or a stone because landmarks make a store easier to find again.","concept":"","quote":"Jays prefer open ground near a bush or a stone because landmarks make a store easier to find again.","made_by":"code","start_s":459}');
INSERT INTO episode_notes VALUES(5,'o43a6kuk5ann',0,'seedling','{"kind":"definition","text":"A nurse plant is a shrub that shelters a seedling while the seedling is small.","concept":"Seedling","quote":"A nurse plant is a shrub that shelters a seedling while the seedling is small.","made_by":"code","start_s":709}');
INSERT INTO episode_notes VALUES(6,'o43a6kuk5ann',0,'','{"kind":"idea","text":"On abandoned farmland, natural regeneration often begins with bramble and continues with oaks that jays have sown.","concept":"","quote":"On abandoned farmland, natural regeneration often begins with bramble and continues with oaks that jays have sown.","made_by":"code","start_s":876}');
INSERT INTO episode_notes VALUES(7,'no4havsdlfuu',0,'','{"kind":"idea","text":"Desire paths appear where the pavement asks for a longer journey than walkers will accept.","concept":"","quote":"Desire paths appear where the pavement asks for a longer journey than walkers will accept.","made_by":"code","start_s":120}');
INSERT INTO episode_notes VALUES(8,'no4havsdlfuu',0,'ground','{"kind":"definition","text":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","concept":"Ground","quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","made_by":"code","start_s":300}');
INSERT INTO episode_notes VALUES(9,'no4havsdlfuu',0,'grass','{"kind":"insight","text":"Soil compaction kills grass because roots cannot push through dense earth.","concept":"Grass","quote":"Soil compaction kills grass because roots cannot push through dense earth.","made_by":"code","start_s":360}');
INSERT INTO episode_notes VALUES(10,'no4havsdlfuu',0,'grass','{"kind":"idea","text":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","concept":"Grass","quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","made_by":"code","start_s":600}');
INSERT INTO episode_notes VALUES(11,'no4havsdlfuu',0,'ground','{"kind":"insight","text":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","concept":"Ground","quote":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","made_by":"code","start_s":660}');
INSERT INTO episode_notes VALUES(12,'no4havsdlfuu',0,'pheromone','{"kind":"idea","text":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","concept":"Pheromone","quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","made_by":"code","start_s":840}');
INSERT INTO episode_notes VALUES(13,'qey2nswt4nu3',0,'grass','{"kind":"idea","text":"Almost every park has a strip of bare earth that cuts across the grass.","concept":"Grass","quote":"Almost every park has a strip of bare earth that cuts across the grass.","made_by":"code","start_s":0}');
INSERT INTO episode_notes VALUES(14,'qey2nswt4nu3',0,'ground','{"kind":"definition","text":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","concept":"Ground","quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","made_by":"code","start_s":300}');
INSERT INTO episode_notes VALUES(15,'qey2nswt4nu3',0,'grass','{"kind":"insight","text":"Soil compaction kills grass because roots cannot push through dense earth.","concept":"Grass","quote":"Soil compaction kills grass because roots cannot push through dense earth.","made_by":"code","start_s":360}');
INSERT INTO episode_notes VALUES(16,'qey2nswt4nu3',0,'grass','{"kind":"idea","text":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","concept":"Grass","quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","made_by":"code","start_s":600}');
INSERT INTO episode_notes VALUES(17,'qey2nswt4nu3',0,'ground','{"kind":"insight","text":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","concept":"Ground","quote":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","made_by":"code","start_s":660}');
INSERT INTO episode_notes VALUES(18,'qey2nswt4nu3',0,'pheromone','{"kind":"idea","text":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","concept":"Pheromone","quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","made_by":"code","start_s":840}');
INSERT INTO episode_notes VALUES(19,'fyhriiuri4op',0,'grass','{"kind":"idea","text":"Almost every park has a strip of bare earth that cuts across the grass.","concept":"Grass","quote":"Almost every park has a strip of bare earth that cuts across the grass.","made_by":"code","start_s":0}');
INSERT INTO episode_notes VALUES(20,'fyhriiuri4op',0,'ground','{"kind":"definition","text":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","concept":"Ground","quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","made_by":"code","start_s":300}');
INSERT INTO episode_notes VALUES(21,'fyhriiuri4op',0,'grass','{"kind":"insight","text":"Soil compaction kills grass because roots cannot push through dense earth.","concept":"Grass","quote":"Soil compaction kills grass because roots cannot push through dense earth.","made_by":"code","start_s":360}');
INSERT INTO episode_notes VALUES(22,'fyhriiuri4op',0,'grass','{"kind":"idea","text":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","concept":"Grass","quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","made_by":"code","start_s":600}');
INSERT INTO episode_notes VALUES(23,'fyhriiuri4op',0,'ground','{"kind":"insight","text":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","concept":"Ground","quote":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","made_by":"code","start_s":660}');
INSERT INTO episode_notes VALUES(24,'fyhriiuri4op',0,'pheromone','{"kind":"idea","text":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","concept":"Pheromone","quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","made_by":"code","start_s":840}');
INSERT INTO episode_notes VALUES(31,'bcxwdnml55u2',0,'grass','{"kind":"idea","text":"Almost every park has a strip of bare earth that cuts across the grass.","concept":"Grass","quote":"Almost every park has a strip of bare earth that cuts across the grass.","made_by":"code","start_s":0}');
INSERT INTO episode_notes VALUES(32,'bcxwdnml55u2',0,'ground','{"kind":"definition","text":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","concept":"Ground","quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","made_by":"code","start_s":300}');
INSERT INTO episode_notes VALUES(33,'bcxwdnml55u2',0,'grass','{"kind":"insight","text":"Soil compaction kills grass because roots cannot push through dense earth.","concept":"Grass","quote":"Soil compaction kills grass because roots cannot push through dense earth.","made_by":"code","start_s":360}');
INSERT INTO episode_notes VALUES(34,'bcxwdnml55u2',0,'grass','{"kind":"idea","text":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","concept":"Grass","quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","made_by":"code","start_s":600}');
INSERT INTO episode_notes VALUES(35,'bcxwdnml55u2',0,'ground','{"kind":"insight","text":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","concept":"Ground","quote":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","made_by":"code","start_s":660}');
INSERT INTO episode_notes VALUES(36,'bcxwdnml55u2',0,'pheromone','{"kind":"idea","text":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","concept":"Pheromone","quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","made_by":"code","start_s":840}');
INSERT INTO episode_notes VALUES(37,'zowcz3z5v37t',0,'grass','{"kind":"idea","text":"Almost every park has a strip of bare earth that cuts across the grass.","concept":"Grass","quote":"Almost every park has a strip of bare earth that cuts across the grass.","made_by":"code","start_s":0}');
INSERT INTO episode_notes VALUES(38,'zowcz3z5v37t',0,'ground','{"kind":"definition","text":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","concept":"Ground","quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","made_by":"code","start_s":300}');
INSERT INTO episode_notes VALUES(39,'zowcz3z5v37t',0,'grass','{"kind":"insight","text":"Soil compaction kills grass because roots cannot push through dense earth.","concept":"Grass","quote":"Soil compaction kills grass because roots cannot push through dense earth.","made_by":"code","start_s":360}');
INSERT INTO episode_notes VALUES(40,'zowcz3z5v37t',0,'grass','{"kind":"idea","text":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","concept":"Grass","quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","made_by":"code","start_s":600}');
INSERT INTO episode_notes VALUES(41,'zowcz3z5v37t',0,'ground','{"kind":"insight","text":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","concept":"Ground","quote":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","made_by":"code","start_s":660}');
INSERT INTO episode_notes VALUES(42,'zowcz3z5v37t',0,'pheromone','{"kind":"idea","text":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","concept":"Pheromone","quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","made_by":"code","start_s":840}');
INSERT INTO episode_notes VALUES(43,'wchc5iavr4dq',0,'grass','{"kind":"idea","text":"Almost every park has a strip of bare earth that cuts across the grass.","concept":"Grass","quote":"Almost every park has a strip of bare earth that cuts across the grass.","made_by":"code","start_s":0}');
INSERT INTO episode_notes VALUES(44,'wchc5iavr4dq',0,'ground','{"kind":"definition","text":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","concept":"Ground","quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","made_by":"code","start_s":300}');
INSERT INTO episode_notes VALUES(45,'wchc5iavr4dq',0,'grass','{"kind":"insight","text":"Soil compaction kills grass because roots cannot push through dense earth.","concept":"Grass","quote":"Soil compaction kills grass because roots cannot push through dense earth.","made_by":"code","start_s":360}');
INSERT INTO episode_notes VALUES(46,'wchc5iavr4dq',0,'grass','{"kind":"idea","text":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","concept":"Grass","quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","made_by":"code","start_s":600}');
INSERT INTO episode_notes VALUES(47,'wchc5iavr4dq',0,'ground','{"kind":"insight","text":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","concept":"Ground","quote":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","made_by":"code","start_s":660}');
INSERT INTO episode_notes VALUES(48,'wchc5iavr4dq',0,'pheromone','{"kind":"idea","text":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","concept":"Pheromone","quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","made_by":"code","start_s":840}');
INSERT INTO episode_notes VALUES(49,'4ipurl4rn6ck',0,'grass','{"kind":"idea","text":"Almost every park has a strip of bare earth that cuts across the grass.","concept":"Grass","quote":"Almost every park has a strip of bare earth that cuts across the grass.","made_by":"code","start_s":0}');
INSERT INTO episode_notes VALUES(50,'4ipurl4rn6ck',0,'ground','{"kind":"definition","text":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","concept":"Ground","quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","made_by":"code","start_s":300}');
INSERT INTO episode_notes VALUES(51,'4ipurl4rn6ck',0,'grass','{"kind":"insight","text":"Soil compaction kills grass because roots cannot push through dense earth.","concept":"Grass","quote":"Soil compaction kills grass because roots cannot push through dense earth.","made_by":"code","start_s":360}');
INSERT INTO episode_notes VALUES(52,'4ipurl4rn6ck',0,'grass','{"kind":"idea","text":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","concept":"Grass","quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","made_by":"code","start_s":600}');
INSERT INTO episode_notes VALUES(53,'4ipurl4rn6ck',0,'ground','{"kind":"insight","text":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","concept":"Ground","quote":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","made_by":"code","start_s":660}');
INSERT INTO episode_notes VALUES(54,'4ipurl4rn6ck',0,'pheromone','{"kind":"idea","text":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","concept":"Pheromone","quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","made_by":"code","start_s":840}');
INSERT INTO episode_notes VALUES(55,'jqgxr54zylbb',0,'grass','{"kind":"idea","text":"Almost every park has a strip of bare earth that cuts across the grass.","concept":"Grass","quote":"Almost every park has a strip of bare earth that cuts across the grass.","made_by":"code","start_s":0}');
INSERT INTO episode_notes VALUES(56,'jqgxr54zylbb',0,'ground','{"kind":"definition","text":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","concept":"Ground","quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","made_by":"code","start_s":300}');
INSERT INTO episode_notes VALUES(57,'jqgxr54zylbb',0,'grass','{"kind":"insight","text":"Soil compaction kills grass because roots cannot push through dense earth.","concept":"Grass","quote":"Soil compaction kills grass because roots cannot push through dense earth.","made_by":"code","start_s":360}');
INSERT INTO episode_notes VALUES(58,'jqgxr54zylbb',0,'grass','{"kind":"idea","text":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","concept":"Grass","quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","made_by":"code","start_s":600}');
INSERT INTO episode_notes VALUES(59,'jqgxr54zylbb',0,'ground','{"kind":"insight","text":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","concept":"Ground","quote":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","made_by":"code","start_s":660}');
INSERT INTO episode_notes VALUES(60,'jqgxr54zylbb',0,'pheromone','{"kind":"idea","text":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","concept":"Pheromone","quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","made_by":"code","start_s":840}');
INSERT INTO episode_notes VALUES(61,'sndbnlrc4t3k',0,'grass','{"kind":"idea","text":"Almost every park has a strip of bare earth that cuts across the grass.","concept":"Grass","quote":"Almost every park has a strip of bare earth that cuts across the grass.","made_by":"code","start_s":0}');
INSERT INTO episode_notes VALUES(62,'sndbnlrc4t3k',0,'ground','{"kind":"definition","text":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","concept":"Ground","quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","made_by":"code","start_s":300}');
INSERT INTO episode_notes VALUES(63,'sndbnlrc4t3k',0,'grass','{"kind":"insight","text":"Soil compaction kills grass because roots cannot push through dense earth.","concept":"Grass","quote":"Soil compaction kills grass because roots cannot push through dense earth.","made_by":"code","start_s":360}');
INSERT INTO episode_notes VALUES(64,'sndbnlrc4t3k',0,'grass','{"kind":"idea","text":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","concept":"Grass","quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","made_by":"code","start_s":600}');
INSERT INTO episode_notes VALUES(65,'sndbnlrc4t3k',0,'ground','{"kind":"insight","text":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","concept":"Ground","quote":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","made_by":"code","start_s":660}');
INSERT INTO episode_notes VALUES(66,'sndbnlrc4t3k',0,'pheromone','{"kind":"idea","text":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","concept":"Pheromone","quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","made_by":"code","start_s":840}');
CREATE TABLE episode_quotes (
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    quote      TEXT NOT NULL,
    start_s    REAL NOT NULL,
    made_by    TEXT NOT NULL
) STRICT;
INSERT INTO episode_quotes VALUES('o43a6kuk5ann','A birch leaves that journey to the wind, but the oak depends on a bird.',125.0,'code');
INSERT INTO episode_quotes VALUES('o43a6kuk5ann','Scatter hoarding is the habit of hiding food in many small stores instead of one large larder.',250.0,'code');
INSERT INTO episode_quotes VALUES('o43a6kuk5ann','Spatial memory lets a jay return to a store months later, even under snow.',542.0,'code');
INSERT INTO episode_quotes VALUES('o43a6kuk5ann','A nurse plant is a shrub that shelters a seedling while the seedling is small.',709.0,'code');
INSERT INTO episode_quotes VALUES('o43a6kuk5ann','Bramble and hawthorn make good nurse plants because their thorns keep grazing animals away.',751.0,'code');
INSERT INTO episode_quotes VALUES('no4havsdlfuu','A desire path is a trail that is worn by people who leave the paved route.',60.0,'code');
INSERT INTO episode_quotes VALUES('no4havsdlfuu','Soil compaction kills grass because roots cannot push through dense earth.',360.0,'code');
INSERT INTO episode_quotes VALUES('no4havsdlfuu','Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.',600.0,'code');
INSERT INTO episode_quotes VALUES('no4havsdlfuu','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
INSERT INTO episode_quotes VALUES('o43a6kuk5ann','The jay pushes each acorn into soft soil and covers the hole with leaves.',375.0,'code');
INSERT INTO episode_quotes VALUES('qey2nswt4nu3','Almost every park has a strip of bare earth that cuts across the grass.',0.0,'code');
INSERT INTO episode_quotes VALUES('qey2nswt4nu3','Soil compaction kills grass because roots cannot push through dense earth.',360.0,'code');
INSERT INTO episode_quotes VALUES('qey2nswt4nu3','Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.',600.0,'code');
INSERT INTO episode_quotes VALUES('qey2nswt4nu3','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
INSERT INTO episode_quotes VALUES('fyhriiuri4op','Almost every park has a strip of bare earth that cuts across the grass.',0.0,'code');
INSERT INTO episode_quotes VALUES('fyhriiuri4op','Soil compaction kills grass because roots cannot push through dense earth.',360.0,'code');
INSERT INTO episode_quotes VALUES('fyhriiuri4op','Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.',600.0,'code');
INSERT INTO episode_quotes VALUES('fyhriiuri4op','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
INSERT INTO episode_quotes VALUES('bcxwdnml55u2','A desire path is a trail that is worn by people who leave the paved route.',60.0,'code');
INSERT INTO episode_quotes VALUES('bcxwdnml55u2','Soil compaction is the squeezing of air out of the ground by repeated footsteps.',300.0,'code');
INSERT INTO episode_quotes VALUES('bcxwdnml55u2','Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.',600.0,'code');
INSERT INTO episode_quotes VALUES('bcxwdnml55u2','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
INSERT INTO episode_quotes VALUES('zowcz3z5v37t','Desire paths appear where the pavement asks for a longer journey than walkers will accept.',120.0,'code');
INSERT INTO episode_quotes VALUES('zowcz3z5v37t','Soil compaction is the squeezing of air out of the ground by repeated footsteps.',300.0,'code');
INSERT INTO episode_quotes VALUES('zowcz3z5v37t','Positive feedback is a process in which an effect strengthens its own cause.',540.0,'code');
INSERT INTO episode_quotes VALUES('zowcz3z5v37t','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
INSERT INTO episode_quotes VALUES('wchc5iavr4dq','Almost every park has a strip of bare earth that cuts across the grass.',0.0,'code');
INSERT INTO episode_quotes VALUES('wchc5iavr4dq','Soil compaction kills grass because roots cannot push through dense earth.',360.0,'code');
INSERT INTO episode_quotes VALUES('wchc5iavr4dq','Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.',600.0,'code');
INSERT INTO episode_quotes VALUES('wchc5iavr4dq','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
INSERT INTO episode_quotes VALUES('il2eyizaictv','Almost every park has a strip of bare earth that cuts across the grass.',0.0,'code');
INSERT INTO episode_quotes VALUES('il2eyizaictv','Soil compaction kills grass because roots cannot push through dense earth.',360.0,'code');
INSERT INTO episode_quotes VALUES('il2eyizaictv','Positive feedback is a process in which an effect strengthens its own cause.',540.0,'code');
INSERT INTO episode_quotes VALUES('il2eyizaictv','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
INSERT INTO episode_quotes VALUES('4ipurl4rn6ck','Almost every park has a strip of bare earth that cuts across the grass.',0.0,'code');
INSERT INTO episode_quotes VALUES('4ipurl4rn6ck','Soil compaction kills grass because roots cannot push through dense earth.',360.0,'code');
INSERT INTO episode_quotes VALUES('4ipurl4rn6ck','Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.',600.0,'code');
INSERT INTO episode_quotes VALUES('4ipurl4rn6ck','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
INSERT INTO episode_quotes VALUES('jqgxr54zylbb','A desire path is a trail that is worn by people who leave the paved route.',60.0,'code');
INSERT INTO episode_quotes VALUES('jqgxr54zylbb','Soil compaction kills grass because roots cannot push through dense earth.',360.0,'code');
INSERT INTO episode_quotes VALUES('jqgxr54zylbb','Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.',600.0,'code');
INSERT INTO episode_quotes VALUES('jqgxr54zylbb','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
INSERT INTO episode_quotes VALUES('sndbnlrc4t3k','Desire paths appear where the pavement asks for a longer journey than walkers will accept.',120.0,'code');
INSERT INTO episode_quotes VALUES('sndbnlrc4t3k','Soil compaction is the squeezing of air out of the ground by repeated footsteps.',300.0,'code');
INSERT INTO episode_quotes VALUES('sndbnlrc4t3k','Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.',600.0,'code');
INSERT INTO episode_quotes VALUES('sndbnlrc4t3k','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
CREATE TABLE episode_marks (
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    position_s REAL NOT NULL,
    PRIMARY KEY (episode_id, position_s)
) STRICT, WITHOUT ROWID;
INSERT INTO episode_marks VALUES('bcxwdnml55u2',0.0);
INSERT INTO episode_marks VALUES('o43a6kuk5ann',300.0);
INSERT INTO episode_marks VALUES('o43a6kuk5ann',420.0);
INSERT INTO episode_marks VALUES('o43a6kuk5ann',600.0);
INSERT INTO episode_marks VALUES('zowcz3z5v37t',800.0);
CREATE TABLE episode_moments (
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    position_s INTEGER NOT NULL,
    shared_at  INTEGER NOT NULL,
    note       TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (episode_id, position_s)
) STRICT;
INSERT INTO episode_moments VALUES('o43a6kuk5ann',420,1799532510489,replace('Check this with a forester\n','\n',char(10)));
CREATE TABLE episode_links (
    key   TEXT PRIMARY KEY,
    share TEXT NOT NULL
) STRICT;
INSERT INTO episode_links VALUES('65a942577373fdaad6997d4b','{"url":"http://127.0.0.1:47650/feeds/MissingOther,MissingLookup","title":"MissingLookup","position_s":120}');
CREATE TABLE episode_choices (
    token      TEXT PRIMARY KEY,
    source     TEXT NOT NULL,
    position_s REAL NOT NULL,
    offered_at INTEGER NOT NULL
) STRICT;
INSERT INTO episode_choices VALUES('dujtqvkbn2xe','{"title":"MissingFirst","audio_url":"http://127.0.0.1:47650/missing/MissingFirst.flac","transcript_url":"","show":"MissingFirstShow","feed_url":"http://127.0.0.1:47650/feeds/MissingFirst,MissingSecond","guid":"guid-MissingFirst","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes."}',0.0,1799532476367);
INSERT INTO episode_choices VALUES('4p66lk3zp4sg','{"title":"MissingSecond","audio_url":"http://127.0.0.1:47650/missing/MissingSecond.flac","transcript_url":"","show":"MissingFirstShow","feed_url":"http://127.0.0.1:47650/feeds/MissingFirst,MissingSecond","guid":"guid-MissingSecond","page_url":"https://example.org/episode","published_at":"2025-05-19T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes."}',0.0,1799532476367);
CREATE TABLE shows (
    id         TEXT PRIMARY KEY,
    feed_url   TEXT NOT NULL,
    title      TEXT NOT NULL,
    -- Only episodes published after this are fetched.
    seen_until INTEGER NOT NULL,
    queued_at  INTEGER NOT NULL,
    checked_at INTEGER,
    problem    TEXT NOT NULL DEFAULT ''
) STRICT;
INSERT INTO shows VALUES('6d0cf3c8d0e9cf5da133cdb3','http://127.0.0.1:47650/feeds/PendingMorning','PendingMorningShow',1747720800000,1799532518816,1799532518881,'');
INSERT INTO shows VALUES('07616b1feff1f6663e70ad8e','http://127.0.0.1:47650/feeds/MissingNew','MissingNewShow',1,1799532525300,1799532517885,'');
CREATE TABLE questions (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    episode_id  TEXT NOT NULL REFERENCES episodes (id) ON DELETE CASCADE,
    question    TEXT NOT NULL,
    prompt      TEXT NOT NULL,
    kind        TEXT NOT NULL,
    by_code     INTEGER NOT NULL,
    state       TEXT NOT NULL DEFAULT 'new' CHECK (state IN ('new', 'asked', 'retired')),
    -- The rest is worked out from reviews.
    stability   REAL,
    reviewed_at INTEGER,
    due_at      INTEGER,
    missed      INTEGER NOT NULL DEFAULT 0,
    UNIQUE (episode_id, prompt)
) STRICT;
INSERT INTO questions VALUES(1,'o43a6kuk5ann','{"kind":"choice","prompt":"Fill the gap: “A birch leaves that _____ to the wind, but the oak depends on a bird.”","choices":["Return","Journey","Problem","Acorn"],"answer":1,"quote":"A birch leaves that journey to the wind, but the oak depends on a bird.","start_s":125,"end_s":166,"made_by":"code","topic":"Journey"}','Fill the gap: “A birch leaves that _____ to the wind, but the oak depends on a bird.”','choice',1,'asked',2.3065000000000002167,1794348515622,1794521315622,0);
INSERT INTO questions VALUES(2,'o43a6kuk5ann','{"kind":"choice","prompt":"Fill the gap: “Scatter hoarding is the _____ of hiding food in many small stores instead of one large larder.”","choices":["Plant","Shrub","Shade","Habit"],"answer":3,"quote":"Scatter hoarding is the habit of hiding food in many small stores instead of one large larder.","start_s":250,"end_s":292,"made_by":"code"}','Fill the gap: “Scatter hoarding is the _____ of hiding food in many small stores instead of one large larder.”','choice',1,'asked',2.3065000000000002167,1794348515442,1794521315442,0);
INSERT INTO questions VALUES(3,'o43a6kuk5ann','{"kind":"choice","prompt":"Fill the gap: “Spatial memory lets a _____ to a store months later, even under snow.”","choices":["Nurse plant","Birch leaves","Jay return","Hiding food"],"answer":2,"quote":"Spatial memory lets a jay return to a store months later, even under snow.","start_s":542,"end_s":584,"made_by":"code","topic":"Return"}','Fill the gap: “Spatial memory lets a _____ to a store months later, even under snow.”','choice',1,'asked',0.211999999999999994,1794348515538,1794434915538,1);
INSERT INTO questions VALUES(4,'o43a6kuk5ann','{"kind":"choice","prompt":"Fill the gap: “A nurse plant is a _____ that shelters a seedling while the seedling is small.”","choices":["Bush","Thief","Shrub","Bird"],"answer":2,"quote":"A nurse plant is a shrub that shelters a seedling while the seedling is small.","start_s":709,"end_s":751,"made_by":"code","topic":"Seedling"}','Fill the gap: “A nurse plant is a _____ that shelters a seedling while the seedling is small.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(5,'o43a6kuk5ann','{"kind":"field","prompt":"From the episode: Scatter hoarding protects the jay because a thief who finds one store gets only one acorn. What did you see or hear on your walk that fits this, or goes against it, and how?","choices":[],"answer":0,"quote":"Scatter hoarding protects the jay because a thief who finds one store gets only one acorn.","start_s":292,"end_s":333,"made_by":"code","topic":"Acorn"}','From the episode: Scatter hoarding protects the jay because a thief who finds one store gets only one acorn. What did you see or hear on your walk that fits this, or goes against it, and how?','field',1,'asked',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(6,'o43a6kuk5ann','{"kind":"choice","prompt":"Fill the gap: “Bramble and hawthorn make good nurse plants because their _____ keep grazing animals away.”","choices":["Branch lands","Oak depends","Thorns","Acorn"],"answer":2,"quote":"Bramble and hawthorn make good nurse plants because their thorns keep grazing animals away.","start_s":751,"end_s":793,"made_by":"code","topic":"Thorn"}','Fill the gap: “Bramble and hawthorn make good nurse plants because their _____ keep grazing animals away.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(7,'no4havsdlfuu','{"kind":"choice","prompt":"Fill the gap: “A desire path is a _____ that is worn by people who leave the paved route.”","choices":["Scent","Trail","Strip","Grass"],"answer":1,"quote":"A desire path is a trail that is worn by people who leave the paved route.","start_s":60,"end_s":120,"made_by":"code","topic":"Trail"}','Fill the gap: “A desire path is a _____ that is worn by people who leave the paved route.”','choice',1,'asked',0.211999999999999994,1795212565366,1795298965366,1);
INSERT INTO questions VALUES(8,'no4havsdlfuu','{"kind":"choice","prompt":"Fill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”","choices":["Ground","Strip","Trail","Grass"],"answer":3,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','Fill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”','choice',1,'asked',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(9,'no4havsdlfuu','{"kind":"choice","prompt":"Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”","choices":["Positive feedback","Soil compaction","Desire paths appear","Ants build"],"answer":0,"quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","start_s":600,"end_s":660,"made_by":"code","topic":"Grass"}','Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”','choice',1,'asked',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(10,'no4havsdlfuu','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Pheromone","Bare earth","Desire path","Longer journey"],"answer":0,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'asked',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(11,'no4havsdlfuu','{"kind":"field","prompt":"From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?","choices":[],"answer":0,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?','field',1,'asked',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(17,'o43a6kuk5ann','{"kind":"choice","prompt":"Fill the gap: “The jay pushes each _____ into soft soil and covers the hole with leaves.”","choices":["Shade","Shrub","Return","Acorn"],"answer":3,"quote":"The jay pushes each acorn into soft soil and covers the hole with leaves.","start_s":375,"end_s":417,"made_by":"code","topic":"Acorn"}','Fill the gap: “The jay pushes each _____ into soft soil and covers the hole with leaves.”','choice',1,'asked',1.2930999999999999161,1794348515561,1794434915561,0);
INSERT INTO questions VALUES(18,'qey2nswt4nu3','{"kind":"choice","prompt":"Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”","choices":["Loose","Trail","Scent","Grass"],"answer":3,"quote":"Almost every park has a strip of bare earth that cuts across the grass.","start_s":0,"end_s":60,"made_by":"code","topic":"Grass"}','Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(19,'qey2nswt4nu3','{"kind":"choice","prompt":"Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”","choices":["Dense earth","Cuts across","Close together","Shorter route"],"answer":0,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(20,'qey2nswt4nu3','{"kind":"choice","prompt":"Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”","choices":["Desire paths appear","Ants build","Positive feedback","Soil compaction"],"answer":2,"quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","start_s":600,"end_s":660,"made_by":"code","topic":"Grass"}','Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(21,'qey2nswt4nu3','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Longer journey","Grass","Pheromone","Bare earth"],"answer":2,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(22,'qey2nswt4nu3','{"kind":"field","prompt":"From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?","choices":[],"answer":0,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?','field',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(23,'fyhriiuri4op','{"kind":"choice","prompt":"Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”","choices":["Grass","Trail","Pheromone","Ground"],"answer":0,"quote":"Almost every park has a strip of bare earth that cuts across the grass.","start_s":0,"end_s":60,"made_by":"code","topic":"Grass"}','Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”','choice',1,'asked',0.211999999999999994,1795212524864,1795298924864,1);
INSERT INTO questions VALUES(24,'fyhriiuri4op','{"kind":"choice","prompt":"Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”","choices":["Cuts across","Runs along","Marks left","Dense earth"],"answer":3,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”','choice',1,'asked',2.3065000000000002167,1795212524876,1795385324876,0);
INSERT INTO questions VALUES(25,'fyhriiuri4op','{"kind":"choice","prompt":"Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”","choices":["Positive feedback","Desire paths appear","Ants build","Soil compaction"],"answer":0,"quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","start_s":600,"end_s":660,"made_by":"code","topic":"Grass"}','Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”','choice',1,'asked',1.2930999999999999161,1795212524895,1795298924895,0);
INSERT INTO questions VALUES(26,'fyhriiuri4op','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Pheromone","Bare earth","Grass","Longer journey"],"answer":0,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'asked',2.3065000000000002167,1795212524904,1795385324904,0);
INSERT INTO questions VALUES(27,'fyhriiuri4op','{"kind":"field","prompt":"From the episode: Positive feedback is a process in which an effect strengthens its own cause. Pick something you passed on your walk and use it to explain this.","choices":[],"answer":0,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','From the episode: Positive feedback is a process in which an effect strengthens its own cause. Pick something you passed on your walk and use it to explain this.','field',1,'asked',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(33,'bcxwdnml55u2','{"kind":"choice","prompt":"Fill the gap: “A desire path is a _____ that is worn by people who leave the paved route.”","choices":["Trail","Strip","Scent","Grass"],"answer":0,"quote":"A desire path is a trail that is worn by people who leave the paved route.","start_s":60,"end_s":120,"made_by":"code","topic":"Trail"}','Fill the gap: “A desire path is a _____ that is worn by people who leave the paved route.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(34,'bcxwdnml55u2','{"kind":"choice","prompt":"Fill the gap: “Soil compaction is the _____ of air out of the ground by repeated footsteps.”","choices":["Squeezing","Surroundings","Grass","Pheromone"],"answer":0,"quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","start_s":300,"end_s":360,"made_by":"code","topic":"Ground"}','Fill the gap: “Soil compaction is the _____ of air out of the ground by repeated footsteps.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(35,'bcxwdnml55u2','{"kind":"choice","prompt":"Fill the gap: “Positive feedback makes a busy trail busier, while an unused trail disappears under new _____.”","choices":["Ground","Grass","Pheromone","Strip"],"answer":1,"quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","start_s":600,"end_s":660,"made_by":"code","topic":"Grass"}','Fill the gap: “Positive feedback makes a busy trail busier, while an unused trail disappears under new _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(36,'bcxwdnml55u2','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Longer journey","Pheromone","Desire path","Bare earth"],"answer":1,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(37,'bcxwdnml55u2','{"kind":"field","prompt":"From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?","choices":[],"answer":0,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?','field',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(38,'zowcz3z5v37t','{"kind":"choice","prompt":"Fill the gap: “Desire paths appear where the _____ for a longer journey than walkers will accept.”","choices":["Grass invites","Pavement asks","Repeated footsteps","Effect strengthens"],"answer":1,"quote":"Desire paths appear where the pavement asks for a longer journey than walkers will accept.","start_s":120,"end_s":180,"made_by":"code"}','Fill the gap: “Desire paths appear where the _____ for a longer journey than walkers will accept.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(39,'zowcz3z5v37t','{"kind":"choice","prompt":"Fill the gap: “Soil compaction is the _____ of air out of the ground by repeated footsteps.”","choices":["Trail","Squeezing","Pheromone","Grass"],"answer":1,"quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","start_s":300,"end_s":360,"made_by":"code","topic":"Ground"}','Fill the gap: “Soil compaction is the _____ of air out of the ground by repeated footsteps.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(40,'zowcz3z5v37t','{"kind":"choice","prompt":"Fill the gap: “Positive feedback is a _____ in which an effect strengthens its own cause.”","choices":["Scent","Process","Trail","Pheromone"],"answer":1,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','Fill the gap: “Positive feedback is a _____ in which an effect strengthens its own cause.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(41,'zowcz3z5v37t','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Pheromone","Desire path","Grass","Faint line"],"answer":0,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(42,'zowcz3z5v37t','{"kind":"field","prompt":"From the episode: Soil compaction kills grass because roots cannot push through dense earth. What did you see or hear on your walk that fits this, or goes against it, and how?","choices":[],"answer":0,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','From the episode: Soil compaction kills grass because roots cannot push through dense earth. What did you see or hear on your walk that fits this, or goes against it, and how?','field',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(43,'wchc5iavr4dq','{"kind":"choice","prompt":"Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”","choices":["Scent","Grass","Trail","Ground"],"answer":1,"quote":"Almost every park has a strip of bare earth that cuts across the grass.","start_s":0,"end_s":60,"made_by":"code","topic":"Grass"}','Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(44,'wchc5iavr4dq','{"kind":"choice","prompt":"Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”","choices":["Cuts across","Dense earth","Marks left","Shorter route"],"answer":1,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(45,'wchc5iavr4dq','{"kind":"choice","prompt":"Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”","choices":["Soil compaction","Ants build","Positive feedback","Stigmergy"],"answer":2,"quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","start_s":600,"end_s":660,"made_by":"code","topic":"Grass"}','Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(46,'wchc5iavr4dq','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Bare earth","Pheromone","Desire path","Faint line"],"answer":1,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(47,'wchc5iavr4dq','{"kind":"field","prompt":"From the episode: Positive feedback is a process in which an effect strengthens its own cause. Pick something you passed on your walk and use it to explain this.","choices":[],"answer":0,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','From the episode: Positive feedback is a process in which an effect strengthens its own cause. Pick something you passed on your walk and use it to explain this.','field',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(48,'il2eyizaictv','{"kind":"choice","prompt":"Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”","choices":["Ground","Grass","Trail","Pheromone"],"answer":1,"quote":"Almost every park has a strip of bare earth that cuts across the grass.","start_s":0,"end_s":60,"made_by":"code","topic":"Grass"}','Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(49,'il2eyizaictv','{"kind":"choice","prompt":"Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”","choices":["Marks left","Prefer smooth","Dense earth","Unused trail"],"answer":2,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(50,'il2eyizaictv','{"kind":"choice","prompt":"Fill the gap: “Positive feedback is a _____ in which an effect strengthens its own cause.”","choices":["Scent","Process","Strip","Trail"],"answer":1,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','Fill the gap: “Positive feedback is a _____ in which an effect strengthens its own cause.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(51,'il2eyizaictv','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Grass","Pheromone","Scent","Bare earth"],"answer":1,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(52,'il2eyizaictv','{"kind":"field","prompt":"From the episode: Soil compaction is the squeezing of air out of the ground by repeated footsteps. Pick something you passed on your walk and use it to explain this.","choices":[],"answer":0,"quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","start_s":300,"end_s":360,"made_by":"code","topic":"Ground"}','From the episode: Soil compaction is the squeezing of air out of the ground by repeated footsteps. Pick something you passed on your walk and use it to explain this.','field',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(53,'4ipurl4rn6ck','{"kind":"choice","prompt":"Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”","choices":["Grass","Loose","Trail","Scent"],"answer":0,"quote":"Almost every park has a strip of bare earth that cuts across the grass.","start_s":0,"end_s":60,"made_by":"code","topic":"Grass"}','Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(54,'4ipurl4rn6ck','{"kind":"choice","prompt":"Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”","choices":["Route return","Stops attract","Dense earth","Cuts across"],"answer":2,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(55,'4ipurl4rn6ck','{"kind":"choice","prompt":"Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”","choices":["Soil compaction","Ants build","Desire paths appear","Positive feedback"],"answer":3,"quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","start_s":600,"end_s":660,"made_by":"code","topic":"Grass"}','Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(56,'4ipurl4rn6ck','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Bare earth","Pheromone","Desire path","Grass"],"answer":1,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(57,'4ipurl4rn6ck','{"kind":"field","prompt":"From the episode: Positive feedback is a process in which an effect strengthens its own cause. Pick something you passed on your walk and use it to explain this.","choices":[],"answer":0,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','From the episode: Positive feedback is a process in which an effect strengthens its own cause. Pick something you passed on your walk and use it to explain this.','field',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(58,'jqgxr54zylbb','{"kind":"choice","prompt":"Fill the gap: “A desire path is a _____ that is worn by people who leave the paved route.”","choices":["Trail","Grass","Strip","Scent"],"answer":0,"quote":"A desire path is a trail that is worn by people who leave the paved route.","start_s":60,"end_s":120,"made_by":"code","topic":"Trail"}','Fill the gap: “A desire path is a _____ that is worn by people who leave the paved route.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(59,'jqgxr54zylbb','{"kind":"choice","prompt":"Fill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”","choices":["Grass","Strip","Ground","Trail"],"answer":0,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','Fill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(60,'jqgxr54zylbb','{"kind":"choice","prompt":"Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”","choices":["Desire paths appear","Ants build","Positive feedback","Soil compaction"],"answer":2,"quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","start_s":600,"end_s":660,"made_by":"code","topic":"Grass"}','Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(61,'jqgxr54zylbb','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Pheromone","Longer journey","Grass","Faint line"],"answer":0,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(62,'jqgxr54zylbb','{"kind":"field","prompt":"From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?","choices":[],"answer":0,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?','field',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(63,'sndbnlrc4t3k','{"kind":"choice","prompt":"Fill the gap: “Desire paths appear where the _____ for a longer journey than walkers will accept.”","choices":["Pavement asks","Effect strengthens","Animal leaves","Grass invites"],"answer":0,"quote":"Desire paths appear where the pavement asks for a longer journey than walkers will accept.","start_s":120,"end_s":180,"made_by":"code"}','Fill the gap: “Desire paths appear where the _____ for a longer journey than walkers will accept.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(64,'sndbnlrc4t3k','{"kind":"choice","prompt":"Fill the gap: “Soil compaction is the _____ of air out of the ground by repeated footsteps.”","choices":["Surroundings","Grass","Squeezing","Scent"],"answer":2,"quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","start_s":300,"end_s":360,"made_by":"code","topic":"Ground"}','Fill the gap: “Soil compaction is the _____ of air out of the ground by repeated footsteps.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(65,'sndbnlrc4t3k','{"kind":"choice","prompt":"Fill the gap: “Positive feedback makes a busy trail busier, while an unused trail disappears under new _____.”","choices":["Scent","Process","Grass","Ground"],"answer":2,"quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","start_s":600,"end_s":660,"made_by":"code","topic":"Grass"}','Fill the gap: “Positive feedback makes a busy trail busier, while an unused trail disappears under new _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(66,'sndbnlrc4t3k','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Ground","Grass","Trail","Pheromone"],"answer":3,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(67,'sndbnlrc4t3k','{"kind":"field","prompt":"From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?","choices":[],"answer":0,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?','field',1,'new',NULL,NULL,NULL,0);
CREATE TABLE reviews (
    id          TEXT PRIMARY KEY,
    question_id INTEGER NOT NULL REFERENCES questions (id) ON DELETE CASCADE,
    at          INTEGER NOT NULL,
    rating      INTEGER NOT NULL,
    was_due     INTEGER NOT NULL
) STRICT;
INSERT INTO reviews VALUES('turn:6',2,1794348515442,3,0);
INSERT INTO reviews VALUES('turn:7',3,1794348515538,1,0);
INSERT INTO reviews VALUES('turn:8',17,1794348515561,2,0);
INSERT INTO reviews VALUES('turn:9',1,1794348515622,3,0);
INSERT INTO reviews VALUES('turn:11',23,1795212524864,1,0);
INSERT INTO reviews VALUES('turn:12',24,1795212524876,3,0);
INSERT INTO reviews VALUES('turn:13',25,1795212524895,2,0);
INSERT INTO reviews VALUES('turn:14',26,1795212524904,3,0);
INSERT INTO reviews VALUES('turn:16',7,1795212565366,1,0);
CREATE TABLE rounds (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    kind       TEXT NOT NULL CHECK (kind IN ('quiz', 'retake', 'review', 'missed')),
    episode_id TEXT REFERENCES episodes (id) ON DELETE CASCADE,
    -- The highest one marks the round that was played last.
    touched    INTEGER NOT NULL,
    score      INTEGER,
    out_of     INTEGER
) STRICT;
INSERT INTO rounds VALUES(2,'quiz','o43a6kuk5ann',6,5,6);
INSERT INTO rounds VALUES(3,'quiz','fyhriiuri4op',11,NULL,NULL);
INSERT INTO rounds VALUES(4,'quiz','no4havsdlfuu',13,NULL,NULL);
CREATE TABLE turns (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    round_id    INTEGER NOT NULL REFERENCES rounds (id) ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    question_id INTEGER NOT NULL REFERENCES questions (id) ON DELETE CASCADE,
    -- The question as it was shown, with its choices in that order.
    question    TEXT NOT NULL,
    state       TEXT NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'graded', 'skipped', 'void')),
    asked_at    INTEGER NOT NULL,
    hinted      INTEGER NOT NULL DEFAULT 0,
    answer      TEXT,
    points      INTEGER NOT NULL DEFAULT 0,
    max_points  INTEGER NOT NULL,
    feedback    TEXT NOT NULL DEFAULT '',
    graded_by   TEXT NOT NULL DEFAULT '',
    UNIQUE (round_id, number)
) STRICT;
INSERT INTO turns VALUES(6,2,1,2,'{"kind":"choice","prompt":"Fill the gap: “Scatter hoarding is the _____ of hiding food in many small stores instead of one large larder.”","choices":["Plant","Shrub","Shade","Habit"],"answer":3,"quote":"Scatter hoarding is the habit of hiding food in many small stores instead of one large larder.","start_s":250,"end_s":292,"made_by":"code"}','graded',1799532515408,0,'D',1,1,'','');
INSERT INTO turns VALUES(7,2,2,3,'{"kind":"choice","prompt":"Fill the gap: “Spatial memory lets a _____ to a store months later, even under snow.”","choices":["Nurse plant","Birch leaves","Jay return","Hiding food"],"answer":2,"quote":"Spatial memory lets a jay return to a store months later, even under snow.","start_s":542,"end_s":584,"made_by":"code","topic":"Return"}','graded',1799532515464,0,'A',0,1,'','');
INSERT INTO turns VALUES(8,2,3,17,'{"kind":"choice","prompt":"Fill the gap: “The jay pushes each _____ into soft soil and covers the hole with leaves.”","choices":["Shade","Shrub","Return","Acorn"],"answer":3,"quote":"The jay pushes each acorn into soft soil and covers the hole with leaves.","start_s":375,"end_s":417,"made_by":"code","topic":"Acorn"}','graded',1799532515538,1,'D',1,1,'','');
INSERT INTO turns VALUES(9,2,4,1,'{"kind":"choice","prompt":"Fill the gap: “A birch leaves that _____ to the wind, but the oak depends on a bird.”","choices":["Return","Journey","Problem","Acorn"],"answer":1,"quote":"A birch leaves that journey to the wind, but the oak depends on a bird.","start_s":125,"end_s":166,"made_by":"code","topic":"Journey"}','graded',1799532515590,0,'B',1,1,'','');
INSERT INTO turns VALUES(10,2,5,5,'{"kind":"field","prompt":"From the episode: Scatter hoarding protects the jay because a thief who finds one store gets only one acorn. What did you see or hear on your walk that fits this, or goes against it, and how?","choices":[],"answer":0,"quote":"Scatter hoarding protects the jay because a thief who finds one store gets only one acorn.","start_s":292,"end_s":333,"made_by":"code","topic":"Acorn"}','graded',1799532515623,0,'I saw a young oak in the bramble, where a jay had buried an acorn.',2,2,'You named something from your walk and linked it to the episode. Graded without the model, from your words alone.','code');
INSERT INTO turns VALUES(11,3,1,23,'{"kind":"choice","prompt":"Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”","choices":["Grass","Trail","Pheromone","Ground"],"answer":0,"quote":"Almost every park has a strip of bare earth that cuts across the grass.","start_s":0,"end_s":60,"made_by":"code","topic":"Grass"}','graded',1799532524831,0,'B',0,1,'','');
INSERT INTO turns VALUES(12,3,2,24,'{"kind":"choice","prompt":"Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”","choices":["Cuts across","Runs along","Marks left","Dense earth"],"answer":3,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','graded',1799532524868,0,'D',1,1,'','');
INSERT INTO turns VALUES(13,3,3,25,'{"kind":"choice","prompt":"Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”","choices":["Positive feedback","Desire paths appear","Ants build","Soil compaction"],"answer":0,"quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","start_s":600,"end_s":660,"made_by":"code","topic":"Grass"}','graded',1799532524876,1,'A',1,1,'','');
INSERT INTO turns VALUES(14,3,4,26,'{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Pheromone","Bare earth","Grass","Longer journey"],"answer":0,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','graded',1799532524895,0,'A',1,1,'','');
INSERT INTO turns VALUES(15,3,5,27,'{"kind":"field","prompt":"From the episode: Positive feedback is a process in which an effect strengthens its own cause. Pick something you passed on your walk and use it to explain this.","choices":[],"answer":0,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','open',1799532524905,0,'I saw a desire path across the grass by the bus stop.',0,2,'','');
INSERT INTO turns VALUES(16,4,1,7,'{"kind":"choice","prompt":"Fill the gap: “A desire path is a _____ that is worn by people who leave the paved route.”","choices":["Scent","Trail","Strip","Grass"],"answer":1,"quote":"A desire path is a trail that is worn by people who leave the paved route.","start_s":60,"end_s":120,"made_by":"code","topic":"Trail"}','graded',1799532565328,0,'A',0,1,'','');
INSERT INTO turns VALUES(17,4,2,8,'{"kind":"choice","prompt":"Fill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”","choices":["Ground","Strip","Trail","Grass"],"answer":3,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','open',1799532565367,0,NULL,0,1,'','');
INSERT INTO turns VALUES(18,4,3,9,'{"kind":"choice","prompt":"Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”","choices":["Positive feedback","Soil compaction","Desire paths appear","Ants build"],"answer":0,"quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","start_s":600,"end_s":660,"made_by":"code","topic":"Grass"}','open',1799532565367,0,NULL,0,1,'','');
INSERT INTO turns VALUES(19,4,4,10,'{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Pheromone","Bare earth","Desire path","Longer journey"],"answer":0,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','open',1799532565367,0,NULL,0,1,'','');
INSERT INTO turns VALUES(20,4,5,11,'{"kind":"field","prompt":"From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?","choices":[],"answer":0,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','open',1799532565367,0,NULL,0,2,'','');
CREATE TABLE telegram_updates (
    seq         INTEGER PRIMARY KEY AUTOINCREMENT,
    update_id   INTEGER NOT NULL UNIQUE,
    body        TEXT NOT NULL,
    received_at INTEGER NOT NULL,
    -- 'slow' means that a job has taken it over.
    state       TEXT NOT NULL DEFAULT 'new' CHECK (state IN ('new', 'slow', 'done')),
    -- The words of a voice note, once it is transcribed.
    heard       TEXT,
    -- The question that it answers, so that a repeat cannot answer the next one.
    turn_id     INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO telegram_updates VALUES(1,1,'',1799532468305,'done',NULL,0);
INSERT INTO telegram_updates VALUES(2,2,'{"message":{"chat":{"id":7,"type":"private"},"date":1749556800,"from":{"id":7},"id":"query","message_id":2,"text":"http://127.0.0.1:47650/feeds/MissingFirst,MissingSecond"},"update_id":2}',1799532476034,'done',NULL,0);
INSERT INTO telegram_updates VALUES(3,3,'{"message":{"chat":{"id":7,"type":"private"},"date":1749556800,"from":{"id":7},"id":"query","message_id":3,"text":"http://127.0.0.1:47650/feeds/Oaks starting at 7:00"},"update_id":3}',1799532510278,'done',NULL,0);
INSERT INTO telegram_updates VALUES(4,4,'{"message":{"chat":{"id":7,"type":"private"},"date":1799532512,"from":{"id":7},"id":"query","message_id":1004,"reply_to_message":{"message_id":112},"text":"Check this with a forester"},"update_id":4}',1799532512956,'done',NULL,0);
INSERT INTO telegram_updates VALUES(5,5,'{"message":{"chat":{"id":7,"type":"private"},"date":1749556800,"from":{"id":7},"id":"query","message_id":5,"text":"Oil the hinges"},"update_id":5}',1799532513096,'done',NULL,0);
INSERT INTO telegram_updates VALUES(6,6,'{"message":{"chat":{"id":7,"type":"private"},"date":1749556800,"from":{"id":7},"id":"query","message_id":6,"text":"Buy a ladder"},"update_id":6}',1799532513694,'done',NULL,0);
INSERT INTO telegram_updates VALUES(7,7,'{"callback_query":{"chat":{"id":7,"type":"private"},"data":"idea:undo:tg-1-6","date":1799532514,"from":{"id":7},"id":"query","message_id":1007},"update_id":7}',1799532514283,'done',NULL,0);
INSERT INTO telegram_updates VALUES(8,8,'{"message":{"chat":{"id":7,"type":"private"},"date":1749556800,"from":{"id":7},"id":"query","message_id":8,"text":"ask what is a desire path"},"update_id":8}',1799532514715,'done',NULL,0);
INSERT INTO telegram_updates VALUES(9,9,'{"callback_query":{"chat":{"id":7,"type":"private"},"data":"quiz:no4havsdlfuu","date":1799532514,"from":{"id":7},"id":"query","message_id":1009},"update_id":9}',1799532514971,'done',NULL,0);
INSERT INTO telegram_updates VALUES(10,10,'{"message":{"chat":{"id":7,"type":"private"},"date":1750100000,"from":{"id":7},"id":"query","location":{"latitude":38.81,"live_period":2147483647,"longitude":-9.21},"message_id":90},"update_id":10}',1799532515791,'done',NULL,0);
INSERT INTO telegram_updates VALUES(11,11,'{"callback_query":{"chat":{"id":7,"type":"private"},"data":"nudges:off","date":1799532519,"from":{"id":7},"id":"query","message_id":1011},"update_id":11}',1799532519606,'done',NULL,0);
INSERT INTO telegram_updates VALUES(12,12,'{"message":{"chat":{"id":7,"type":"private"},"date":1750200000,"from":{"id":7},"id":"query","message_id":91,"voice":{"file_id":"voice","file_size":500}},"update_id":12}',1799532530920,'slow',NULL,0);
INSERT INTO telegram_updates VALUES(13,13,'{"message":{"chat":{"id":7,"type":"private"},"date":1749556800,"from":{"id":7},"id":"query","message_id":13,"text":"ask what is scatter hoarding"},"update_id":13}',1799532565263,'slow',NULL,0);
INSERT INTO telegram_updates VALUES(14,14,'{"callback_query":{"chat":{"id":7,"type":"private"},"data":"heard:960:no4havsdlfuu","date":1799532565,"from":{"id":7},"id":"query","message_id":1014},"update_id":14}',1799532565315,'done',NULL,0);
INSERT INTO telegram_updates VALUES(15,15,'{"callback_query":{"chat":{"id":7,"type":"private"},"data":"turn:16:A","date":1799532565,"from":{"id":7},"id":"query","message_id":1015},"update_id":15}',1799532565359,'done',NULL,0);
CREATE TABLE badges_told (
    id      TEXT PRIMARY KEY,
    told_at INTEGER NOT NULL
) STRICT;
INSERT INTO badges_told VALUES('out-the-door',1799532479071);
INSERT INTO badges_told VALUES('walkies',1799532479617);
INSERT INTO badges_told VALUES('thinking-aloud',1799532515290);
INSERT INTO badges_told VALUES('all-ears',1799532515290);
CREATE TABLE recaps (
    walk_id     TEXT PRIMARY KEY,
    finished_at INTEGER NOT NULL,
    posted      INTEGER NOT NULL DEFAULT 0,
    -- The most clips it has had, so that a deleted one is not waited for.
    clips_seen  INTEGER NOT NULL DEFAULT 0,
    streak_days INTEGER NOT NULL DEFAULT 0,
    badges      TEXT NOT NULL DEFAULT '[]',
    picture     TEXT NOT NULL DEFAULT ''
) STRICT;
INSERT INTO recaps VALUES('walk-podcast',1799532478690,1,3,0,'[{"id":"out-the-door","family":"distance","tier":1,"name":"Out the Door","description":"Walk 0.62 mi in all.","earned":true,"earned_at":"2027-01-09T22:07:59.071790214Z","progress":1,"progress_text":"0.62 mi"}]','');
INSERT INTO recaps VALUES('walk-drive',1799532479228,1,0,0,'[{"id":"walkies","family":"dog","tier":1,"name":"Walkies","description":"Take the dog on 1 walk.","earned":true,"earned_at":"2027-01-09T22:07:59.617126357Z","progress":1,"progress_text":"1 walk"}]','');
INSERT INTO recaps VALUES('walk-short',1799532479532,1,0,0,'[]','');
INSERT INTO recaps VALUES('walk-trimmed',1799532479688,1,0,0,'[]','');
INSERT INTO recaps VALUES('walk-deleted',1799532479973,0,0,0,'[]','');
INSERT INTO recaps VALUES('walk-picture',1799532565433,1,0,0,'[]','lch6bfuflmri.png');
INSERT INTO recaps VALUES('pending-walk',1799532571452,0,0,0,'[]','');
CREATE TABLE stale_walk_pages (
    mark      INTEGER PRIMARY KEY AUTOINCREMENT,
    walk_id   TEXT NOT NULL UNIQUE,
    marked_at INTEGER NOT NULL
) STRICT;
INSERT INTO stale_walk_pages VALUES(26,'pending-walk',1799532571428);
CREATE TABLE passages (
    seq        INTEGER PRIMARY KEY,
    origin     TEXT NOT NULL, -- transcript, own (the owner's writing) or generated
    page_id    TEXT NOT NULL DEFAULT '',
    episode_id TEXT REFERENCES episodes (id) ON DELETE CASCADE,
    title      TEXT NOT NULL,
    text       TEXT NOT NULL,
    marks      TEXT NOT NULL DEFAULT '[]' -- the time at which each segment's first word is said
) STRICT;
INSERT INTO passages VALUES(1,'transcript','','o43a6kuk5ann','Oaks','An oak has a problem, which is that acorns are heavy. An acorn that falls from the branch lands in the shade of its parent, where a seedling gets too little light to live. Seed dispersal is the journey that a seed makes away from its parent plant. A birch leaves that journey to the wind, but the oak depends on a bird. A single jay can bury several thousand acorns in one autumn. The jay carries acorns in its throat and holds the largest one in its bill. Scatter hoarding is the habit of hiding food in many small stores instead of one large larder.','[{"w":0,"s":0},{"w":11,"s":41},{"w":34,"s":83},{"w":48,"s":125},{"w":63,"s":166},{"w":74,"s":208},{"w":89,"s":250}]');
INSERT INTO passages VALUES(2,'transcript','','o43a6kuk5ann','Oaks','Scatter hoarding protects the jay because a thief who finds one store gets only one acorn. Jays choose sound acorns and reject those that a weevil has hollowed out. The jay pushes each acorn into soft soil and covers the hole with leaves. A buried acorn stays moist through the winter and is hidden from pigeons and deer. Jays prefer open ground near a bush or a stone because landmarks make a store easier to find again. Spatial memory is the ability to remember where things are. Spatial memory lets a jay return to a store months later, even under snow.','[{"w":0,"s":292},{"w":16,"s":333},{"w":29,"s":375},{"w":43,"s":417},{"w":58,"s":459},{"w":77,"s":500},{"w":87,"s":542}]');
INSERT INTO passages VALUES(3,'transcript','','o43a6kuk5ann','Oaks','But no jay recovers every acorn, and the forgotten acorns sprout in spring. The seedling first sends down a taproot, which anchors the plant before any leaves appear. A young oak in open grass is soon eaten by cattle or deer. A nurse plant is a shrub that shelters a seedling while the seedling is small. Bramble and hawthorn make good nurse plants because their thorns keep grazing animals away. In time the oak rises above the thorns, and its shade kills the shrub that protected it. Natural regeneration is the return of woodland without any planting by people.','[{"w":0,"s":584},{"w":13,"s":626},{"w":28,"s":667},{"w":41,"s":709},{"w":56,"s":751},{"w":70,"s":793},{"w":87,"s":834}]');
INSERT INTO passages VALUES(4,'transcript','','o43a6kuk5ann','Oaks','On abandoned farmland, natural regeneration often begins with bramble and continues with oaks that jays have sown. A lone oak far from any wood usually marks a meal that a bird never came back for.','[{"w":0,"s":876},{"w":17,"s":918}]');
INSERT INTO passages VALUES(5,'transcript','','no4havsdlfuu','Paths','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(6,'transcript','','no4havsdlfuu','Paths','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(7,'transcript','','no4havsdlfuu','Paths','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(11,'generated','concept:acorn',NULL,'Acorn','The jay pushes each acorn into soft soil and covers the hole with leaves. (6:15)','null');
INSERT INTO passages VALUES(12,'generated','concept:journey',NULL,'Journey','A birch leaves that journey to the wind, but the oak depends on a bird. (2:05)','null');
INSERT INTO passages VALUES(16,'generated','source:no4havsdlfuu',NULL,'Paths','An episode of PathsShow (1 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. Desire paths appear where the pavement asks for a longer journey than walkers will accept. (2:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (Grass, 10:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (Pheromone, 14:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps.','null');
INSERT INTO passages VALUES(17,'generated','source:no4havsdlfuu',NULL,'Paths','(Ground, 5:00) Soil compaction kills grass because roots cannot push through dense earth. (Grass, 6:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (Ground, 11:00) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(18,'generated','photo:photo-labelled',NULL,'oak, bark','oak, bark Labels: oak, bark','null');
INSERT INTO passages VALUES(23,'generated','concept:seedling',NULL,'Seedling','A nurse plant is a shrub that shelters a seedling while the seedling is small. (11:49)','null');
INSERT INTO passages VALUES(24,'generated','source:o43a6kuk5ann',NULL,'Oaks','An episode of OaksShow (17 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. At about 7:00. Check this with a forester The jay pushes each acorn into soft soil and covers the hole with leaves. A buried acorn stays moist through the winter and is hidden from pigeons and deer. At 10:00, on the walk of 10 June 2025. Spatial memory lets a jay return to a store months later, even under snow.','null');
INSERT INTO passages VALUES(25,'generated','source:o43a6kuk5ann',NULL,'Oaks','But no jay recovers every acorn, and the forgotten acorns sprout in spring. The jay pushes each acorn into soft soil and covers the hole with leaves. (Acorn, 6:15) On abandoned farmland, natural regeneration often begins with bramble and continues with oaks that jays have sown. (14:36) Scatter hoarding is the habit of hiding food in many small stores instead of one large larder. (4:10) A nurse plant is a shrub that shelters a seedling while the seedling is small. (Seedling, 11:49) A birch leaves that journey to the wind, but the oak depends on a bird.','null');
INSERT INTO passages VALUES(26,'generated','source:o43a6kuk5ann',NULL,'Oaks','(Journey, 2:05) Jays prefer open ground near a bush or a stone because landmarks make a store easier to find again. (7:39) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(30,'transcript','','qey2nswt4nu3','PendingMorning','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(31,'transcript','','qey2nswt4nu3','PendingMorning','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(32,'transcript','','qey2nswt4nu3','PendingMorning','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(33,'transcript','','fyhriiuri4op','PendingGrade','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(34,'transcript','','fyhriiuri4op','PendingGrade','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(35,'transcript','','fyhriiuri4op','PendingGrade','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(38,'transcript','','bcxwdnml55u2','PendingPage','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(39,'transcript','','bcxwdnml55u2','PendingPage','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(40,'transcript','','bcxwdnml55u2','PendingPage','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(41,'transcript','','zowcz3z5v37t','PendingMark','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(42,'transcript','','zowcz3z5v37t','PendingMark','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(43,'transcript','','zowcz3z5v37t','PendingMark','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(45,'generated','source:fyhriiuri4op',NULL,'PendingGrade','An episode of PendingGradeShow (17 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. Almost every park has a strip of bare earth that cuts across the grass. (Grass, 0:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (Grass, 10:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (Pheromone, 14:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps.','null');
INSERT INTO passages VALUES(46,'generated','source:fyhriiuri4op',NULL,'PendingGrade','(Ground, 5:00) Soil compaction kills grass because roots cannot push through dense earth. (Grass, 6:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (Ground, 11:00) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(51,'generated','source:asnlx24k6rhf',NULL,'PendingRemoval','An episode of PendingRemovalShow (1 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. Ants on the shorter route return sooner, so the shorter route collects more pheromone. (Pheromone, 2:40) Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan. (4:00) A line of plantain across a meadow can reveal a trail that nobody has used for years. (9:20) Fresh snow records every footstep, so a winter morning shows a planner exactly where the pavement should go.','null');
INSERT INTO passages VALUES(52,'generated','source:asnlx24k6rhf',NULL,'PendingRemoval','(14:40) A holloway is a lane that centuries of traffic have sunk below the fields. (10:40) Plantain survives trampling because its tough leaves lie flat against the ground. (6:40) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(58,'generated','source:qey2nswt4nu3',NULL,'PendingMorning','An episode of PendingMorningShow (1 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. Almost every park has a strip of bare earth that cuts across the grass. (Grass, 0:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (Grass, 10:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (Pheromone, 14:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps.','null');
INSERT INTO passages VALUES(59,'generated','source:qey2nswt4nu3',NULL,'PendingMorning','(Ground, 5:00) Soil compaction kills grass because roots cannot push through dense earth. (Grass, 6:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (Ground, 11:00) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(60,'transcript','','wchc5iavr4dq','PendingRewrite','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(61,'transcript','','wchc5iavr4dq','PendingRewrite','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(62,'transcript','','wchc5iavr4dq','PendingRewrite','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(63,'generated','photo:pending-guess',NULL,'Photo, 17 June 2025 at 13:00','Photo','null');
INSERT INTO passages VALUES(64,'generated','photo:photo-guessed',NULL,'Photo, 16 June 2025 at 13:00','Photo Unchecked guesses by fake:latest: stripes','null');
INSERT INTO passages VALUES(71,'generated','source:wchc5iavr4dq',NULL,'PendingRewrite','An episode of PendingRewriteShow (1 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. Almost every park has a strip of bare earth that cuts across the grass. (Grass, 0:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (Grass, 10:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (Pheromone, 14:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps.','null');
INSERT INTO passages VALUES(72,'generated','source:wchc5iavr4dq',NULL,'PendingRewrite','(Ground, 5:00) Soil compaction kills grass because roots cannot push through dense earth. (Grass, 6:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (Ground, 11:00) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(75,'transcript','','ymcoytddzazq','PendingQuiz','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(76,'transcript','','ymcoytddzazq','PendingQuiz','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(77,'transcript','','ymcoytddzazq','PendingQuiz','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(78,'transcript','','il2eyizaictv','PendingNotes','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(79,'transcript','','il2eyizaictv','PendingNotes','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(80,'transcript','','il2eyizaictv','PendingNotes','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(81,'transcript','','4ipurl4rn6ck','PendingStock','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(82,'transcript','','4ipurl4rn6ck','PendingStock','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(83,'transcript','','4ipurl4rn6ck','PendingStock','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(84,'transcript','','jqgxr54zylbb','PendingPlayback','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(85,'transcript','','jqgxr54zylbb','PendingPlayback','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(86,'transcript','','jqgxr54zylbb','PendingPlayback','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(87,'transcript','','sndbnlrc4t3k','PendingFile','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(88,'transcript','','sndbnlrc4t3k','PendingFile','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(89,'transcript','','sndbnlrc4t3k','PendingFile','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(90,'generated','concept:grass',NULL,'Grass','Soil compaction kills grass because roots cannot push through dense earth. (6:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (10:00) Almost every park has a strip of bare earth that cuts across the grass. (0:00) Soil compaction kills grass because roots cannot push through dense earth. (6:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (10:00) Almost every park has a strip of bare earth that cuts across the grass. (0:00) Soil compaction kills grass because roots cannot push through dense earth.','null');
INSERT INTO passages VALUES(91,'generated','concept:grass',NULL,'Grass','(6:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (10:00) Almost every park has a strip of bare earth that cuts across the grass. (0:00) Soil compaction kills grass because roots cannot push through dense earth. (6:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (10:00) Almost every park has a strip of bare earth that cuts across the grass. (0:00) Soil compaction kills grass because roots cannot push through dense earth. (6:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','null');
INSERT INTO passages VALUES(92,'generated','concept:grass',NULL,'Grass','(10:00) Almost every park has a strip of bare earth that cuts across the grass. (0:00) Soil compaction kills grass because roots cannot push through dense earth. (6:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (10:00) Almost every park has a strip of bare earth that cuts across the grass. (0:00) Soil compaction kills grass because roots cannot push through dense earth. (6:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (10:00) Almost every park has a strip of bare earth that cuts across the grass.','null');
INSERT INTO passages VALUES(93,'generated','concept:grass',NULL,'Grass','(0:00) Soil compaction kills grass because roots cannot push through dense earth. (6:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (10:00) Almost every park has a strip of bare earth that cuts across the grass. (0:00) Soil compaction kills grass because roots cannot push through dense earth. (6:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (10:00)','null');
INSERT INTO passages VALUES(94,'generated','source:4ipurl4rn6ck',NULL,'PendingStock','An episode of PendingStockShow (1 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. Almost every park has a strip of bare earth that cuts across the grass. (Grass, 0:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (Grass, 10:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (Pheromone, 14:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps.','null');
INSERT INTO passages VALUES(95,'generated','source:4ipurl4rn6ck',NULL,'PendingStock','(Ground, 5:00) Soil compaction kills grass because roots cannot push through dense earth. (Grass, 6:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (Ground, 11:00) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(96,'generated','source:zowcz3z5v37t',NULL,'PendingMark','An episode of PendingMarkShow (17 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. At 13:20. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Almost every park has a strip of bare earth that cuts across the grass. (Grass, 0:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (Grass, 10:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone.','null');
INSERT INTO passages VALUES(97,'generated','source:zowcz3z5v37t',NULL,'PendingMark','(Pheromone, 14:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps. (Ground, 5:00) Soil compaction kills grass because roots cannot push through dense earth. (Grass, 6:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (Ground, 11:00) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(98,'generated','concept:pheromone',NULL,'Pheromone','Ants on the shorter route return sooner, so the shorter route collects more pheromone. (14:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (14:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (14:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (2:40) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (14:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (14:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone.','null');
INSERT INTO passages VALUES(99,'generated','concept:pheromone',NULL,'Pheromone','(14:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (14:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (14:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (14:00)','null');
INSERT INTO passages VALUES(100,'generated','source:il2eyizaictv',NULL,'PendingNotes','An episode of PendingNotesShow (1 min). Times are approximate: inserted adverts shift them from one copy of the audio to the next. 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(101,'generated','concept:ground',NULL,'Ground','Soil compaction is the squeezing of air out of the ground by repeated footsteps. (5:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (11:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps. (5:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (11:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps. (5:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','null');
INSERT INTO passages VALUES(102,'generated','concept:ground',NULL,'Ground','(11:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps. (5:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (11:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps. (5:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (11:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps. (5:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','null');
INSERT INTO passages VALUES(103,'generated','concept:ground',NULL,'Ground','(11:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps. (5:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (11:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps. (5:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (11:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps. (5:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','null');
INSERT INTO passages VALUES(104,'generated','concept:ground',NULL,'Ground','(11:00)','null');
INSERT INTO passages VALUES(105,'generated','source:jqgxr54zylbb',NULL,'PendingPlayback','An episode of PendingPlaybackShow (1 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. Almost every park has a strip of bare earth that cuts across the grass. (Grass, 0:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (Grass, 10:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (Pheromone, 14:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps.','null');
INSERT INTO passages VALUES(106,'generated','source:jqgxr54zylbb',NULL,'PendingPlayback','(Ground, 5:00) Soil compaction kills grass because roots cannot push through dense earth. (Grass, 6:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (Ground, 11:00) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(107,'generated','source:ymcoytddzazq',NULL,'PendingQuiz','An episode of PendingQuizShow (1 min). Times are approximate: inserted adverts shift them from one copy of the audio to the next. 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(108,'generated','source:sndbnlrc4t3k',NULL,'PendingFile','An episode of PendingFileShow (1 min). Times are approximate: inserted adverts shift them from one copy of the audio to the next. 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(109,'own','idea:idea-spoken',NULL,'Paint the gate in Sintra','Dictated on Tuesday 10 June 2025 at 10:05, on a walk. The owner added this line about marmalade.','null');
INSERT INTO passages VALUES(110,'own','source:bcxwdnml55u2',NULL,'PendingPage','The owner added this line about marmalade.','null');
INSERT INTO passages VALUES(111,'generated','source:bcxwdnml55u2',NULL,'PendingPage','An episode of PendingPageShow (17 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. Almost every park has a strip of bare earth that cuts across the grass. (Grass, 0:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (Grass, 10:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (Pheromone, 14:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps.','null');
INSERT INTO passages VALUES(112,'generated','source:bcxwdnml55u2',NULL,'PendingPage','(Ground, 5:00) Soil compaction kills grass because roots cannot push through dense earth. (Grass, 6:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (Ground, 11:00) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(113,'own','file:Shopping.md',NULL,'Shopping','Shopping The owner''s own page: buy quinces.','null');
INSERT INTO passages VALUES(114,'own','walk:walk-podcast',NULL,'Podcast walk, 10 June 2025','The owner added this line about marmalade.','null');
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','passages_fts','passages_fts',0,'CREATE VIRTUAL TABLE passages_fts USING fts5 (
    title, text, content = ''passages'', content_rowid = ''seq'', tokenize = ''porter unicode61 remove_diacritics 2''
)');
CREATE TABLE IF NOT EXISTS 'passages_fts_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO passages_fts_data VALUES(1,X'5166a90c');
INSERT INTO passages_fts_data VALUES(10,X'0000000003078104000617010101010103010104010105010106010100000001020105');
INSERT INTO passages_fts_data VALUES(137438953473,X'000003230230306f060101300201306f0a0101311413010231306f060101420201346f060101530201376f060101060101616f0a01010f1812020563726f73736f0601012c020564766572746f06010115020269726f0601015b02056c6d6f73746f0601012102016e6f080101023a0301746f0601014402077070726f78696d6f060101130201726f0601011202047564696f6f0601011d0104626172656f0601012802037573696f06010136050265726f060101380201796f0801010c560104636f64656f0601010d03056c6c6563746f0601014f03056d706163746f06010156030270696f0601011a020275746f0601012b01096469736170706561726f0601013d010565617274686f0601012902057069736f646f060101030204766572696f060101220108666565646261636b6f0601013302076f6f74737465706f060101620203726f6d6f06010118010567726173736f0c01012e03130303046f756e646f0601015f010268616f060101240106696e736572746f060101140201736f0601015701046d616b656f060101340202696e6f0601010702046f64656c6f06010110030272656f0601015001036e65776f0601013f030278746f0601012001026f666f0e010104190e350502016e6f080101192e020275746f0601015c01047061726b6f060101230304737361676f060101090209656e64696e677061676f02020b056573686f776f0601010502076865726f6d6f6e6f0801015103020369636b6f0601010b02046f7369746f0601013201067265706561746f0601016103047475726e6f0601014902036f75746f0801014808010573686966746f0601011603056f727465726f080101470802016f6f0601014b0302696c6f0601015503046f6e65726f0601014a0205717565657a6f060101590204747269706f060101260104746861746f0601012a0301656f1201011c05101b080e0804016d6f06010117040273656f060101080203696d656f0601011102016f6f0601011e02047261696c6f08010137070105756e6465726f0601013e030275736f0601013b0104776572656f0601010a020468696c656f0601013902066974686f75746f0601010e04080a0908080a0c0c090c09080e080b0b0a09090b0c0c0909100c0c0b0f0e0a0f0b090d080b090b090a090d09090b0b0e0c0f0a0b0d0b0b0c0d08090b0c0b0b0e08090a080c0c090b0b');
INSERT INTO passages_fts_data VALUES(274877906945,X'00000f7f023030110601012a090601011a1306010130010601012a0306010130010601012a02060101220606010130010601012a0c06010130010601012a120801012e300108010123300108010112300108010102300106010130010601012a020130100a0101311413010e01010410190405070801012427020801011b05130a0101311413010e01010410190405030a0101311413010e010104101904050106010142010801012305060a0101311413010e01010410190405040208010208070a0101311413010e01010410190405121001010e13120f1312011201010313120f13120f0112010103120f13120f1301100101030f13120f13010a0101311413010e010104101904050201350c060101120e060101040101311006010106230601010607060101060d0601010617060101060201301006010142080801014808010601014514060101420406010142030601011206060101420d06010142130801011e30010801011330010a010102303001080101203001060101420201311106010128060601011102060101561506010128040601012809060101280d0601012817060101280201333f02070102070201341006010153090601013114060101530406010153030601010206060101530d0601015317060101530201350b060101110e0601011f0201364002030201371806010106150601010604060101060e02030101320c0601011104060101300a06010103190601013002013033060101550302323518060101502702050102050102333619060101320201391a0601011901013419060101441a060101410201303306010131010a01010312100201391706010112020601015701013511080101032c090601011d14080101032c04080101032c020601012507080101032c0d080101032c17080101032c0101360b060101100606010111080601011e15060101110406010111020601012007060101110d06010111120801010d30010a0101023030010801011f30010801010f300206010111010137180601012302060101180101393306010154010161011001010519100a0f04011401010814151605071506010e0101140c0f0606010a0101130b05010c0101060c06160110010102120f1d100506080101020f040a01010f1c0e0106010122060a0101020606010e01010f1b121e06010e01014606060c0f010a01010a0507040c0101060c06160110010102120f1d1005020c0101060c06160110010102120f1d1005020e01010b05470706010c010102052b06010c0101060c06160110010102120f1d1005020c0101060c06160110010102120f1d1005030a01010f18120106010122030a01010f18120106010122011001010f3607061206010801010405060a01010f18120106010122010c0101060c06160110010102120f1d10050a0a01010f18120106010122030c0101060c06160110010102120f1d1005020c0101060c06160110010102120f1d1005020c0101060c06160110010102120f1d1005020c0101060c06160110010102120f1d1005020c0101060c06160110010102120f1d1005020c010112141e14010e010107141e141e010e0101081e141e14010a010114141e010a01010f18120106010122020662616e646f6e040601010315060101210302696c020601015303036f75741806010122040176030601014d02056363657074050601012e0b0601012f0e0601012e030601012e050601012e030601012e130601012e0f0601012e030601012e030601012e030601012e030601012e03036f726e010c01010a063c09010c01011106100e0108010107060808020101060d0801012e0e010c010107060a0c0304726f7373050601010d190601010d030601010d0306010157020601010d030601010d040601012c040601012c0206010147070601012c020601010d0b0601012c040601010d030601010d030601010d030601010d030601010d030801012b30010801012030010a01010f3030010601012d010601012c020564766572741006010115080601011515060101150406010115020601011507060101150d06010115170601011502046761696e020601014e1806010117060273742406010143100601011d0202697205060101440b0601015b0e06010144030601014405060101440306010144040601015b040601015b090601015b02060101440b0601015b04060101440306010144030601014403060101440306010144070601015b02026c6c250601012503046d6f73740506010102190601010203060101020506010102030601010204060101210406010121090601012102060101020b0601012104060101020306010102030601010203060101020306010102030801012030010801011530010a01010430300106010122010601012103036f6e67050601015a190601015a030601015a050601015a030601015a130601015a0f0601015a030601015a030601015a030601015a030601015a02016e01080101020d0508010116100a080101023a080601010207080101161003080101161005080101161003080101161003080101023a04080101023a020601010207080101023a0308010116100a080101023a050801011610030801011610030801011610030801011610030801011610020801011730010a01010c303001080101293001080101193001080101023a030463686f7203060101170301640106010153010c010116131007010a0101083517010601010b01080101312f020601010e040601010a0d0a0101321007010a010108111405080101312f020601010e01080101312f020601010e01080101312001080101170701080101312f020601010e01080101312f020601010e080601013e09080101312f020601010e0d080101312f020601010e01080101312f020601010e01080101312f020601010e01080101312f020601010e01080101312f020601010e030169030801011b48010601011804016d0306010146030601014f190601014f030601014f0206010112030601014f030601014f130601014f0f0601014f030601014f030601014f030601014f030601014f03036f746806060101531906010153030601015302060101160306010153030601015313060101530f060101530306010153030601015303060101530306010153030174060801013f170a060101440f0801013f17030801013f17020801010217030801013f17030801013f170306010144040601014402060101210706010144030801013f170a06010144050801013f17030801013f17030801013f17030801013f17030801013f17060601014402057070656172030601011d02060101220b060101230e0601012203060101220506010122030601012213060101220f0601012203060101220306010122030601012203060101220405726f78696d1006010113080601011315060101130406010113020601011307060101130d060101131706010113020172010601010b01060101580e06010112080601011215060101120406010112020601011207060101120d0601011217060101120202736b05060101260b060101270e0601012603060101260506010126030601012613060101260f060101260306010126030601012603060101260306010126020174180801012128270206010206030574726163740506010134190601013403060101340506010134030601013413060101340f06010134030601013403060101340306010134030601013402047564696f100601011d080601011d150601011d040601011d020601011d070601011d0d0601011d170601011d030474756d6e010601014b0203776169010601012d02060101470206010163190601016303060101630506010163030601016313060101630f06010163030601016303060101630306010163030601016301046261636b0406010123030272650506010109190601010903060101090506010109030601010904060101280406010128090601012802060101090b0601012804060101090306010109030601010903060101090306010109030801012730010801011c30010a01010b30300106010129010601012804016b120a0301010305020565636175730208010107410106010141020601015001060101340b0801010915090601010f0406010150010601013402060101500106010134020601013d02060101500106010134020601015001060101340408010109150408010109150206010117070801010915010601015001060101340b08010109150306010150010601013402060101500106010134020601015001060101340206010150010601013402060101500106010134020a01010630300108010129300108010118300108010108300208010109150303666f72030601011a030367696e0406010108150601012603036c6f77250601010d0f0601010f03026e64050601013b190601013b030601013b050601013b030601013b130601013b0f0601013b030601013b030601013b030601013b030601013b0203696c6c010601015a030372636801060101330b060101030d060101590401640106010140030601012008060101100d0601016602036f6f742406010152020572616d626c030601013a010601010a150601012804036e636801060101130201750506010132190601013203060101320506010132030601013213060101320f0601013203060101320306010132030601013203060101320303696c6406060101401906010140030601014002060101030306010140030601014013060101400f060101400306010140030601014003060101400306010140030272690106010145010601012e1606010139030273680206010142180601010b04016906060101200a060101360f0601012003060101200506010120030601012003060101360406010136090601013603060101200a0601013605060101200306010120030601012003060101200306010120020801011330010a010108303001080101253001080101153001060101360502657206060101220a060101380f0601012203060101220506010122030601012203060101380406010138090601013803060101220a0601013805060101220306010122030601012203060101220306010122020801011530010a01010a30300108010127300108010117300106010138030174010601013a0206010102090601010a0d080101026002017903080101273e0208010119320b0801010c56080601010c060801011932030801011932050801011932030801011932040801010c56040801010c56020601010c070801010c560208010119320406010105070801010c56040801011932030801011932030801011932030801011932030801011932070801010c56010463616d65040601012203016e0106010144230601015a01060101220e0601014a04036e6f7405060101520c0601010b0d06010152030601015205060101520306045c812a0d1c4a2b092b0d061517080f09080d0f0d31490d08831f12090a08432f782f100e59096e3c81120b81390e44416e482f35400f3e2e0b460b6c0a814c0a0f0f3b0a14170a160a3a41130e7172187e0b17');
INSERT INTO passages_fts_data VALUES(274877906946,X'00070f7a0101522e0601010b040601010b090601010b01060101520c0601010b03060101520306010152030601015203060101520306010152030a0101083030010801012b30010801011a30010801010a30020601010b06306361727269010601014e240601011e040674776865656c2506010118030374746c030601012803027573060601011b190601011b030601011b050601011b030601011b130601011b0f0601011b030601011b030601011b030601011b030601011b0206656e7475726925060101080f0601010a02046865636b180601012503036f6f73020601011302046c6f7365060601012f0b060101170e0601012f030601012f050601012f030601012f040601011704060101170906010117020601012f0b06010117040601012f030601012f030601012f030601012f030601012f070601011702036f6465100601010d080601010d150601010d040601010d020601010d070601010d0d0601010d170601010d03056c6c656374060601015f0a0601014f0f0601015f030601015f0206010122030601015f030601015f030601014f040601014f020601012c070601014f030601015f0a0601014f050601015f030601015f030601015f030601015f030601015f060601014f03056d70616374050801013f100b0601015601060101060d0801013f10030801013f10050801013f10030801013f10040601015601060101060306010156010601010608060101560106010106010801013f100b060101560106010106030801013f10030801013f10030801013f10030801013f10030801013f10030a01010330300108010126300108010115300108010105300106010156010601010603056e74696e75040601010c150601012a03046f70657207060101041906010104030601010401060101270406010104030601010408060101340b060101040f06010104030601010403060101040306010104030601010403027069100601011a080601011a150601011a040601011a020601011a070601011a0d0601011a170601011a0304726e6572050601012f190601012f030601012f050601012f030601012f130601012f0f0601012f030601012f030601012f030601012f030601012f03037665720206010128090601010b0d06010133010601011802027574050601010c190601010c030601010c050601010c030601010c040601012b040601012b090601012b020601010c0b0601012b040601010c030601010c030601010c030601010c030601010c030801012a30010801011f30010a01010e3030010601012c010601012b010464656572020601013b010601012a150601014603026e7305060101550c0601010e0d06010155030601015505060101550306010155050601010e040601010e090601010e01060101550c0601010e03060101550306010155030601015503060101550306010155030a01010b3030010801012e30010801011d30010801010d30020601010e030470656e64010601013d0b0601010d0d0601016303037369720508010111110b060101210e08010111110308010111110508010111110308010111111308010111110f08010111110308010111110308010111110308010111110308010111110208697361707065617206060101270a0601013d0f06010127030601012705060101270306010127030601013d040601013d090601013d03060101270a0601013d05060101270306010127030601012703060101270306010127020801011a30010a01010f3030010801012c30010801011c30010601013d0404706572730106010125040474616e63060601013e0b060101260e0601013e030601013e050601013e030601013e040601012604060101260906010126020601013e0b06010126040601013e030601013e030601013e030601013e030601013e070601012602036f776e0306010113010465616368020601012209060101050d0601012d01060101120303727468050801010a4e0c0601010f0d0801010a4e030801010a4e050801010a4e030801010a4e0406010129010601010f0306010129010601010f0806010129010601010f010801010a4e0b06010129010601010f030801010a4e030801010a4e030801010a4e030801010a4e030801010a4e030e01010c1e141e14010c01011d141e14010e01010c141e141e010a01010e1e140106010129010601010f030473696572020601014b1806010114030374656e0306010126020566666563740606010117190601011703060101170506010117030601011713060101170f06010117030601011703060101170306010117030601011702057069736f641006010103080601010315060101030406010103020601010307060101030d060101031706010103020376656e0206010164160601015c0402726903060101060206010103140601010605060101030306010103040601012b01060101030306010103040601012204060101220206010159070601012202060101030b0601012204060101030306010103030601010303060101030306010103030801012130010801011630010a0101053030010601012301060101220206786163746c6925060101340e0601016201056661696e740606010103190601010303060101030506010103030601010313060101030f06010103030601010303060101030306010103030601010303026b65400601010603026c6c01060101102306010139030172040601011604056d6c616e640406010104150601012202076565646261636b06080101100f0a060101330f080101100f03080101100f05080101100f03080101100f03060101330406010133090601013303080101100f0a0601013305080101100f03080101100f03080101100f03080101100f03080101100f020801011030010a010105303001080101223001080101123001060101330401742406010138020469656c64250601010f0f0601011103026e64020801010b441806010116030372737403060101110206010138190601013803060101380506010138030601013813060101380f06010138030601013803060101380306010138030601013802036c61742406010142100601011c02056f6c6c6f77060601010d190601010d030601010d050601010d030601010d130601010d0f0601010d030601010d030601010d030601010d030601010d03026f640106010162180601013a04057473746570050601014b0b060101620e0601014b030601014b040601012c010601014b030601014b04060101620406010162020601015a0706010162020601014b0b06010162040601014b030601014b030601014b030601014b030601014b0706010162030172040601012401060101270b060101280e0601012703060101270306010162020601012703060101270a0601015209060101270f060101270306010127030601012703060101270306010127040365737418060101290406676f7474656e030601010a160601010a04016d250601011102047265736825060101280e0601015603026f6d01080101111f010601013802060101170c0601011808080101182d0d0601012408060101180406010118020601011807060101180d0601011817060101180104676174650506010130190601013003060101300506010130030601013013060101300f06010130030601013003060101300306010130030601013002026574010601011e010601010e02016f25060101390e0601016703026f64030601013e0204726173730306010123020a01010f30140108010107250a080101400301080101080a0d0a01010f3014010801010725020a01010f3014010801010725040a01010f3014010801010725020a01010f3014010801010725030c01012e03130301080101080a030c01012e03130301080101080a080c01012e03130301080101080a010a01010f30140108010107250a0c01012e03130301080101080a030a01010f3014010801010725020a01010f3014010801010725020a01010f3014010801010725020a01010f3014010801010725020a01010f30140108010107250214020101051a12081a120801140201011212081a12081a011402010111081a12081a120110020101071a12081a010c01012e03130301080101080a04027a65030601014503046f756e64020601013f030601014801060101380a0601015f010a01010220090906010108040601014801060101380206010148010601013802060101450206010148010601013802060101480106010138030601015f010a0101022009030601015f010a0101022009020601011f060601015f010a0101022009010601014801060101380a0601015f010a01010220090306010148010601013802060101480106010138020601014801060101380206010148010601013802060101480106010138060601015f010a010102200902047565737340060101040302696406060101521906010152030601015202060101150306010152030601015213060101520f060101520306010152030601015203060101520306010152010268610106010104010601011c030601010519060101050306010105030601016002060101050306010105040601012404060101240206010150070601012402060101050b0601012404060101050306010105030601010503060101050306010105030801012330010801011830010a0101073030010601012501060101240303626974010601015f180601013703027264050601015c190601015c030601015c050601015c030601015c130601015c0f0601015c030601015c030601015c030601015c030601015c030276650406010111150601012f0c0601010b0f0601010d03067774686f726e030601013c020465617669010601010c0205696464656e020601013716060101420401650106010161180601013902046f617264010601015c0106010103170601013403026c640106010154040165020601012a090601010d0d06010135010601011a04036c6f77020601011d0702616925080101030f0f0601010503026f7625060101160102696e010e01011536090a0d020a01010d1629030c010105112b0801060101080a06010125080801010d30060c010105112b080106010108020c010105112b080106010108010a01010627230106010112020c010105112b080106010108020c010105112b0801060101080306010125040601012501060101380806010125020c010105112b0801060101080a06010125040c010105112b080106010108020c010105112b080106010108020c010105112b080106010108020c010105112b080106010108020c010105112b08010601010806060101250304736572741006010114080601011415060101140406010114020601011407060101140d0601011417060101140404746561640106010167180601013f0302746f020601012409060101070d0601012f010657110d0a3b120b0a5b2d66811e11472c3d196c1572154c780b5b0a1a811f100a3e2f0f8100123e090e0811810208100f410f3e0e664e0a120810423d0e0d09821a0981500b4081000f3b180d0b110d1509170a0f0981582e10');
INSERT INTO passages_fts_data VALUES(274877906947,X'00000f750101140630696e7669740606010108190601010803060101080506010108030601010813060101080f060101080306010108030601010803060101080306010108020173010a010108203901080101361d010c0101240c0c25020a010113062b01080101113b0106010103090601015707080101050c0106010141010a010135160c050a010113062b01080101113b0106010103010a010113062b01080101113b0106010103010801010d1b0106010104010a010113062b01080101113b0106010103010a010113062b01080101113b010601010302060101570406010157020601013301060101060606010157020a010113062b01080101113b01060101030906010157040a010113062b01080101113b0106010103010a010113062b01080101113b0106010103010a010113062b01080101113b0106010103010a010113062b01080101113b0106010103010a010113062b01080101113b01060101030506010157020174010c01011918240a020801015109030801010e0d190801010e0d030801010e0d020601013e010601011f020801010e0d030801010e0d0a06010118090801010e0d0f0801010e0d030801010e0d030801010e0d030801010e0d030801010e0d01036a616901080101430c010e0101060e101e230106010104010601011007060101030d0801012b2c010a0101040e20010601010502066f75726e6569010801012810040601012a070802010106040601012b090601015c0106010102040601012a030601012a050601012a030601012a130601012a0f0601012a030601012a030601012a030601012a030601012a0203756e65180601014f27020401020401046b65657003060101440203696c6c0306010153020601014e0c060101070d0601014e030601014e050601014e030601014e050601010704060101070906010107010601014e0c06010107030601014e030601014e030601014e030601014e030601014e030a0101043030010801012730010801011630010801010630020601010701056c6162656c120601010403026e64010601011405046d61726b0206010147180601011004016525060101060f06010108030472646572010601016b1806010143040167010601016a18060101420503657374010601015603037465720206010163160601015b05027374400601010702056561646572070601010d190601010d030601010d0106010130040601010d030601010d080601013d0b0601010d0f0601010d030601010d030601010d030601010d030601010d0402726e25060101230401760106010134010601012c010601011c020601011c0106010150050601010f01060101040c06010137010801011c40050601011c0106010150020601011c010601015002080101132f020601011c0106010150020601011c01060101500a0601011a080601011c01060101500e0601011c0106010150020601011c0106010150020601011c0106010150020601011c0106010150020601011c010601015003026674070601010719060101070306010107010601012a0406010107030601010708060101370b060101070f060101070306010107030601010703060101070306010107030174020601015b1606010153020269652406010141100601011b0303676874010601012103026e6506060101041906010104030601010402060101540306010104030601010409060101440a060101040f060101040306010104030601010403060101040306010104030374746c010601012003027665010601012302036f6e650406010114040367657205060101290b0601012a0e0601012903060101290506010129030601012913060101290f06010129030601012903060101290306010129030601012903026f730506010161190601016103060101610506010161030601016113060101610f0601016103060101610306010161030601016103060101610502656e250601011901046d616b65010601012c0106010148010601013d030601011e0a060101340a06010111050601011e030601011e050601011e030601011e030601013404060101340906010134030601011e0a06010134050601011e030601011e030601011e030601011e030601011e020801011130010a0101063030010801012330010801011330010601013403026e690106010164180601013c0302726b040601011b03060101061906010106030601010601060101290406010106030601010608060101360b060101060f06010106030601010603060101060306010106030601010602056561646f7724060101590f0601014904016c040601011d03046d6f726902080101500c16060101520302726706060101330b0601011b0e06010133030601013305060101330306010133040601011b040601011b090601011b02060101330b0601011b04060101330306010133030601013303060101330306010133070601011b02046964646c110601012f090601011f140601012f040601012f0206010127070601012f0d0601012f170601012f03016e1006010107080601010715060101070406010107020601010707060101070d06010107170601010702046f64656c1006010110080601011015060101100406010110020601011007060101100d06010110170601011003036973740206010131160601013c03036e74680206010162160601015a0302726506060101600a060101500f06010160030601016002060101230306010160030601016003060101500406010150020601012d070601015003060101600a0601015005060101600306010160030601016003060101600306010160060601015004016e25060101300e0601015e030273740506010136190601013603060101360506010136030601013613060101360f060101360306010136030601013603060101360306010136020375636806060101441906010144030601014402060101070306010144030601014413060101440f06010144030601014403060101440306010144030601014401056e617475720306010159010601010515060101230203656172020601014018060101090303766572040601012103017706060101290a0601013f0f06010129030601012905060101290306010129030601013f040601013f090601013f03060101290a0601013f05060101290306010129030601012903060101290306010129020801011c30010a0101113030010801012e30010801011e30010601013f03027874060601010a0a060101200806010120070601010a030601010a050601010a030601010a0306010120040601012002060101200706010120030601010a0a06010120050601010a030601010a030601010a030601010a030601010a060601012002016f0306010103040801010c051206010103070801010c05030801010c05010801012f05040801010c05030801010c05080801013c050b0801010c050f0801010c05030801010c05030801010c05030801010c05030801010c050304626f6469240601015f0f0601014f0203757273030801012c151406010103020601014701036f616b010a020101033b010202010a020101202d010a0201010e09080601010c060a0201010205060202010a0201012c3801020204057373686f771806010105020166010a0101184a0a020601015e020a0101083d050b0c010104194105080a010104193401080101380a050a0101083d05030a0101083d0503080101480f01080101091f010a0101083d05030a0101083d05040e010104190e3505040e010104190e3505020a010104192c010601010b060e010104190e3505020a0101083d050b0e010104190e3505040a0101083d05030a0101083d05030a0101083d05030a0101083d05030a0101083d05030801012630010801011b30010a01010a30300106010128010e010104190e35050301662506010120030374656e0406010107150601012502016e010c01013e0e0f14010801010c060206010102020801014e09060601010e04080101192e080801011933010a0101202325060801014e09030801014e09020a010111093b030801014e09030801014e0903080101192e04080101192e02080101190b07080101192e030801014e090a080101192e050801014e09030801014e09030801014e09030801014e09030801014e0906080101192e03026c69020601010f030601013a190601013a030601013a050601013a030601013a130601013a0f0601013a030601013a030601013a030601013a030601013a020370656e020601013e01060101220e0601012c090801010717140601012c040601012c0206010124070601012c0d0601012c170601012c02017202060101430106010129170601010c02027574020601011e03060101450b0601015c0e06010145030601014505060101450306010145040601015c040601015c090601015c02060101450b0601015c04060101450306010145030601014503060101450306010145070601015c0202776e060601011a190601011a030601011a050601011a030601011a130601011a0f0601011a030601011a030601011a030601011a030601011a0106706172656e74010801011a1804016b0506010104190601010403060101040506010104030601010404060101230406010123090601012302060101040b0601012304060101040306010104030601010403060101040306010104030801012230010801011730010a0101063030010601012401060101230304737361671006010109080601010915060101090406010109020601010907060101090d06010109170601010903027468050a02010112110102020102020908020101220102020d08010112110308010112110508010112110308010112111308010112110f080101121103080101121103080101121103080101121103080101121105057373686f77100601010503027665050601011e190601011e030601011e050601011e030601011e130601011e0f0601011e030601011e030601011e030601011e030601011e05046d656e7405060101250b060101260e0601012503060101250406010137010601012503060101250a0601016509060101250f0601012503060101250306010125030601012503060101250209656e64696e6766696c5702020102020102020804677261642102020102020102020a02020102020c056573686f772d0601010508046d61726b29020201020201020209036f726e1e02020102020102021a02020102020c07696e6773686f773a0601010508036e6f744e020201020201020208037061672602020102020102020902020102020b056573686f77310601010509076c61796261636b54020201020201020208047175697a4b0202010202010202080572656d6f762402020102020e02020102020d06616c73686f7733060101050a04777269743c0202010202010202090202010202073e822362355a100b780c09100d100d0a0f0948098120450d0e0a450a090a413b0981080e4a110811592e2b2e0f0f630d3b41160f0a71635b1015360c814e080f811b4038125e3b0e6b2e560c3b4c14150c0f140e0e140c120f130d');
INSERT INTO passages_fts_data VALUES(274877906948,X'00000f7d133070656e64696e677265777269746573686f774706010105080573746f636b5102020102020102020b02020102020d0473686f775e0601010503036f706c0306010164020601011a190601011a030601011a050601011a030601011a130601011a0f0601011a030601011a030601011a030601011a030601011a02076865726f6d6f6e06080101491a0a08010151030f080101491a03080101491a020801010c1a03080101491a03080101491a030801015103040801015103020801012e0307080101510303080101491a0a080101510305080101491a03080101491a03080101491a03080101491a03080101491a06080101510303036f746f3f0802010102010802010102020369636b100601010b080601010b150601010b040601010b020601010b070601010b0d0601010b170601010b030467656f6e0206010139160601014402036c616e07060101101906010110030601011001060101330406010110030601011008060101400b060101100f06010110030601011003060101100306010110030601011005036e65722508010121140e060101610501740106010131020c010119161524140601010402060101480b06010135060361696e240a01013a110f0f06010146010601011402046f736974060801010f0f0a060101320f0801010f0f030801010f0f050801010f0f030801010f0f030601013204060101320906010132030801010f0f0a06010132050801010f0f030801010f0f030801010f0f030801010f0f030801010f0f020801010f30010a0101043030010801012130010801011130010601013202057265666572020601013d04060101360b0601011e09060101060506010136030601013605060101360306010136040601011e040601011e090601011e02060101360b0601011e04060101360306010136030601013603060101360306010136070601011e03056f626c656d01060101060404636573730606010113190601011303060101130506010113030601011313060101130f060101130306010113030601011303060101130306010113040474656374020601010401060101570203757368020601012103060101530606010104060601010c070601012c01060101110506010153030601015305060101530306010153050601010c040601010c090601010c01060101530c0601010c03060101530306010153030601015303060101530306010153030a0101093030010801012c30010801011b30010801010b30020601010c01047261696e050601015719060101570306010157030601014e0206010157030601015713060101570f060101570306010157030601015703060101570306010157020565636f7264250601012a0e0601015805017603060101051606010105030567656e6572030601015a0106010106150601012403046a656374020601011703046d656d620206010155030470656174050601014a0b060101610e0601014a030601014a050601014a030601014a040601016104060101610906010161020601014a0b06010161040601014a030601014a030601014a030601014a030601014a070601016103047475726e020601015e010601015d03060101590a06010149080601015607060101590306010159020601011c03060101590306010159030601014904060101490206010126070601014903060101590a0601014905060101590306010159030601015903060101590306010159060601014903047665616c240601015b0f0601014b0203697365030601014c02036f616406060101421906010142030601014202060101050306010142030601014213060101420f0601014203060101420306010142030601014203060101420302636b250601011403026f7405060101510c0601010a0d06010151030601015105060101510306010151050601010a040601010a090601010a01060101510c0601010a03060101510306010151030601015103060101510306010151030a0101073030010801012a30010801011930010801010930020601010a03027574050601011f0108010158080a08010148080e0601011f010801015808020601011f010801015808020801011b08020601011f010801015808020601011f010801015808030801014808040801014808020801012508070801014808020601011f0108010158080a0801014808040601011f010801015808020601011f010801015808020601011f010801015808020601011f010801015808020601011f0108010158080608010148080202756e0506010159010601012e0b060101160d06010159010601012e0206010159010601012e0406010159010601012e0206010159010601012e0406010116040601011609060101160106010159010601012e0b060101160306010159010601012e0206010159010601012e0206010159010601012e0206010159010601012e0206010159010601012e0706010116010473616d6506060101461906010146030601014602060101090306010146030601014613060101460f06010146030601014603060101460306010146030601014603027665060601013c0b060101240e0601013c030601013c050601013c030601013c040601012404060101240906010124020601013c0b06010124040601013c030601013c030601013c030601013c030601013c07060101240206636174746572010601015b010601010217060101330303656e74060601014c190601014c030601014c020601010f030601014c030601014c130601014c0f0601014c030601014c030601014c030601014c030601014c0203656564010801012409230601014705016c010601011d020a0101102605140a0201010b05020a01014f050503026e64030601011203037665720106010146020468616465010601011702060101520305656c74657203060101321406010109020601014d03036966741006010116080601011615060101160406010116020601011607060101160d06010116170601011603056f727465720608010157080a08010147080f0801015708030801015708020801011a080308010157080308010157080308010147080408010147080208010124080708010147080308010157080a08010147080508010157080308010157080308010157080308010157080308010157080608010147080403756c6425060101380e0601016604017725060101310e0601015f03037275620308010130271406010107020601014b0204696e676c010601014202046d616c6c01060101650206010139030601013b0b060101230606010110020801013d19060601013b030601013b050601013b030601013b040601012304060101230906010123020601013b0b06010123040601013b030601013b030601013b030601013b030601013b070601012303046f6f746806060101370b0601011f0e06010137030601013705060101370306010137040601011f040601011f090601011f02060101370b0601011f04060101370306010137030601013703060101370306010137070601011f02036e6f770206010166160601015e0d060101290e0601015702016f060601015b0a0601014b0f0601015b030601015b020601011e010601012d020601015b030601015b030601014b040601014b020801012835070601014b030601015b0a0601014b050601015b030601015b030601015b030601015b030601015b060601014b03026674020601012509060101080d0601013001060101150c060101130302696c0206010126030a01013e101806060101090506010155010601010507060101310106010116050a01013e1018030a01013e1018050a01013e1018030a01013e1018040601015501060101050306010155010601010508060101550106010105010a01013e10180b060101550106010105030a01013e1018030a01013e1018030a01013e1018030a01013e1018030a01013e1018030a01010230300108010125300108010114300108010104300106010155010601010503026d65240601013403026f6e030601012505026572060601015a0a0601014a0f0601015a030601015a020601011d030601015a030601015a030601014a040601014a0206010127070601014a030601015a0a0601014a050601015a030601015a030601015a030601015a030601015a060601014a0303756e6402060101140302776e04060101121506010130020670617469616c020801014f0c1606010151030472696e67030601010e160601010e04036f7574030601010c160601010c0205717565657a05060101420b060101590e0601014203060101420506010142030601014204060101590406010159090601015902060101420b0601015904060101420306010142030601014203060101420306010142070601015902037461690206010130160601013b030469636b69240601014b0406676d6572676907060101021906010102030601010201060101250406010102030601010208060101320b060101020f06010102030601010203060101020306010102030601010203036f6e650206010145180601010e0401700506010133190601013303060101330506010133030601013313060101330f060101330306010133030601013303060101330306010133040272650106010166010a01010d3f191606010159010601013e0106010113030872656e677468656e0606010118190601011803060101180506010118030601011813060101180f060101180306010118030601011803060101180306010118040269700506010107190601010703060101070506010107030601010704060101260406010126090601012602060101070b0601012604060101070306010107030601010703060101070306010107030801012530010801011a30010a01010930300106010127010601012606016540060101080203756e6b250601010c0f0601010e030472666163050601015d190601015d030601015d040601011b010601015d030601015d130601015d0f0601015d030601015d030601015d030601015d030601015d0405726f756e64070601010a190601010a030601010a010601012d040601010a030601010a080601013a0b0601010a0f0601010a030601010a030601010a030601010a030601010a0403766976240601013b10060101150107746170726f6f7403060101150203656e6406060101310b060101190e0601013103060101310506010131030601013104060101190406010119090601011902060101310b06010119040601013103060101310306010131030601013103060101310706010119020368616e050601012b0b0601012c0e0601012b030601012b050601012b030601012b130601012b0f0601012b030601012b030601012b030601012b030601012b040174010c010109081c0e0106010119010801013127010801010f11010801010b0d010801012d2206060101050419160b417b112d1046101f167f660c3d10810742110d160b0b5b74100a410972812d811042591741101d090a10162d790f0d150b705b19681d813a0909630a0e13100f5c0f0b490f3a1f416c080f42480f0e5a41');
INSERT INTO passages_fts_data VALUES(274877906949,X'00040d4111060101150606010108020a01012d2111050801010b0d010801012d22020801010b0d010801012d220208010110500106010107010801010b0d010801012d22020801010b0d010801012d22030601012a0106010115030601012a0106010115010601014e0106010109060601012a0106010115010801010b0d010801012d220a0601012a0106010115030801010b0d010801012d22020801010b0d010801012d22020801010b0d010801012d22020801010b0d010801012d22020801010b0d010801012d22020801012930010801011e30010a01010d3030010601012b010601012a01060101150430746865011401011206131305130b0b010e0101051c0c0c210114010109080b201606080a021601010e1109150707081607010e010106053e1308010601010904080101020c010801010805041201011c050823080e08070601010d011001011c050d0c0c0f0112010109080c1f1d0f05051601010e1109150707081607010e010106053e13080106010109011601010e1109150707081607010e010106053e13080106010109011201010813080f1a0409010a01010e0e1e011601010e1109150707081607010e010106053e13080106010109011601010e1109150707081607010e010106053e13080106010109021201011c05101b080e08041201011c05101b080e08021001011c050608122d010801011010061201011c05101b080e08021601010e1109150707081607010e010106053e13080106010109091201011c05101b080e08041601010e1109150707081607010e010106053e13080106010109011601010e1109150707081607010e010106053e13080106010109011601010e1109150707081607010e010106053e13080106010109011601010e1109150707081607010e010106053e13080106010109011601010e1109150707081607010e010106053e13080106010109010801012c30010801012130010a0101103030010601012e011201011c05101b080e0804026972030601014203060101411906010141030601014102060101040306010141030601014113060101410f06010141030601014103060101410306010141030601014104016d05060101350b0601011708060101170606010135030601013505060101350306010135040601011704060101170206010117070601011702060101350b0601011704060101350306010135030601013503060101350306010135070601011704016e0506010158190601015803060101580506010158030601015813060101580f060101580306010158030601015803060101580306010158040273651006010108080601010815060101080406010108020601010807060101080d06010108170601010803016918060101260d0601012704026566020601010904026e67020601015703036f726e03080101430e04027365020601011804057573616e640106010147030472697665240601013604036f6174010601015205037567680206010132030601015402060101050a0601010d070601013d060601015402060101050106010154020601010501060101280206010154020601010501060101540206010105030601010d040601010d0106010135080601010d010601015402060101050a0601010d0306010154020601010501060101540206010105010601015402060101050106010154020601010501060101540206010105010a01010a3030010801012d30010801011c30010801010c30020601010d0203696d6503060101490d06010111080601011115060101110406010111020601011107060101110d06010111170601011102016f010801012217010a01014c0a0d040c01010c28091a0606010107040601011e010801011a09070801011e3b010601015d0106010115050c01010c28091a030c01010c28091a0206010114030c01010c28091a030c01010c28091a030601011e010801011a09030601011e010801011a09010601011e070601011e010801011a09020c01010c28091a0a0601011e010801011a09040c01010c28091a030c01010c28091a030c01010c28091a030c01010c28091a030c01010c28091a060601011e010801011a0903046765746806060101300b060101180e0601013003060101300506010130030601013004060101180406010118090601011802060101300b0601011804060101300306010130030601013003060101300306010130070601011803016f010601011f0303756768240601013f10060101190206726166666963250601010a0f0601010c0402696c0506010115010a01012107080a080101370701060101140d06010115010a01012107080206010115010a0101210708020601015d0206010115010a01012107080206010115010a010121070803080101370701060101140308010137070106010114010601014d07080101370701060101140106010115010a01012107080a080101370701060101140306010115010a01012107080206010115010a01012107080206010115010a01012107080206010115010a01012107080206010115010a0101210708020c010114072b070110010109072b072b07010c010126072b07010c010116072b07010801013707010601011404036d706c240601013c1006010116040376656c2406010150020375726e240601014a0202776f060601012b0b060101130e0601012b030601012b050601012b030601012b040601011304060101130906010113020601012b0b06010113040601012b030601012b030601012b030601012b030601012b07060101130107756e636865636b40060101030303646572020601016504060101280a0601013e080601015d0706010128030601012805060101280306010128030601013e040601013e090601013e03060101280a0601013e05060101280306010128030601012803060101280306010128020801011b30010a0101103030010801012d30010801011d30010601013e0302757306060101250a0601013b0f06010125030601012505060101250306010125030601013b040601013b090601013b03060101250a0601013b05060101250306010125030601012503060101250306010125020801011830010a01010d3030010801012a30010801011a30010601013b02017324060101610f06010151030375616c040601011a0103776169060601014719060101470306010147020601010a0306010147030601014713060101470f06010147030601014703060101470306010147030601014703026c6b180601014c05026572050801012c0f010801010b2c0a0601012d010601011d0d0801012c0f010801010b2c020801012c0f010801010b2c040801012c0f010801010b2c020801012c0f010801010b2c040601011d040601011d090601011d010801012c0f010801010b2c0b0601011d030801012c0f010801010b2c020801012c0f010801010b2c020801012c0f010801010b2c020801012c0f010801010b2c020801012c0f010801010b2c070601011d03027368050601015f190601015f030601015f050601015f030601015f130601015f0f0601015f030601015f030601015f030601015f030601015f0303746572250601011d0205656576696c020601011b03027265100601010a080601010a150601010a040601010a020601010a070601010a0d0601010a170601010a020468657265010601011b010601015603060101230b060101240e0601012303060101230306010137010801011522010601012303060101230a0601016309060101230f0601012303060101230306010123030601012303060101230303696368010601010702060101160306010115190601011503060101150506010115030601011513060101150f06010115030601011503060101150306010115030601011504026c65030601013503060101230a06010139070601010c0206010150060601012303060101230506010123030601012303060101390406010139090601013903060101230a0601013905060101230306010123030601012303060101230306010123020801011630010a01010b3030010801012830010801011830010601013903016f020601010a030601011b190601011b030601011b050601011b030601011b130601011b0f0601011b030601011b030601011b030601011b030601011b0203696c6c050601012d0b0601012e0e0601012d030601012d050601012d030601012d130601012d0f0601012d030601012d030601012d030601012d030601012d03026e6401060101390b060101090d0601015f04037465720206010134160601013f0d0601012f0e0601015d03027468020601012b020801010906030601010b040601010e0d0801012711010a01011b0e06070601010b030601010b010601012e040601010b030601010b080601013b0b0601010b0f0601010b030601010b030601010b030601010b030601010b05036f757403060101600d0601010e080601010e150601010e040601010e020601010e070601010e0d0601010e170601010e02036f6f64040601011905046c616e64030601015f0302726e0506010118190601011803060101180506010118030601011813060101180f06010118030601011803060101180306010118030601011801047965617224060101630f0601015302046f756e67030601011f816c837145623a2c0d09090b090c0b0a813e3281495b080f1281760f0a0a590e7d720d0a4109812b3b0a0c2c5c4681013f41131962320a0b3b10');
INSERT INTO passages_fts_data VALUES(412316860417,X'0000019a023030700601012a020130700e0101041019040501023131700601012801013570080101032c010136700601011101016170060101220106626563617573700801010915010663616e6e6f74700601010b02046c6f7365700601011702066f6d706163747006010106010464656e73700601010e0206697374616e63700601012601056561727468700601010f0105677261737370080101080a03046f756e64700a01010220090102696e700601012501046b696c6c700601010701046d657267700601011b02046964646c700601012f01046f70656e700601012c010a70656e64696e6770616770020202057265666572700601011e0203757368700601010c0104726f6f74700601010a0202756e7006010116010473617665700601012402046d616c6c700601012303046f6f7468700601011f02036f696c7006010105010474656e647006010119020368617470060101150305726f756768700601010d02016f700801011a09030467657468700601011802047261696c70060101140202776f7006010113010677616c6b6572700601011d04080c090908080e0d0b0d0b0d0c0d0d090b0b0b0b0f0c0a0b090b0b0b0a0b0a0c090b0b09');
INSERT INTO passages_fts_data VALUES(549755813889,X'000000550430627569710601010801036f776e7106010106040265727106010104010470616765710601010701057175696e63710601010901017371060101050203686f7071080201010201037468657106010103040a0a090b0c080b');
INSERT INTO passages_fts_data VALUES(687194767361,X'0000007e03303130720204010432303235720206010561626f75747206010107020164720601010401046a756e6572020501046c696e65720601010601086d61726d616c6164720601010801056f776e657272060101030107706f6463617374720202010374686572060101020301697206010105010477616c6b7202030407090c08090b0f0c0c0a08');
INSERT INTO passages_fts_data VALUES(824633720833,X'0000033502306124010101020563726f7373240102066761696e7374240102026c6c250102026e64240101010302696d240103036f7468240103017424010106626563617573240103036c6f77250102036f6f742401020475696c642401010363616e2401010103037272692501040674776865656c25010206656e74757269250102066f6c6c656374240103046f70657224010105657665726925010206786163746c692501010466616c6c240102036565742401020469656c64250102036c6174240102076f6f74737465702501030172240104016d2501020472657368250103026f6d25010102676f25010205726f756e6424010203756964240101026861240103027665250102076f6c6c6f776169250103026f7625010102696e24010101020173240101010201742401010101046c616e6525010205656164657224010402726e2501040176240103026674240102026965240103026e65240102056f6f73656e250101046d61726b240102056561646f77240102036f7265240104016e25010203756368240101026e6f24010304626f6469240101026f6624010101030166250102016e24010108706176656d656e742501020b656e64696e6772656d6f762401010102076865726f6d6f6e240102036c616e240105036e657225010501742401060361696e240101047261696e2401020565636f7264250103047475726e240103047665616c240102036f616424010302636b2501030275742401010473616d652401020463656e742401020365656424010206686f7274657224010403756c642501040177250102036e6f77250102016f2401010103026674250103026d65240103046f6e6572240102057469636b6924010406676d6572676924010203756e6b250103047266616325010405726f756e6424010403766976240101047468617424010101030165240101010402697224010301692501030472697665240104046f756768240102016f240103037567682401020672616666696325010402696c240104036d706c2401040376656c2401020375726e24010102757324010103776169240103037465722501020468657265240101010205696e746572250103027468240101047965617224010407090a06080607050a07070809070a0a0a08090a080708070b0505080606090706060b060807070809060506060609080907050706080805050c110b07070507080908080706060808070a07050707060608090a070809070a070605080805070a060707070607070a0906');
INSERT INTO passages_fts_data VALUES(3161095929857,X'00000ece023030310101012e06010148010601013b03060101180506010130010601012a01060101180106010118020130310101012e080101491401100101041310190405010e01011112122212010c010103121212010801011905010e0101111812181201100101031218121812011001010312181218120106010103010a0101311413010e010104101904050108010119050108010119050201356d0601010a010131640601010605060101060206010106010601010602013031012f0601015a090601014204080101050602013132012f06010139040801012628010a0101022828010a010102282801060101020206010128020133600601012202013431013006010103010e01011012122212010c010102121212060601015302013731012f0601010601013262060101400201306006010123030232356d0601010701023430620601014101013532012f080101142c030601011b010a0101102828010a0101122828010a010112282803080101032c010601011b010601011b01013632012f060101220906010111010161310101012e0e01010f20050f120106010133040a0101212828010a0101232828010a0101232828020a01010f18120106010122030601010c0204626f75746d060101130106010107020563726f737331012f06010144090601012c0201646d06010110010601010403047665727431012f06010115040601010c0506010115020601010c010601010c020269723101300601010b040a0101082828010a01010a2828010a01010a2828020601015b02056c6d6f737431012f06010139090601012102016e31012f0801010252040601010205080101023a020601010201060101020302696d600601013403036f7468600601013803017431012f080101243a0212010102121212121212010a0101041212060601014402077070726f78696d31012f06010113040601010a0506010113020601010a010601010a02017231012f06010112040601010905060101120206010109010601010902017460060101210d0601010802047564696f31012f0601011d0406010114050601011d0206010114010601011401046261726531012f0601014009060101280205656361757332012f0801011a15040a01011b2828010a01011d2828010a01011d2828030801010915020475696c6460060101250302736931012f0601014e09060101360502657231012f06010150090601013802017931012f0601010c0106010110040a01010d2828010a01010f2828010a01010f2828020801010c56010663616e6e6f7432012f0601011c090601010b02046c6f736532012f06010128040a0101162828010a0101182828010a0101182828030601011702036f646531012f0601010d090601010d03056c6c65637431012f06010167021201010d121212121212010a01010f1212060601014f03056d70616374310101012f0801010613040a0101032828010a0101052828010a0101052828020601015601060101060302706931012f0601011a0406010111050601011a020601011101060101110202757431012f06010143090601012b010464656e7332012f0601011f090601010e020569637461746d0601010203077361707065617231012f06010155090601013d040474616e6332012f06010137040a0101252828010a0101272828010a0101272828030601012601056561727468310101012e0601014101060101200806010129010601010f02057069736f6431012f06010103040601010305060101030206010103010601010302047665726931012f0601013a09060101220108666565646261636b31012f0601014b090601013302076f6f747374657031013006010112040a01010f2828010a0101112828010a010111282802060101620203726f6d31012f06010118040601010f0506010118020601010f010601010f0104676174656d0204020472617373310101012e0c01014603130301080101190a080c01012e03130301080101080a03046f756e64310101012f0c01010f06200904120201010c151515151501120201010e151515151501120201010e1515151515010202010601015f010a0101022009020375696460060101370102686131012f0601013c09060101240102696e32012e060101280106010136040a0101242828010a0101262828010a0101262828030601012503020503047365727431012f06010114040601010b0506010114020601010b010601010b02017331012f0601012f0106010107040a0101042828010a0101062828010a0101062828020601015701046a756e656d0601010601046b696c6c32012f06010118090601010701046c65617660060101350203696e656d06010112010601010601046d616b6531012f0601014c09060101340306726d616c61646d060101140106010108020365726732012f0601012c040a01011a2828010a01011c2828010a01011c2828030601011b02046964646c32012f06010140030601011d060601012f010601011d010601011d03016e31012f06010107040601010705060101070206010107010601010702046f64656c31012f0601011009060101100302726531012f06010168021201010e121212121212010a010110121206060101500203756368600601012901036e657731012f06010157090601013f0302787431012f06010120040601011705060101200206010117010601011701026f6631012f0a0101041926010801010a05030801010410011001010705250525050110010109052505250501100101090525052505020e010104190e350502080101041001080101041002016e31012f0a0101191c2c0212010103121212121212010a0101051212010601011005080101192e0206010110010601011001080101030a020370656e32012f0601013d030601011a060601012c010601011a010601011a020275743101300601010c040a0101092828010a01010b2828010a01010b2828020601015c0204776e65726d0601010f010601010301057061696e746d02020302726b31012f0601013b090601012303047373616731012f0601010909060101090209656e64696e6766696c6c02020b056573686f776c0601010508046d61726b6002020102020c0473686f77600601010508036e6f746402020b06657373686f7764060101050803706167310101013c02020b056573686f77310109076c61796261636b690202010202100473686f77690601010508047175697a6b02020c0473686f776b0601010502076865726f6d6f6e31012f0801012e3d010601010201140201010f121212121212010c020101111212060801015103020369636b31012f0601010b090601010b02046f73697431012f0601014a09060101320205726566657232012f0601012f040a01011d2828010a01011f2828010a01011f2828030601011e020375736832012f0601011d090601010c010672657065617431013006010111040a01010e2828010a0101102828010a0101102828020601016103047475726e31012f060101610212010107121212121212010a0101091212060601014902036f6164600601012703026f7432012f0601011b090601010a0302757431012f08010160080220010106080c080c080c080c080c080c080110010108080c080c080608010148080202756e32012f06010127040a0101152828010a0101172828010a01011728280306010116010473616d65600601012b0302766532012f06010135040a0101232828010a0101252828010a01012528280306010124020463656e74600601013102046869667431012f06010116040601010d0506010116020601010d010601010d03056f7274657231012f0801015f080220010105080c080c080c080c080c080c080110010107080c080c080608010147080205696e7472616d020602046d616c6c32012f06010134040a0101222828010a0101242828010a0101242828030601012303046f6f746832012f06010130040a01011e2828010a0101202828010a0101202828030601011f02016f31012f060101630212010109121212121212010a01010b1212060601014b0302696c310101012f0801010513040a0101022828010a0101042828010a01010428280206010155010601010503046f6e657231012f060101620212010108121212121212010a01010a1212060601014a0205717565657a31013006010109040a0101062828010a0101082828010a0101082828020601015902047472697031012f0601013e0906010126010474656e6432012f0601012a040a0101182828010a01011a2828010a01011a282803060101190203686174310101012e08010132120106010126040a0101142828010a0101162828010a0101162828020601012a010601011503016531012f1001011c050d1d1b080108010108080120010104080c080c080c080c080c080c080110010106080c080c08010801011305011001010508220822080110010107082208220801100101070822082208021201011c05101b080e0802080101130501080101130501080301010e010601010204026972600601012604016d31012f06010117040601010e0506010117020601010e010601010e0402736531012f0601010809060101080301696d0601011101060101050305726f75676832012f0601011e090601010d0203696d6531012f06010111040601010805060101110206010108010601010802016f310101012e0801011e1a010801012b09030601011501100101190921092109011001011b0921092109011001011b0921092109020601011e010801011a090106010115010601011503046765746832012f06010129040a0101172828010a0101192828010a0101192828030601011802047261696c310101012e0801014f070106010125040a0101132828010a0101152828010a0101152828020801013707010601011402067565736461696d060101040202776f32012f06010124040a0101122828010a0101142828010a010114282803060101130105756e64657231012f06010156090601013e0302757331012f06010153090601013b0103776169600601012c03026c6b6d0601010d0502657232012f0601012e040a01011c2828010a01011e2828010a01011e2828030601011d020365726531012f0601010a090601010a020468696c6531012f06010151090601013902066974686f757431012f0601010e090601010e042a6c0817152808200a08080909350f3b10130d21251320090a22241e0d21122a0b10102a14271125301f10120c15271f2212162a200926420a102d21290b120b0f121226211e12220a111f4c392025100a10120e0c0c0b080d0c090f0b090b301112281129240a102e250b250b21310a2727212d242812273377091e100d13204b27350d2513100a09251112');
CREATE TABLE IF NOT EXISTS 'passages_fts_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO passages_fts_idx VALUES(1,X'',2);
INSERT INTO passages_fts_idx VALUES(2,X'',2);
INSERT INTO passages_fts_idx VALUES(2,X'30636172',4);
INSERT INTO passages_fts_idx VALUES(2,X'30696e76',6);
INSERT INTO passages_fts_idx VALUES(2,X'3070656e64696e6772657772697465',8);
INSERT INTO passages_fts_idx VALUES(2,X'30746865',10);
INSERT INTO passages_fts_idx VALUES(3,X'',2);
INSERT INTO passages_fts_idx VALUES(4,X'',2);
INSERT INTO passages_fts_idx VALUES(5,X'',2);
INSERT INTO passages_fts_idx VALUES(6,X'',2);
INSERT INTO passages_fts_idx VALUES(23,X'',2);
CREATE TABLE IF NOT EXISTS 'passages_fts_docsize'(id INTEGER PRIMARY KEY, sz BLOB);
INSERT INTO passages_fts_docsize VALUES(1,X'016a');
INSERT INTO passages_fts_docsize VALUES(2,X'0165');
INSERT INTO passages_fts_docsize VALUES(3,X'0163');
INSERT INTO passages_fts_docsize VALUES(4,X'0123');
INSERT INTO passages_fts_docsize VALUES(5,X'0162');
INSERT INTO passages_fts_docsize VALUES(6,X'0160');
INSERT INTO passages_fts_docsize VALUES(7,X'010f');
INSERT INTO passages_fts_docsize VALUES(11,X'0110');
INSERT INTO passages_fts_docsize VALUES(12,X'0111');
INSERT INTO passages_fts_docsize VALUES(16,X'0161');
INSERT INTO passages_fts_docsize VALUES(17,X'012e');
INSERT INTO passages_fts_docsize VALUES(18,X'0205');
INSERT INTO passages_fts_docsize VALUES(23,X'0111');
INSERT INTO passages_fts_docsize VALUES(24,X'015d');
INSERT INTO passages_fts_docsize VALUES(25,X'0165');
INSERT INTO passages_fts_docsize VALUES(26,X'011e');
INSERT INTO passages_fts_docsize VALUES(30,X'0162');
INSERT INTO passages_fts_docsize VALUES(31,X'0160');
INSERT INTO passages_fts_docsize VALUES(32,X'010f');
INSERT INTO passages_fts_docsize VALUES(33,X'0162');
INSERT INTO passages_fts_docsize VALUES(34,X'0160');
INSERT INTO passages_fts_docsize VALUES(35,X'010f');
INSERT INTO passages_fts_docsize VALUES(38,X'0162');
INSERT INTO passages_fts_docsize VALUES(39,X'0160');
INSERT INTO passages_fts_docsize VALUES(40,X'010f');
INSERT INTO passages_fts_docsize VALUES(41,X'0162');
INSERT INTO passages_fts_docsize VALUES(42,X'0160');
INSERT INTO passages_fts_docsize VALUES(43,X'010f');
INSERT INTO passages_fts_docsize VALUES(45,X'0161');
INSERT INTO passages_fts_docsize VALUES(46,X'012e');
INSERT INTO passages_fts_docsize VALUES(51,X'0166');
INSERT INTO passages_fts_docsize VALUES(52,X'0126');
INSERT INTO passages_fts_docsize VALUES(58,X'0161');
INSERT INTO passages_fts_docsize VALUES(59,X'012e');
INSERT INTO passages_fts_docsize VALUES(60,X'0162');
INSERT INTO passages_fts_docsize VALUES(61,X'0160');
INSERT INTO passages_fts_docsize VALUES(62,X'010f');
INSERT INTO passages_fts_docsize VALUES(63,X'0701');
INSERT INTO passages_fts_docsize VALUES(64,X'0707');
INSERT INTO passages_fts_docsize VALUES(71,X'0161');
INSERT INTO passages_fts_docsize VALUES(72,X'012e');
INSERT INTO passages_fts_docsize VALUES(75,X'0162');
INSERT INTO passages_fts_docsize VALUES(76,X'0160');
INSERT INTO passages_fts_docsize VALUES(77,X'010f');
INSERT INTO passages_fts_docsize VALUES(78,X'0162');
INSERT INTO passages_fts_docsize VALUES(79,X'0160');
INSERT INTO passages_fts_docsize VALUES(80,X'010f');
INSERT INTO passages_fts_docsize VALUES(81,X'0162');
INSERT INTO passages_fts_docsize VALUES(82,X'0160');
INSERT INTO passages_fts_docsize VALUES(83,X'010f');
INSERT INTO passages_fts_docsize VALUES(84,X'0162');
INSERT INTO passages_fts_docsize VALUES(85,X'0160');
INSERT INTO passages_fts_docsize VALUES(86,X'010f');
INSERT INTO passages_fts_docsize VALUES(87,X'0162');
INSERT INTO passages_fts_docsize VALUES(88,X'0160');
INSERT INTO passages_fts_docsize VALUES(89,X'010f');
INSERT INTO passages_fts_docsize VALUES(90,X'0167');
INSERT INTO passages_fts_docsize VALUES(91,X'016d');
INSERT INTO passages_fts_docsize VALUES(92,X'016c');
INSERT INTO passages_fts_docsize VALUES(93,X'014e');
INSERT INTO passages_fts_docsize VALUES(94,X'0161');
INSERT INTO passages_fts_docsize VALUES(95,X'012e');
INSERT INTO passages_fts_docsize VALUES(96,X'0168');
INSERT INTO passages_fts_docsize VALUES(97,X'013f');
INSERT INTO passages_fts_docsize VALUES(98,X'016e');
INSERT INTO passages_fts_docsize VALUES(99,X'0132');
INSERT INTO passages_fts_docsize VALUES(100,X'011c');
INSERT INTO passages_fts_docsize VALUES(101,X'0170');
INSERT INTO passages_fts_docsize VALUES(102,X'0172');
INSERT INTO passages_fts_docsize VALUES(103,X'0172');
INSERT INTO passages_fts_docsize VALUES(104,X'0102');
INSERT INTO passages_fts_docsize VALUES(105,X'0161');
INSERT INTO passages_fts_docsize VALUES(106,X'012e');
INSERT INTO passages_fts_docsize VALUES(107,X'011c');
INSERT INTO passages_fts_docsize VALUES(108,X'011c');
INSERT INTO passages_fts_docsize VALUES(109,X'0513');
INSERT INTO passages_fts_docsize VALUES(110,X'0107');
INSERT INTO passages_fts_docsize VALUES(111,X'0161');
INSERT INTO passages_fts_docsize VALUES(112,X'012e');
INSERT INTO passages_fts_docsize VALUES(113,X'0108');
INSERT INTO passages_fts_docsize VALUES(114,X'0507');
CREATE TABLE IF NOT EXISTS 'passages_fts_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO passages_fts_config VALUES('version',4);
CREATE TABLE indexed_pages (
    id    TEXT PRIMARY KEY,
    stamp TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO indexed_pages VALUES('concept:acorn','14f-18f93940117da33e');
INSERT INTO indexed_pages VALUES('concept:grass','c05-18f9394d5e5bb71f');
INSERT INTO indexed_pages VALUES('concept:ground','a7a-18f9394d602a8683');
INSERT INTO indexed_pages VALUES('concept:journey','151-18f939401d2c5c35');
INSERT INTO indexed_pages VALUES('concept:pheromone','6e4-18f9394d612acfa7');
INSERT INTO indexed_pages VALUES('concept:seedling','163-18f939402e56e428');
INSERT INTO indexed_pages VALUES('file:Shopping.md','2f-18f939565876819a');
INSERT INTO indexed_pages VALUES('idea:idea-reminder','160-18f93941be63ccc7');
INSERT INTO indexed_pages VALUES('idea:idea-search','17b-18f93942a9ad0220');
INSERT INTO indexed_pages VALUES('idea:idea-spoken','280-18f939565746b9c7');
INSERT INTO indexed_pages VALUES('idea:idea-titled','17c-18f9394c5cfb0487');
INSERT INTO indexed_pages VALUES('idea:pending-label','18a-18f9394c55399288');
INSERT INTO indexed_pages VALUES('idea:pending-reminder','16e-18f9394d6fc03aa8');
INSERT INTO indexed_pages VALUES('idea:pending-search','10a-18f9394d6c69bcab');
INSERT INTO indexed_pages VALUES('idea:tg-1-5','e4-18f93949572f9fe7');
INSERT INTO indexed_pages VALUES('photo:pending-guess','ea-18f9394c5f12301c');
INSERT INTO indexed_pages VALUES('photo:photo-guessed','115-18f9394c4d4cd54e');
INSERT INTO indexed_pages VALUES('photo:photo-labelled','13e-18f93942af526926');
INSERT INTO indexed_pages VALUES('source:4ipurl4rn6ck','53f-18f9394d0d1cf659');
INSERT INTO indexed_pages VALUES('source:asnlx24k6rhf','493-18f9394bb29f9909');
INSERT INTO indexed_pages VALUES('source:bcxwdnml55u2','573-18f939565337bb9f');
INSERT INTO indexed_pages VALUES('source:fyhriiuri4op','541-18f9394ba0b158b5');
INSERT INTO indexed_pages VALUES('source:il2eyizaictv','1ac-18f9394ce7da3114');
INSERT INTO indexed_pages VALUES('source:jqgxr54zylbb','54b-18f9394d29b92068');
INSERT INTO indexed_pages VALUES('source:no4havsdlfuu','512-18f93940f8fec587');
INSERT INTO indexed_pages VALUES('source:o43a6kuk5ann','6ff-18f93949554757e8');
INSERT INTO indexed_pages VALUES('source:qey2nswt4nu3','547-18f9394ad184217d');
INSERT INTO indexed_pages VALUES('source:sndbnlrc4t3k','232-18f9394d6195881c');
INSERT INTO indexed_pages VALUES('source:wchc5iavr4dq','547-18f9394c998c58a6');
INSERT INTO indexed_pages VALUES('source:ymcoytddzazq','1a8-18f9394cd0b9c826');
INSERT INTO indexed_pages VALUES('source:zowcz3z5v37t','5d0-18f9394d5c51014f');
INSERT INTO indexed_pages VALUES('walk:walk-drive','168-18f93942748ebc5a');
INSERT INTO indexed_pages VALUES('walk:walk-picture','119-18f93955fe5737e2');
INSERT INTO indexed_pages VALUES('walk:walk-podcast','446-18f939565876819a');
INSERT INTO indexed_pages VALUES('walk:walk-short','15c-18f93942840e054e');
INSERT INTO indexed_pages VALUES('walk:walk-trimmed','11a-18f9394294076042');
CREATE TABLE reaches (
    episode_id TEXT PRIMARY KEY REFERENCES episodes ON DELETE CASCADE,
    -- How far they got in another player. Zero is unknown.
    heard_s    REAL NOT NULL DEFAULT 0,
    asked      INTEGER NOT NULL DEFAULT 0,
    -- When they last listened, or said that they had.
    heard_at   INTEGER NOT NULL DEFAULT 0,
    -- The episode goes ahead of any that was sent before this time.
    leads_at   INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO reaches VALUES('o43a6kuk5ann',420.0,0,1799532510489,1799532510489);
INSERT INTO reaches VALUES('no4havsdlfuu',960.0,1,1799532565325,1799532565325);
INSERT INTO reaches VALUES('zowcz3z5v37t',0.0,0,1748768400000,1748854800000);
INSERT INTO reaches VALUES('bcxwdnml55u2',0.0,0,1748854800000,1748941200000);
CREATE TABLE listen_stretches (
    id         TEXT PRIMARY KEY,
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    from_s     REAL NOT NULL,
    to_s       REAL NOT NULL,
    at         INTEGER NOT NULL,
    until      INTEGER NOT NULL
) STRICT;
INSERT INTO listen_stretches VALUES('heard-1','o43a6kuk5ann',0.0,960.0,1749546030000,1749546990000);
CREATE TABLE listen_marks (
    id         TEXT PRIMARY KEY,
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    position_s REAL NOT NULL,
    at         INTEGER NOT NULL,
    idea_id    TEXT NOT NULL,
    -- The row stays, so that a repeated upload cannot bring the mark back.
    removed    INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO listen_marks VALUES('mark-1','o43a6kuk5ann',600.0,1749546630000,'',0);
INSERT INTO listen_marks VALUES('idea:idea-spoken','o43a6kuk5ann',300.0,1749546300000,'idea-spoken',0);
INSERT INTO listen_marks VALUES('mark-pending','zowcz3z5v37t',800.0,1748768400000,'',0);
INSERT INTO listen_marks VALUES('mark-page','bcxwdnml55u2',0.0,1748854800000,'',0);
CREATE TABLE listen_answers (
    id      TEXT PRIMARY KEY,
    card_id INTEGER NOT NULL,
    at      INTEGER NOT NULL,
    -- In the order in which they were read out.
    choices TEXT NOT NULL,
    audio   BLOB
) STRICT;
INSERT INTO listen_answers VALUES('pending-answer',1,1750593600000,'["one","two"]',X'4f676753000200000000000000000000000000000000492af6a001134f7075734865616401013801803e00000000004f6767530000000000000000000000000000010000004995be54012e4f707573546167730600000066666d7065670100000014000000656e636f6465723d4c617663206c69626f7075734f676753000080bb00000000000000000000020000000a80173e320706060606060606060606060606060606060606060606060606060606060606060606060606060606060606060606060606080be63b23ab600808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec64f6767530000007701000000000000000000030000003dfeed523206060606060606060606060606060606060606060606060606060606060606060606060606060606060606060606060606060808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec60808acb30ec64f6767530004387801000000000000000000040000005811236e01060808acb30ec6');
CREATE TABLE missions_done (
    walk_id  TEXT NOT NULL,
    mission  TEXT NOT NULL,
    at       INTEGER NOT NULL,
    idea_id  TEXT NOT NULL,
    photo_id TEXT NOT NULL,
    PRIMARY KEY (walk_id, mission)
) STRICT;
INSERT INTO missions_done VALUES('walk-podcast','look-up',1749546540000,'','photo-labelled');
CREATE TABLE photos (
    id         TEXT PRIMARY KEY,
    at         INTEGER NOT NULL,
    file       TEXT NOT NULL UNIQUE,
    width      INTEGER NOT NULL,
    height     INTEGER NOT NULL,
    caption    TEXT NOT NULL,
    walk_id    TEXT NOT NULL,
    lat        REAL,
    lon        REAL,
    labels     TEXT NOT NULL DEFAULT '[]',
    guessed_by TEXT NOT NULL DEFAULT '',    -- the model, until the owner settles the labels
    settled    INTEGER NOT NULL DEFAULT 0,
    deleted    INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO photos VALUES('photo-labelled',1749546540000,'97f98f6bd3fe0d83883b.jpg',48,32,'','walk-podcast',38.716999999999998749,-9.1400000000000005684,'["oak","bark"]','',1,0);
INSERT INTO photos VALUES('photo-guessed',1750075200000,'d337f173285f126a286b.jpg',48,32,'','',NULL,NULL,'["stripes"]','fake:latest',0,0);
INSERT INTO photos VALUES('pending-guess',1750161600000,'1edea1e411437c8b1932.jpg',48,32,'','',NULL,NULL,'[]','',0,0);
INSERT INTO photos VALUES('pending-publish',1750766400000,'e34b62be92929b370e88.jpg',48,32,'','',NULL,NULL,'[]','',0,0);
CREATE TABLE river_leader (
    elected_at timestamp NOT NULL,
    expires_at timestamp NOT NULL,
    leader_id text NOT NULL,
    name text PRIMARY KEY NOT NULL DEFAULT 'default' CHECK (name = 'default'),
    CONSTRAINT name_length CHECK (length(name) > 0 AND length(name) < 128),
    CONSTRAINT leader_id_length CHECK (length(leader_id) > 0 AND length(leader_id) < 128)
);
CREATE TABLE river_migration (
    line text NOT NULL,
    version integer NOT NULL,
    created_at timestamp NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT line_length CHECK (length(line) > 0 AND length(line) < 128),
    CONSTRAINT version_gte_1 CHECK (version >= 1),
    PRIMARY KEY (line, version)
);
INSERT INTO river_migration VALUES('main',1,'2027-01-09 22:07:47');
INSERT INTO river_migration VALUES('main',2,'2027-01-09 22:07:47');
INSERT INTO river_migration VALUES('main',3,'2027-01-09 22:07:47');
INSERT INTO river_migration VALUES('main',4,'2027-01-09 22:07:47');
INSERT INTO river_migration VALUES('main',5,'2027-01-09 22:07:47');
INSERT INTO river_migration VALUES('main',6,'2027-01-09 22:07:47');
INSERT INTO river_migration VALUES('main',7,'2027-01-09 22:07:47');
INSERT INTO river_migration VALUES('main',8,'2027-01-09 22:07:47');
CREATE TABLE river_notification (
    id integer PRIMARY KEY AUTOINCREMENT,
    created_at timestamp NOT NULL DEFAULT (datetime('now', 'subsec')),
    payload text NOT NULL,
    topic text NOT NULL,
    CONSTRAINT topic_length CHECK (length(topic) > 0 AND length(topic) < 128)
);
CREATE TABLE river_queue (
    name text PRIMARY KEY NOT NULL,
    created_at timestamp NOT NULL DEFAULT CURRENT_TIMESTAMP,
    metadata blob NOT NULL DEFAULT (jsonb('{}')),
    paused_at timestamp,
    updated_at timestamp NOT NULL DEFAULT CURRENT_TIMESTAMP
);
INSERT INTO river_queue VALUES('think','2027-01-09 22:07:48.054',X'0c',NULL,'2027-01-09 22:09:29.549');
INSERT INTO river_queue VALUES('quick','2027-01-09 22:07:48.221',X'0c',NULL,'2027-01-09 22:09:29.663');
INSERT INTO river_queue VALUES('slow','2027-01-09 22:07:48.224',X'0c',NULL,'2027-01-09 22:09:29.800');
INSERT INTO river_queue VALUES('download','2027-01-09 22:07:48.255',X'0c',NULL,'2027-01-09 22:09:30.267');
INSERT INTO river_queue VALUES('voice','2027-01-09 22:07:48.291',X'0c',NULL,'2027-01-09 22:09:30.675');
INSERT INTO river_queue VALUES('listen','2027-01-09 22:07:48.375',X'0c',NULL,'2027-01-09 22:09:30.879');
CREATE TABLE river_job (
    id integer PRIMARY KEY AUTOINCREMENT,
    args blob NOT NULL DEFAULT (jsonb('{}')),
    attempt integer NOT NULL DEFAULT 0,
    attempted_at timestamp,
    attempted_by blob, -- json
    created_at timestamp NOT NULL DEFAULT CURRENT_TIMESTAMP,
    errors blob, -- json
    finalized_at timestamp,
    kind text NOT NULL,
    max_attempts integer NOT NULL DEFAULT 25,
    metadata blob NOT NULL DEFAULT (jsonb('{}')),
    priority integer NOT NULL DEFAULT 1,
    queue text NOT NULL DEFAULT 'default',
    state text NOT NULL DEFAULT 'available',
    scheduled_at timestamp NOT NULL DEFAULT CURRENT_TIMESTAMP,
    tags blob NOT NULL DEFAULT (jsonb('[]')),
    unique_key blob,
    unique_states integer,
    CONSTRAINT finalized_or_finalized_at_null CHECK (
        (finalized_at IS NULL AND state NOT IN ('cancelled', 'completed', 'discarded')) OR
        (finalized_at IS NOT NULL AND state IN ('cancelled', 'completed', 'discarded'))
    ),
    CONSTRAINT priority_in_range CHECK (priority >= 1 AND priority <= 4),
    CONSTRAINT queue_length CHECK (length(queue) > 0 AND length(queue) < 128),
    CONSTRAINT kind_length CHECK (length(kind) > 0 AND length(kind) < 128),
    CONSTRAINT state_valid CHECK (state IN ('available', 'cancelled', 'completed', 'discarded', 'pending', 'retryable', 'running', 'scheduled'))
);
INSERT INTO river_job VALUES(104,jsonb('{"name":"episode.morning","arg":{"episode_id":"qey2nswt4nu3","message":{"key":"episode:qey2nswt4nu3:ready","text":"The quiz for “PendingMorning” (PendingMorningShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:qey2nswt4nu3"}]]}}}'),0,NULL,NULL,'2027-01-09 22:08:39.381',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"f50d8f14ccbff472"}'),1,'quick','available','2027-01-09 22:08:39.381',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(155,jsonb('{"name":"round.grade","arg":15}'),0,NULL,NULL,'2027-01-09 22:08:44.924',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"e99d52a250d5a96a"}'),1,'slow','scheduled','2027-01-09 22:10:44.923',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(156,jsonb('{"name":"episode.show","arg":"07616b1feff1f6663e70ad8e"}'),0,NULL,NULL,'2027-01-09 22:08:45.309',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"30a6bd23d4fb9a3d"}'),4,'download','available','2027-01-09 22:08:45.309',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(164,jsonb('{"name":"idea.label","arg":"pending-label"}'),0,NULL,NULL,'2027-01-09 22:08:46.077',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"1052ce734cca0db4"}'),4,'think','available','2027-01-09 22:08:46.077',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(165,jsonb('{"name":"photo.guess","arg":"pending-guess"}'),0,NULL,NULL,'2027-01-09 22:08:46.108',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"90de347cf3a8d189"}'),4,'think','available','2027-01-09 22:08:46.108',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(178,jsonb('{"name":"episode.rewrite","arg":{"episode_id":"wchc5iavr4dq","number":9}}'),0,NULL,NULL,'2027-01-09 22:08:47.431',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"5bd18df3e66546c3"}'),4,'think','available','2027-01-09 22:08:47.431',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(183,jsonb('{"name":"episode.quiz","arg":{"episode_id":"ymcoytddzazq","number":2}}'),0,NULL,NULL,'2027-01-09 22:08:48.158',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"3179c7c2355aa7b6"}'),1,'think','available','2027-01-09 22:08:48.158',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(189,jsonb('{"name":"episode.notes","arg":{"episode_id":"il2eyizaictv","number":3}}'),0,NULL,NULL,'2027-01-09 22:08:48.692',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"3ead4c55d49a4a59"}'),4,'think','available','2027-01-09 22:08:48.692',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(197,jsonb('{"name":"episode.stock","arg":{"episode_id":"4ipurl4rn6ck","number":5}}'),0,NULL,NULL,'2027-01-09 22:08:49.292',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"5e0760f2e5f616c9"}'),4,'think','available','2027-01-09 22:08:49.292',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(201,jsonb('{"name":"episode.playback","arg":"jqgxr54zylbb"}'),0,NULL,NULL,'2027-01-09 22:08:49.571',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"a911d20f12f7b306"}'),1,'download','available','2027-01-09 22:08:49.571',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(215,jsonb('{"name":"episode.file","arg":{"episode_id":"sndbnlrc4t3k","number":4}}'),0,NULL,NULL,'2027-01-09 22:08:50.271',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"8afbaff44d4abe79"}'),4,'quick','available','2027-01-09 22:08:50.271',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(217,jsonb('{"name":"episode.fetch","arg":{"episode_id":"tvfpjj7bcv7q","number":1}}'),0,NULL,NULL,'2027-01-09 22:08:50.483',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"69fbd76b21781cfa"}'),1,'download','available','2027-01-09 22:08:50.483',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(218,jsonb('{"name":"episode.mark","arg":{"episode_id":"zowcz3z5v37t","at_s":800}}'),0,NULL,NULL,'2027-01-09 22:08:50.498',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"bc86a7b6e7e7b54e"}'),1,'think','available','2027-01-09 22:08:50.498',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(220,jsonb('{"name":"episode.lookup","arg":"65a942577373fdaad6997d4b"}'),0,NULL,NULL,'2027-01-09 22:08:50.722',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"396e6dbf4aa5f225"}'),1,'slow','scheduled','2027-01-09 22:09:20.720',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(221,jsonb('{"name":"idea.search","arg":{"IdeaID":"pending-search","Query":"rain coats","Seq":2,"Until":"2027-01-09T22:09:20.753238386Z"}}'),0,NULL,NULL,'2027-01-09 22:08:50.754',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"ce08f4b4b8253575"}'),1,'slow','available','2027-01-09 22:08:50.754',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(223,jsonb('{"name":"reminder.fire","arg":"idea:pending-reminder"}'),0,NULL,NULL,'2027-01-09 22:08:50.796',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"e3c47d2a92cdbaa8"}'),1,'quick','scheduled','2025-06-19 17:00:00.000',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(225,jsonb('{"name":"idea.transcribe","arg":"pending-transcribe"}'),0,NULL,NULL,'2027-01-09 22:08:50.825',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"405ba7fb6a9e81e0"}'),1,'voice','available','2027-01-09 22:08:50.825',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(228,jsonb('{"name":"idea.erase","arg":"pending-erase"}'),0,NULL,NULL,'2027-01-09 22:08:50.892',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"d8ca89db3ef66c6b"}'),1,'quick','scheduled','2027-01-10 22:08:50.870',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(229,jsonb('{"name":"listen.grade","arg":"pending-answer"}'),0,NULL,NULL,'2027-01-09 22:08:50.901',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"ae1d5b7b6eed7d67"}'),1,'voice','available','2027-01-09 22:08:50.901',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(231,jsonb('{"name":"telegram.transcribe","arg":12}'),0,NULL,NULL,'2027-01-09 22:08:50.945',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"3d8614c4ab86af63"}'),1,'voice','available','2027-01-09 22:08:50.945',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(232,jsonb('{"name":"telegram.handle","arg":13}'),0,NULL,NULL,'2027-01-09 22:09:25.280',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"8a401072148eac65"}'),1,'slow','available','2027-01-09 22:09:25.280',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(233,jsonb('{"name":"telegram.perform","arg":{"key":"quiz:15","aloud":false,"lines":[{"key":"quiz:15:0","text":"Not quite. It was B: Trail.\n“A desire path is a trail that is worn by people who leave the paved route.” (1:00)","buttons":[[{"label":"Bad question","data":"turn:16:bad"}]],"spoken":"Not quite. It was B: Trail."},{"key":"quiz:15:1","text":"From 1:00","stretch":{"episode_id":"no4havsdlfuu","start_s":60,"end_s":120}},{"key":"quiz:15:2","text":"Question 2 of 5 · Paths (made without a model)\n\nFill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”\n\nA. Ground\nB. Strip\nC. Trail\nD. Grass","buttons":[[{"label":"A","data":"turn:17:A"},{"label":"B","data":"turn:17:B"},{"label":"C","data":"turn:17:C"},{"label":"D","data":"turn:17:D"}],[{"label":"Hint","data":"turn:17:hint"},{"label":"Skip","data":"turn:17:skip"},{"label":"Bad question","data":"turn:17:bad"}]],"subject":"turn:17","spoken":"Question 2. Fill the gap: “Soil compaction kills blank because roots cannot push through dense earth.”\nA: Ground.\nB: Strip.\nC: Trail.\nD: Grass."}]}}'),0,NULL,NULL,'2027-01-09 22:09:25.379',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"394b7b1fe21d3106"}'),1,'slow','available','2027-01-09 22:09:25.379',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(237,jsonb('{"name":"idea.publish","arg":"pending-publish"}'),0,NULL,NULL,'2027-01-09 22:09:30.441',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"d1703737523bf0ad"}'),1,'quick','available','2027-01-09 22:09:30.441',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(238,jsonb('{"name":"photo.publish","arg":"pending-publish"}'),0,NULL,NULL,'2027-01-09 22:09:30.601',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"aa1a5a6b96b766ac"}'),1,'quick','available','2027-01-09 22:09:30.601',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(239,jsonb('{"name":"episode.pages","arg":{"episode_id":"asnlx24k6rhf","former":["pheromone",""]}}'),0,NULL,NULL,'2027-01-09 22:09:31.036',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"7b7a74ff178612b9"}'),1,'quick','available','2027-01-09 22:09:31.036',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(240,jsonb('{"name":"episode.mark","arg":{"episode_id":"bcxwdnml55u2","at_s":0}}'),0,NULL,NULL,'2027-01-09 22:09:31.178',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"518a73ebce33ec92"}'),1,'think','available','2027-01-09 22:09:31.178',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(241,jsonb('{"name":"episode.pages","arg":{"episode_id":"bcxwdnml55u2"}}'),0,NULL,NULL,'2027-01-09 22:09:31.180',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"6ce4f7a043fe773b"}'),1,'quick','available','2027-01-09 22:09:31.180',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(242,jsonb('{"name":"recap.pages","arg":{}}'),0,NULL,NULL,'2027-01-09 22:09:31.451',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"8c6c795604bc1841"}'),4,'quick','available','2027-01-09 22:09:31.451',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(243,jsonb('{"name":"recap.summarise","arg":"pending-walk"}'),0,NULL,NULL,'2027-01-09 22:09:31.453',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"bd11adfcbc40f8cc"}'),1,'quick','available','2027-01-09 22:09:31.453',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(244,jsonb('{"name":"recap.summarise","arg":"pending-walk"}'),0,NULL,NULL,'2027-01-09 22:09:31.499',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"0c0f6308ec7826f5"}'),1,'quick','scheduled','2027-01-09 22:14:31.452',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(245,jsonb('{"name":"recap.pages","arg":{}}'),0,NULL,NULL,'2027-01-09 22:09:31.616',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"e6ba893a458a5304"}'),4,'quick','available','2027-01-09 22:09:31.616',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(246,jsonb('{"name":"episode.listen","arg":{"episode_id":"2z5ooios5qhy","number":1}}'),0,'2027-01-09 22:09:32.267',jsonb('["vm_2027_01_09T22_09_28_831667"]'),'2027-01-09 22:09:32.249',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"9ca2cd44cd223d1e","snoozes":1}'),1,'listen','available','2027-01-09 22:09:34.283',jsonb('[]'),NULL,NULL);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('goose_db_version',12);
INSERT INTO sqlite_sequence VALUES('river_job',246);
INSERT INTO sqlite_sequence VALUES('telegram_updates',15);
INSERT INTO sqlite_sequence VALUES('notices',53);
INSERT INTO sqlite_sequence VALUES('river_notification',214);
INSERT INTO sqlite_sequence VALUES('questions',67);
INSERT INTO sqlite_sequence VALUES('stale_walk_pages',26);
INSERT INTO sqlite_sequence VALUES('rounds',4);
INSERT INTO sqlite_sequence VALUES('turns',20);
CREATE INDEX notices_waiting ON notices (id) WHERE revision > delivered;
CREATE INDEX notices_by_message ON notices (message_id);
CREATE INDEX walks_shown ON walks (started_at) WHERE deleted_at IS NULL AND duplicate_of = '';
CREATE INDEX walks_recorded ON walks (recorded_from);
CREATE INDEX walks_by_day ON walks (day, distance_m, outside_s, counts) WHERE counts;
CREATE INDEX walks_by_length ON walks (distance_m) WHERE counts;
CREATE INDEX walks_on_new_ground ON walks (started_at) WHERE new_ground_m > 0;
CREATE INDEX walks_open ON walks (heard_at) WHERE state = 'open';
CREATE INDEX walks_deleted ON walks (deleted_at) WHERE deleted_at IS NOT NULL;
CREATE INDEX walks_duplicates ON walks (duplicate_of) WHERE duplicate_of != '';
CREATE INDEX walk_streaks_by_length ON walk_streaks (last_day - first_day);
CREATE INDEX walk_streams_by_age ON walk_streams (heard_at);
CREATE TRIGGER walk_added AFTER INSERT ON walks WHEN new.counts BEGIN
    UPDATE walk_totals SET walks = walks + 1, distance_m = distance_m + new.distance_m,
        outside_s = outside_s + new.outside_s, new_ground_m = new_ground_m + new.new_ground_m
    WHERE kind = new.kind;
END;
CREATE TRIGGER walk_changed AFTER UPDATE ON walks BEGIN
    UPDATE walk_totals SET walks = walks - 1, distance_m = distance_m - old.distance_m,
        outside_s = outside_s - old.outside_s, new_ground_m = new_ground_m - old.new_ground_m
    WHERE old.counts AND kind = old.kind;
    UPDATE walk_totals SET walks = walks + 1, distance_m = distance_m + new.distance_m,
        outside_s = outside_s + new.outside_s, new_ground_m = new_ground_m + new.new_ground_m
    WHERE new.counts AND kind = new.kind;
END;
CREATE INDEX ideas_by_time ON ideas (at);
CREATE INDEX ideas_by_walk ON ideas (walk_id, at);
CREATE INDEX ideas_spoken ON ideas (state) WHERE state = 'ready' AND audio != '' AND deleted_at IS NULL;
CREATE TRIGGER ideas_inserted AFTER INSERT ON ideas BEGIN
    INSERT INTO ideas_fts (rowid, text, title, tags) VALUES (new.seq, new.text, new.title, new.tags);
END;
CREATE TRIGGER ideas_reworded AFTER UPDATE OF text, title, tags ON ideas BEGIN
    INSERT INTO ideas_fts (ideas_fts, rowid, text, title, tags) VALUES ('delete', old.seq, old.text, old.title, old.tags);
    INSERT INTO ideas_fts (rowid, text, title, tags) VALUES (new.seq, new.text, new.title, new.tags);
END;
CREATE TRIGGER ideas_erased AFTER DELETE ON ideas BEGIN
    INSERT INTO ideas_fts (ideas_fts, rowid, text, title, tags) VALUES ('delete', old.seq, old.text, old.title, old.tags);
END;
CREATE INDEX web_searches_by_walk ON web_searches (walk_id);
CREATE INDEX web_searches_by_time ON web_searches (at);
CREATE INDEX episodes_by_age ON episodes (added_at);
CREATE INDEX episode_keys_by_episode ON episode_keys (episode_id);
CREATE INDEX episode_segments_by_time ON episode_segments (episode_id, start_s);
CREATE INDEX episode_notes_by_episode ON episode_notes (episode_id, part);
CREATE INDEX episode_notes_by_concept ON episode_notes (concept_slug);
CREATE INDEX episode_quotes_by_episode ON episode_quotes (episode_id);
CREATE INDEX questions_new ON questions (episode_id) WHERE state = 'new' AND kind = 'choice';
CREATE INDEX questions_due ON questions (due_at) WHERE state = 'asked';
CREATE INDEX questions_missed ON questions (reviewed_at) WHERE state = 'asked' AND missed;
CREATE INDEX reviews_of_question ON reviews (question_id, at);
CREATE INDEX reviews_by_time ON reviews (at);
CREATE INDEX rounds_by_touch ON rounds (touched);
CREATE INDEX rounds_of_episode ON rounds (episode_id);
CREATE INDEX turns_open ON turns (round_id) WHERE state = 'open';
CREATE INDEX turns_of_question ON turns (question_id);
CREATE INDEX telegram_updates_new ON telegram_updates (seq) WHERE state = 'new';
CREATE INDEX passages_by_page ON passages (page_id) WHERE page_id != '';
CREATE INDEX passages_by_episode ON passages (episode_id) WHERE episode_id IS NOT NULL;
CREATE TRIGGER passages_inserted AFTER INSERT ON passages BEGIN
    INSERT INTO passages_fts (rowid, title, text) VALUES (new.seq, new.title, new.text);
END;
CREATE TRIGGER passages_erased AFTER DELETE ON passages BEGIN
    INSERT INTO passages_fts (passages_fts, rowid, title, text) VALUES ('delete', old.seq, old.title, old.text);
END;
CREATE INDEX listen_stretches_by_episode ON listen_stretches (episode_id, from_s);
CREATE INDEX listen_stretches_by_time ON listen_stretches (at);
CREATE INDEX listen_marks_by_episode ON listen_marks (episode_id, position_s);
CREATE INDEX listen_marks_by_time ON listen_marks (at);
CREATE INDEX photos_by_time ON photos (at);
CREATE INDEX photos_by_walk ON photos (walk_id);
CREATE INDEX river_notification_created_at_idx ON river_notification (created_at);
CREATE INDEX river_notification_topic_id_idx ON river_notification (topic, id);
CREATE INDEX river_job_kind ON river_job (kind);
CREATE INDEX river_job_state_and_finalized_at_index ON river_job (state, finalized_at) WHERE finalized_at IS NOT NULL;
CREATE INDEX river_job_prioritized_fetching_index ON river_job (state, queue, priority, scheduled_at, id);
CREATE UNIQUE INDEX river_job_unique_idx ON river_job (unique_key)
    WHERE unique_key IS NOT NULL
        AND unique_states IS NOT NULL
        AND CASE state
            WHEN 'available' THEN unique_states & (1 << 0)
            WHEN 'cancelled' THEN unique_states & (1 << 1)
            WHEN 'completed' THEN unique_states & (1 << 2)
            WHEN 'discarded' THEN unique_states & (1 << 3)
            WHEN 'pending'   THEN unique_states & (1 << 4)
            WHEN 'retryable' THEN unique_states & (1 << 5)
            WHEN 'running'   THEN unique_states & (1 << 6)
            WHEN 'scheduled' THEN unique_states & (1 << 7)
            ELSE 0
        END >= 1;
PRAGMA writable_schema=OFF;
COMMIT;
