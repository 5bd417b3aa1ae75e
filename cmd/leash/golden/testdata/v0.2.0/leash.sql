PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
INSERT INTO goose_db_version VALUES(1,0,1,'2027-01-09 22:06:21');
INSERT INTO goose_db_version VALUES(2,1,1,'2027-01-09 22:06:21');
INSERT INTO goose_db_version VALUES(3,2,1,'2027-01-09 22:06:21');
INSERT INTO goose_db_version VALUES(4,3,1,'2027-01-09 22:06:21');
INSERT INTO goose_db_version VALUES(5,4,1,'2027-01-09 22:06:21');
INSERT INTO goose_db_version VALUES(6,5,1,'2027-01-09 22:06:21');
INSERT INTO goose_db_version VALUES(7,6,1,'2027-01-09 22:06:21');
INSERT INTO goose_db_version VALUES(8,7,1,'2027-01-09 22:06:21');
INSERT INTO goose_db_version VALUES(9,8,1,'2027-01-09 22:06:21');
INSERT INTO goose_db_version VALUES(10,9,1,'2027-01-09 22:06:21');
INSERT INTO goose_db_version VALUES(11,10,1,'2027-01-09 22:06:21');
INSERT INTO goose_db_version VALUES(12,11,1,'2027-01-09 22:06:21');
INSERT INTO goose_db_version VALUES(13,12,1,'2027-01-09 22:06:21');
INSERT INTO goose_db_version VALUES(14,13,1,'2027-01-09 22:06:21');
INSERT INTO goose_db_version VALUES(15,14,1,'2027-01-09 22:06:21');
CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
INSERT INTO settings VALUES('telegram.offer','{"turn_id":17,"key":"quiz:15:2:again:1","text":"Question 2 of 5 · Paths (made without a model)\n\nFill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”\n\nA. Ground\nB. Grass\nC. Trail\nD. Scent","at":"2025-06-20T12:00:00Z","aloud":false,"grading":false,"missed":false,"again":true}');
INSERT INTO settings VALUES('telegram.sharing','{"message_id":90,"until":3897583647}');
INSERT INTO settings VALUES('telegram.account','{"bot_id":1,"owner":7,"offset":0,"caught_up":"2027-01-09T22:07:21.001365536Z"}');
INSERT INTO settings VALUES('prefs','{"units":"mi","zone":"Europe/Lisbon","day_starts_at":3,"weekly_goal_m":12000,"base_map":true,"tile_url":"https://tiles.example.org/{z}/{x}/{y}.png","route_picture":false,"nudges":false,"quiet_from":5,"quiet_until":5,"searches_per_walk":4,"searches_per_day":9,"spoken_cues":true}');
INSERT INTO settings VALUES('walk.day_starts_at','3');
INSERT INTO settings VALUES('episode.pace','{"listen_ratio":0,"quiz_s":0.06448085602878777}');
INSERT INTO settings VALUES('round.past_tally','{"Rounds":1,"Perfect":0,"Correct":4}');
INSERT INTO settings VALUES('resurfaced','{"Concepts":["concept:journey"],"Ideas":["tg-1-5"]}');
INSERT INTO settings VALUES('walk.logger_token','"EOWOX6T2IOCWM32DLEE7U5OFVM"');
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
INSERT INTO notices VALUES(1,NULL,'{"text":"Paired. From now on I answer only you.\n\nType it or say it in a voice note.\n\nBefore a walk\n• Send an episode link, or an audio or transcript file.\n• “follow LINK” prepares a show''s new episodes.\n\nOn a walk\n• Anything that is not a command is saved as an idea. Reply to it to correct it.\n• “search for …” and “remind me to …”\n• Send a photo to keep it with the walk.\n• Share your live location to record the route.\n\nAfterwards\n• “quiz me”, “quiz me, I heard 20 minutes”, “I''m driving, quiz me”\n• “retake”, “review”, “practise what I missed”\n• “ask …”, “search my notes for …”, “resurface”\n• “my walks”, “stats”, “badges”, “status”\n• Send a GPX, FIT or TCX file to import a walk."}',1799532381430,1,1,101);
INSERT INTO notices VALUES(2,'episode:eadszj2vz3xa:ready','{"key":"episode:eadszj2vz3xa:ready","text":"The quiz for “Oaks” (OaksShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:eadszj2vz3xa"}]]}',1799532381880,1,1,102);
INSERT INTO notices VALUES(3,'episode:n45hiwrmot6d:ready','{"key":"episode:n45hiwrmot6d:ready","text":"The quiz for “Paths” (PathsShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:n45hiwrmot6d"}]]}',1799532382577,1,1,103);
INSERT INTO notices VALUES(4,'reply:2','{"key":"reply:2","text":"Which episode of “MissingFirstShow” do you mean?\n1. MissingFirst (20 May 2025, 1 min)\n2. MissingSecond (19 May 2025, 1 min)\nFor another, send that episode''s own link.","buttons":[[{"label":"1","data":"ep:pick:imupsk36npmk"},{"label":"2","data":"ep:pick:4gcnfd6ocl4n"}]]}',1799532382653,1,1,104);
INSERT INTO notices VALUES(5,NULL,'{"text":"I could not finish “MissingAudio”. 127.0.0.1 has nothing at that address (HTTP 404). If you have the audio file, send that instead.","buttons":[[{"label":"Retry","data":"ep:retry:bnarze767fnk"}]]}',1799532382703,1,1,105);
INSERT INTO notices VALUES(6,'episode:25df77iyf6xc:ready','{"key":"episode:25df77iyf6xc:ready","text":"The quiz for “Removed” (RemovedShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:25df77iyf6xc"}]]}',1799532382736,1,1,106);
INSERT INTO notices VALUES(7,'walk:walk-podcast','{"key":"walk:walk-podcast","text":"Podcast walk: about 0.89 mi in 17 min. 0.89 mi was new ground.\nMission done: Look up.\n1 photo.\n\n2 ideas:\n• Paint the gate in Sintra\n• Search for dog boots\n   Dog boots\n   https://example.org/boots\n\n1 recording held no speech. The audio is kept.\n1 recording could not be transcribed. The audio is kept.\n\nNew badge: Out the Door. Walk 0.62 mi in all.","buttons":[[{"label":"Quiz me","data":"quiz:"}]]}',1799532383521,8,8,107);
INSERT INTO notices VALUES(9,'walk:walk-short','{"key":"walk:walk-short","text":"Walk: 0.05 mi in 1 min. It had under five minutes on foot, so it is not in your totals; you can count it anyway in the app.\n\nNew badge: Walkies. Take the dog on 1 walk.","buttons":[[{"label":"Count it","data":"walk:count:walk-short"}]]}',1799532383636,1,1,108);
INSERT INTO notices VALUES(11,'walk:walk-drive','{"key":"walk:walk-drive","text":"Dog walk: about 0.47 mi in 9 min. Left out 3.65 mi at vehicle speed; you can trim the walk in the app. 0.47 mi was new ground.\nThe recording holds more than the walk. Trim cuts off the rest.","buttons":[[{"label":"Trim","data":"walk:trim:walk-drive"}]]}',1799532383684,1,1,109);
INSERT INTO notices VALUES(12,'walk:walk-trimmed','{"key":"walk:walk-trimmed","text":"Walk: about 0.44 mi in 9 min. 0.44 mi was new ground."}',1799532383717,1,1,110);
INSERT INTO notices VALUES(24,'reminder:idea:idea-reminder:1749657600','{"key":"reminder:idea:idea-reminder:1749657600","text":"Reminder: call the vet at 5 pm\nIt was due Wed 11 Jun at 17:00.","subject":"idea:idea-reminder"}',1799532389837,1,1,111);
INSERT INTO notices VALUES(26,'reply:3','{"key":"reply:3","text":"Saved from “Oaks”, at about 7:00:\n“The jay pushes each acorn into soft soil and covers the hole with leaves. A buried acorn stays moist through the winter and is hidden from pigeons and deer.”\nReply to this message to add a note.","buttons":[[{"label":"Quiz me","data":"quiz:eadszj2vz3xa"}]],"subject":"moment:eadszj2vz3xa@420"}',1799532390627,1,1,112);
INSERT INTO notices VALUES(27,'reply:4','{"key":"reply:4","text":"Your note is saved with that passage, on the episode''s page.","buttons":[null]}',1799532392806,1,1,113);
INSERT INTO notices VALUES(28,'saved:tg-1-5','{"key":"saved:tg-1-5","text":"Saved: Oil the hinges","buttons":[[{"label":"Undo","data":"idea:undo:tg-1-5"}]],"subject":"idea:tg-1-5"}',1799532392870,1,1,114);
INSERT INTO notices VALUES(29,'saved:tg-1-6','{"key":"saved:tg-1-6","text":"Removed.","buttons":[[{"label":"Restore","data":"idea:restore:tg-1-6"}]]}',1799532394479,2,2,115);
INSERT INTO notices VALUES(31,'reply:8','{"key":"reply:8","text":"“A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps.”\nEpisode “Paths”, at 1:00","buttons":[[{"label":"Save my message as an idea","data":"idea:keep:8"}]]}',1799532396542,1,1,116);
INSERT INTO notices VALUES(32,'reply:9','{"key":"reply:9","text":"How far did you get in “Paths”? I will ask only about that much.","buttons":[[{"label":"4 min","data":"heard:240:n45hiwrmot6d"},{"label":"8 min","data":"heard:480:n45hiwrmot6d"}],[{"label":"13 min","data":"heard:780:n45hiwrmot6d"},{"label":"All of it","data":"heard:1000:n45hiwrmot6d"}]]}',1799532397504,1,1,117);
INSERT INTO notices VALUES(33,NULL,'{"text":"New badge: Thinking Aloud. Record 1 idea by voice.\nNew badge: All Ears. Finish 1 quiz."}',1799532398532,1,1,118);
INSERT INTO notices VALUES(34,'reply:10','{"key":"reply:10","text":"Recording your walk. Stop sharing when you are done. Telegram sends few positions, so the distance is approximate.","buttons":[null]}',1799532398722,1,1,119);
INSERT INTO notices VALUES(35,NULL,'{"text":"Something you learned is ready for a quick review.","buttons":[[{"label":"Review","data":"review"},{"label":"Turn these off","data":"nudges:off"}]]}',1799532400942,1,1,120);
INSERT INTO notices VALUES(36,'reply:11','{"key":"reply:11","text":"No more nudges or weekly recaps.","buttons":[[{"label":"Turn them back on","data":"nudges:on"}]]}',1799532401364,1,1,121);
INSERT INTO notices VALUES(37,'episode:gcvj5hm3kd3w:ready','{"key":"episode:gcvj5hm3kd3w:ready","text":"The quiz for “PendingGrade” (PendingGradeShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:gcvj5hm3kd3w"}]]}',1799532401686,1,1,122);
INSERT INTO notices VALUES(38,'episode:lvszbjeso2zk:ready','{"key":"episode:lvszbjeso2zk:ready","text":"The quiz for “PendingRemoval” (PendingRemovalShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:lvszbjeso2zk"}]]}',1799532401868,1,1,123);
INSERT INTO notices VALUES(39,'episode:utbdr72jltmg:ready','{"key":"episode:utbdr72jltmg:ready","text":"The quiz for “PendingPage” (PendingPageShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:utbdr72jltmg"}]]}',1799532402053,1,1,124);
INSERT INTO notices VALUES(40,'episode:zbchwcd67tno:ready','{"key":"episode:zbchwcd67tno:ready","text":"The quiz for “PendingMark” (PendingMarkShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:zbchwcd67tno"}]]}',1799532402137,1,1,125);
INSERT INTO notices VALUES(41,'episode:wrctdflr2cus:ready','{"key":"episode:wrctdflr2cus:ready","text":"The quiz for “PendingRewrite” (PendingRewriteShow) is ready. Code made its fill-the-gap questions, without a model. When the model is available, its questions will replace those that you have not played.","buttons":[[{"label":"Quiz me","data":"quiz:wrctdflr2cus"}]]}',1799532434494,1,1,126);
INSERT INTO notices VALUES(42,'episode:vsosdymvx4kj:ready','{"key":"episode:vsosdymvx4kj:ready","text":"The quiz for “PendingNotes” (PendingNotesShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:vsosdymvx4kj"}]]}',1799532436252,1,1,127);
INSERT INTO notices VALUES(43,'episode:vaxhwammiyb7:ready','{"key":"episode:vaxhwammiyb7:ready","text":"The quiz for “PendingStock” (PendingStockShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:vaxhwammiyb7"}]]}',1799532436447,1,1,128);
INSERT INTO notices VALUES(44,'episode:65vc2n5b2mk4:ready','{"key":"episode:65vc2n5b2mk4:ready","text":"The quiz for “PendingPlayback” (PendingPlaybackShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:65vc2n5b2mk4"}]]}',1799532436975,1,1,129);
INSERT INTO notices VALUES(45,'episode:6krf5q66gir3:ready','{"key":"episode:6krf5q66gir3:ready","text":"The quiz for “PendingFile” (PendingFileShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:6krf5q66gir3"}]]}',1799532437481,1,1,130);
INSERT INTO notices VALUES(46,'quiz:14:0','{"key":"quiz:14:0","text":"Question 1 of 5 · Paths (made without a model)\n\nFill the gap: “Desire paths appear where the _____ for a longer journey than walkers will accept.”\n\nA. Pavement asks\nB. Effect strengthens\nC. Grass invites\nD. Repeated footsteps","subject":"turn:16"}',1799532438407,2,2,131);
INSERT INTO notices VALUES(48,'walk:walk-picture','{"key":"walk:walk-picture","text":"Walk: about 0.89 mi in 17 min. 0.89 mi was new ground."}',1799532438531,1,1,132);
INSERT INTO notices VALUES(49,'picture:walk-picture','{"key":"picture:walk-picture","text":"The route, with both ends hidden.","photo":"/tmp/leash-home/pictures/f37hx32u5ivu.png"}',1799532438580,1,0,0);
INSERT INTO notices VALUES(50,'quiz:15:2','{"key":"quiz:15:2","text":"Question 2 of 5 · Paths (made without a model)\n\nFill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”\n\nA. Ground\nB. Grass\nC. Trail\nD. Scent","subject":"turn:17"}',1799532441041,1,1,134);
INSERT INTO notices VALUES(51,'quiz:15:2:again:0','{"key":"quiz:15:2:again:0","text":"I was away and may have missed a tap. Here is the open question again."}',1799532441042,1,1,135);
INSERT INTO notices VALUES(52,'quiz:15:2:again:1','{"key":"quiz:15:2:again:1","text":"Question 2 of 5 · Paths (made without a model)\n\nFill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”\n\nA. Ground\nB. Grass\nC. Trail\nD. Scent","buttons":[[{"label":"A","data":"turn:17:A"},{"label":"B","data":"turn:17:B"},{"label":"C","data":"turn:17:C"},{"label":"D","data":"turn:17:D"}],[{"label":"Hint","data":"turn:17:hint"},{"label":"Skip","data":"turn:17:skip"},{"label":"Bad question","data":"turn:17:bad"}]],"subject":"turn:17"}',1799532441042,1,1,136);
INSERT INTO notices VALUES(53,'episode:ga7bixjdlnsk:progress','{"key":"episode:ga7bixjdlnsk:progress","text":"Transcribing “Stalled”. Speech recognition is not ready. There is no speech model \"missing.bin\". Use a size (tiny, base, small, medium, large-v3-turbo), a hub name such as openai/whisper-base, or the path of a ggml file.","buttons":[[{"label":"Cancel","data":"ep:cancel:ga7bixjdlnsk"}]]}',1799532441265,1,1,137);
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
INSERT INTO walks VALUES('walk-podcast','podcast','app','done','Europe/Lisbon','2025-06-10',1749546000000,1749547050000,NULL,NULL,1749546000000,1749547050000,1799532383464,NULL,1,1,NULL,1,0,1,0,'',2,36,1428.0,1050.0,1020.0,1020.0,0.0,0.0,0.0,64.0,1428.0,X'0d09416a0a2f1de00d09750e0a2f1de0');
INSERT INTO walks VALUES('walk-duplicate','plain','app','done','Europe/Lisbon','2025-06-10',1749546000000,1749546870000,NULL,NULL,1749546000000,1749546870000,1799532383489,NULL,1,0,NULL,0,0,1,0,'walk-podcast',2,30,1175.9000000000000908,870.0,840.0,840.0,0.0,0.0,0.0,52.0,0.0,X'0d09416a0a2f1dcc0d096c330a2f1dcc');
INSERT INTO walks VALUES('walk-drive','dog','app','done','Europe/Lisbon','2025-06-11',1749632400000,1749633390000,NULL,NULL,1749632400000,1749633390000,1799532383531,NULL,1,1,NULL,1,0,1,0,'',2,34,755.89999999999997726,990.0,540.0,540.0,0.0,0.0,5880.0,32.0,756.0,X'0d09416a0a2ef6d00d095d720a2ef6d0');
INSERT INTO walks VALUES('walk-short','plain','app','done','Europe/Lisbon','2025-06-13',1749805200000,1749805260000,NULL,NULL,1749805200000,1749805260000,1799532383554,NULL,1,1,NULL,0,1,0,0,'',2,3,84.0,60.0,60.0,60.0,0.0,0.0,0.0,0.0,0.0,X'0d09416a0a2ecfc00d09445d0a2ecfc0');
INSERT INTO walks VALUES('walk-trimmed','plain','app','done','Europe/Lisbon','2025-06-14',1749891600000,1749892290000,1749891660000,1749892200000,1749891660000,1749892200000,1799532383587,NULL,1,1,1,1,0,1,0,'',2,19,714.0,540.0,510.0,510.0,0.0,0.0,0.0,34.0,714.0,X'0d09445d0a2ea8b00d095eec0a2ea8b0');
INSERT INTO walks VALUES('walk-deleted','plain','app','done','Europe/Lisbon','2025-06-15',1749978000000,1749978570000,NULL,NULL,1749978000000,1749978570000,1799532383645,1799532383691,1,1,NULL,0,0,1,0,'',2,20,755.89999999999997726,570.0,540.0,540.0,0.0,0.0,0.0,32.0,0.0,X'0d09416a0a2e81a00d095d720a2e81a0');
INSERT INTO walks VALUES('walk-picture','plain','app','done','Europe/Lisbon','2025-06-23',1750669200000,1750670250000,NULL,NULL,1750669200000,1750670250000,1799532438500,NULL,1,1,NULL,1,0,1,0,'',2,36,1428.0,1050.0,1020.0,1020.0,0.0,0.0,0.0,64.0,1428.0,X'0d09416a0a2e5a900d09750e0a2e5a90');
INSERT INTO walks VALUES('pending-walk','plain','app','done','Europe/Lisbon','2025-06-25',1750842000000,1750842570000,NULL,NULL,1750842000000,1750842570000,1799532441130,NULL,1,1,NULL,1,0,1,0,'',2,20,755.89999999999997726,570.0,540.0,540.0,0.0,0.0,0.0,32.0,756.0,X'0d09416a0a2e33800d095d720a2e3380');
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
INSERT INTO walk_streams VALUES('osmand',486111,1799532398684,X'0080f086c2ee6580a483f202ffbbde57');
INSERT INTO walk_streams VALUES('telegram',486138,1799532398710,X'0080f4b5a1ef65c0be8ff202bfd6ea57');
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
INSERT INTO ideas VALUES(1,'idea-spoken',1749546300000,'ready','','paint the gate.','Paint the gate in Sintra','','','[]','56c90dc42848a572478a.oga',1.4464999999999998969,'walk-podcast',38.713999999999998634,-9.1400000000000005684,'walk-podcast',38.713999999999998634,-9.1400000000000005684,'eadszj2vz3xa',300.0,'',0,'[]','',NULL,NULL);
INSERT INTO ideas VALUES(2,'idea-silent',1749546360000,'silent','','','','','','[]','29d35aea92b4a8597774.oga',2.0,'',NULL,NULL,'walk-podcast',38.714910000000003265,-9.1400000000000005684,'',0.0,'',0,'[]','',NULL,NULL);
INSERT INTO ideas VALUES(3,'idea-failed',1749546420000,'failed','The file holds no audio that can be read. Use a recording such as MP3, M4A, Ogg, WebM, FLAC or WAV.','','','','','[]','f9fd9cc0a284e91f58eb.bin',0.0,'',NULL,NULL,'walk-podcast',38.715665999999998802,-9.1400000000000005684,'',0.0,'',0,'[]','',NULL,NULL);
INSERT INTO ideas VALUES(4,'idea-search',1749546480000,'ready','','Search for dog boots','Search for dog boots','','','[]','',0.0,'',NULL,NULL,'walk-podcast',38.716420999999996865,-9.1400000000000005684,'',0.0,'dog boots',0,'[{"title":"Dog boots","url":"https://example.org/boots"}]','',NULL,NULL);
INSERT INTO ideas VALUES(5,'idea-reminder',1749643200000,'ready','','Remind me to call the vet at 5 pm','Remind me to call the vet at 5 pm','','','[]','',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'',0,'[]','',1749657600000,NULL);
INSERT INTO ideas VALUES(6,'idea-deleted',1749729600000,'ready','','Sell the bicycle','Sell the bicycle','','','[]','',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'',0,'[]','',NULL,1799532390474);
INSERT INTO ideas VALUES(7,'tg-1-5',1749556800000,'ready','','Oil the hinges','Oil the hinges','','','[]','',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'',0,'[]','',NULL,NULL);
INSERT INTO ideas VALUES(8,'tg-1-6',1749556800001,'ready','','Buy a ladder','Buy a ladder','','','[]','',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'',0,'[]','',NULL,1799532395503);
INSERT INTO ideas VALUES(9,'idea-titled',1750075200000,'ready','','The garden gate needs a new latch','The garden gate needs a new latch','Garden gate','fake:latest','["gate"]','',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'',0,'[]','',NULL,NULL);
INSERT INTO ideas VALUES(10,'pending-label',1750161600000,'ready','','Measure the garden gate before winter','Measure the garden gate before winter','','','[]','',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'',0,'[]','',NULL,NULL);
INSERT INTO ideas VALUES(11,'pending-search',1750248000000,'ready','','Search for rain coats','Search for rain coats','','','[]','',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'rain coats',1,'[]','',NULL,NULL);
INSERT INTO ideas VALUES(12,'pending-reminder',1750334400000,'ready','','Remind me to water the ferns at 6 pm','Remind me to water the ferns at 6 pm','','','[]','',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'',0,'[]','',1750352400000,NULL);
INSERT INTO ideas VALUES(13,'pending-transcribe',1750420800000,'waiting','','','','','','[]','fcd489eb2372ca8f8496.oga',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'',0,'[]','',NULL,NULL);
INSERT INTO ideas VALUES(14,'pending-erase',1750507200000,'silent','','','','','','[]','70d9f959b18ec676b477.oga',0.0,'',NULL,NULL,'',NULL,NULL,'',0.0,'',0,'[]','',NULL,1799359638158);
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
INSERT INTO web_searches VALUES(1,'walk-podcast',1799532383866);
INSERT INTO web_searches VALUES(2,'',1799532438098);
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
INSERT INTO episodes VALUES('eadszj2vz3xa','Oaks','OaksShow',1799532381688,1799532390618,'{"title":"Oaks","audio_url":"http://127.0.0.1:47650/audio/Oaks.flac","transcript_url":"http://127.0.0.1:47650/transcripts/oaks","transcripts":["http://127.0.0.1:47650/transcripts/oaks"],"show":"OaksShow","feed_url":"http://127.0.0.1:47650/feeds/Oaks","guid":"guid-Oaks","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,9,'ready',1.0,0.0,'',NULL,'eadszj2vz3xa.flac',1659,1799532382019,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,1,4,1);
INSERT INTO episodes VALUES('n45hiwrmot6d','Paths','PathsShow',1799532382283,0,'{"title":"Paths","audio_url":"http://127.0.0.1:47650/audio/Paths.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PathsShow","feed_url":"http://127.0.0.1:47650/feeds/Paths","guid":"guid-Paths","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,9,'ready',1.0,0.0,'',NULL,'n45hiwrmot6d.flac',1659,1799532382647,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,1,4,1);
INSERT INTO episodes VALUES('bnarze767fnk','MissingAudio','MissingAudioShow',1799532382383,0,'{"title":"MissingAudio","audio_url":"http://127.0.0.1:47650/missing/MissingAudio.flac","transcript_url":"","show":"MissingAudioShow","feed_url":"http://127.0.0.1:47650/feeds/MissingAudio","guid":"guid-MissingAudio","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes."}',0,2,'failed',0.0,0.0,'127.0.0.1 has nothing at that address (HTTP 404). If you have the audio file, send that instead.',NULL,'',0,NULL,60.0,'[]','',0.0,0,0,0.0,0,'',0,0,0,0);
INSERT INTO episodes VALUES('tr2rljfxddaw','PendingMorning','PendingMorningShow',1799532401010,0,'{"title":"PendingMorning","audio_url":"http://127.0.0.1:47650/audio/PendingMorning.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingMorningShow","feed_url":"http://127.0.0.1:47650/feeds/PendingMorning","guid":"guid-PendingMorning","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',1,9,'ready',1.0,0.0,'',NULL,'tr2rljfxddaw.flac',1659,1799532401379,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,1,4,1);
INSERT INTO episodes VALUES('gcvj5hm3kd3w','PendingGrade','PendingGradeShow',1799532401558,0,'{"title":"PendingGrade","audio_url":"http://127.0.0.1:47650/audio/PendingGrade.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingGradeShow","feed_url":"http://127.0.0.1:47650/feeds/PendingGrade","guid":"guid-PendingGrade","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,9,'ready',1.0,0.0,'',NULL,'gcvj5hm3kd3w.flac',1659,1799532401939,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,1,4,1);
INSERT INTO episodes VALUES('utbdr72jltmg','PendingPage','PendingPageShow',1799532401641,0,'{"title":"PendingPage","audio_url":"http://127.0.0.1:47650/audio/PendingPage.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingPageShow","feed_url":"http://127.0.0.1:47650/feeds/PendingPage","guid":"guid-PendingPage","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,9,'ready',1.0,0.0,'',NULL,'utbdr72jltmg.flac',1659,1799532402423,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,1,4,1);
INSERT INTO episodes VALUES('zbchwcd67tno','PendingMark','PendingMarkShow',1799532401710,0,'{"title":"PendingMark","audio_url":"http://127.0.0.1:47650/audio/PendingMark.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingMarkShow","feed_url":"http://127.0.0.1:47650/feeds/PendingMark","guid":"guid-PendingMark","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,9,'ready',1.0,0.0,'',NULL,'zbchwcd67tno.flac',1659,1799532402807,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,1,4,1);
INSERT INTO episodes VALUES('wrctdflr2cus','PendingRewrite','PendingRewriteShow',1799532434242,0,'{"title":"PendingRewrite","audio_url":"http://127.0.0.1:47650/audio/PendingRewrite.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingRewriteShow","feed_url":"http://127.0.0.1:47650/feeds/PendingRewrite","guid":"guid-PendingRewrite","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,9,'ready',1.0,0.0,'',NULL,'wrctdflr2cus.flac',1659,1799532434748,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',1,1,4,1);
INSERT INTO episodes VALUES('vbmzethebqlj','PendingQuiz','PendingQuizShow',1799532435487,0,'{"title":"PendingQuiz","audio_url":"http://127.0.0.1:47650/audio/PendingQuiz.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingQuizShow","feed_url":"http://127.0.0.1:47650/feeds/PendingQuiz","guid":"guid-PendingQuiz","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,2,'quiz',0.0,0.0,'',NULL,'vbmzethebqlj.flac',1659,1799532435851,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'',0,0,0,0);
INSERT INTO episodes VALUES('vsosdymvx4kj','PendingNotes','PendingNotesShow',1799532436102,0,'{"title":"PendingNotes","audio_url":"http://127.0.0.1:47650/audio/PendingNotes.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingNotesShow","feed_url":"http://127.0.0.1:47650/feeds/PendingNotes","guid":"guid-PendingNotes","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,3,'notes',0.0,0.0,'',NULL,'vsosdymvx4kj.flac',1659,1799532436299,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,0,0,0);
INSERT INTO episodes VALUES('vaxhwammiyb7','PendingStock','PendingStockShow',1799532436334,0,'{"title":"PendingStock","audio_url":"http://127.0.0.1:47650/audio/PendingStock.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingStockShow","feed_url":"http://127.0.0.1:47650/feeds/PendingStock","guid":"guid-PendingStock","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,5,'ready',1.0,0.0,'',NULL,'vaxhwammiyb7.flac',1659,1799532436599,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,1,0,1);
INSERT INTO episodes VALUES('65vc2n5b2mk4','PendingPlayback','PendingPlaybackShow',1799532436867,0,'{"title":"PendingPlayback","audio_url":"http://127.0.0.1:47650/audio/PendingPlayback.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingPlaybackShow","feed_url":"http://127.0.0.1:47650/feeds/PendingPlayback","guid":"guid-PendingPlayback","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,9,'ready',1.0,0.0,'',NULL,'',0,NULL,60.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,1,4,1);
INSERT INTO episodes VALUES('6krf5q66gir3','PendingFile','PendingFileShow',1799532437356,0,'{"title":"PendingFile","audio_url":"http://127.0.0.1:47650/audio/PendingFile.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingFileShow","feed_url":"http://127.0.0.1:47650/feeds/PendingFile","guid":"guid-PendingFile","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,4,'notes',1.0,0.0,'',NULL,'6krf5q66gir3.flac',1659,1799532437606,1000.0,'[{"title":"Opening","start_s":0},{"title":"Middle","start_s":300}]','en',0.0,1,1,960.0,0,'code',0,1,0,0);
INSERT INTO episodes VALUES('dobfep7sfel6','PendingFetch','PendingFetchShow',1799532437847,0,'{"title":"PendingFetch","audio_url":"http://127.0.0.1:47650/audio/PendingFetch.flac","transcript_url":"http://127.0.0.1:47650/transcripts/paths","transcripts":["http://127.0.0.1:47650/transcripts/paths"],"show":"PendingFetchShow","feed_url":"http://127.0.0.1:47650/feeds/PendingFetch","guid":"guid-PendingFetch","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes.","chapters_url":"http://127.0.0.1:47650/chapters.json"}',0,1,'queued',0.0,0.0,'',NULL,'',0,NULL,60.0,'[]','',0.0,0,0,0.0,0,'',0,0,0,0);
INSERT INTO episodes VALUES('ga7bixjdlnsk','Stalled','',1799532441234,0,'{"title":"Stalled","audio_url":"","transcript_url":""}',0,1,'transcribing',0.0,0.0,'Speech recognition is not ready. There is no speech model "missing.bin". Use a size (tiny, base, small, medium, large-v3-turbo), a hub name such as openai/whisper-base, or the path of a ggml file.',1799532321265,'ga7bixjdlnsk.oga',910,1799532441234,2.0,'[]','',0.0,0,0,0.0,0,'',0,0,0,0);
CREATE TABLE episode_keys (
    key        TEXT PRIMARY KEY,
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO episode_keys VALUES('db580daa84bfafdd938c7046','65vc2n5b2mk4');
INSERT INTO episode_keys VALUES('e931a785870a95eed272bf7a','65vc2n5b2mk4');
INSERT INTO episode_keys VALUES('09742896dd671829a8f1a306','6krf5q66gir3');
INSERT INTO episode_keys VALUES('d7ee491e3010e95ee665b35f','6krf5q66gir3');
INSERT INTO episode_keys VALUES('735b4d9b140943061de59aa1','bnarze767fnk');
INSERT INTO episode_keys VALUES('81531046c6ca1640492e6a01','bnarze767fnk');
INSERT INTO episode_keys VALUES('08c6b3a1b0c960418f44901d','dobfep7sfel6');
INSERT INTO episode_keys VALUES('6d2503c60acfe9253826fa16','dobfep7sfel6');
INSERT INTO episode_keys VALUES('a229e27b4d16d5bcb8476045','eadszj2vz3xa');
INSERT INTO episode_keys VALUES('f0894e6eb6ef289255cb8de1','eadszj2vz3xa');
INSERT INTO episode_keys VALUES('95ac160fca543003dc6fcb65','ga7bixjdlnsk');
INSERT INTO episode_keys VALUES('157714d6f011b8f36801e74d','gcvj5hm3kd3w');
INSERT INTO episode_keys VALUES('ba15f0447ce51d948fbe0e8f','gcvj5hm3kd3w');
INSERT INTO episode_keys VALUES('40672b16f6c6a617c9bfe66d','n45hiwrmot6d');
INSERT INTO episode_keys VALUES('49d79b38d50b86a169e81107','n45hiwrmot6d');
INSERT INTO episode_keys VALUES('1f140fdaf37c77d85a8cf042','tr2rljfxddaw');
INSERT INTO episode_keys VALUES('61aa0c0d0bc773c7a6eefd41','tr2rljfxddaw');
INSERT INTO episode_keys VALUES('077c906e7b34b8f952695e2c','utbdr72jltmg');
INSERT INTO episode_keys VALUES('e18107d2ed7127f7d706655e','utbdr72jltmg');
INSERT INTO episode_keys VALUES('89f3a79a4e42c57a571b6e82','vaxhwammiyb7');
INSERT INTO episode_keys VALUES('b5686a2750487b4e18e837e6','vaxhwammiyb7');
INSERT INTO episode_keys VALUES('e1b4d829a8b604665c3bca7f','vbmzethebqlj');
INSERT INTO episode_keys VALUES('fb649f8ead9f94054829f076','vbmzethebqlj');
INSERT INTO episode_keys VALUES('4e8cbfd4e7c264e5ca5cae9d','vsosdymvx4kj');
INSERT INTO episode_keys VALUES('60e8b2a85bdf6141e0fd211a','vsosdymvx4kj');
INSERT INTO episode_keys VALUES('9f16091fde0cc11341ee9d81','wrctdflr2cus');
INSERT INTO episode_keys VALUES('de79f9ce5b4e0532bbcd09d4','wrctdflr2cus');
INSERT INTO episode_keys VALUES('1e68a7a63e885d3b9cc8130e','zbchwcd67tno');
INSERT INTO episode_keys VALUES('4061e6102271c4515e34b3cc','zbchwcd67tno');
CREATE TABLE episode_segments (
    id         INTEGER PRIMARY KEY,
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    start_s    REAL NOT NULL,
    end_s      REAL NOT NULL,
    text       TEXT NOT NULL,
    speaker    TEXT NOT NULL
) STRICT;
INSERT INTO episode_segments VALUES(1,'eadszj2vz3xa',0.0,41.0,'An oak has a problem, which is that acorns are heavy.','Host');
INSERT INTO episode_segments VALUES(2,'eadszj2vz3xa',41.0,83.0,'An acorn that falls from the branch lands in the shade of its parent, where a seedling gets too little light to live.','Host');
INSERT INTO episode_segments VALUES(3,'eadszj2vz3xa',83.0,125.0,'Seed dispersal is the journey that a seed makes away from its parent plant.','Host');
INSERT INTO episode_segments VALUES(4,'eadszj2vz3xa',125.0,166.0,'A birch leaves that journey to the wind, but the oak depends on a bird.','Host');
INSERT INTO episode_segments VALUES(5,'eadszj2vz3xa',166.0,208.0,'A single jay can bury several thousand acorns in one autumn.','Host');
INSERT INTO episode_segments VALUES(6,'eadszj2vz3xa',208.0,250.0,'The jay carries acorns in its throat and holds the largest one in its bill.','Host');
INSERT INTO episode_segments VALUES(7,'eadszj2vz3xa',250.0,292.0,'Scatter hoarding is the habit of hiding food in many small stores instead of one large larder.','Host');
INSERT INTO episode_segments VALUES(8,'eadszj2vz3xa',292.0,333.0,'Scatter hoarding protects the jay because a thief who finds one store gets only one acorn.','Host');
INSERT INTO episode_segments VALUES(9,'eadszj2vz3xa',333.0,375.0,'Jays choose sound acorns and reject those that a weevil has hollowed out.','Host');
INSERT INTO episode_segments VALUES(10,'eadszj2vz3xa',375.0,417.0,'The jay pushes each acorn into soft soil and covers the hole with leaves.','Host');
INSERT INTO episode_segments VALUES(11,'eadszj2vz3xa',417.0,459.0,'A buried acorn stays moist through the winter and is hidden from pigeons and deer.','Host');
INSERT INTO episode_segments VALUES(12,'eadszj2vz3xa',459.0,500.0,'Jays prefer open ground near a bush or a stone because landmarks make a store easier to find again.','Host');
INSERT INTO episode_segments VALUES(13,'eadszj2vz3xa',500.0,542.0,'Spatial memory is the ability to remember where things are.','Host');
INSERT INTO episode_segments VALUES(14,'eadszj2vz3xa',542.0,584.0,'Spatial memory lets a jay return to a store months later, even under snow.','Host');
INSERT INTO episode_segments VALUES(15,'eadszj2vz3xa',584.0,626.0,'But no jay recovers every acorn, and the forgotten acorns sprout in spring.','Host');
INSERT INTO episode_segments VALUES(16,'eadszj2vz3xa',626.0,667.0,'The seedling first sends down a taproot, which anchors the plant before any leaves appear.','Host');
INSERT INTO episode_segments VALUES(17,'eadszj2vz3xa',667.0,709.0,'A young oak in open grass is soon eaten by cattle or deer.','Host');
INSERT INTO episode_segments VALUES(18,'eadszj2vz3xa',709.0,751.0,'A nurse plant is a shrub that shelters a seedling while the seedling is small.','Host');
INSERT INTO episode_segments VALUES(19,'eadszj2vz3xa',751.0,793.0,'Bramble and hawthorn make good nurse plants because their thorns keep grazing animals away.','Host');
INSERT INTO episode_segments VALUES(20,'eadszj2vz3xa',793.0,834.0,'In time the oak rises above the thorns, and its shade kills the shrub that protected it.','Host');
INSERT INTO episode_segments VALUES(21,'eadszj2vz3xa',834.0,876.0,'Natural regeneration is the return of woodland without any planting by people.','Host');
INSERT INTO episode_segments VALUES(22,'eadszj2vz3xa',876.0,918.0,'On abandoned farmland, natural regeneration often begins with bramble and continues with oaks that jays have sown.','Host');
INSERT INTO episode_segments VALUES(23,'eadszj2vz3xa',918.0,960.0,'A lone oak far from any wood usually marks a meal that a bird never came back for.','Host');
INSERT INTO episode_segments VALUES(24,'n45hiwrmot6d',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(25,'n45hiwrmot6d',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(26,'n45hiwrmot6d',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(27,'n45hiwrmot6d',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(28,'n45hiwrmot6d',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(29,'n45hiwrmot6d',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(30,'n45hiwrmot6d',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(31,'n45hiwrmot6d',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(32,'n45hiwrmot6d',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(33,'n45hiwrmot6d',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(34,'n45hiwrmot6d',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(35,'n45hiwrmot6d',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(36,'n45hiwrmot6d',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(37,'n45hiwrmot6d',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(38,'n45hiwrmot6d',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(39,'n45hiwrmot6d',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(40,'tr2rljfxddaw',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(41,'tr2rljfxddaw',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(42,'tr2rljfxddaw',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(43,'tr2rljfxddaw',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(44,'tr2rljfxddaw',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(45,'tr2rljfxddaw',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(46,'tr2rljfxddaw',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(47,'tr2rljfxddaw',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(48,'tr2rljfxddaw',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(49,'tr2rljfxddaw',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(50,'tr2rljfxddaw',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(51,'tr2rljfxddaw',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(52,'tr2rljfxddaw',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(53,'tr2rljfxddaw',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(54,'tr2rljfxddaw',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(55,'tr2rljfxddaw',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(56,'gcvj5hm3kd3w',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(57,'gcvj5hm3kd3w',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(58,'gcvj5hm3kd3w',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(59,'gcvj5hm3kd3w',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(60,'gcvj5hm3kd3w',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(61,'gcvj5hm3kd3w',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(62,'gcvj5hm3kd3w',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(63,'gcvj5hm3kd3w',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(64,'gcvj5hm3kd3w',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(65,'gcvj5hm3kd3w',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(66,'gcvj5hm3kd3w',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(67,'gcvj5hm3kd3w',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(68,'gcvj5hm3kd3w',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(69,'gcvj5hm3kd3w',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(70,'gcvj5hm3kd3w',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(71,'gcvj5hm3kd3w',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(84,'utbdr72jltmg',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(85,'utbdr72jltmg',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(86,'utbdr72jltmg',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(87,'utbdr72jltmg',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(88,'utbdr72jltmg',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(89,'utbdr72jltmg',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(90,'utbdr72jltmg',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(91,'utbdr72jltmg',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(92,'utbdr72jltmg',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(93,'utbdr72jltmg',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(94,'utbdr72jltmg',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(95,'utbdr72jltmg',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(96,'utbdr72jltmg',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(97,'utbdr72jltmg',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(98,'utbdr72jltmg',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(99,'utbdr72jltmg',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(100,'zbchwcd67tno',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(101,'zbchwcd67tno',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(102,'zbchwcd67tno',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(103,'zbchwcd67tno',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(104,'zbchwcd67tno',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(105,'zbchwcd67tno',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(106,'zbchwcd67tno',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(107,'zbchwcd67tno',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(108,'zbchwcd67tno',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(109,'zbchwcd67tno',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(110,'zbchwcd67tno',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(111,'zbchwcd67tno',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(112,'zbchwcd67tno',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(113,'zbchwcd67tno',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(114,'zbchwcd67tno',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(115,'zbchwcd67tno',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(116,'wrctdflr2cus',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(117,'wrctdflr2cus',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(118,'wrctdflr2cus',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(119,'wrctdflr2cus',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(120,'wrctdflr2cus',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(121,'wrctdflr2cus',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(122,'wrctdflr2cus',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(123,'wrctdflr2cus',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(124,'wrctdflr2cus',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(125,'wrctdflr2cus',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(126,'wrctdflr2cus',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(127,'wrctdflr2cus',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(128,'wrctdflr2cus',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(129,'wrctdflr2cus',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(130,'wrctdflr2cus',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(131,'wrctdflr2cus',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(132,'vbmzethebqlj',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(133,'vbmzethebqlj',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(134,'vbmzethebqlj',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(135,'vbmzethebqlj',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(136,'vbmzethebqlj',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(137,'vbmzethebqlj',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(138,'vbmzethebqlj',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(139,'vbmzethebqlj',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(140,'vbmzethebqlj',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(141,'vbmzethebqlj',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(142,'vbmzethebqlj',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(143,'vbmzethebqlj',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(144,'vbmzethebqlj',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(145,'vbmzethebqlj',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(146,'vbmzethebqlj',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(147,'vbmzethebqlj',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(148,'vsosdymvx4kj',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(149,'vsosdymvx4kj',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(150,'vsosdymvx4kj',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(151,'vsosdymvx4kj',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(152,'vsosdymvx4kj',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(153,'vsosdymvx4kj',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(154,'vsosdymvx4kj',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(155,'vsosdymvx4kj',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(156,'vsosdymvx4kj',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(157,'vsosdymvx4kj',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(158,'vsosdymvx4kj',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(159,'vsosdymvx4kj',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(160,'vsosdymvx4kj',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(161,'vsosdymvx4kj',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(162,'vsosdymvx4kj',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(163,'vsosdymvx4kj',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(164,'vaxhwammiyb7',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(165,'vaxhwammiyb7',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(166,'vaxhwammiyb7',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(167,'vaxhwammiyb7',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(168,'vaxhwammiyb7',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(169,'vaxhwammiyb7',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(170,'vaxhwammiyb7',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(171,'vaxhwammiyb7',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(172,'vaxhwammiyb7',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(173,'vaxhwammiyb7',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(174,'vaxhwammiyb7',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(175,'vaxhwammiyb7',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(176,'vaxhwammiyb7',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(177,'vaxhwammiyb7',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(178,'vaxhwammiyb7',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(179,'vaxhwammiyb7',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(180,'65vc2n5b2mk4',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(181,'65vc2n5b2mk4',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(182,'65vc2n5b2mk4',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(183,'65vc2n5b2mk4',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(184,'65vc2n5b2mk4',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(185,'65vc2n5b2mk4',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(186,'65vc2n5b2mk4',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(187,'65vc2n5b2mk4',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(188,'65vc2n5b2mk4',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(189,'65vc2n5b2mk4',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(190,'65vc2n5b2mk4',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(191,'65vc2n5b2mk4',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(192,'65vc2n5b2mk4',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(193,'65vc2n5b2mk4',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(194,'65vc2n5b2mk4',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(195,'65vc2n5b2mk4',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
INSERT INTO episode_segments VALUES(196,'6krf5q66gir3',0.0,60.0,'Almost every park has a strip of bare earth that cuts across the grass.','Host');
INSERT INTO episode_segments VALUES(197,'6krf5q66gir3',60.0,120.0,'A desire path is a trail that is worn by people who leave the paved route.','Host');
INSERT INTO episode_segments VALUES(198,'6krf5q66gir3',120.0,180.0,'Desire paths appear where the pavement asks for a longer journey than walkers will accept.','Host');
INSERT INTO episode_segments VALUES(199,'6krf5q66gir3',180.0,240.0,'Corners, gates and bus stops attract them most.','Host');
INSERT INTO episode_segments VALUES(200,'6krf5q66gir3',240.0,300.0,'The first walkers only bend the grass.','Host');
INSERT INTO episode_segments VALUES(201,'6krf5q66gir3',300.0,360.0,'Soil compaction is the squeezing of air out of the ground by repeated footsteps.','Host');
INSERT INTO episode_segments VALUES(202,'6krf5q66gir3',360.0,420.0,'Soil compaction kills grass because roots cannot push through dense earth.','Host');
INSERT INTO episode_segments VALUES(203,'6krf5q66gir3',420.0,480.0,'Rain then runs along the hard surface and washes the loose soil away.','Host');
INSERT INTO episode_segments VALUES(204,'6krf5q66gir3',480.0,540.0,'A faint line in the grass invites the next walker to follow it.','Host');
INSERT INTO episode_segments VALUES(205,'6krf5q66gir3',540.0,600.0,'Positive feedback is a process in which an effect strengthens its own cause.','Host');
INSERT INTO episode_segments VALUES(206,'6krf5q66gir3',600.0,660.0,'Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','Host');
INSERT INTO episode_segments VALUES(207,'6krf5q66gir3',660.0,720.0,'Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','Host');
INSERT INTO episode_segments VALUES(208,'6krf5q66gir3',720.0,780.0,'Ants build their roads in much the same way.','Host');
INSERT INTO episode_segments VALUES(209,'6krf5q66gir3',780.0,840.0,'A pheromone is a scent that one animal leaves to guide another.','Host');
INSERT INTO episode_segments VALUES(210,'6krf5q66gir3',840.0,900.0,'Ants on the shorter route return sooner, so the shorter route collects more pheromone.','Host');
INSERT INTO episode_segments VALUES(211,'6krf5q66gir3',900.0,960.0,'Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','Host');
CREATE TABLE episode_notes (
    id           INTEGER PRIMARY KEY,
    episode_id   TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    part         INTEGER NOT NULL,
    concept_slug TEXT NOT NULL,
    note         TEXT NOT NULL
) STRICT;
INSERT INTO episode_notes VALUES(1,'eadszj2vz3xa',0,'journey','{"kind":"insight","text":"A birch leaves that journey to the wind, but the oak depends on a bird.","concept":"Journey","quote":"A birch leaves that journey to the wind, but the oak depends on a bird.","made_by":"code","start_s":125}');
INSERT INTO episode_notes VALUES(2,'eadszj2vz3xa',0,'','{"kind":"definition","text":"Scatter hoarding is the habit of hiding food in many small stores instead of one large larder.","concept":"","quote":"Scatter hoarding is the habit of hiding food in many small stores instead of one large larder.","made_by":"code","start_s":250}');
INSERT INTO episode_notes VALUES(3,'eadszj2vz3xa',0,'acorn','{"kind":"idea","text":"The jay pushes each acorn into soft soil and covers the hole with leaves.","concept":"Acorn","quote":"The jay pushes each acorn into soft soil and covers the hole with leaves.","made_by":"code","start_s":375}');
INSERT INTO episode_notes VALUES(4,'eadszj2vz3xa',0,'','{"kind":"insight","text":"Jays prefer open ground near a bush or a stone because landmarks make a store easier to find again.","concept":"","quote":"Jays prefer open ground near a bush or a stone because landmarks make a store easier to find again.","made_by":"code","start_s":459}');
INSERT INTO episode_notes VALUES(5,'eadszj2vz3xa',0,'seedling','{"kind":"definition","text":"A nurse plant is a shrub that shelters a seedling while the seedling is small.","concept":"Seedling","quote":"A nurse plant is a shrub that shelters a seedling while the seedling is small.","made_by":"code","start_s":709}');
INSERT INTO episode_notes VALUES(6,'eadszj2vz3xa',0,'','{"kind":"idea","text":"On abandoned farmland, natural regeneration often begins with bramble and continues with oaks that jays have sown.","concept":"","quote":"On abandoned farmland, natural regeneration often begins with bramble and continues with oaks that jays have sown.","made_by":"code","start_s":876}');
INSERT INTO episode_notes VALUES(7,'n45hiwrmot6d',0,'','{"kind":"idea","text":"Desire paths appear where the pavement asks for a longer journey than walkers will accept.","concept":"","quote":"Desire paths appear where the pavement asks for a longer journey than walkers will accept.","made_by":"code","start_s":120}');
INSERT INTO episode_notes VALUES(8,'n45hiwrmot6d',0,'ground','{"kind":"definition","text":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","concept":"Ground","quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","made_by":"code","start_s":300}');
INSERT INTO episode_notes VALUES(9,'n45hiwrmot6d',0,'grass','{"kind":"insight","text":"Soil compaction kills grass because roots cannot push through dense earth.","concept":"Grass","quote":"Soil compaction kills grass because roots cannot push through dense earth.","made_by":"code","start_s":360}');
INSERT INTO episode_notes VALUES(10,'n45hiwrmot6d',0,'grass','{"kind":"idea","text":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","concept":"Grass","quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","made_by":"code","start_s":600}');
INSERT INTO episode_notes VALUES(11,'n45hiwrmot6d',0,'ground','{"kind":"insight","text":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","concept":"Ground","quote":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","made_by":"code","start_s":660}');
INSERT INTO episode_notes VALUES(12,'n45hiwrmot6d',0,'pheromone','{"kind":"idea","text":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","concept":"Pheromone","quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","made_by":"code","start_s":840}');
INSERT INTO episode_notes VALUES(13,'tr2rljfxddaw',0,'grass','{"kind":"idea","text":"Almost every park has a strip of bare earth that cuts across the grass.","concept":"Grass","quote":"Almost every park has a strip of bare earth that cuts across the grass.","made_by":"code","start_s":0}');
INSERT INTO episode_notes VALUES(14,'tr2rljfxddaw',0,'ground','{"kind":"definition","text":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","concept":"Ground","quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","made_by":"code","start_s":300}');
INSERT INTO episode_notes VALUES(15,'tr2rljfxddaw',0,'grass','{"kind":"insight","text":"Soil compaction kills grass because roots cannot push through dense earth.","concept":"Grass","quote":"Soil compaction kills grass because roots cannot push through dense earth.","made_by":"code","start_s":360}');
INSERT INTO episode_notes VALUES(16,'tr2rljfxddaw',0,'grass','{"kind":"idea","text":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","concept":"Grass","quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","made_by":"code","start_s":600}');
INSERT INTO episode_notes VALUES(17,'tr2rljfxddaw',0,'ground','{"kind":"insight","text":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","concept":"Ground","quote":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","made_by":"code","start_s":660}');
INSERT INTO episode_notes VALUES(18,'tr2rljfxddaw',0,'pheromone','{"kind":"idea","text":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","concept":"Pheromone","quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","made_by":"code","start_s":840}');
INSERT INTO episode_notes VALUES(19,'gcvj5hm3kd3w',0,'grass','{"kind":"idea","text":"Almost every park has a strip of bare earth that cuts across the grass.","concept":"Grass","quote":"Almost every park has a strip of bare earth that cuts across the grass.","made_by":"code","start_s":0}');
INSERT INTO episode_notes VALUES(20,'gcvj5hm3kd3w',0,'ground','{"kind":"definition","text":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","concept":"Ground","quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","made_by":"code","start_s":300}');
INSERT INTO episode_notes VALUES(21,'gcvj5hm3kd3w',0,'grass','{"kind":"insight","text":"Soil compaction kills grass because roots cannot push through dense earth.","concept":"Grass","quote":"Soil compaction kills grass because roots cannot push through dense earth.","made_by":"code","start_s":360}');
INSERT INTO episode_notes VALUES(22,'gcvj5hm3kd3w',0,'grass','{"kind":"idea","text":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","concept":"Grass","quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","made_by":"code","start_s":600}');
INSERT INTO episode_notes VALUES(23,'gcvj5hm3kd3w',0,'ground','{"kind":"insight","text":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","concept":"Ground","quote":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","made_by":"code","start_s":660}');
INSERT INTO episode_notes VALUES(24,'gcvj5hm3kd3w',0,'pheromone','{"kind":"idea","text":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","concept":"Pheromone","quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","made_by":"code","start_s":840}');
INSERT INTO episode_notes VALUES(31,'utbdr72jltmg',0,'grass','{"kind":"idea","text":"Almost every park has a strip of bare earth that cuts across the grass.","concept":"Grass","quote":"Almost every park has a strip of bare earth that cuts across the grass.","made_by":"code","start_s":0}');
INSERT INTO episode_notes VALUES(32,'utbdr72jltmg',0,'ground','{"kind":"definition","text":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","concept":"Ground","quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","made_by":"code","start_s":300}');
INSERT INTO episode_notes VALUES(33,'utbdr72jltmg',0,'grass','{"kind":"insight","text":"Soil compaction kills grass because roots cannot push through dense earth.","concept":"Grass","quote":"Soil compaction kills grass because roots cannot push through dense earth.","made_by":"code","start_s":360}');
INSERT INTO episode_notes VALUES(34,'utbdr72jltmg',0,'grass','{"kind":"idea","text":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","concept":"Grass","quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","made_by":"code","start_s":600}');
INSERT INTO episode_notes VALUES(35,'utbdr72jltmg',0,'ground','{"kind":"insight","text":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","concept":"Ground","quote":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","made_by":"code","start_s":660}');
INSERT INTO episode_notes VALUES(36,'utbdr72jltmg',0,'pheromone','{"kind":"idea","text":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","concept":"Pheromone","quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","made_by":"code","start_s":840}');
INSERT INTO episode_notes VALUES(37,'zbchwcd67tno',0,'grass','{"kind":"idea","text":"Almost every park has a strip of bare earth that cuts across the grass.","concept":"Grass","quote":"Almost every park has a strip of bare earth that cuts across the grass.","made_by":"code","start_s":0}');
INSERT INTO episode_notes VALUES(38,'zbchwcd67tno',0,'ground','{"kind":"definition","text":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","concept":"Ground","quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","made_by":"code","start_s":300}');
INSERT INTO episode_notes VALUES(39,'zbchwcd67tno',0,'grass','{"kind":"insight","text":"Soil compaction kills grass because roots cannot push through dense earth.","concept":"Grass","quote":"Soil compaction kills grass because roots cannot push through dense earth.","made_by":"code","start_s":360}');
INSERT INTO episode_notes VALUES(40,'zbchwcd67tno',0,'grass','{"kind":"idea","text":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","concept":"Grass","quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","made_by":"code","start_s":600}');
INSERT INTO episode_notes VALUES(41,'zbchwcd67tno',0,'ground','{"kind":"insight","text":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","concept":"Ground","quote":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","made_by":"code","start_s":660}');
INSERT INTO episode_notes VALUES(42,'zbchwcd67tno',0,'pheromone','{"kind":"idea","text":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","concept":"Pheromone","quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","made_by":"code","start_s":840}');
INSERT INTO episode_notes VALUES(43,'wrctdflr2cus',0,'grass','{"kind":"idea","text":"Almost every park has a strip of bare earth that cuts across the grass.","concept":"Grass","quote":"Almost every park has a strip of bare earth that cuts across the grass.","made_by":"code","start_s":0}');
INSERT INTO episode_notes VALUES(44,'wrctdflr2cus',0,'ground','{"kind":"definition","text":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","concept":"Ground","quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","made_by":"code","start_s":300}');
INSERT INTO episode_notes VALUES(45,'wrctdflr2cus',0,'grass','{"kind":"insight","text":"Soil compaction kills grass because roots cannot push through dense earth.","concept":"Grass","quote":"Soil compaction kills grass because roots cannot push through dense earth.","made_by":"code","start_s":360}');
INSERT INTO episode_notes VALUES(46,'wrctdflr2cus',0,'grass','{"kind":"idea","text":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","concept":"Grass","quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","made_by":"code","start_s":600}');
INSERT INTO episode_notes VALUES(47,'wrctdflr2cus',0,'ground','{"kind":"insight","text":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","concept":"Ground","quote":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","made_by":"code","start_s":660}');
INSERT INTO episode_notes VALUES(48,'wrctdflr2cus',0,'pheromone','{"kind":"idea","text":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","concept":"Pheromone","quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","made_by":"code","start_s":840}');
INSERT INTO episode_notes VALUES(49,'vaxhwammiyb7',0,'grass','{"kind":"idea","text":"Almost every park has a strip of bare earth that cuts across the grass.","concept":"Grass","quote":"Almost every park has a strip of bare earth that cuts across the grass.","made_by":"code","start_s":0}');
INSERT INTO episode_notes VALUES(50,'vaxhwammiyb7',0,'ground','{"kind":"definition","text":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","concept":"Ground","quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","made_by":"code","start_s":300}');
INSERT INTO episode_notes VALUES(51,'vaxhwammiyb7',0,'grass','{"kind":"insight","text":"Soil compaction kills grass because roots cannot push through dense earth.","concept":"Grass","quote":"Soil compaction kills grass because roots cannot push through dense earth.","made_by":"code","start_s":360}');
INSERT INTO episode_notes VALUES(52,'vaxhwammiyb7',0,'grass','{"kind":"idea","text":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","concept":"Grass","quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","made_by":"code","start_s":600}');
INSERT INTO episode_notes VALUES(53,'vaxhwammiyb7',0,'ground','{"kind":"insight","text":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","concept":"Ground","quote":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","made_by":"code","start_s":660}');
INSERT INTO episode_notes VALUES(54,'vaxhwammiyb7',0,'pheromone','{"kind":"idea","text":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","concept":"Pheromone","quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","made_by":"code","start_s":840}');
INSERT INTO episode_notes VALUES(55,'65vc2n5b2mk4',0,'grass','{"kind":"idea","text":"Almost every park has a strip of bare earth that cuts across the grass.","concept":"Grass","quote":"Almost every park has a strip of bare earth that cuts across the grass.","made_by":"code","start_s":0}');
INSERT INTO episode_notes VALUES(56,'65vc2n5b2mk4',0,'ground','{"kind":"definition","text":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","concept":"Ground","quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","made_by":"code","start_s":300}');
INSERT INTO episode_notes VALUES(57,'65vc2n5b2mk4',0,'grass','{"kind":"insight","text":"Soil compaction kills grass because roots cannot push through dense earth.","concept":"Grass","quote":"Soil compaction kills grass because roots cannot push through dense earth.","made_by":"code","start_s":360}');
INSERT INTO episode_notes VALUES(58,'65vc2n5b2mk4',0,'grass','{"kind":"idea","text":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","concept":"Grass","quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","made_by":"code","start_s":600}');
INSERT INTO episode_notes VALUES(59,'65vc2n5b2mk4',0,'ground','{"kind":"insight","text":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","concept":"Ground","quote":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","made_by":"code","start_s":660}');
INSERT INTO episode_notes VALUES(60,'65vc2n5b2mk4',0,'pheromone','{"kind":"idea","text":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","concept":"Pheromone","quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","made_by":"code","start_s":840}');
INSERT INTO episode_notes VALUES(61,'6krf5q66gir3',0,'grass','{"kind":"idea","text":"Almost every park has a strip of bare earth that cuts across the grass.","concept":"Grass","quote":"Almost every park has a strip of bare earth that cuts across the grass.","made_by":"code","start_s":0}');
INSERT INTO episode_notes VALUES(62,'6krf5q66gir3',0,'ground','{"kind":"definition","text":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","concept":"Ground","quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","made_by":"code","start_s":300}');
INSERT INTO episode_notes VALUES(63,'6krf5q66gir3',0,'grass','{"kind":"insight","text":"Soil compaction kills grass because roots cannot push through dense earth.","concept":"Grass","quote":"Soil compaction kills grass because roots cannot push through dense earth.","made_by":"code","start_s":360}');
INSERT INTO episode_notes VALUES(64,'6krf5q66gir3',0,'grass','{"kind":"idea","text":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","concept":"Grass","quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","made_by":"code","start_s":600}');
INSERT INTO episode_notes VALUES(65,'6krf5q66gir3',0,'ground','{"kind":"insight","text":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","concept":"Ground","quote":"Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.","made_by":"code","start_s":660}');
INSERT INTO episode_notes VALUES(66,'6krf5q66gir3',0,'pheromone','{"kind":"idea","text":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","concept":"Pheromone","quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","made_by":"code","start_s":840}');
CREATE TABLE episode_quotes (
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    quote      TEXT NOT NULL,
    start_s    REAL NOT NULL,
    made_by    TEXT NOT NULL
) STRICT;
INSERT INTO episode_quotes VALUES('eadszj2vz3xa','A birch leaves that journey to the wind, but the oak depends on a bird.',125.0,'code');
INSERT INTO episode_quotes VALUES('eadszj2vz3xa','Scatter hoarding is the habit of hiding food in many small stores instead of one large larder.',250.0,'code');
INSERT INTO episode_quotes VALUES('eadszj2vz3xa','Jays prefer open ground near a bush or a stone because landmarks make a store easier to find again.',459.0,'code');
INSERT INTO episode_quotes VALUES('eadszj2vz3xa','A nurse plant is a shrub that shelters a seedling while the seedling is small.',709.0,'code');
INSERT INTO episode_quotes VALUES('eadszj2vz3xa','Bramble and hawthorn make good nurse plants because their thorns keep grazing animals away.',751.0,'code');
INSERT INTO episode_quotes VALUES('n45hiwrmot6d','Desire paths appear where the pavement asks for a longer journey than walkers will accept.',120.0,'code');
INSERT INTO episode_quotes VALUES('n45hiwrmot6d','Soil compaction kills grass because roots cannot push through dense earth.',360.0,'code');
INSERT INTO episode_quotes VALUES('n45hiwrmot6d','Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.',600.0,'code');
INSERT INTO episode_quotes VALUES('n45hiwrmot6d','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
INSERT INTO episode_quotes VALUES('eadszj2vz3xa','The jay pushes each acorn into soft soil and covers the hole with leaves.',375.0,'code');
INSERT INTO episode_quotes VALUES('tr2rljfxddaw','Desire paths appear where the pavement asks for a longer journey than walkers will accept.',120.0,'code');
INSERT INTO episode_quotes VALUES('tr2rljfxddaw','Soil compaction kills grass because roots cannot push through dense earth.',360.0,'code');
INSERT INTO episode_quotes VALUES('tr2rljfxddaw','Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.',600.0,'code');
INSERT INTO episode_quotes VALUES('tr2rljfxddaw','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
INSERT INTO episode_quotes VALUES('gcvj5hm3kd3w','Almost every park has a strip of bare earth that cuts across the grass.',0.0,'code');
INSERT INTO episode_quotes VALUES('gcvj5hm3kd3w','Soil compaction kills grass because roots cannot push through dense earth.',360.0,'code');
INSERT INTO episode_quotes VALUES('gcvj5hm3kd3w','Positive feedback is a process in which an effect strengthens its own cause.',540.0,'code');
INSERT INTO episode_quotes VALUES('gcvj5hm3kd3w','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
INSERT INTO episode_quotes VALUES('utbdr72jltmg','Desire paths appear where the pavement asks for a longer journey than walkers will accept.',120.0,'code');
INSERT INTO episode_quotes VALUES('utbdr72jltmg','Soil compaction kills grass because roots cannot push through dense earth.',360.0,'code');
INSERT INTO episode_quotes VALUES('utbdr72jltmg','Positive feedback is a process in which an effect strengthens its own cause.',540.0,'code');
INSERT INTO episode_quotes VALUES('utbdr72jltmg','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
INSERT INTO episode_quotes VALUES('zbchwcd67tno','Almost every park has a strip of bare earth that cuts across the grass.',0.0,'code');
INSERT INTO episode_quotes VALUES('zbchwcd67tno','Soil compaction is the squeezing of air out of the ground by repeated footsteps.',300.0,'code');
INSERT INTO episode_quotes VALUES('zbchwcd67tno','Positive feedback is a process in which an effect strengthens its own cause.',540.0,'code');
INSERT INTO episode_quotes VALUES('zbchwcd67tno','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
INSERT INTO episode_quotes VALUES('wrctdflr2cus','Almost every park has a strip of bare earth that cuts across the grass.',0.0,'code');
INSERT INTO episode_quotes VALUES('wrctdflr2cus','Soil compaction kills grass because roots cannot push through dense earth.',360.0,'code');
INSERT INTO episode_quotes VALUES('wrctdflr2cus','Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.',600.0,'code');
INSERT INTO episode_quotes VALUES('wrctdflr2cus','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
INSERT INTO episode_quotes VALUES('vsosdymvx4kj','Almost every park has a strip of bare earth that cuts across the grass.',0.0,'code');
INSERT INTO episode_quotes VALUES('vsosdymvx4kj','Soil compaction kills grass because roots cannot push through dense earth.',360.0,'code');
INSERT INTO episode_quotes VALUES('vsosdymvx4kj','Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.',600.0,'code');
INSERT INTO episode_quotes VALUES('vsosdymvx4kj','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
INSERT INTO episode_quotes VALUES('vaxhwammiyb7','A desire path is a trail that is worn by people who leave the paved route.',60.0,'code');
INSERT INTO episode_quotes VALUES('vaxhwammiyb7','Soil compaction is the squeezing of air out of the ground by repeated footsteps.',300.0,'code');
INSERT INTO episode_quotes VALUES('vaxhwammiyb7','Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.',600.0,'code');
INSERT INTO episode_quotes VALUES('vaxhwammiyb7','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
INSERT INTO episode_quotes VALUES('65vc2n5b2mk4','Almost every park has a strip of bare earth that cuts across the grass.',0.0,'code');
INSERT INTO episode_quotes VALUES('65vc2n5b2mk4','Soil compaction kills grass because roots cannot push through dense earth.',360.0,'code');
INSERT INTO episode_quotes VALUES('65vc2n5b2mk4','Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.',600.0,'code');
INSERT INTO episode_quotes VALUES('65vc2n5b2mk4','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
INSERT INTO episode_quotes VALUES('6krf5q66gir3','Almost every park has a strip of bare earth that cuts across the grass.',0.0,'code');
INSERT INTO episode_quotes VALUES('6krf5q66gir3','Soil compaction kills grass because roots cannot push through dense earth.',360.0,'code');
INSERT INTO episode_quotes VALUES('6krf5q66gir3','Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.',600.0,'code');
INSERT INTO episode_quotes VALUES('6krf5q66gir3','Ants on the shorter route return sooner, so the shorter route collects more pheromone.',840.0,'code');
CREATE TABLE episode_marks (
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    position_s REAL NOT NULL,
    PRIMARY KEY (episode_id, position_s)
) STRICT, WITHOUT ROWID;
INSERT INTO episode_marks VALUES('eadszj2vz3xa',300.0);
INSERT INTO episode_marks VALUES('eadszj2vz3xa',420.0);
INSERT INTO episode_marks VALUES('eadszj2vz3xa',600.0);
INSERT INTO episode_marks VALUES('utbdr72jltmg',0.0);
INSERT INTO episode_marks VALUES('zbchwcd67tno',800.0);
CREATE TABLE episode_moments (
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    position_s INTEGER NOT NULL,
    shared_at  INTEGER NOT NULL,
    note       TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (episode_id, position_s)
) STRICT;
INSERT INTO episode_moments VALUES('eadszj2vz3xa',420,1799532390618,replace('Check this with a forester\n','\n',char(10)));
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
INSERT INTO episode_choices VALUES('imupsk36npmk','{"title":"MissingFirst","audio_url":"http://127.0.0.1:47650/missing/MissingFirst.flac","transcript_url":"","show":"MissingFirstShow","feed_url":"http://127.0.0.1:47650/feeds/MissingFirst,MissingSecond","guid":"guid-MissingFirst","page_url":"https://example.org/episode","published_at":"2025-05-20T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes."}',0.0,1799532382642);
INSERT INTO episode_choices VALUES('4gcnfd6ocl4n','{"title":"MissingSecond","audio_url":"http://127.0.0.1:47650/missing/MissingSecond.flac","transcript_url":"","show":"MissingFirstShow","feed_url":"http://127.0.0.1:47650/feeds/MissingFirst,MissingSecond","guid":"guid-MissingSecond","page_url":"https://example.org/episode","published_at":"2025-05-19T06:00:00Z","duration_s":60,"audio_bytes":2000,"description":"Show notes."}',0.0,1799532382642);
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
INSERT INTO shows VALUES('6d0cf3c8d0e9cf5da133cdb3','http://127.0.0.1:47650/feeds/PendingMorning','PendingMorningShow',1747720800000,1799532400907,1799532401010,'');
INSERT INTO shows VALUES('07616b1feff1f6663e70ad8e','http://127.0.0.1:47650/feeds/MissingNew','MissingNewShow',1,1799532433123,1799532400586,'');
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
INSERT INTO questions VALUES(1,'eadszj2vz3xa','{"kind":"choice","prompt":"Fill the gap: “A birch leaves that _____ to the wind, but the oak depends on a bird.”","choices":["Journey","Problem","Ability","Taproot"],"answer":0,"quote":"A birch leaves that journey to the wind, but the oak depends on a bird.","start_s":125,"end_s":166,"made_by":"code","topic":"Journey"}','Fill the gap: “A birch leaves that _____ to the wind, but the oak depends on a bird.”','choice',1,'asked',1.2930999999999999161,1794348398596,1794434798596,0);
INSERT INTO questions VALUES(2,'eadszj2vz3xa','{"kind":"choice","prompt":"Fill the gap: “Scatter hoarding is the _____ of hiding food in many small stores instead of one large larder.”","choices":["Habit","Shrub","Return","Plant"],"answer":0,"quote":"Scatter hoarding is the habit of hiding food in many small stores instead of one large larder.","start_s":250,"end_s":292,"made_by":"code"}','Fill the gap: “Scatter hoarding is the _____ of hiding food in many small stores instead of one large larder.”','choice',1,'asked',2.3065000000000002167,1794348398568,1794521198568,0);
INSERT INTO questions VALUES(3,'eadszj2vz3xa','{"kind":"choice","prompt":"Fill the gap: “Jays prefer open ground near a bush or a _____ because landmarks make a store easier to find again.”","choices":["Weevil","Shrub","Stone","Problem"],"answer":2,"quote":"Jays prefer open ground near a bush or a stone because landmarks make a store easier to find again.","start_s":459,"end_s":500,"made_by":"code"}','Fill the gap: “Jays prefer open ground near a bush or a _____ because landmarks make a store easier to find again.”','choice',1,'asked',2.3065000000000002167,1794348398610,1794521198610,0);
INSERT INTO questions VALUES(4,'eadszj2vz3xa','{"kind":"choice","prompt":"Fill the gap: “A nurse plant is a _____ that shelters a seedling while the seedling is small.”","choices":["Thief","Bird","Bush","Shrub"],"answer":3,"quote":"A nurse plant is a shrub that shelters a seedling while the seedling is small.","start_s":709,"end_s":751,"made_by":"code","topic":"Seedling"}','Fill the gap: “A nurse plant is a _____ that shelters a seedling while the seedling is small.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(5,'eadszj2vz3xa','{"kind":"field","prompt":"From the episode: Scatter hoarding protects the jay because a thief who finds one store gets only one acorn. Pick something you passed on your walk and use it to explain this.","choices":[],"answer":0,"quote":"Scatter hoarding protects the jay because a thief who finds one store gets only one acorn.","start_s":292,"end_s":333,"made_by":"code","topic":"Acorn"}','From the episode: Scatter hoarding protects the jay because a thief who finds one store gets only one acorn. Pick something you passed on your walk and use it to explain this.','field',1,'asked',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(6,'eadszj2vz3xa','{"kind":"choice","prompt":"Fill the gap: “Bramble and hawthorn make good nurse plants because their _____ keep grazing animals away.”","choices":["Seedling","Thorns","Shrub","Acorn"],"answer":1,"quote":"Bramble and hawthorn make good nurse plants because their thorns keep grazing animals away.","start_s":751,"end_s":793,"made_by":"code","topic":"Thorn"}','Fill the gap: “Bramble and hawthorn make good nurse plants because their _____ keep grazing animals away.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(7,'n45hiwrmot6d','{"kind":"choice","prompt":"Fill the gap: “Desire paths appear where the _____ for a longer journey than walkers will accept.”","choices":["Pavement asks","Effect strengthens","Grass invites","Repeated footsteps"],"answer":0,"quote":"Desire paths appear where the pavement asks for a longer journey than walkers will accept.","start_s":120,"end_s":180,"made_by":"code"}','Fill the gap: “Desire paths appear where the _____ for a longer journey than walkers will accept.”','choice',1,'asked',0.211999999999999994,1795212438463,1795298838463,1);
INSERT INTO questions VALUES(8,'n45hiwrmot6d','{"kind":"choice","prompt":"Fill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”","choices":["Ground","Grass","Trail","Scent"],"answer":1,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','Fill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”','choice',1,'asked',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(9,'n45hiwrmot6d','{"kind":"choice","prompt":"Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”","choices":["Ants build","Soil compaction","Positive feedback","Desire paths appear"],"answer":2,"quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","start_s":600,"end_s":660,"made_by":"code","topic":"Grass"}','Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”','choice',1,'asked',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(10,'n45hiwrmot6d','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Ground","Grass","Pheromone","Trail"],"answer":2,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'asked',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(11,'n45hiwrmot6d','{"kind":"field","prompt":"From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?","choices":[],"answer":0,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?','field',1,'asked',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(17,'eadszj2vz3xa','{"kind":"choice","prompt":"Fill the gap: “The jay pushes each _____ into soft soil and covers the hole with leaves.”","choices":["Journey","Shrub","Acorn","Taproot"],"answer":2,"quote":"The jay pushes each acorn into soft soil and covers the hole with leaves.","start_s":375,"end_s":417,"made_by":"code","topic":"Acorn"}','Fill the gap: “The jay pushes each _____ into soft soil and covers the hole with leaves.”','choice',1,'asked',0.211999999999999994,1794348398573,1794434798573,1);
INSERT INTO questions VALUES(18,'tr2rljfxddaw','{"kind":"choice","prompt":"Fill the gap: “Desire paths appear where the _____ for a longer journey than walkers will accept.”","choices":["Compaction kills","Pavement asks","Effect strengthens","Grass invites"],"answer":1,"quote":"Desire paths appear where the pavement asks for a longer journey than walkers will accept.","start_s":120,"end_s":180,"made_by":"code"}','Fill the gap: “Desire paths appear where the _____ for a longer journey than walkers will accept.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(19,'tr2rljfxddaw','{"kind":"choice","prompt":"Fill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”","choices":["Strip","Ground","Trail","Grass"],"answer":3,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','Fill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(20,'tr2rljfxddaw','{"kind":"choice","prompt":"Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”","choices":["Soil compaction","Ants build","Positive feedback","Almost"],"answer":2,"quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","start_s":600,"end_s":660,"made_by":"code","topic":"Grass"}','Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(21,'tr2rljfxddaw','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Grass","Pheromone","Longer journey","Bare earth"],"answer":1,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(22,'tr2rljfxddaw','{"kind":"field","prompt":"From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?","choices":[],"answer":0,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?','field',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(23,'gcvj5hm3kd3w','{"kind":"choice","prompt":"Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”","choices":["Grass","Paved route","Ground","Trail"],"answer":0,"quote":"Almost every park has a strip of bare earth that cuts across the grass.","start_s":0,"end_s":60,"made_by":"code","topic":"Grass"}','Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”','choice',1,'asked',0.211999999999999994,1795212432828,1795298832828,1);
INSERT INTO questions VALUES(24,'gcvj5hm3kd3w','{"kind":"choice","prompt":"Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”","choices":["Dense earth","Cuts across","Shorter route","Marks left"],"answer":0,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”','choice',1,'asked',2.3065000000000002167,1795212432838,1795385232838,0);
INSERT INTO questions VALUES(25,'gcvj5hm3kd3w','{"kind":"choice","prompt":"Fill the gap: “Positive feedback is a _____ in which an effect strengthens its own cause.”","choices":["Desire path","Faint line","Pheromone","Process"],"answer":3,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','Fill the gap: “Positive feedback is a _____ in which an effect strengthens its own cause.”','choice',1,'asked',1.2930999999999999161,1795212432855,1795298832855,0);
INSERT INTO questions VALUES(26,'gcvj5hm3kd3w','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Pheromone","Ground","Trail","Grass"],"answer":0,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'asked',2.3065000000000002167,1795212432865,1795385232865,0);
INSERT INTO questions VALUES(27,'gcvj5hm3kd3w','{"kind":"field","prompt":"From the episode: Soil compaction is the squeezing of air out of the ground by repeated footsteps. What did you see or hear on your walk that fits this, or goes against it, and how?","choices":[],"answer":0,"quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","start_s":300,"end_s":360,"made_by":"code","topic":"Ground"}','From the episode: Soil compaction is the squeezing of air out of the ground by repeated footsteps. What did you see or hear on your walk that fits this, or goes against it, and how?','field',1,'asked',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(33,'utbdr72jltmg','{"kind":"choice","prompt":"Fill the gap: “Desire paths appear where the _____ for a longer journey than walkers will accept.”","choices":["Grass invites","Surroundings","Pavement asks","Paved route"],"answer":2,"quote":"Desire paths appear where the pavement asks for a longer journey than walkers will accept.","start_s":120,"end_s":180,"made_by":"code"}','Fill the gap: “Desire paths appear where the _____ for a longer journey than walkers will accept.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(34,'utbdr72jltmg','{"kind":"choice","prompt":"Fill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”","choices":["Trail","Process","Ground","Grass"],"answer":3,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','Fill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(35,'utbdr72jltmg','{"kind":"choice","prompt":"Fill the gap: “Positive feedback is a _____ in which an effect strengthens its own cause.”","choices":["Process","Pheromone","Desire path","Longer journey"],"answer":0,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','Fill the gap: “Positive feedback is a _____ in which an effect strengthens its own cause.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(36,'utbdr72jltmg','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Faint line","Grass","Process","Pheromone"],"answer":3,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(37,'utbdr72jltmg','{"kind":"field","prompt":"From the episode: Soil compaction is the squeezing of air out of the ground by repeated footsteps. What did you see or hear on your walk that fits this, or goes against it, and how?","choices":[],"answer":0,"quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","start_s":300,"end_s":360,"made_by":"code","topic":"Ground"}','From the episode: Soil compaction is the squeezing of air out of the ground by repeated footsteps. What did you see or hear on your walk that fits this, or goes against it, and how?','field',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(38,'zbchwcd67tno','{"kind":"choice","prompt":"Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”","choices":["Trail","Scent","Grass","Loose"],"answer":2,"quote":"Almost every park has a strip of bare earth that cuts across the grass.","start_s":0,"end_s":60,"made_by":"code","topic":"Grass"}','Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(39,'zbchwcd67tno','{"kind":"choice","prompt":"Fill the gap: “Soil compaction is the _____ of air out of the ground by repeated footsteps.”","choices":["Small saving","Surroundings","Squeezing","Grass"],"answer":2,"quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","start_s":300,"end_s":360,"made_by":"code","topic":"Ground"}','Fill the gap: “Soil compaction is the _____ of air out of the ground by repeated footsteps.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(40,'zbchwcd67tno','{"kind":"choice","prompt":"Fill the gap: “Positive feedback is a _____ in which an effect strengthens its own cause.”","choices":["Trail","Process","Pheromone","Scent"],"answer":1,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','Fill the gap: “Positive feedback is a _____ in which an effect strengthens its own cause.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(41,'zbchwcd67tno','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Longer journey","Bare earth","Faint line","Pheromone"],"answer":3,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(42,'zbchwcd67tno','{"kind":"field","prompt":"From the episode: Soil compaction kills grass because roots cannot push through dense earth. Pick something you passed on your walk and use it to explain this.","choices":[],"answer":0,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','From the episode: Soil compaction kills grass because roots cannot push through dense earth. Pick something you passed on your walk and use it to explain this.','field',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(43,'wrctdflr2cus','{"kind":"choice","prompt":"Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”","choices":["Grass","Ground","Trail","Process"],"answer":0,"quote":"Almost every park has a strip of bare earth that cuts across the grass.","start_s":0,"end_s":60,"made_by":"code","topic":"Grass"}','Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(44,'wrctdflr2cus','{"kind":"choice","prompt":"Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”","choices":["Cuts across","Shorter route","Marks left","Dense earth"],"answer":3,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(45,'wrctdflr2cus','{"kind":"choice","prompt":"Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”","choices":["Rain","Soil compaction","Positive feedback","Ants build"],"answer":2,"quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","start_s":600,"end_s":660,"made_by":"code","topic":"Grass"}','Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(46,'wrctdflr2cus','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Grass","Trail","Bare earth","Pheromone"],"answer":3,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(47,'wrctdflr2cus','{"kind":"field","prompt":"From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?","choices":[],"answer":0,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?','field',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(48,'vsosdymvx4kj','{"kind":"choice","prompt":"Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”","choices":["Trail","Scent","Ground","Grass"],"answer":3,"quote":"Almost every park has a strip of bare earth that cuts across the grass.","start_s":0,"end_s":60,"made_by":"code","topic":"Grass"}','Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(49,'vsosdymvx4kj','{"kind":"choice","prompt":"Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”","choices":["Marks left","Dense earth","Shorter route","Together tend"],"answer":1,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(50,'vsosdymvx4kj','{"kind":"choice","prompt":"Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”","choices":["Positive feedback","Soil compaction","Rain","Ants build"],"answer":0,"quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","start_s":600,"end_s":660,"made_by":"code","topic":"Grass"}','Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(51,'vsosdymvx4kj','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Desire path","Pheromone","Longer journey","Bare earth"],"answer":1,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(52,'vsosdymvx4kj','{"kind":"field","prompt":"From the episode: Positive feedback is a process in which an effect strengthens its own cause. Pick something you passed on your walk and use it to explain this.","choices":[],"answer":0,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','From the episode: Positive feedback is a process in which an effect strengthens its own cause. Pick something you passed on your walk and use it to explain this.','field',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(53,'vaxhwammiyb7','{"kind":"choice","prompt":"Fill the gap: “A desire path is a _____ that is worn by people who leave the paved route.”","choices":["Pheromone","Process","Scent","Trail"],"answer":3,"quote":"A desire path is a trail that is worn by people who leave the paved route.","start_s":60,"end_s":120,"made_by":"code","topic":"Trail"}','Fill the gap: “A desire path is a _____ that is worn by people who leave the paved route.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(54,'vaxhwammiyb7','{"kind":"choice","prompt":"Fill the gap: “Soil compaction is the _____ of air out of the ground by repeated footsteps.”","choices":["Trail","Grass","Surroundings","Squeezing"],"answer":3,"quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","start_s":300,"end_s":360,"made_by":"code","topic":"Ground"}','Fill the gap: “Soil compaction is the _____ of air out of the ground by repeated footsteps.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(55,'vaxhwammiyb7','{"kind":"choice","prompt":"Fill the gap: “Positive feedback makes a busy trail busier, while an unused trail disappears under new _____.”","choices":["Ground","Grass","Pheromone","Strip"],"answer":1,"quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","start_s":600,"end_s":660,"made_by":"code","topic":"Grass"}','Fill the gap: “Positive feedback makes a busy trail busier, while an unused trail disappears under new _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(56,'vaxhwammiyb7','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Grass","Trail","Pheromone","Scent"],"answer":2,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(57,'vaxhwammiyb7','{"kind":"field","prompt":"From the episode: Soil compaction kills grass because roots cannot push through dense earth. Pick something you passed on your walk and use it to explain this.","choices":[],"answer":0,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','From the episode: Soil compaction kills grass because roots cannot push through dense earth. Pick something you passed on your walk and use it to explain this.','field',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(58,'65vc2n5b2mk4','{"kind":"choice","prompt":"Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”","choices":["Scent","Pheromone","Grass","Ground"],"answer":2,"quote":"Almost every park has a strip of bare earth that cuts across the grass.","start_s":0,"end_s":60,"made_by":"code","topic":"Grass"}','Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(59,'65vc2n5b2mk4','{"kind":"choice","prompt":"Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”","choices":["Dense earth","Together tend","Unused trail","Paths appear"],"answer":0,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(60,'65vc2n5b2mk4','{"kind":"choice","prompt":"Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”","choices":["Positive feedback","Rain","Soil compaction","Ants build"],"answer":0,"quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","start_s":600,"end_s":660,"made_by":"code","topic":"Grass"}','Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(61,'65vc2n5b2mk4','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Trail","Pheromone","Desire path","Grass"],"answer":1,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(62,'65vc2n5b2mk4','{"kind":"field","prompt":"From the episode: Positive feedback is a process in which an effect strengthens its own cause. Pick something you passed on your walk and use it to explain this.","choices":[],"answer":0,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','From the episode: Positive feedback is a process in which an effect strengthens its own cause. Pick something you passed on your walk and use it to explain this.','field',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(63,'6krf5q66gir3','{"kind":"choice","prompt":"Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”","choices":["Trail","Ground","Pheromone","Grass"],"answer":3,"quote":"Almost every park has a strip of bare earth that cuts across the grass.","start_s":0,"end_s":60,"made_by":"code","topic":"Grass"}','Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(64,'6krf5q66gir3','{"kind":"choice","prompt":"Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”","choices":["Runs along","Marks left","Dense earth","Shorter route"],"answer":2,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(65,'6krf5q66gir3','{"kind":"choice","prompt":"Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”","choices":["Soil compaction","Rain","Positive feedback","Ants build"],"answer":2,"quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","start_s":600,"end_s":660,"made_by":"code","topic":"Grass"}','Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(66,'6krf5q66gir3','{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Desire path","Pheromone","Bare earth","Faint line"],"answer":1,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”','choice',1,'new',NULL,NULL,NULL,0);
INSERT INTO questions VALUES(67,'6krf5q66gir3','{"kind":"field","prompt":"From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?","choices":[],"answer":0,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?','field',1,'new',NULL,NULL,NULL,0);
CREATE TABLE reviews (
    id          TEXT PRIMARY KEY,
    question_id INTEGER NOT NULL REFERENCES questions (id) ON DELETE CASCADE,
    at          INTEGER NOT NULL,
    rating      INTEGER NOT NULL,
    was_due     INTEGER NOT NULL
) STRICT;
INSERT INTO reviews VALUES('turn:6',2,1794348398568,3,0);
INSERT INTO reviews VALUES('turn:7',17,1794348398573,1,0);
INSERT INTO reviews VALUES('turn:8',1,1794348398596,2,0);
INSERT INTO reviews VALUES('turn:9',3,1794348398610,3,0);
INSERT INTO reviews VALUES('turn:11',23,1795212432828,1,0);
INSERT INTO reviews VALUES('turn:12',24,1795212432838,3,0);
INSERT INTO reviews VALUES('turn:13',25,1795212432855,2,0);
INSERT INTO reviews VALUES('turn:14',26,1795212432865,3,0);
INSERT INTO reviews VALUES('turn:16',7,1795212438463,1,0);
CREATE TABLE rounds (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    kind       TEXT NOT NULL CHECK (kind IN ('quiz', 'retake', 'review', 'missed')),
    episode_id TEXT REFERENCES episodes (id) ON DELETE CASCADE,
    -- The highest one marks the round that was played last.
    touched    INTEGER NOT NULL,
    score      INTEGER,
    out_of     INTEGER
) STRICT;
INSERT INTO rounds VALUES(2,'quiz','eadszj2vz3xa',6,5,6);
INSERT INTO rounds VALUES(3,'quiz','gcvj5hm3kd3w',11,NULL,NULL);
INSERT INTO rounds VALUES(4,'quiz','n45hiwrmot6d',13,NULL,NULL);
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
INSERT INTO turns VALUES(6,2,1,2,'{"kind":"choice","prompt":"Fill the gap: “Scatter hoarding is the _____ of hiding food in many small stores instead of one large larder.”","choices":["Habit","Shrub","Return","Plant"],"answer":0,"quote":"Scatter hoarding is the habit of hiding food in many small stores instead of one large larder.","start_s":250,"end_s":292,"made_by":"code"}','graded',1799532398563,0,'A',1,1,'','');
INSERT INTO turns VALUES(7,2,2,17,'{"kind":"choice","prompt":"Fill the gap: “The jay pushes each _____ into soft soil and covers the hole with leaves.”","choices":["Journey","Shrub","Acorn","Taproot"],"answer":2,"quote":"The jay pushes each acorn into soft soil and covers the hole with leaves.","start_s":375,"end_s":417,"made_by":"code","topic":"Acorn"}','graded',1799532398568,0,'A',0,1,'','');
INSERT INTO turns VALUES(8,2,3,1,'{"kind":"choice","prompt":"Fill the gap: “A birch leaves that _____ to the wind, but the oak depends on a bird.”","choices":["Journey","Problem","Ability","Taproot"],"answer":0,"quote":"A birch leaves that journey to the wind, but the oak depends on a bird.","start_s":125,"end_s":166,"made_by":"code","topic":"Journey"}','graded',1799532398576,1,'A',1,1,'','');
INSERT INTO turns VALUES(9,2,4,3,'{"kind":"choice","prompt":"Fill the gap: “Jays prefer open ground near a bush or a _____ because landmarks make a store easier to find again.”","choices":["Weevil","Shrub","Stone","Problem"],"answer":2,"quote":"Jays prefer open ground near a bush or a stone because landmarks make a store easier to find again.","start_s":459,"end_s":500,"made_by":"code"}','graded',1799532398598,0,'C',1,1,'','');
INSERT INTO turns VALUES(10,2,5,5,'{"kind":"field","prompt":"From the episode: Scatter hoarding protects the jay because a thief who finds one store gets only one acorn. Pick something you passed on your walk and use it to explain this.","choices":[],"answer":0,"quote":"Scatter hoarding protects the jay because a thief who finds one store gets only one acorn.","start_s":292,"end_s":333,"made_by":"code","topic":"Acorn"}','graded',1799532398610,0,'I saw a young oak in the bramble, where a jay had buried an acorn.',2,2,'You named something from your walk and linked it to the episode. Graded without the model, from your words alone.','code');
INSERT INTO turns VALUES(11,3,1,23,'{"kind":"choice","prompt":"Fill the gap: “Almost every park has a strip of bare earth that cuts across the _____.”","choices":["Grass","Paved route","Ground","Trail"],"answer":0,"quote":"Almost every park has a strip of bare earth that cuts across the grass.","start_s":0,"end_s":60,"made_by":"code","topic":"Grass"}','graded',1799532432813,0,'B',0,1,'','');
INSERT INTO turns VALUES(12,3,2,24,'{"kind":"choice","prompt":"Fill the gap: “Soil compaction kills grass because roots cannot push through _____.”","choices":["Dense earth","Cuts across","Shorter route","Marks left"],"answer":0,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','graded',1799532432829,0,'A',1,1,'','');
INSERT INTO turns VALUES(13,3,3,25,'{"kind":"choice","prompt":"Fill the gap: “Positive feedback is a _____ in which an effect strengthens its own cause.”","choices":["Desire path","Faint line","Pheromone","Process"],"answer":3,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','graded',1799532432838,1,'D',1,1,'','');
INSERT INTO turns VALUES(14,3,4,26,'{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Pheromone","Ground","Trail","Grass"],"answer":0,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','graded',1799532432857,0,'A',1,1,'','');
INSERT INTO turns VALUES(15,3,5,27,'{"kind":"field","prompt":"From the episode: Soil compaction is the squeezing of air out of the ground by repeated footsteps. What did you see or hear on your walk that fits this, or goes against it, and how?","choices":[],"answer":0,"quote":"Soil compaction is the squeezing of air out of the ground by repeated footsteps.","start_s":300,"end_s":360,"made_by":"code","topic":"Ground"}','open',1799532432866,0,'I saw a desire path across the grass by the bus stop.',0,2,'','');
INSERT INTO turns VALUES(16,4,1,7,'{"kind":"choice","prompt":"Fill the gap: “Desire paths appear where the _____ for a longer journey than walkers will accept.”","choices":["Pavement asks","Effect strengthens","Grass invites","Repeated footsteps"],"answer":0,"quote":"Desire paths appear where the pavement asks for a longer journey than walkers will accept.","start_s":120,"end_s":180,"made_by":"code"}','graded',1799532438404,0,'B',0,1,'','');
INSERT INTO turns VALUES(17,4,2,8,'{"kind":"choice","prompt":"Fill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”","choices":["Ground","Grass","Trail","Scent"],"answer":1,"quote":"Soil compaction kills grass because roots cannot push through dense earth.","start_s":360,"end_s":420,"made_by":"code","topic":"Grass"}','open',1799532438463,0,NULL,0,1,'','');
INSERT INTO turns VALUES(18,4,3,9,'{"kind":"choice","prompt":"Fill the gap: “_____ makes a busy trail busier, while an unused trail disappears under new grass.”","choices":["Ants build","Soil compaction","Positive feedback","Desire paths appear"],"answer":2,"quote":"Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.","start_s":600,"end_s":660,"made_by":"code","topic":"Grass"}','open',1799532438463,0,NULL,0,1,'','');
INSERT INTO turns VALUES(19,4,4,10,'{"kind":"choice","prompt":"Fill the gap: “Ants on the shorter route return sooner, so the shorter route collects more _____.”","choices":["Ground","Grass","Pheromone","Trail"],"answer":2,"quote":"Ants on the shorter route return sooner, so the shorter route collects more pheromone.","start_s":840,"end_s":900,"made_by":"code","topic":"Pheromone"}','open',1799532438463,0,NULL,0,1,'','');
INSERT INTO turns VALUES(20,4,5,11,'{"kind":"field","prompt":"From the episode: Positive feedback is a process in which an effect strengthens its own cause. What did you see or hear on your walk that fits this, or goes against it, and how?","choices":[],"answer":0,"quote":"Positive feedback is a process in which an effect strengthens its own cause.","start_s":540,"end_s":600,"made_by":"code"}','open',1799532438463,0,NULL,0,2,'','');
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
INSERT INTO telegram_updates VALUES(1,1,'',1799532381419,'done',NULL,0);
INSERT INTO telegram_updates VALUES(2,2,'{"message":{"chat":{"id":7,"type":"private"},"date":1749556800,"from":{"id":7},"id":"query","message_id":2,"text":"http://127.0.0.1:47650/feeds/MissingFirst,MissingSecond"},"update_id":2}',1799532382462,'done',NULL,0);
INSERT INTO telegram_updates VALUES(3,3,'{"message":{"chat":{"id":7,"type":"private"},"date":1749556800,"from":{"id":7},"id":"query","message_id":3,"text":"http://127.0.0.1:47650/feeds/Oaks starting at 7:00"},"update_id":3}',1799532390565,'done',NULL,0);
INSERT INTO telegram_updates VALUES(4,4,'{"message":{"chat":{"id":7,"type":"private"},"date":1799532392,"from":{"id":7},"id":"query","message_id":1004,"reply_to_message":{"message_id":112},"text":"Check this with a forester"},"update_id":4}',1799532392794,'done',NULL,0);
INSERT INTO telegram_updates VALUES(5,5,'{"message":{"chat":{"id":7,"type":"private"},"date":1749556800,"from":{"id":7},"id":"query","message_id":5,"text":"Oil the hinges"},"update_id":5}',1799532392847,'done',NULL,0);
INSERT INTO telegram_updates VALUES(6,6,'{"message":{"chat":{"id":7,"type":"private"},"date":1749556800,"from":{"id":7},"id":"query","message_id":6,"text":"Buy a ladder"},"update_id":6}',1799532394453,'done',NULL,0);
INSERT INTO telegram_updates VALUES(7,7,'{"callback_query":{"chat":{"id":7,"type":"private"},"data":"idea:undo:tg-1-6","date":1799532395,"from":{"id":7},"id":"query","message_id":1007},"update_id":7}',1799532395499,'done',NULL,0);
INSERT INTO telegram_updates VALUES(8,8,'{"message":{"chat":{"id":7,"type":"private"},"date":1749556800,"from":{"id":7},"id":"query","message_id":8,"text":"ask what is a desire path"},"update_id":8}',1799532396503,'done',NULL,0);
INSERT INTO telegram_updates VALUES(9,9,'{"callback_query":{"chat":{"id":7,"type":"private"},"data":"quiz:n45hiwrmot6d","date":1799532397,"from":{"id":7},"id":"query","message_id":1009},"update_id":9}',1799532397485,'done',NULL,0);
INSERT INTO telegram_updates VALUES(10,10,'{"message":{"chat":{"id":7,"type":"private"},"date":1750100000,"from":{"id":7},"id":"query","location":{"latitude":38.81,"live_period":2147483647,"longitude":-9.21},"message_id":90},"update_id":10}',1799532398704,'done',NULL,0);
INSERT INTO telegram_updates VALUES(11,11,'{"callback_query":{"chat":{"id":7,"type":"private"},"data":"nudges:off","date":1799532401,"from":{"id":7},"id":"query","message_id":1011},"update_id":11}',1799532401307,'done',NULL,0);
INSERT INTO telegram_updates VALUES(12,12,'{"message":{"chat":{"id":7,"type":"private"},"date":1750200000,"from":{"id":7},"id":"query","message_id":91,"voice":{"file_id":"voice","file_size":500}},"update_id":12}',1799532438192,'slow',NULL,0);
INSERT INTO telegram_updates VALUES(13,13,'{"message":{"chat":{"id":7,"type":"private"},"date":1749556800,"from":{"id":7},"id":"query","message_id":13,"text":"ask what is scatter hoarding"},"update_id":13}',1799532438339,'slow',NULL,0);
INSERT INTO telegram_updates VALUES(14,14,'{"callback_query":{"chat":{"id":7,"type":"private"},"data":"heard:960:n45hiwrmot6d","date":1799532438,"from":{"id":7},"id":"query","message_id":1014},"update_id":14}',1799532438394,'done',NULL,0);
INSERT INTO telegram_updates VALUES(15,15,'{"callback_query":{"chat":{"id":7,"type":"private"},"data":"turn:16:B","date":1799532438,"from":{"id":7},"id":"query","message_id":1015},"update_id":15}',1799532438458,'done',NULL,0);
CREATE TABLE badges_told (
    id      TEXT PRIMARY KEY,
    told_at INTEGER NOT NULL
) STRICT;
INSERT INTO badges_told VALUES('out-the-door',1799532383521);
INSERT INTO badges_told VALUES('walkies',1799532383636);
INSERT INTO badges_told VALUES('thinking-aloud',1799532398532);
INSERT INTO badges_told VALUES('all-ears',1799532398532);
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
INSERT INTO recaps VALUES('walk-podcast',1799532383471,1,3,0,'[{"id":"out-the-door","family":"distance","tier":1,"name":"Out the Door","description":"Walk 0.62 mi in all.","earned":true,"earned_at":"2027-01-09T22:06:23.521057016Z","progress":1,"progress_text":"0.62 mi"}]','');
INSERT INTO recaps VALUES('walk-drive',1799532383533,1,0,0,'[]','');
INSERT INTO recaps VALUES('walk-short',1799532383556,1,0,0,'[{"id":"walkies","family":"dog","tier":1,"name":"Walkies","description":"Take the dog on 1 walk.","earned":true,"earned_at":"2027-01-09T22:06:23.636091968Z","progress":1,"progress_text":"1 walk"}]','');
INSERT INTO recaps VALUES('walk-trimmed',1799532383590,1,0,0,'[]','');
INSERT INTO recaps VALUES('walk-deleted',1799532383648,0,0,0,'[]','');
INSERT INTO recaps VALUES('walk-picture',1799532438508,1,0,0,'[]','f37hx32u5ivu.png');
INSERT INTO recaps VALUES('pending-walk',1799532441136,0,0,0,'[]','');
CREATE TABLE stale_walk_pages (
    mark      INTEGER PRIMARY KEY AUTOINCREMENT,
    walk_id   TEXT NOT NULL UNIQUE,
    marked_at INTEGER NOT NULL
) STRICT;
INSERT INTO stale_walk_pages VALUES(26,'pending-walk',1799532441133);
CREATE TABLE passages (
    seq        INTEGER PRIMARY KEY,
    origin     TEXT NOT NULL, -- transcript, own (the owner's writing) or generated
    page_id    TEXT NOT NULL DEFAULT '',
    episode_id TEXT REFERENCES episodes (id) ON DELETE CASCADE,
    title      TEXT NOT NULL,
    text       TEXT NOT NULL,
    marks      TEXT NOT NULL DEFAULT '[]' -- the time at which each segment's first word is said
) STRICT;
INSERT INTO passages VALUES(1,'transcript','','eadszj2vz3xa','Oaks','An oak has a problem, which is that acorns are heavy. An acorn that falls from the branch lands in the shade of its parent, where a seedling gets too little light to live. Seed dispersal is the journey that a seed makes away from its parent plant. A birch leaves that journey to the wind, but the oak depends on a bird. A single jay can bury several thousand acorns in one autumn. The jay carries acorns in its throat and holds the largest one in its bill. Scatter hoarding is the habit of hiding food in many small stores instead of one large larder.','[{"w":0,"s":0},{"w":11,"s":41},{"w":34,"s":83},{"w":48,"s":125},{"w":63,"s":166},{"w":74,"s":208},{"w":89,"s":250}]');
INSERT INTO passages VALUES(2,'transcript','','eadszj2vz3xa','Oaks','Scatter hoarding protects the jay because a thief who finds one store gets only one acorn. Jays choose sound acorns and reject those that a weevil has hollowed out. The jay pushes each acorn into soft soil and covers the hole with leaves. A buried acorn stays moist through the winter and is hidden from pigeons and deer. Jays prefer open ground near a bush or a stone because landmarks make a store easier to find again. Spatial memory is the ability to remember where things are. Spatial memory lets a jay return to a store months later, even under snow.','[{"w":0,"s":292},{"w":16,"s":333},{"w":29,"s":375},{"w":43,"s":417},{"w":58,"s":459},{"w":77,"s":500},{"w":87,"s":542}]');
INSERT INTO passages VALUES(3,'transcript','','eadszj2vz3xa','Oaks','But no jay recovers every acorn, and the forgotten acorns sprout in spring. The seedling first sends down a taproot, which anchors the plant before any leaves appear. A young oak in open grass is soon eaten by cattle or deer. A nurse plant is a shrub that shelters a seedling while the seedling is small. Bramble and hawthorn make good nurse plants because their thorns keep grazing animals away. In time the oak rises above the thorns, and its shade kills the shrub that protected it. Natural regeneration is the return of woodland without any planting by people.','[{"w":0,"s":584},{"w":13,"s":626},{"w":28,"s":667},{"w":41,"s":709},{"w":56,"s":751},{"w":70,"s":793},{"w":87,"s":834}]');
INSERT INTO passages VALUES(4,'transcript','','eadszj2vz3xa','Oaks','On abandoned farmland, natural regeneration often begins with bramble and continues with oaks that jays have sown. A lone oak far from any wood usually marks a meal that a bird never came back for.','[{"w":0,"s":876},{"w":17,"s":918}]');
INSERT INTO passages VALUES(5,'transcript','','n45hiwrmot6d','Paths','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(6,'transcript','','n45hiwrmot6d','Paths','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(7,'transcript','','n45hiwrmot6d','Paths','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(12,'generated','source:n45hiwrmot6d',NULL,'Paths','An episode of PathsShow (17 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. Desire paths appear where the pavement asks for a longer journey than walkers will accept. (2:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (Grass, 10:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (Pheromone, 14:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps.','null');
INSERT INTO passages VALUES(13,'generated','source:n45hiwrmot6d',NULL,'Paths','(Ground, 5:00) Soil compaction kills grass because roots cannot push through dense earth. (Grass, 6:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (Ground, 11:00) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(21,'generated','concept:acorn',NULL,'Acorn','The jay pushes each acorn into soft soil and covers the hole with leaves. (6:15)','null');
INSERT INTO passages VALUES(22,'generated','concept:journey',NULL,'Journey','A birch leaves that journey to the wind, but the oak depends on a bird. (2:05)','null');
INSERT INTO passages VALUES(23,'generated','concept:seedling',NULL,'Seedling','A nurse plant is a shrub that shelters a seedling while the seedling is small. (11:49)','null');
INSERT INTO passages VALUES(27,'generated','photo:photo-labelled',NULL,'oak, bark','oak, bark Labels: oak, bark','null');
INSERT INTO passages VALUES(28,'generated','source:eadszj2vz3xa',NULL,'Oaks','An episode of OaksShow (17 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. At about 7:00. Check this with a forester The jay pushes each acorn into soft soil and covers the hole with leaves. A buried acorn stays moist through the winter and is hidden from pigeons and deer. At 10:00, on the walk of 10 June 2025. Spatial memory lets a jay return to a store months later, even under snow.','null');
INSERT INTO passages VALUES(29,'generated','source:eadszj2vz3xa',NULL,'Oaks','But no jay recovers every acorn, and the forgotten acorns sprout in spring. The jay pushes each acorn into soft soil and covers the hole with leaves. (Acorn, 6:15) On abandoned farmland, natural regeneration often begins with bramble and continues with oaks that jays have sown. (14:36) Scatter hoarding is the habit of hiding food in many small stores instead of one large larder. (4:10) A nurse plant is a shrub that shelters a seedling while the seedling is small. (Seedling, 11:49) A birch leaves that journey to the wind, but the oak depends on a bird.','null');
INSERT INTO passages VALUES(30,'generated','source:eadszj2vz3xa',NULL,'Oaks','(Journey, 2:05) Jays prefer open ground near a bush or a stone because landmarks make a store easier to find again. (7:39) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(34,'transcript','','tr2rljfxddaw','PendingMorning','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(35,'transcript','','tr2rljfxddaw','PendingMorning','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(36,'transcript','','tr2rljfxddaw','PendingMorning','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(37,'transcript','','gcvj5hm3kd3w','PendingGrade','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(38,'transcript','','gcvj5hm3kd3w','PendingGrade','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(39,'transcript','','gcvj5hm3kd3w','PendingGrade','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(42,'transcript','','utbdr72jltmg','PendingPage','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(43,'transcript','','utbdr72jltmg','PendingPage','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(44,'transcript','','utbdr72jltmg','PendingPage','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(45,'transcript','','zbchwcd67tno','PendingMark','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(46,'transcript','','zbchwcd67tno','PendingMark','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(47,'transcript','','zbchwcd67tno','PendingMark','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(48,'generated','source:lvszbjeso2zk',NULL,'PendingRemoval','An episode of PendingRemovalShow (17 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. Ants on the shorter route return sooner, so the shorter route collects more pheromone. (Pheromone, 2:40) Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan. (4:00) A line of plantain across a meadow can reveal a trail that nobody has used for years. (9:20) Fresh snow records every footstep, so a winter morning shows a planner exactly where the pavement should go.','null');
INSERT INTO passages VALUES(49,'generated','source:lvszbjeso2zk',NULL,'PendingRemoval','(14:40) A holloway is a lane that centuries of traffic have sunk below the fields. (10:40) Plantain survives trampling because its tough leaves lie flat against the ground. (6:40) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(54,'generated','source:tr2rljfxddaw',NULL,'PendingMorning','An episode of PendingMorningShow (1 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. Almost every park has a strip of bare earth that cuts across the grass. (Grass, 0:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (Grass, 10:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (Pheromone, 14:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps.','null');
INSERT INTO passages VALUES(55,'generated','source:tr2rljfxddaw',NULL,'PendingMorning','(Ground, 5:00) Soil compaction kills grass because roots cannot push through dense earth. (Grass, 6:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (Ground, 11:00) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(62,'generated','source:gcvj5hm3kd3w',NULL,'PendingGrade','An episode of PendingGradeShow (17 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. Almost every park has a strip of bare earth that cuts across the grass. (Grass, 0:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (Grass, 10:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (Pheromone, 14:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps.','null');
INSERT INTO passages VALUES(63,'generated','source:gcvj5hm3kd3w',NULL,'PendingGrade','(Ground, 5:00) Soil compaction kills grass because roots cannot push through dense earth. (Grass, 6:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (Ground, 11:00) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(64,'generated','photo:pending-guess',NULL,'Photo, 17 June 2025 at 13:00','Photo','null');
INSERT INTO passages VALUES(65,'generated','photo:photo-guessed',NULL,'Photo, 16 June 2025 at 13:00','Photo Unchecked guesses by fake:latest: stripes','null');
INSERT INTO passages VALUES(66,'transcript','','wrctdflr2cus','PendingRewrite','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(67,'transcript','','wrctdflr2cus','PendingRewrite','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(68,'transcript','','wrctdflr2cus','PendingRewrite','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(71,'generated','source:wrctdflr2cus',NULL,'PendingRewrite','An episode of PendingRewriteShow (1 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. Almost every park has a strip of bare earth that cuts across the grass. (Grass, 0:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (Grass, 10:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (Pheromone, 14:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps.','null');
INSERT INTO passages VALUES(72,'generated','source:wrctdflr2cus',NULL,'PendingRewrite','(Ground, 5:00) Soil compaction kills grass because roots cannot push through dense earth. (Grass, 6:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (Ground, 11:00) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(79,'transcript','','vbmzethebqlj','PendingQuiz','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(80,'transcript','','vbmzethebqlj','PendingQuiz','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(81,'transcript','','vbmzethebqlj','PendingQuiz','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(82,'transcript','','vsosdymvx4kj','PendingNotes','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(83,'transcript','','vsosdymvx4kj','PendingNotes','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(84,'transcript','','vsosdymvx4kj','PendingNotes','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(85,'transcript','','vaxhwammiyb7','PendingStock','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(86,'transcript','','vaxhwammiyb7','PendingStock','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(87,'transcript','','vaxhwammiyb7','PendingStock','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(88,'transcript','','65vc2n5b2mk4','PendingPlayback','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(89,'transcript','','65vc2n5b2mk4','PendingPlayback','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(90,'transcript','','65vc2n5b2mk4','PendingPlayback','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(91,'transcript','','6krf5q66gir3','PendingFile','Almost every park has a strip of bare earth that cuts across the grass. A desire path is a trail that is worn by people who leave the paved route. Desire paths appear where the pavement asks for a longer journey than walkers will accept. Corners, gates and bus stops attract them most. The first walkers only bend the grass. Soil compaction is the squeezing of air out of the ground by repeated footsteps. Soil compaction kills grass because roots cannot push through dense earth. Rain then runs along the hard surface and washes the loose soil away.','[{"w":0,"s":0},{"w":14,"s":60},{"w":30,"s":120},{"w":45,"s":180},{"w":53,"s":240},{"w":60,"s":300},{"w":74,"s":360},{"w":85,"s":420}]');
INSERT INTO passages VALUES(92,'transcript','','6krf5q66gir3','PendingFile','A faint line in the grass invites the next walker to follow it. Positive feedback is a process in which an effect strengthens its own cause. Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Ants on the shorter route return sooner, so the shorter route collects more pheromone.','[{"w":0,"s":480},{"w":13,"s":540},{"w":26,"s":600},{"w":41,"s":660},{"w":61,"s":720},{"w":70,"s":780},{"w":82,"s":840}]');
INSERT INTO passages VALUES(93,'transcript','','6krf5q66gir3','PendingFile','Stigmergy is cooperation through marks left in the surroundings, with no leader and no plan.','[{"w":0,"s":900}]');
INSERT INTO passages VALUES(94,'generated','source:vaxhwammiyb7',NULL,'PendingStock','An episode of PendingStockShow (1 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. Almost every park has a strip of bare earth that cuts across the grass. (Grass, 0:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (Grass, 10:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (Pheromone, 14:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps.','null');
INSERT INTO passages VALUES(95,'generated','source:vaxhwammiyb7',NULL,'PendingStock','(Ground, 5:00) Soil compaction kills grass because roots cannot push through dense earth. (Grass, 6:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (Ground, 11:00) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(96,'generated','source:6krf5q66gir3',NULL,'PendingFile','An episode of PendingFileShow (1 min). Times are approximate: inserted adverts shift them from one copy of the audio to the next. 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(97,'generated','source:zbchwcd67tno',NULL,'PendingMark','An episode of PendingMarkShow (17 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. At 13:20. Ants build their roads in much the same way. A pheromone is a scent that one animal leaves to guide another. Almost every park has a strip of bare earth that cuts across the grass. (Grass, 0:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (Grass, 10:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone.','null');
INSERT INTO passages VALUES(98,'generated','source:zbchwcd67tno',NULL,'PendingMark','(Pheromone, 14:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps. (Ground, 5:00) Soil compaction kills grass because roots cannot push through dense earth. (Grass, 6:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (Ground, 11:00) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(99,'generated','source:vbmzethebqlj',NULL,'PendingQuiz','An episode of PendingQuizShow (1 min). Times are approximate: inserted adverts shift them from one copy of the audio to the next. 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(100,'generated','source:vsosdymvx4kj',NULL,'PendingNotes','An episode of PendingNotesShow (1 min). Times are approximate: inserted adverts shift them from one copy of the audio to the next. 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(101,'generated','concept:grass',NULL,'Grass','Soil compaction kills grass because roots cannot push through dense earth. (6:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (10:00) Almost every park has a strip of bare earth that cuts across the grass. (0:00) Soil compaction kills grass because roots cannot push through dense earth. (6:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (10:00) Almost every park has a strip of bare earth that cuts across the grass. (0:00) Soil compaction kills grass because roots cannot push through dense earth.','null');
INSERT INTO passages VALUES(102,'generated','concept:grass',NULL,'Grass','(6:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (10:00) Almost every park has a strip of bare earth that cuts across the grass. (0:00) Soil compaction kills grass because roots cannot push through dense earth. (6:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (10:00) Almost every park has a strip of bare earth that cuts across the grass. (0:00) Soil compaction kills grass because roots cannot push through dense earth. (6:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass.','null');
INSERT INTO passages VALUES(103,'generated','concept:grass',NULL,'Grass','(10:00) Almost every park has a strip of bare earth that cuts across the grass. (0:00) Soil compaction kills grass because roots cannot push through dense earth. (6:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (10:00) Almost every park has a strip of bare earth that cuts across the grass. (0:00) Soil compaction kills grass because roots cannot push through dense earth. (6:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (10:00) Almost every park has a strip of bare earth that cuts across the grass.','null');
INSERT INTO passages VALUES(104,'generated','concept:grass',NULL,'Grass','(0:00) Soil compaction kills grass because roots cannot push through dense earth. (6:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (10:00) Almost every park has a strip of bare earth that cuts across the grass. (0:00) Soil compaction kills grass because roots cannot push through dense earth. (6:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (10:00)','null');
INSERT INTO passages VALUES(105,'generated','source:65vc2n5b2mk4',NULL,'PendingPlayback','An episode of PendingPlaybackShow (1 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. Almost every park has a strip of bare earth that cuts across the grass. (Grass, 0:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (Grass, 10:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (Pheromone, 14:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps.','null');
INSERT INTO passages VALUES(106,'generated','source:65vc2n5b2mk4',NULL,'PendingPlayback','(Ground, 5:00) Soil compaction kills grass because roots cannot push through dense earth. (Grass, 6:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (Ground, 11:00) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(107,'generated','concept:ground',NULL,'Ground','Soil compaction is the squeezing of air out of the ground by repeated footsteps. (5:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (11:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps. (5:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (11:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps. (5:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','null');
INSERT INTO passages VALUES(108,'generated','concept:ground',NULL,'Ground','(11:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps. (5:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (11:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps. (5:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (11:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps. (5:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','null');
INSERT INTO passages VALUES(109,'generated','concept:ground',NULL,'Ground','(11:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps. (5:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (11:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps. (5:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (11:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps. (5:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance.','null');
INSERT INTO passages VALUES(110,'generated','concept:ground',NULL,'Ground','(11:00)','null');
INSERT INTO passages VALUES(111,'generated','concept:pheromone',NULL,'Pheromone','Ants on the shorter route return sooner, so the shorter route collects more pheromone. (14:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (14:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (14:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (2:40) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (14:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (14:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone.','null');
INSERT INTO passages VALUES(112,'generated','concept:pheromone',NULL,'Pheromone','(14:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (14:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (14:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (14:00)','null');
INSERT INTO passages VALUES(113,'own','idea:idea-spoken',NULL,'Paint the gate in Sintra','Dictated on Tuesday 10 June 2025 at 10:05, on a walk. The owner added this line about marmalade.','null');
INSERT INTO passages VALUES(114,'own','file:Shopping.md',NULL,'Shopping','Shopping The owner''s own page: buy quinces.','null');
INSERT INTO passages VALUES(115,'own','source:utbdr72jltmg',NULL,'PendingPage','The owner added this line about marmalade.','null');
INSERT INTO passages VALUES(116,'generated','source:utbdr72jltmg',NULL,'PendingPage','An episode of PendingPageShow (17 min). These passages were picked by code, without a model. Times are approximate: inserted adverts shift them from one copy of the audio to the next. Almost every park has a strip of bare earth that cuts across the grass. (Grass, 0:00) Positive feedback makes a busy trail busier, while an unused trail disappears under new grass. (Grass, 10:00) Ants on the shorter route return sooner, so the shorter route collects more pheromone. (Pheromone, 14:00) Soil compaction is the squeezing of air out of the ground by repeated footsteps.','null');
INSERT INTO passages VALUES(117,'generated','source:utbdr72jltmg',NULL,'PendingPage','(Ground, 5:00) Soil compaction kills grass because roots cannot push through dense earth. (Grass, 6:00) Two trails that run close together tend to merge because walkers prefer smooth ground to a small saving in distance. (Ground, 11:00) 0:00 Opening 5:00 Middle','null');
INSERT INTO passages VALUES(118,'own','walk:walk-podcast',NULL,'Podcast walk, 10 June 2025','The owner added this line about marmalade.','null');
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','passages_fts','passages_fts',0,'CREATE VIRTUAL TABLE passages_fts USING fts5 (
    title, text, content = ''passages'', content_rowid = ''seq'', tokenize = ''porter unicode61 remove_diacritics 2''
)');
CREATE TABLE IF NOT EXISTS 'passages_fts_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO passages_fts_data VALUES(1,X'5166a90c');
INSERT INTO passages_fts_data VALUES(10,X'00000001020500000301010102010103010100020801040d0103');
INSERT INTO passages_fts_data VALUES(137438953473,X'000002fa02303032010101020130320101010102313032010201313301020134320102013732010101353301010136330101016132010101020563726f7373320102056476657274320102026972320102056c6d6f7374320102016e3201030174320102077070726f78696d3201020172320102047564696f32010104626172653201020565636175733301020375736932010502657232010201793201010663616e6e6f74330102046c6f7365330102036f6465320103056c6c656374320103056d7061637432010101030270693201020275743201010464656e733301020869736170706561723201040474616e633301010565617274683201010102057069736f64320102047665726932010108666565646261636b320102076f6f747374657032010203726f6d3201010567726173733201010103046f756e64320101010102686132010102696e33010304736572743201020173320101046b696c6c330101046d616b6532010203657267330102046964646c330103016e320102046f64656c320103027265320101036e6577320103027874320101026f66320102016e3201020370656e330102027574320101047061726b320103047373616732010209656e64696e67706167320101010b056573686f77320102076865726f6d6f6e3201020369636b320102046f7369743201020572656665723301020375736833010106726570656174320103047475726e320102036f6f7433010302757432010202756e33010104736176653301020468696674320103056f72746572320102046d616c6c330103046f6f7468330102016f32010302696c3201010103046f6e657232010205717565657a32010204747269703201010474656e643301020368617432010101030165320104016d32010402736532010305726f75676833010203696d65320102016f32010101030467657468330102047261696c320101010202776f33010105756e6465723201030275733201010677616c6b6572330102036572653201020468696c65320102066974686f75743201040707060505050505070909060905050b050808090706050a0807090b0606080c080b09080c0b070b0a060608050808070805080607060605070608080f090b070809070a08070606080809080805080809080809050506090707080a0609060a0708');
INSERT INTO passages_fts_data VALUES(274877906945,X'000005b80230307406010130010601012a020130740a0101311413010e01010410190405020135710601010a010231307108010105060306010142020204020131750601012802013474060101530201377406010106010432303235710601010705020601013575080101032c0101367506010111010161710601010c030a01010f181201060101220204626f7574710601011302060101070306010107020563726f7373740601012c020164710601011002060101040306010104030476657274740601011502026972740601015b02056c6d6f7374740601012102016e74080101023a030174740601014402077070726f78696d74060101130201727406010112020174710601010802047564696f740601011d010462617265740601012802056563617573750801010915020275697206010108030273697406010136050265727406010138020179740801010c56010663616e6e6f74750601010b02046c6f7365750601011702036f6465740601010d03056c6c656374740601014f03056d706163747406010156010601010603027069740601011a02027574740601012b010464656e73750601010e020569637461747106010102030773617070656172740601013d040474616e637506010126010565617274687406010129010601010f02057069736f64740601010302047665726974060101220108666565646261636b740601013302076f6f747374657074060101620203726f6d7406010118010467617465710204020472617373740c01012e03130301080101080a03046f756e64740601015f010a01010220090102686174060101240102696e71020504060101250304736572747406010114020173740601015701046a756e65710601010605020501046b696c6c750601010701046c696e6571060101120206010106030601010601046d616b6574060101340306726d616c61647106010114020601010803060101080203657267750601011b02046964646c750601012f03016e740601010702046f64656c740601011003027265740601015001036e6577740601013f03027874740601012001026f66740e010104190e350502016e71080101030a03080101192e020370656e750601012c02027574740601015c0202776e720601010604026572710601010f01060101040106010103030601010301047061676572060101070303696e747102020302726b740601012303047373616774060101090209656e64696e677061677302020102020102020b056573686f77740601010502076865726f6d6f6e740801015103020369636b740601010b02066f64636173747602020303736974740601013202057265666572750601011e0203757368750601010c01057175696e6372060101090106726570656174740601016103047475726e740601014902036f6f74750601010a030275747408010148080202756e7506010116010173720601010502036176657506010124020468696674740601011603026f707208020101020404727465727408010147080205696e74726171020602046d616c6c750601012303046f6f7468750601011f02016f740601014b0302696c7406010155010601010503046f6e6572740601014a0205717565657a74060101590204747269707406010126010474656e6475060101190203686174740601012a010601011503016571080301010e01060101030106010102011201011c05101b080e08020601010204016d74060101170402736574060101080301697106010111020601010503060101050305726f756768750601010d0203696d65740601011102016f740601011e010801011a09030467657468750601011802047261696c7408010137070106010114020675657364616971060101040202776f75060101130105756e646572740601013e03027573740601013b010477616c6b710601010d05020305026572750601011d0203657265740601010a020468696c65740601013902066974686f7574740601010e040d1308120808080e090814150c120b090c09080e08080b0b0d090909090d0b0a0c1109090b0c0e0b110c0b0f0e0a091412090c0b080e0b150b170a0b080b090a090d0f0a0909180b08090b140c0f0a0b0a0c0a0c0d0b0a0a09080a0b0a0c0a0b0b080e0b0c0b0b0f230809120c0a0e0b110d090c090e090a0b');
INSERT INTO passages_fts_data VALUES(412316860417,X'0000033502306128010101020563726f7373280102066761696e7374280102026c6c290102026e64280101010302696d280103036f7468280103017428010106626563617573280103036c6f77290102036f6f742801020475696c642801010363616e2801010103037272692901040674776865656c29010206656e74757269290102066f6c6c656374280103046f70657228010105657665726929010206786163746c692901010466616c6c280102036565742801020469656c64290102036c6174280102076f6f74737465702901030172280104016d2901020472657368290103026f6d29010102676f29010205726f756e6428010203756964280101026861280103027665290102076f6c6c6f776169290103026f7629010102696e28010101020173280101010201742801010101046c616e6529010205656164657228010402726e2901040176280103026674280102026965280103026e65280102056f6f73656e290101046d61726b280102056561646f77280102036f7265280104016e29010203756368280101026e6f28010304626f6469280101026f6628010101030166290102016e28010108706176656d656e742901020b656e64696e6772656d6f762801010102076865726f6d6f6e280102036c616e280105036e657229010501742801060361696e280101047261696e2801020565636f7264290103047475726e280103047665616c280102036f616428010302636b2901030275742801010473616d652801020463656e742801020365656428010206686f7274657228010403756c642901040177290102036e6f77290102016f2801010103026674290103026d65280103046f6e6572280102057469636b6928010406676d6572676928010203756e6b290103047266616329010405726f756e6428010403766976280101047468617428010101030165280101010402697228010301692901030472697665280104046f756768280102016f280103037567682801020672616666696329010402696c280104036d706c2801040376656c2801020375726e28010102757328010103776169280103037465722901020468657265280101010205696e746572290103027468280101047965617228010407090a06080607050a07070809070a0a0a08090a080708070b0505080606090706060b060807070809060506060609080907050706080805050c110b07070507080908080706060808070a07050707060608090a070809070a070605080805070a060707070607070a0906');
INSERT INTO passages_fts_data VALUES(1099511627777,X'00000f670230300d0601012a110601011a13060101220106010130010601012a0106010130010601012a0106010130010601012a010801012e300108010123300506010130010601012a0201300c0a0101311413010e010104101904050f0801012427020801011b051206010142010801012305010a0101311413010e01010410190405010a0101311413010e01010410190405010a0101311413010e01010410190405011001010e13120f1312011201010313120f13120f0106010103010e01011118121812010e01010312181218010e01011112122212010a0101311413010e0101041019040502013516060101120806010104010131340601010602060101060201300c0601014210080101480801060101451406010112010601014202060101420206010142020801011e30010801011330010601010204060101420201310d060101280a060101110606010156160601012802060101280206010128040801012628010a010102282803060101280201340c0601015311060101311406010102010601015302060101530206010153070e0101101212221201060101530201351506010111080601011f0201370c060101061006010106140601010602060101060c060101060101320c060101300a06010111080601010312060101300d060101400201303006010155030232351c06010150010233361d060101320201391e060101190101341d0601014413060101410201303006010131010a01010312100c06010141020139170601011206060101570101350d080101032c110601011d130601012502080101032c02080101032c02080101032c040a010110282801080101122803080101032c0101360d060101110806010110080601011e1406010120020601011102060101110206010111010801010d30010a010102303006060101110101371c0601012302060101180101393006010154010161011001010519100a0f04011401010814151605071506010e0101140c0f0606010a0101130b05010c0101060c06160110010102120f1d1005060a01010f1c0e010601012209080101020f010a0101020606050e01010f1b121e06010e01014606060c0f010a01010a0507040c0101060c06160110010102120f1d1005020c0101060c06160110010102120f1d1005020e01010b05470706010c010102052b06010c0101060c06160110010102120f1d1005020c0101060c06160110010102120f1d1005021001010f3607061206010801010405010a01010f18120106010122010a01010f18120106010122010a01010f18120106010122010c010112141e14010e010107141e141e020a0101212828010801012328020a01010f18120106010122020662616e646f6e040601010319060101210302696c020601015303036f75741c06010122040176030601014d02056363657074050601012e070601012f160601012e030601012e050601012e030601012e03036f726e010c01010a063c09010c01011106100e010801010706120802010106070801012e0e010c010107060a0c0304726f7373050601010d1d0601010d030601010d0306010157020601010d030601010d0306010147020601012c020601012c020601012c020801012b30010801012030050601012c020564766572740c0601011510060101151406010115020601011502060101150206010115080601011502046761696e020601014e1c06010117060273742806010143090601011d020269720506010144070601015b1606010144030601014405060101440306010144050601015b020601015b020601015b050a0101082828010801010a28020601015b02026c6c290601012503046d6f737405060101021d06010102030601010205060101020306010102050601012102060101210206010121020801012030010801011530050601012103036f6e67050601015a1d0601015a030601015a050601015a030601015a02016e01080101020d05080101161006080101023a1006010102070801011610030801011610050801011610030801011610020601010202080101023a02080101023a02080101023a020801011730010a01010c303005080101023a030463686f7203060101170301640106010153010c010116131007010a0101083517010601010b01080101312f020601010e0e0601010a070a0101321007010a010108111405080101312f020601010e01080101312f020601010e01080101312001080101170701080101312f020601010e01080101312f020601010e010601013e030169030801011b48010601011804016d0306010146030601014f1d0601014f030601014f0206010112030601014f030601014f03036f746806060101531d060101530306010153020601011603060101530306010153030174060801013f170606010144170801013f17030801013f17020801010217030801013f17030801013f17020601012102060101440206010144020601014407100101021212121212010601014402057070656172030601011d0206010122070601012316060101220306010122050601012203060101220405726f78696d0c06010113100601011314060101130206010113020601011302060101130806010113020172010601010b01060101580a060101121006010112140601011202060101120206010112020601011208060101120202736b0506010126070601012716060101260306010126050601012603060101260201741c08010121280305747261637405060101341d0601013403060101340506010134030601013402047564696f0c0601011d100601011d140601011d020601011d020601011d020601011d080601011d030474756d6e010601014b0203776169010601012d020601014702060101631d0601016303060101630506010163030601016301046261636b04060101230302726505060101091d06010109030601010905060101090306010109050601012802060101280206010128020801012730010801011c30050601012804016b1b0a030101030502056563617573020801010741010601014102060101500106010134070801010915110601010f0406010150010601013402060101500106010134020601013d02060101500106010134020601015001060101340306010117020801010915020801010915020801010915010a0101063030010801012930020a01011b2828010801011d280308010109150303666f72030601011a030367696e0406010108190601012603036c6f77290601010d080601010f03026e64050601013b1d0601013b030601013b050601013b030601013b0203696c6c010601015a0303726368010601013315060101030706010159040164010601014003060101201206010110070601016602036f6f742806010152020572616d626c030601013a010601010a190601012804036e6368010601011302017505060101321d060101320306010132050601013203060101320303696c6406060101401d060101400306010140020601010303060101400306010140030272690106010145010601012e1a060101390302736802060101421c0601010b040169060601012006060101361706010120030601012005060101200306010120040601013602060101360206010136020801011330010a0101083030050601013605026572060601012206060101381706010122030601012205060101220306010122040601013802060101380206010138020801011530010a01010a30300506010138030174010601013a0206010102130601010a07080101026002017903080101273e020801011932070801010c56100601010c060801011932030801011932050801011932030801011932030601010c020801010c56020801010c56020801010c56050a01010d2828010801010f28020801010c56010463616d65040601012203016e0106010144270601015a0106010122070601014a04036e6f740506010152080601010b1506010152030601015205060101520306010152060601010b020601010b020601010b010a0101083030010801012b30060601010b0303727269010601014e280601011e040674776865656c2906010118030374746c030601012803027573060601011b1d0601011b030601011b050601011b030601011b0206656e747572692906010108080601010a02046865636b1c0601012503036f6f73020601011302046c6f7365060601012f0706010117160601012f030601012f050601012f030601012f050601011702060101170206010117040a0101162828010801011828030601011702036f64650c0601010d100601010d140601010d020601010d020601010d020601010d080601010d03056c6c656374060601015f060601014f170601015f030601015f0206010122030601015f030601015f020601012c020601014f020601014f020601014f071001010d1212121212010601014f03056d70616374050801013f1007060101560106010106150801013f10030801013f10050801013f10030801013f10050601015601060101060106010156010601010601060101560106010106010a0101033030010801012630020a01010328280108010105280206010156010601010603056e74696e75040601010c190601012a03046f70657207060101041d0601010403060101040106010127040601010403060101040106010134030270690c0601011a100601011a140601011a020601011a020601011a020601011a080601011a0304726e6572050601012f1d0601012f030601012f050601012f030601012f03037665720206010128130601010b0706010133010601011802027574050601010c1d0601010c030601010c050601010c030601010c050601012b020601012b020601012b020801012a30010801011f30050601012b010464656572020601013b010601012a190601014603026e730506010155080601010e1506010155030601015505060101550306010155060601010e020601010e020601010e010a01010b3030010801012e30060601010e030470656e64010601013d150601010d070601016303037369720508010111110706010121160801011111030801011111050801011111030801011111020869736170706561720606010127060601013d1706010127030601012705060101270306010127040601013d020601013d020601013d020801011a30010a01010f3030050601013d0404706572730106010125040474616e63060601013e0706010126160601013e030601013e050601013e030601013e050601012602060101260206010126040a0101252828010801012728030601012602036f776e030601011301046561636802060101221306010105070601012d01060101120303727468050801010a4e080601010f150801010a4e030801010a4e050801010446811f0d0d3d332f0d1c1c080909080d140d38380d08822412090a08252f492a100e43093f1e5c0b770e26234f2a2a30220920290b280b3d0a810b0a0f0f1d0a14170a160a1c23130e4243185c0b17440f0d0a1d120b0a45284d711129271f193d15431528490b450a1a');
INSERT INTO passages_fts_data VALUES(1099511627778,X'00060f5c0a4e2d0801010a4e0506010129010601010f0106010129010601010f0106010129010601010f010e01010c1e141e14010c01011d141e140506010129010601010f0730656173696572020601014b1c06010114030374656e03060101260205666665637406060101171d0601011703060101170506010117030601011702057069736f640c06010103100601010314060101030206010103020601010302060101030806010103020376656e02060101641a0601015c0402726903060101060206010103180601010605060101030306010103040601012b01060101030306010103030601015902060101220206010122020601012202080101213001080101163005060101220206786163746c692906010134070601016201056661696e7406060101031d0601010303060101030506010103030601010303026c6c01060101102706010139030172040601011604056d6c616e640406010104190601012202076565646261636b06080101100f060601013317080101100f03080101100f05080101100f03080101100f040601013302060101330206010133020801011030010a010105303005060101330401742806010138020469656c64290601010f080601011103026e64020801010b441c060101160303727374030601011102060101381d0601013803060101380506010138030601013802036c61742806010142090601011c02056f6c6c6f77060601010d1d0601010d030601010d050601010d030601010d03026f6401060101621c0601013a04057473746570050601014b0706010162160601014b030601014b040601012c010601014b030601014b030601015a020601016202060101620206010162050a01010f2828010801011128020601016203017204060101240106010127070601012816060101270306010127030601016202060101270306010127030601015204036573741c060101290406676f7474656e030601010a1a0601010a04016d29060101110204726573682906010128070601015603026f6d01080101111f01060101380206010117080601011810080101182d0d060101240706010118020601011802060101180206010118080601011801046761746505060101301d0601013003060101300506010130030601013002026574010601011e010601010e02016f2906010139070601016703026f64030601013e0204726173730306010123020a01010f301401080101072506080101400301080101080a150a01010f3014010801010725020a01010f3014010801010725040a01010f3014010801010725020a01010f3014010801010725040c01012e03130301080101080a010c01012e03130301080101080a010c01012e03130301080101080a0114020101051a12081a120801140201011212081a12081a010202040c01012e03130301080101080a04027a65030601014503046f756e64020601013f03060101480106010138060601015f010a01010220091106010108040601014801060101380206010148010601013802060101450206010148010601013802060101480106010138030601011f010601015f010a0101022009010601015f010a0101022009010601015f010a010102200904120201010c1515151515010e0201010e151515020601015f010a0101022009020375696406060101521d060101520306010152020601011503060101520306010152010268610106010104010601011c03060101051d060101050306010105030601016002060101050306010105030601015002060101240206010124020601012402080101233001080101183005060101240303626974010601015f1c0601013703027264050601015c1d0601015c030601015c050601015c030601015c030276650406010111190601012f0c0601010b080601010d03067774686f726e030601013c020465617669010601010c0205696464656e02060101371a0601014204016501060101611c0601013902046f617264010601015c01060101031b0601013403026c640106010154040165020601012a130601010d0706010135010601011a04036c6f77020601011d0702616929080101030f080601010503026f7629060101160102696e010e01011536090a0d020a01010d1629030c010105112b0801060101080606010125100801010d30060c010105112b080106010108020c010105112b080106010108010a01010627230106010112020c010105112b080106010108020c010105112b0801060101080106010138030601012502060101250206010125040a010124282801080101262803060101250304736572740c0601011410060101141406010114020601011402060101140206010114080601011404047465616401060101671c0601013f0302746f02060101241306010107070601012f0106010114030376697406060101081d06010108030601010805060101080306010108020173010a010108203901080101361d010c0101240c0c25020a010113062b01080101113b010601010305060101570b080101050c0506010141010a010135160c050a010113062b01080101113b0106010103010a010113062b01080101113b0106010103010801010d1b0106010104010a010113062b01080101113b0106010103010a010113062b01080101113b010601010301060101330106010106010601015702060101570206010157050a01010428280108010106280206010157020174010c01011918240a020801015109030801010e0d1d0801010e0d030801010e0d020601013e010601011f020801010e0d030801010e0d030601011801036a616901080101430c010e0101060e101e23010601010401060101101106010103070801012b2c010a0101040e20010601010502066f75726e6569010801012810040601012a070601012b0a0802010106070601015c0106010102040601012a030601012a050601012a030601012a0203756e651c0601014f01046b65657003060101440203696c6c0306010153020601014e0806010107150601014e030601014e050601014e030601014e060601010702060101070206010107010a0101043030010801012730060601010701056c6162656c1b0601010403026e64010601011405046d61726b02060101471c0601011004016529060101060806010108030472646572010601016b1c06010143040167010601016a1c0601014205036573740106010156030374657202060101631a0601015b02056561646572070601010d1d0601010d030601010d0106010130040601010d030601010d010601013d0402726e29060101230401760106010134010601012c010601011c020601011c01060101500f0601010f01060101040606010137010801011c40050601011c0106010150020601011c010601015002080101132f020601011c0106010150020601011c0106010150030601011a0302667407060101071d060101070306010107010601012a040601010703060101070106010137030174020601015b1a06010153020269652806010141090601011b0303676874010601012103026e6506060101041d0601010403060101040206010154030601010403060101040206010144030374746c010601012003027665010601012302036f6e65040601011404036765720506010129070601012a160601012903060101290506010129030601012903026f7305060101611d060101610306010161050601016103060101610502656e290601011901046d616b65010601012c0106010148010601013d030601011e06060101341206010111050601011e030601011e050601011e030601011e040601013402060101340206010134020801011130010a0101063030050601013403026e6901060101641c0601013c0302726b040601011b03060101061d060101060306010106010601012904060101060306010106010601013602056561646f772806010159080601014904016c040601011d03046d6f726902080101500c1a06010152030272670606010133070601011b1606010133030601013305060101330306010133050601011b020601011b020601011b040a01011a2828010801011c28030601011b02046964646c0d0601012f110601011f1306010127020601012f020601012f020601012f080601012f03016e0c0601010710060101071406010107020601010702060101070206010107080601010702046f64656c0c06010110100601011014060101100206010110020601011002060101100806010110030369737402060101311a0601013c03036e746802060101621a0601015a030272650606010160060601015017060101600306010160020601012303060101600306010160020601012d020601015002060101500206010150071001010e1212121212010601015004016e2906010130070601015e0302737405060101361d06010136030601013605060101360306010136020375636806060101441d06010144030601014402060101070306010144030601014401056e61747572030601015901060101051906010123020365617202060101401c06010109030376657204060101210301770606010129060601013f1706010129030601012905060101290306010129040601013f020601013f020601013f020801011c30010a0101113030050601013f03027874060601010a06060101201006010120070601010a030601010a050601010a030601010a0206010120020601012002060101200206010120080601012002016f0306010103040801010c051606010103070801010c05030801010c05010801012f05040801010c05030801010c05010801013c050304626f6469280601015f080601014f0203757273030801012c151406010103060601014701036f616b010a020101033b010202010a020101202d010a0201010e09120601010c050a0201010205010202010a0201012c3801020204057373686f771c06010105020166010a0101184a0a020601015e020a0101083d05070c010104194105100a010104193401080101380a050a0101083d05030a0101083d0503080101480f01080101091f010a0101083d05030a0101083d05030a010104192c010601010b010e010104190e3505020e010104190e3505020e010104190e3505020801012630010801011b3002100101070525052505010c010109052505020e010104190e35050301662906010120030374656e0406010107190601012502016e010c01013e0e0f14010801010c060206010102020801014e0906080101192e0a0601010e060801011933010a0101202325060801014e09030801014e09020a010111093b030801014e09030801014e0902080101190b02080101192e02080101192e02080101192e0710010103121212121201080101192e03026c6902060145120a202a0f5112200e08114d08100f230f200e50300a1208103d1f0e0d09812b09811c23510f1d180d0b110d1509170a0f0981122910181e813f3e353c0a0b490c09100d100d0a0f2a0964270d0e0a270a090a231d09590e2c110811432926290f0f4a0d1d23160f0a4240371015360c8121080f7b');
INSERT INTO passages_fts_data VALUES(1099511627779,X'00060f6e010f050601013a1d0601013a030601013a050601013a030601013a05306f70656e020601013e01060101220a0601012c1108010107171306010124020601012c020601012c020601012c080601012c020172020601014301060101291b0601010c02027574020601011e0306010145070601015c1606010145030601014505060101450306010145050601015c020601015c020601015c050a0101092828010801010b28020601015c0202776e060601011a1d0601011a030601011a050601011a030601011a0106706172656e74010801011a1804016b05060101041d0601010403060101040506010104030601010405060101230206010123020601012302080101223001080101173005060101230304737361670c0601010910060101091406010109020601010902060101090206010109080601010903027468050a020101121101020201020205080201012201020215080101121103080101121105080101121103080101121105057373686f770c0601010503027665050601011e1d0601011e030601011e050601011e030601011e05046d656e7405060101250706010126160601012503060101250406010137010601012503060101250306010165020a656e64696e67677261642502020102020102021702020102020c056573686f773e0601010508046d61726b2d02020102020102020502020102020c0473686f77340601010509036f726e2202020102020102021202020102020c07696e6773686f77360601010508037061672a02020102020102020602020102020b056573686f773206010105080572656d6f762802020102020702020102020d06616c73686f77300601010503036f706c0306010164020601011a1d0601011a030601011a050601011a030601011a02076865726f6d6f6e06080101491a06080101510317080101491a03080101491a020801010c1a03080101491a03080101491a020801012e0302080101510302080101510302080101510307120201010f1212121212010801015103020369636b0c0601010b100601010b140601010b020601010b020601010b020601010b080601010b030467656f6e02060101391a0601014402036c616e07060101101d060101100306010110010601013304060101100306010110010601014005036e657229080101211407060101610501740106010131020c010119161524140601010406060101480b06010135060361696e280a01013a110f0806010146010601011402046f736974060801010f0f0606010132170801010f0f030801010f0f050801010f0f030801010f0f040601013202060101320206010132020801010f30010a0101043030050601013202057265666572020601013d0406010136070601011e11060101060506010136030601013605060101360306010136050601011e020601011e020601011e040a01011d2828010801011f28030601011e03056f626c656d010601010604046365737306060101131d0601011303060101130506010113030601011304047465637402060101040106010157020375736802060101210306010153080601010c0806010104070601012c01060101110506010153030601015305060101530306010153060601010c020601010c020601010c010a0101093030010801012c30060601010c01047261696e05060101571d060101570306010157030601014e02060101570306010157020565636f7264290601012a070601015805017603060101051a06010105030567656e6572030601015a0106010106190601012403046a656374020601011703046d656d620206010155030470656174050601014a0706010161160601014a030601014a050601014a030601014a050601016102060101610206010161050a01010e2828010801011028020601016103047475726e020601015e010601015d03060101590606010149100601015607060101590306010159020601011c03060101590306010159020601012602060101490206010149020601014907100101071212121212010601014903047665616c280601015b080601014b0203697365030601014c02036f616406060101421d0601014203060101420206010105030601014203060101420302636b290601011403026f740506010151080601010a1506010151030601015105060101510306010151060601010a020601010a020601010a010a0101073030010801012a30060601010a03027574050601011f010801015808060801014808160601011f010801015808020601011f010801015808020801011b08020601011f010801015808020601011f010801015808020801012508020801014808020801014808020801014808071c010106080c080c080c080c080c080108010148080202756e0506010159010601012e07060101161506010159010601012e0206010159010601012e0406010159010601012e0206010159010601012e050601011602060101160206010116040a01011528280108010117280306010116010473616d6506060101461d06010146030601014602060101090306010146030601014603027665060601013c0706010124160601013c030601013c050601013c030601013c050601012402060101240206010124040a010123282801080101252803060101240206636174746572010601015b01060101021b060101330303656e74060601014c1d0601014c030601014c020601010f030601014c030601014c0203656564010801012409270601014705016c010601011d020a0101102605140a0201010b05060a01014f050503026e64030601011203037665720106010146020468616465010601011702060101520305656c74657203060101321406010109060601014d03036966740c0601011610060101161406010116020601011602060101160206010116080601011603056f72746572060801015708060801014708170801015708030801015708020801011a08030801015708030801015708020801012408020801014708020801014708020801014708071c010105080c080c080c080c080c080108010147080403756c64290601013807060101660401772906010131070601015f03037275620308010130271406010107060601014b0204696e676c010601014202046d616c6c01060101650206010139030601013b07060101230a06010110060801013d19060601013b030601013b050601013b030601013b050601012302060101230206010123040a0101222828010801012428030601012303046f6f74680606010137070601011f1606010137030601013705060101370306010137050601011f020601011f020601011f040a01011e2828010801012028030601011f02036e6f7702060101661a0601015e0d06010129070601015702016f060601015b060601014b170601015b030601015b020601011e010601012d020601015b030601015b020801012835020601014b020601014b020601014b07100101091212121212010601014b0302667402060101251306010108070601013001060101150c060101130302696c0206010126030a01013e101807060101550106010105080601010907060101310106010116050a01013e1018030a01013e1018050a01013e1018030a01013e1018050601015501060101050106010155010601010501060101550106010105010a0101023030010801012530020a01010228280108010104280206010155010601010503026d65280601013403026f6e030601012505026572060601015a060601014a170601015a030601015a020601011d030601015a030601015a0206010127020601014a020601014a020601014a07100101081212121212010601014a0303756e6402060101140302776e04060101121906010130020670617469616c020801014f0c1a06010151030472696e67030601010e1a0601010e04036f7574030601010c1a0601010c0205717565657a050601014207060101591606010142030601014205060101420306010142050601015902060101590206010159050a01010628280108010108280206010159020374616902060101301a0601013b030469636b69280601014b0406676d6572676907060101021d060101020306010102010601012504060101020306010102010601013203036f6e6502060101451c0601010e04017005060101331d06010133030601013305060101330306010133040272650106010166010a01010d3f191a06010159010601013e0106010113030872656e677468656e06060101181d060101180306010118050601011803060101180402697005060101071d06010107030601010705060101070306010107050601012602060101260206010126020801012530010801011a3005060101260203756e6b290601010c080601010e030472666163050601015d1d0601015d030601015d040601011b010601015d030601015d0405726f756e64070601010a1d0601010a030601010a010601012d040601010a030601010a010601013a0403766976280601013b09060101150107746170726f6f7403060101150203656e64060601013107060101191606010131030601013105060101310306010131050601011902060101190206010119040a0101182828010801011a280306010119020368616e050601012b070601012c160601012b030601012b050601012b030601012b040174010c010109081c0e0106010119010801013127010801010f11010801010b0d010801012d22070601011509060101050106010108060a01012d2111050801010b0d010801012d22020801010b0d010801012d220208010110500106010107010801010b0d010801012d22020801010b0d010801012d22020601014e0106010109010601012a0106010115010601012a0106010115010601012a0106010115010801012930010801011e30020a0101142828010801011628020601012a0106010115030165011401011206131305130b0b010e0101051c0c0c210114010109080b201606080a021601010e1109150707081607010e010106053e13080106010109051201011c050823080e0809080101020c010801010805010601010d051001011c050d0c0c0f0112010109080c1f1d0f05051601010e1109150707081607010e010106053e13080106010109011601010e1109150707081607010e010106053e13080106010109011201010813080f1a0409010a01010e0e1e011601010e1109150707081607010e010106053e13080106010109011601010e1109150707081607010e010106053e13080106010109011001011c050608122d010801011010011201011c05101b080e08021201011c05101b080e08021201011c05101b080e08020801012c3001080101213002100101050822082208010c010107082208011c010104080c080c080c080c080c08011201011f3412481d0e3c29320c1d2e1b0c150b140e140c130d235c281028101f164a500c1f105824110d160b0b455b100a230943755c24431723101d090a1016285f0f0d150b5a45194f1d810709094a0a0e13100f460f0b2b0f1c1f233d0f242a0f0e44238144');
INSERT INTO passages_fts_data VALUES(1099511627780,X'0000073e1c05101b080e0806307468656972030601014203060101411d06010141030601014102060101040306010141030601014104016d05060101350706010117100601011706060101350306010135050601013503060101350306010117020601011702060101170206010117080601011704016e05060101581d06010158030601015805060101580306010158040273650c060101081006010108140601010802060101080206010108020601010808060101080301691c060101260d0601012704026566020601010904026e67020601015703036f726e03080101430e04027365020601011804057573616e640106010147030472697665280601013604036f617401060101520503756768020601013203060101540206010105060601010d0f0601013d0606010154020601010501060101540206010105010601012802060101540206010105010601015402060101050106010135030601010d020601010d020601010d010a01010a3030010801012d30060601010d0203696d650306010149090601011110060101111406010111020601011102060101110206010111080601011102016f010801012217010a01014c0a0d040c01010c28091a060601011e010801011a090906010107060801011e3b010601015d0106010115050c01010c28091a030c01010c28091a0206010114030c01010c28091a030c01010c28091a020601011e020601011e010801011a09010601011e010801011a09010601011e010801011a0904100101190921092109010c01011b092109020601011e010801011a09030467657468060601013007060101181606010130030601013005060101300306010130050601011802060101180206010118040a0101172828010801011928030601011803016f010601011f0303756768280601013f09060101190206726166666963290601010a080601010c0402696c0506010115010a010121070806080101370701060101141506010115010a01012107080206010115010a0101210708020601015d0206010115010a01012107080206010115010a0101210708020601014d020801013707010601011401080101370701060101140108010137070106010114010c010114072b070110010109072b072b07020a0101132828010801011528020801013707010601011404036d706c280601013c0906010116040376656c2806010150020375726e280601014a0202776f060601012b0706010113160601012b030601012b050601012b030601012b050601011302060101130206010113040a010112282801080101142803060101130105756e64657202060101650406010128060601013e100601015d0706010128030601012805060101280306010128040601013e020601013e020601013e020801011b30010a0101103030050601013e030275730606010125060601013b1706010125030601012505060101250306010125040601013b020601013b020601013b020801011830010a01010d3030050601013b02017328060101610806010151030375616c040601011a010377616906060101471d060101470306010147020601010a0306010147030601014703026c6b1c0601014c05026572050801012c0f010801010b2c060601012d010601011d150801012c0f010801010b2c020801012c0f010801010b2c040801012c0f010801010b2c020801012c0f010801010b2c050601011d020601011d020601011d040a01011c2828010801011e28030601011d03027368050601015f1d0601015f030601015f050601015f030601015f0303746572290601011d0205656576696c020601011b030272650c0601010a100601010a140601010a020601010a020601010a020601010a080601010a020468657265010601011b01060101560306010123070601012416060101230306010123030601013701080101152201060101230306010123030601016303036963680106010107020601011603060101151d0601011503060101150506010115030601011504026c650306010135030601012306060101390b0601010c06060101500606010123030601012305060101230306010123040601013902060101390206010139020801011630010a01010b3030050601013903016f020601010a030601011b1d0601011b030601011b050601011b030601011b0203696c6c050601012d070601012e160601012d030601012d050601012d030601012d03026e6401060101391506010109070601015f040374657202060101341a0601013f0d0601012f070601015d03027468020601012b020801010906030601010b0e0601010e070801012711010a01011b0e06070601010b030601010b010601012e040601010b030601010b010601013b05036f75740306010160090601010e100601010e140601010e020601010e020601010e020601010e080601010e02036f6f64040601011905046c616e64030601015f0302726e05060101181d060101180306010118050601011803060101180104796561722806010163080601015302046f756e67030601011f0b2a3f1c270d09090b090c0b0a712d812045080f1281200f0a0a4350430d0a23096b1d0a0c273e285221231319442d0a0b1d10');
INSERT INTO passages_fts_data VALUES(1786706395137,X'00000f8d02303034010101030101010e06010130010601012a0101010101011306010130010601012a01060101180106010148010601013b01060101180106010118010801012e300108010123300108010112300108010102300106010130010601012a0201303401010103010101010101010101010103020801020804010101010a0101311413010e01010410190405010101010101010101010101100a0101311413010e0101041019040501080101190501080101491401100101041310190405010801011905010801011905011001010e13120f1312011201010313120f13120f0112010103120f13120f1301100101030f13120f13010a0101311413010e01010410190405010e0101111812181201100101031218121812011001010312181218120106010103010e01011112122212010c010103121212010131340113060101061706010106020601010603060101060106010106050601010602013034010401010101010d060101420201010101011306010142030601015a040801011e30010801011330010a010102303001080101203001060101420201313501060101010c06010128040101010101110601012803060101390806010128010801012628010a0101022828010a01010228280106010102020133400207010207200601012202013434010901080101010106010153170601015304060101030706010153060e01011012122212010c01010212121202013641020302013740020321060101060101323d0108012a06010140020130610601012303023235400205010205010234303d0108012a060101410101353501060101010c080101032c0401010112080101032c010601011b02080101142c010601011b010601011b06080101032c010a0101102828010a0101122828010a01011228280101363501030101010f0601011101010101010114060101110306010122030801010d30010a0101023030010801011f30010801010f300206010111010161340101010301010102010101060c0101060c06160110010102120f1d1005040a01010f1812010601012201010101010101010101020c0101060c06160110010102120f1d1005020c0101060c06160110010102120f1d1005020c0101060c06160110010102120f1d1005020c0101060c06160110010102120f1d1005020c0101060c06160110010102120f1d1005020a01010f18120106010122020e01010f20050f120106010133030c010112141e14010e010107141e141e010e0101081e141e14010a010114141e010a01010f18120106010122010a0101212828010a0101232828010a010123282802056363657074420601012e0d0601012e030601012e030601012e030601012e030601012e0304726f7373340104010101090601010d050601012c020101010101040601010d030601010d030601010d030601010d030601010d030601012c0306010144040801012b30010801012030010a01010f3030010601012d010601012c02056476657274340113060101151706010115020601010c0106010115020601010c010601010c0506010115020269723401070101010606010144050601015b0501010102060101440306010144030601014403060101440306010144030601015b040601010b070601015b020a0101082828010a01010a2828010a01010a282802056c6d6f7374340104010101090601010205060101210201010101010406010102030601010203060101020306010102030601010203060101210306010139040801012030010801011530010a01010430300106010122010601012103036f6e67420601015a0d0601015a030601015a030601015a030601015a030601015a02016e3401040101010a080101161004080101023a02010101010105080101161003080101161003080101161003080101161003080101161002080101023a020601010201080101025202060101020106010102010801011730010a01010c303001080101293001080101193001080101023a03016442080101312f020601010e0b080101312f020601010e01080101312f020601010e01080101312f020601010e01080101312f020601010e01080101312f020601010e0302696d430601014f0d0601014f030601014f030601014f030601014f030601014f050601013403036f746843060101530d060101530306010153030601015303060101530306010153050601013803017434010901060801013f1702010206010144090801013f17030801013f17030801013f17030801013f17030801013f17020601014403080101243a08060101440612010102121212121212010a01010412120205707065617242060101220d0601012203060101220306010122030601012203060101220405726f78696d340113060101131706010113020601010a0106010113020601010a010601010a0506010113020172340113060101121706010112020601010901060101120206010109010601010905060101120202736b42060101260d06010126030601012603060101260306010126030601012602017440020601020620060101210305747261637442060101340d06010134030601013403060101340306010134030601013402047564696f3401130601011d170601011d0206010114010601011d02060101140106010114050601011d020377616942060101630d060101630306010163030601016303060101630306010163010462617265340104010101090601010905060101280201010101010406010109030601010903060101090306010109030601010903060101280306010140040801012730010801011c30010a01010b303001060101290106010128020565636175733501030101010201010106060101500106010134050801010915010101010101010101010206010150010601013402060101500106010134020601015001060101340206010150010601013402060101500106010134030801010915030801011a15030a0101063030010801012930010801011830010801010830020801010915010a01011b2828010a01011d2828010a01011d282803026e64420601013b0d0601013b030601013b030601013b030601013b030601013b02017542060101320d0601013203060101320306010132030601013203060101320303696c6443060101400d0601014003060101400306010140030601014003060101400506010125030273693401040101010a060101200406010136020101010101050601012003060101200306010120030601012003060101200206010136030601014e040801011330010a01010830300108010125300108010115300106010136050265723401040101010a0601012204060101380201010101010506010122030601012203060101220306010122030601012202060101380306010150040801011530010a01010a303001080101273001080101173001060101380201793401070101010506010105010801011932050801010c5605010101020801011932030801011932030801011932030801011932030801011932030801010c56030601010c0106010110070801010c56020a01010d2828010a01010f2828010a01010f2828010663616e6e6f743501030101010906010152060601010b01010101010104060101520306010152030601015203060101520306010152040601010b030601011c030a0101083030010801012b30010801011a30010801010a30020601010b03027573430601011b0d0601011b030601011b030601011b030601011b030601011b02046c6f7365350106010101070601012f050601011704010101030601012f030601012f030601012f030601012f030601012f030601011703060101280806010117010a0101162828010a0101182828010a010118282802036f64653401130601010d170601010d030601010d080601010d03056c6c65637434010901060601015f0201020601014f090601015f030601015f030601015f030601015f030601015f020601014f0306010167080601014f061201010d121212121212010a01010f121203056d70616374340101010301010102010101060801013f100506010156010601010601010101010101010101020801013f10030801013f10030801013f10030801013f10030801013f1003060101560106010106030801010613030a010103303001080101263001080101153001080101053001060101560106010106010a0101032828010a0101052828010a010105282803046f70657244060101040d060101040306010104030601010403060101040306010104030270693401130601011a170601011a0206010111010601011a02060101110106010111050601011a0304726e6572420601012f0d0601012f030601012f030601012f030601012f030601012f02027574340104010101090601010c050601012b020101010101040601010c030601010c030601010c030601010c030601010c030601012b0306010143040801012a30010801011f30010a01010e3030010601012c010601012b010464656e733501030101010906010155060601010e01010101010104060101550306010155030601015503060101550306010155040601010e030601011f030a01010b3030010801012e30010801011d30010801010d30020601010e03037369724208010111110d0801011111030801011111030801011111030801011111030801011111020869736170706561723401040101010a06010127040601013d02010101010105060101270306010127030601012703060101270306010127020601013d0306010155040801011a30010a01010f3030010801012c30010801011c30010601013d040474616e63350106010101070601013e050601012604010101030601013e030601013e030601013e030601013e030601013e030601012603060101370806010126010a0101252828010a0101272828010a0101272828010565617274683401010103010101090801010a4e0506010129010601010f010101010101040801010a4e030801010a4e030801010a4e030801010a4e030801010a4e0306010129010601010f02060101410106010120030e01010c1e141e14010c01011d141e14010e01010c141e141e010a01010e1e140106010129010601010f0205666665637443060101170d06010117030601011703060101170306010117030601011702057069736f643401130601010317060101030206010103010601010302060101030106010103050601010302047665726934010401010109060101030506010122020101010101040601010303060101030306010103030601010303060101030306010122030601013a040801012130010801011630010a01010530300106010123010601012201056661696e7443060101030d06010103030601010303060101030306010103030601010303026b65410601010602076565646261636b3401040101010a0804608158233e3c0e30060b0c080a0d493c816d255c2c555d237345272854252c28220e252b235c811d2221285b5b675f22571b5181132429245a5d2961578102252c5c2509');
INSERT INTO passages_fts_data VALUES(1786706395138,X'00080f820101100f470601013302010101010105080101100f03080101100f03080101100f03080101100f03080101100f0206010133030601014b040801011030010a010105303001080101223001080101123001060101330630666972737442060101380d06010138030601013803060101380306010138030601013802056f6c6c6f77430601010d0d0601010d030601010d030601010d030601010d030601010d03066f7473746570340107010101060601014b050601016205010101020601014b030601014b030601014b030601014b030601014b030601016204060101120706010162020a01010f2828010a0101112828010a010111282803017242060101270d0601012703060101270306010127030601012703060101270203726f6d340113060101181706010118020601010f0106010118020601010f010601010f050601011801046761746542060101300d06010130030601013003060101300306010130030601013002047261737334010101030101010101080a01010f3014010801010725040c01012e03130301080101080a010101010101040a01010f3014010801010725020a01010f3014010801010725020a01010f3014010801010725020a01010f3014010801010725020a01010f3014010801010725020c01012e03130301080101080a020c01014603130301080101190a0314020101051a12081a120801140201011212081a12081a011402010111081a12081a120110020101071a12081a010c01012e03130301080101080a03046f756e64340101010601010106060101480106010138040601015f010a01010220090401010101010106010148010601013802060101480106010138020601014801060101380206010148010601013802060101480106010138020601015f010a0101022009030c01010f062009070601015f010a010102200901120201010c151515151501120201010e151515151501120201010e151515151501020202047565737341060101040302696443060101520d06010152030601015203060101520306010152030601015205060101370102686134010401010109060101050506010124020101010101040601010503060101050306010105030601010503060101050306010124030601013c040801012330010801011830010a01010730300106010125010601012403027264420601015c0d0601015c030601015c030601015c030601015c030601015c0102696e350106010101070c010105112b080106010108040601012504010101030c010105112b080106010108020c010105112b080106010108020c010105112b080106010108020c010105112b080106010108020c010105112b0801060101080206010125020601012801060101360806010125010a0101242828010a0101262828010a0101262828030473657274340113060101141706010114020601010b0106010114020601010b010601010b0506010114030376697443060101080d060101080306010108030601010803060101080306010108020173340107010101060a010113062b01080101113b0106010103030601015705010101020a010113062b01080101113b0106010103010a010113062b01080101113b0106010103010a010113062b01080101113b0106010103010a010113062b01080101113b0106010103010a010113062b01080101113b01060101030106010157030601012f01060101070706010157020a0101042828010a0101062828010a0101062828020174430801010e0d0d0801010e0d030801010e0d030801010e0d030801010e0d030801010e0d01076a6f75726e6569420601012a0d0601012a030601012a030601012a030601012a030601012a0203756e6540020401020401046b696c6c350103010101090601014e0606010107010101010101040601014e030601014e030601014e030601014e030601014e04060101070306010118030a0101043030010801012730010801011630010801010630020601010701066c6174657374410601010702056561646572440601010d0d0601010d030601010d030601010d030601010d030601010d040176420601011c01060101500c0601011c0106010150020601011c0106010150020601011c0106010150020601011c0106010150020601011c010601015005060101350302667444060101070d0601010703060101070306010107030601010703060101070203696e6543060101040d06010104030601010403060101040306010104030601010402056f6e67657242060101290d06010129030601012903060101290306010129030601012903026f7342060101610d06010161030601016103060101610306010161030601016101046d616b653401040101010a0601011e0406010134020101010101050601011e030601011e030601011e030601011e030601011e0206010134030601014c040801011130010a010106303001080101233001080101133001060101340302726b44060101060d06010106030601010603060101060306010106030601010602036572673501060101010706010133050601011b0401010103060101330306010133030601013303060101330306010133030601011b030601012c080601011b010a01011a2828010a01011c2828010a01011c282802046964646c3501130601012f170601012f010601011d0206010140010601011d010601011d060601012f03016e3401130601010717060101070206010107010601010702060101070106010107050601010702046f64656c34011306010110170601011003060101100806010110030272653401090106060101600201020601015009060101600306010160030601016003060101600306010160020601015003060101680806010150061201010e121212121212010a01011012120302737442060101360d060101360306010136030601013603060101360306010136020375636843060101440d060101440306010144030601014403060101440306010144050601012901036e65773401040101010a06010129040601013f02010101010105060101290306010129030601012903060101290306010129020601013f0306010157040801011c30010a0101113030010801012e30010801011e30010601013f0302787434010f0601010a0406010120090601010a030601010a030601010a030601010a030601010a02060101200206010117010601012002060101170106010117050601012002016f440801010c050d0801010c05030801010c05030801010c05030801010c05030801010c0501026f6634010401010102010101060a0101083d05050e010104190e350502010101010101010101020a0101083d05030a0101083d05030a0101083d05030a0101083d05030a0101083d05030e010104190e3505020801010410010a0101041926010801010a05010801010410010801010410010801012630010801011b30010a01010a30300106010128010e010104190e350502100101070525052505011001010905250525050110010109052505250502016e34010901060801014e09020102080101192e090801014e09030801014e09030801014e09030801014e09030801014e0902080101192e0206010110010a0101191c2c0206010110010601011005080101192e0612010103121212121212010a010105121203026c69420601013a0d0601013a030601013a030601013a030601013a030601013a020370656e3501130601012c170601012c010601011a020601013d010601011a010601011a060601012c020275743401070101010606010145050601015c0501010102060101450306010145030601014503060101450306010145030601015c040601010c070601015c020a0101092828010a01010b2828010a01010b28280202776e430601011a0d0601011a030601011a030601011a030601011a030601011a01047061726b34010401010109060101040506010123020101010101040601010403060101040306010104030601010403060101040306010123030601013b040801012230010801011730010a01010630300106010124010601012303047373616734011306010109170601010903060101090806010109030274684208010112110d080101121103080101121103080101121103080101121103080101121103027665420601011e0d0601011e030601011e030601011e030601011e030601011e05046d656e7442060101250d0601012503060101250306010125030601012503060101250209656e64696e6766696c5b02020102020102020302020b056573686f77600601010508046d61726b340101012c02020102020c0473686f7734012d0601010508036e6f745202020102020102021002020b06657373686f7764060101050808706c61796261636b5802020102020102020f0202010202100473686f77690601010508047175697a4f02020102020102021202020c0473686f77630601010508067265777269744202020102020102020302020102020e056573686f774706010105080573746f636b5502020102020102020702020102020d0473686f775e0601010503036f706c420601011a0d0601011a030601011a030601011a030601011a030601011a02076865726f6d6f6e3401090106080101491a0201010101080101510309080101491a03080101491a03080101491a03080101491a03080101491a020801015103030801012e3d010601010207080101510306140201010f121212121212010c02010111121203036f746f400802010102010802010102020369636b3401130601010b170601010b030601010b080601010b02036c616e44060101100d06010110030601011003060101100306010110030601011002046f7369743401040101010a0801010f0f0406010132020101010101050801010f0f030801010f0f030801010f0f030801010f0f030801010f0f0206010132030601014a040801010f30010a01010430300108010121300108010111300106010132020572656665723501060101010706010136050601011e0401010103060101360306010136030601013603060101360306010136030601011e030601012f080601011e010a01011d2828010a01011f2828010a01011f282803056f6365737343060101130d06010113030601011303060101130306010113030601011302037573683501030101010906010153060601010c01010101010104060101530306010153030601015303060101530306010153040601010c030601011d030a0101093030010801012c30010801011b30010801010b30020601010c01047261696e42060101570d06010157030601015703060101570306010157030601015702056570656174340107010101060601014a050601016105010101020601014a030601014a030601014a030601014a030601014a030601016104060101110706010161020a59252559212a24814a81200b275a22810a2b23812727270b5d0d2544222325225d22562b281c4e22285c4727813267222a55225c1c282224170c100d110d190b120b170c160b2366111b236358255c24');
INSERT INTO passages_fts_data VALUES(1786706395139,X'00090f3b01010e28286c0a0101102828010a0101102828073072657475726e34010901060601015902010206010149090601015903060101590306010159030601015903060101590206010149030601016108060101490612010107121212121212010a010109121202036f616443060101420d060101420306010142030601014203060101420306010142050601012703026f743501030101010906010151060601010a01010101010104060101510306010151030601015103060101510306010151040601010a030601011b030a0101073030010801012a30010801011930010801010930020601010a0302757434010901050601011f0108010158080201020801014808080601011f010801015808020601011f010801015808020601011f010801015808020601011f010801015808020601011f0108010158080208010148080308010160080808010148080620010106080c080c080c080c080c080c080110010108080c080c080202756e3501060101010606010159010601012e0506010116040101010206010159010601012e0206010159010601012e0206010159010601012e0206010159010601012e0206010159010601012e030601011603060101270806010116010a0101152828010a0101172828010a0101172828010473616d6543060101460d060101460306010146030601014603060101460306010146050601012b03027665350106010101070601013c050601012404010101030601013c030601013c030601013c030601013c030601013c030601012403060101350806010124010a0101232828010a0101252828010a0101252828020463656e74430601014c0d0601014c030601014c030601014c030601014c030601014c0506010131020468696674340113060101161706010116020601010d0106010116020601010d010601010d050601011603056f72746572340109010608010157080201020801014708090801015708030801015708030801015708030801015708030801015708020801014708030801015f080808010147080620010105080c080c080c080c080c080c080110010107080c080c0802046d616c6c350106010101070601013b050601012304010101030601013b030601013b030601013b030601013b030601013b030601012303060101340806010123010a0101222828010a0101242828010a010124282803046f6f74683501060101010706010137050601011f0401010103060101370306010137030601013703060101370306010137030601011f0306010130080601011f010a01011e2828010a0101202828010a010120282802016f34010901060601015b0201020601014b090601015b030601015b030601015b030601015b030601015b020601014b0306010163080601014b0612010109121212121212010a01010b12120302696c340101010301010102010101060a01013e10180506010155010601010501010101010101010101020a01013e1018030a01013e1018030a01013e1018030a01013e1018030a01013e101803060101550106010105030801010513030a010102303001080101253001080101143001080101043001060101550106010105010a0101022828010a0101042828010a010104282803046f6e657234010901060601015a0201020601014a090601015a030601015a030601015a030601015a030601015a020601014a0306010162080601014a0612010108121212121212010a01010a12120205717565657a340107010101060601014205060101590501010102060101420306010142030601014203060101420306010142030601015904060101090706010159020a0101062828010a0101082828010a010108282802087469676d6572676944060101020d06010102030601010203060101020306010102030601010203026f7042060101330d060101330306010133030601013303060101330306010133030872656e677468656e43060101180d0601011803060101180306010118030601011803060101180402697034010401010109060101070506010126020101010101040601010703060101070306010107030601010703060101070306010126030601013e040801012530010801011a30010a010109303001060101270106010126060165410601010802057572666163420601015d0d0601015d030601015d030601015d030601015d030601015d0405726f756e64440601010a0d0601010a030601010a030601010a030601010a030601010a010474656e643501060101010706010131050601011904010101030601013103060101310306010131030601013103060101310306010119030601012a0806010119010a0101182828010a01011a2828010a01011a2828020368616e420601012b0d0601012b030601012b030601012b030601012b030601012b040174340101010301010102010101060801010b0d010801012d22040601012a010601011501010101010101010101020801010b0d010801012d22020801010b0d010801012d22020801010b0d010801012d22020801010b0d010801012d22020801010b0d010801012d22020601012a01060101150208010132120106010126030801012930010801011e30010a01010d3030010601012b010601012a0106010115010a0101142828010a0101162828010a0101162828030165340104010101020101010101051601010e1109150707081607010e010106053e130801060101090101021201011c05101b080e0802010101010101010101021601010e1109150707081607010e010106053e13080106010109011601010e1109150707081607010e010106053e13080106010109011601010e1109150707081607010e010106053e13080106010109011601010e1109150707081607010e010106053e13080106010109011601010e1109150707081607010e010106053e13080106010109011201011c05101b080e08020801011305011001011c050d1d1b08010801010808010801011305010801011305010801012c30010801012130010a0101103030010601012e011201011c05101b080e080210010105082208220801100101070822082208011001010708220822080220010104080c080c080c080c080c080c080110010106080c080c080402697243060101410d060101410306010141030601014103060101410306010141050601012604016d34010e060101350506010117080601013503060101350306010135030601013503060101350306010117020601010e0106010117020601010e010601010e050601011704016e42060101580d06010158030601015803060101580306010158030601015804027365340113060101081706010108030601010808060101080305726f75676835010301010109060101540206010105040601010d0101010101010406010154020601010501060101540206010105010601015402060101050106010154020601010501060101540206010105020601010d030601011e030a01010a3030010801012d30010801011c30010801010c30020601010d0203696d653401130601011117060101110206010108010601011102060101080106010108050601011102016f3401010106010101070c01010c28091a040601011e010801011a0904010101030c01010c28091a030c01010c28091a030c01010c28091a030c01010c28091a030c01010c28091a020601011e010801011a090106010115010801011e1a010801012b0901060101150106010115050601011e010801011a0901100101190921092109011001011b0921092109011001011b0921092109030467657468350106010101070601013005060101180401010103060101300306010130030601013003060101300306010130030601011803060101290806010118010a0101172828010a0101192828010a010119282802047261696c3401010103010101020101010606010115010a01012107080408010137070106010114010101010101010101010206010115010a01012107080206010115010a01012107080206010115010a01012107080206010115010a01012107080206010115010a01012107080208010137070106010114020801014f070106010125030c010114072b070110010109072b072b07010c010126072b07010c010116072b070108010137070106010114010a0101132828010a0101152828010a01011528280202776f350106010101070601012b050601011304010101030601012b030601012b030601012b030601012b030601012b030601011303060101240806010113010a0101122828010a0101142828010a01011428280107756e636865636b410601010303036465723401040101010a06010128040601013e02010101010105060101280306010128030601012803060101280306010128020601013e0306010156040801011b30010a0101103030010801012d30010801011d30010601013e030275733401040101010a06010125040601013b02010101010105060101250306010125030601012503060101250306010125020601013b0306010153040801011830010a01010d3030010801012a30010801011a30010601013b010377616943060101470d060101470306010147030601014703060101470306010147050601012c03046c6b6572350106010101060801012c0f010801010b2c050601011d04010101020801012c0f010801010b2c020801012c0f010801010b2c020801012c0f010801010b2c020801012c0f010801010b2c020801012c0f010801010b2c030601011d030601012e080601011d010a01011c2828010a01011e2828010a01011e282803027368420601015f0d0601015f030601015f030601015f030601015f030601015f02036572653401130601010a170601010a030601010a080601010a02046865726542060101230d060101230306010123030601012303060101230306010123030369636843060101150d06010115030601011503060101150306010115030601011504026c653401040101010a0601012304060101390201010101010506010123030601012303060101230306010123030601012302060101390306010151040801011630010a01010b3030010801012830010801011830010601013903016f420601011b0d0601011b030601011b030601011b030601011b030601011b0203696c6c420601012d0d0601012d030601012d030601012d030601012d030601012d03027468440601010b0d0601010b030601010b030601010b030601010b030601010b05036f75743401130601010e170601010e030601010e080601010e02036f726e42060101180d0601011803060101180306010118030601011803060101181752285b8100732955292b6557574d811650582822285a0825255723813782522746211a7c2a8119578147550e5c5b288101221b24235b2123221b');
CREATE TABLE IF NOT EXISTS 'passages_fts_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO passages_fts_idx VALUES(1,X'',2);
INSERT INTO passages_fts_idx VALUES(2,X'',2);
INSERT INTO passages_fts_idx VALUES(3,X'',2);
INSERT INTO passages_fts_idx VALUES(8,X'',2);
INSERT INTO passages_fts_idx VALUES(8,X'30656173',4);
INSERT INTO passages_fts_idx VALUES(8,X'306f70',6);
INSERT INTO passages_fts_idx VALUES(8,X'3074686569',8);
INSERT INTO passages_fts_idx VALUES(13,X'',2);
INSERT INTO passages_fts_idx VALUES(13,X'306669',4);
INSERT INTO passages_fts_idx VALUES(13,X'30726574',6);
CREATE TABLE IF NOT EXISTS 'passages_fts_docsize'(id INTEGER PRIMARY KEY, sz BLOB);
INSERT INTO passages_fts_docsize VALUES(1,X'016a');
INSERT INTO passages_fts_docsize VALUES(2,X'0165');
INSERT INTO passages_fts_docsize VALUES(3,X'0163');
INSERT INTO passages_fts_docsize VALUES(4,X'0123');
INSERT INTO passages_fts_docsize VALUES(5,X'0162');
INSERT INTO passages_fts_docsize VALUES(6,X'0160');
INSERT INTO passages_fts_docsize VALUES(7,X'010f');
INSERT INTO passages_fts_docsize VALUES(12,X'0161');
INSERT INTO passages_fts_docsize VALUES(13,X'012e');
INSERT INTO passages_fts_docsize VALUES(21,X'0110');
INSERT INTO passages_fts_docsize VALUES(22,X'0111');
INSERT INTO passages_fts_docsize VALUES(23,X'0111');
INSERT INTO passages_fts_docsize VALUES(27,X'0205');
INSERT INTO passages_fts_docsize VALUES(28,X'015d');
INSERT INTO passages_fts_docsize VALUES(29,X'0165');
INSERT INTO passages_fts_docsize VALUES(30,X'011e');
INSERT INTO passages_fts_docsize VALUES(34,X'0162');
INSERT INTO passages_fts_docsize VALUES(35,X'0160');
INSERT INTO passages_fts_docsize VALUES(36,X'010f');
INSERT INTO passages_fts_docsize VALUES(37,X'0162');
INSERT INTO passages_fts_docsize VALUES(38,X'0160');
INSERT INTO passages_fts_docsize VALUES(39,X'010f');
INSERT INTO passages_fts_docsize VALUES(42,X'0162');
INSERT INTO passages_fts_docsize VALUES(43,X'0160');
INSERT INTO passages_fts_docsize VALUES(44,X'010f');
INSERT INTO passages_fts_docsize VALUES(45,X'0162');
INSERT INTO passages_fts_docsize VALUES(46,X'0160');
INSERT INTO passages_fts_docsize VALUES(47,X'010f');
INSERT INTO passages_fts_docsize VALUES(48,X'0166');
INSERT INTO passages_fts_docsize VALUES(49,X'0126');
INSERT INTO passages_fts_docsize VALUES(54,X'0161');
INSERT INTO passages_fts_docsize VALUES(55,X'012e');
INSERT INTO passages_fts_docsize VALUES(62,X'0161');
INSERT INTO passages_fts_docsize VALUES(63,X'012e');
INSERT INTO passages_fts_docsize VALUES(64,X'0701');
INSERT INTO passages_fts_docsize VALUES(65,X'0707');
INSERT INTO passages_fts_docsize VALUES(66,X'0162');
INSERT INTO passages_fts_docsize VALUES(67,X'0160');
INSERT INTO passages_fts_docsize VALUES(68,X'010f');
INSERT INTO passages_fts_docsize VALUES(71,X'0161');
INSERT INTO passages_fts_docsize VALUES(72,X'012e');
INSERT INTO passages_fts_docsize VALUES(79,X'0162');
INSERT INTO passages_fts_docsize VALUES(80,X'0160');
INSERT INTO passages_fts_docsize VALUES(81,X'010f');
INSERT INTO passages_fts_docsize VALUES(82,X'0162');
INSERT INTO passages_fts_docsize VALUES(83,X'0160');
INSERT INTO passages_fts_docsize VALUES(84,X'010f');
INSERT INTO passages_fts_docsize VALUES(85,X'0162');
INSERT INTO passages_fts_docsize VALUES(86,X'0160');
INSERT INTO passages_fts_docsize VALUES(87,X'010f');
INSERT INTO passages_fts_docsize VALUES(88,X'0162');
INSERT INTO passages_fts_docsize VALUES(89,X'0160');
INSERT INTO passages_fts_docsize VALUES(90,X'010f');
INSERT INTO passages_fts_docsize VALUES(91,X'0162');
INSERT INTO passages_fts_docsize VALUES(92,X'0160');
INSERT INTO passages_fts_docsize VALUES(93,X'010f');
INSERT INTO passages_fts_docsize VALUES(94,X'0161');
INSERT INTO passages_fts_docsize VALUES(95,X'012e');
INSERT INTO passages_fts_docsize VALUES(96,X'011c');
INSERT INTO passages_fts_docsize VALUES(97,X'0168');
INSERT INTO passages_fts_docsize VALUES(98,X'013f');
INSERT INTO passages_fts_docsize VALUES(99,X'011c');
INSERT INTO passages_fts_docsize VALUES(100,X'011c');
INSERT INTO passages_fts_docsize VALUES(101,X'0167');
INSERT INTO passages_fts_docsize VALUES(102,X'016d');
INSERT INTO passages_fts_docsize VALUES(103,X'016c');
INSERT INTO passages_fts_docsize VALUES(104,X'014e');
INSERT INTO passages_fts_docsize VALUES(105,X'0161');
INSERT INTO passages_fts_docsize VALUES(106,X'012e');
INSERT INTO passages_fts_docsize VALUES(107,X'0170');
INSERT INTO passages_fts_docsize VALUES(108,X'0172');
INSERT INTO passages_fts_docsize VALUES(109,X'0172');
INSERT INTO passages_fts_docsize VALUES(110,X'0102');
INSERT INTO passages_fts_docsize VALUES(111,X'016e');
INSERT INTO passages_fts_docsize VALUES(112,X'0132');
INSERT INTO passages_fts_docsize VALUES(113,X'0513');
INSERT INTO passages_fts_docsize VALUES(114,X'0108');
INSERT INTO passages_fts_docsize VALUES(115,X'0107');
INSERT INTO passages_fts_docsize VALUES(116,X'0161');
INSERT INTO passages_fts_docsize VALUES(117,X'012e');
INSERT INTO passages_fts_docsize VALUES(118,X'0507');
CREATE TABLE IF NOT EXISTS 'passages_fts_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO passages_fts_config VALUES('automerge',0);
INSERT INTO passages_fts_config VALUES('version',4);
CREATE TABLE indexed_pages (
    id    TEXT PRIMARY KEY,
    stamp TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO indexed_pages VALUES('concept:acorn','14f-18f9392ac3e78a1d');
INSERT INTO indexed_pages VALUES('concept:grass','c05-18f93937ca9453f4');
INSERT INTO indexed_pages VALUES('concept:ground','a7a-18f93937cb329782');
INSERT INTO indexed_pages VALUES('concept:journey','151-18f9392ac83eac90');
INSERT INTO indexed_pages VALUES('concept:pheromone','6e4-18f93937cbc0702f');
INSERT INTO indexed_pages VALUES('concept:seedling','163-18f9392ac9fd224a');
INSERT INTO indexed_pages VALUES('file:Shopping.md','2f-18f9393882f6673a');
INSERT INTO indexed_pages VALUES('idea:idea-reminder','160-18f9392b489e8ade');
INSERT INTO indexed_pages VALUES('idea:idea-search','17b-18f9392ca1545723');
INSERT INTO indexed_pages VALUES('idea:idea-spoken','280-18f93938827c553b');
INSERT INTO indexed_pages VALUES('idea:idea-titled','17c-18f93936d9dcb98b');
INSERT INTO indexed_pages VALUES('idea:pending-label','18a-18f93936d7f4718c');
INSERT INTO indexed_pages VALUES('idea:pending-reminder','16e-18f93937d9355fc1');
INSERT INTO indexed_pages VALUES('idea:pending-search','10a-18f93937d78a20c2');
INSERT INTO indexed_pages VALUES('idea:tg-1-5','e4-18f9392d4ffaaf19');
INSERT INTO indexed_pages VALUES('photo:pending-guess','ea-18f93936dc6e6093');
INSERT INTO indexed_pages VALUES('photo:photo-guessed','115-18f93936c94fb9cb');
INSERT INTO indexed_pages VALUES('photo:photo-labelled','13e-18f9392ca24a2bbb');
INSERT INTO indexed_pages VALUES('source:65vc2n5b2mk4','54b-18f93937958652a2');
INSERT INTO indexed_pages VALUES('source:6krf5q66gir3','232-18f93937cbeb8cdc');
INSERT INTO indexed_pages VALUES('source:eadszj2vz3xa','6ff-18f9392d4d016872');
INSERT INTO indexed_pages VALUES('source:gcvj5hm3kd3w','541-18f9392f7e22feeb');
INSERT INTO indexed_pages VALUES('source:lvszbjeso2zk','495-18f9392f889c7c5e');
INSERT INTO indexed_pages VALUES('source:n45hiwrmot6d','514-18f9392afdf40a6a');
INSERT INTO indexed_pages VALUES('source:tr2rljfxddaw','547-18f9392f4a317e03');
INSERT INTO indexed_pages VALUES('source:utbdr72jltmg','573-18f939388188313b');
INSERT INTO indexed_pages VALUES('source:vaxhwammiyb7','53f-18f9393777cb5a08');
INSERT INTO indexed_pages VALUES('source:vbmzethebqlj','1a8-18f93937433e4337');
INSERT INTO indexed_pages VALUES('source:vsosdymvx4kj','1ac-18f93937636e021e');
INSERT INTO indexed_pages VALUES('source:wrctdflr2cus','547-18f9393706df261e');
INSERT INTO indexed_pages VALUES('source:zbchwcd67tno','5d0-18f93937c9eedefa');
INSERT INTO indexed_pages VALUES('walk:walk-drive','168-18f9392c9a4de5a8');
INSERT INTO indexed_pages VALUES('walk:walk-picture','119-18f939386d813d4b');
INSERT INTO indexed_pages VALUES('walk:walk-podcast','446-18f9393882f6673a');
INSERT INTO indexed_pages VALUES('walk:walk-short','15c-18f9392c9bbc1ba7');
INSERT INTO indexed_pages VALUES('walk:walk-trimmed','11a-18f9392c9d675aa6');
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
INSERT INTO reaches VALUES('eadszj2vz3xa',420.0,0,1799532390618,1799532390618);
INSERT INTO reaches VALUES('n45hiwrmot6d',960.0,1,1799532438402,1799532438402);
INSERT INTO reaches VALUES('zbchwcd67tno',0.0,0,1748768400000,1748854800000);
INSERT INTO reaches VALUES('utbdr72jltmg',0.0,0,1748854800000,1748941200000);
CREATE TABLE listen_stretches (
    id         TEXT PRIMARY KEY,
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    from_s     REAL NOT NULL,
    to_s       REAL NOT NULL,
    at         INTEGER NOT NULL,
    until      INTEGER NOT NULL
) STRICT;
INSERT INTO listen_stretches VALUES('heard-1','eadszj2vz3xa',0.0,960.0,1749546030000,1749546990000);
CREATE TABLE listen_marks (
    id         TEXT PRIMARY KEY,
    episode_id TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    position_s REAL NOT NULL,
    at         INTEGER NOT NULL,
    idea_id    TEXT NOT NULL,
    -- The row stays, so that a repeated upload cannot bring the mark back.
    removed    INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO listen_marks VALUES('mark-1','eadszj2vz3xa',600.0,1749546630000,'',0);
INSERT INTO listen_marks VALUES('idea:idea-spoken','eadszj2vz3xa',300.0,1749546300000,'idea-spoken',0);
INSERT INTO listen_marks VALUES('mark-pending','zbchwcd67tno',800.0,1748768400000,'',0);
INSERT INTO listen_marks VALUES('mark-page','utbdr72jltmg',0.0,1748854800000,'',0);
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
CREATE TABLE idea_reminders_done (
    idea_id TEXT PRIMARY KEY REFERENCES ideas (id) ON DELETE CASCADE,
    due_at  INTEGER NOT NULL
) STRICT;
INSERT INTO idea_reminders_done VALUES('idea-reminder',1749657600000);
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
INSERT INTO river_migration VALUES('main',1,'2027-01-09 22:06:21');
INSERT INTO river_migration VALUES('main',2,'2027-01-09 22:06:21');
INSERT INTO river_migration VALUES('main',3,'2027-01-09 22:06:21');
INSERT INTO river_migration VALUES('main',4,'2027-01-09 22:06:21');
INSERT INTO river_migration VALUES('main',5,'2027-01-09 22:06:21');
INSERT INTO river_migration VALUES('main',6,'2027-01-09 22:06:21');
INSERT INTO river_migration VALUES('main',7,'2027-01-09 22:06:21');
INSERT INTO river_migration VALUES('main',8,'2027-01-09 22:06:21');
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
INSERT INTO river_queue VALUES('voice','2027-01-09 22:06:21.697',X'0c',NULL,'2027-01-09 22:07:21.248');
INSERT INTO river_queue VALUES('listen','2027-01-09 22:06:21.711',X'0c',NULL,'2027-01-09 22:07:21.254');
INSERT INTO river_queue VALUES('think','2027-01-09 22:06:21.720',X'0c',NULL,'2027-01-09 22:07:21.255');
INSERT INTO river_queue VALUES('quick','2027-01-09 22:06:21.724',X'0c',NULL,'2027-01-09 22:07:21.260');
INSERT INTO river_queue VALUES('slow','2027-01-09 22:06:21.743',X'0c',NULL,'2027-01-09 22:07:21.240');
INSERT INTO river_queue VALUES('download','2027-01-09 22:06:21.749',X'0c',NULL,'2027-01-09 22:07:21.246');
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
INSERT INTO river_job VALUES(103,jsonb('{"name":"episode.morning","arg":{"episode_id":"tr2rljfxddaw","message":{"key":"episode:tr2rljfxddaw:ready","text":"The quiz for “PendingMorning” (PendingMorningShow) is ready. Code made its fill-the-gap questions, without a model.","buttons":[[{"label":"Quiz me","data":"quiz:tr2rljfxddaw"}]]}}}'),0,NULL,NULL,'2027-01-09 22:06:41.247',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"5c61fd2065f6edab"}'),1,'quick','available','2027-01-09 22:06:41.247',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(154,jsonb('{"name":"round.grade","arg":15}'),0,NULL,NULL,'2027-01-09 22:07:12.883',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"84e272f06153bbd9"}'),1,'slow','scheduled','2027-01-09 22:09:12.880',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(155,jsonb('{"name":"episode.show","arg":"07616b1feff1f6663e70ad8e"}'),0,NULL,NULL,'2027-01-09 22:07:13.125',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"9798a1d4598c3e40"}'),4,'download','available','2027-01-09 22:07:13.125',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(163,jsonb('{"name":"idea.label","arg":"pending-label"}'),0,NULL,NULL,'2027-01-09 22:07:13.801',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"9148a6eb52a4a843"}'),4,'think','available','2027-01-09 22:07:13.801',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(164,jsonb('{"name":"photo.guess","arg":"pending-guess"}'),0,NULL,NULL,'2027-01-09 22:07:13.820',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"7ecfafb4bec11602"}'),4,'think','available','2027-01-09 22:07:13.820',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(177,jsonb('{"name":"episode.rewrite","arg":{"episode_id":"wrctdflr2cus","number":9}}'),0,NULL,NULL,'2027-01-09 22:07:14.860',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"f6d7db3678ebfea9"}'),4,'think','available','2027-01-09 22:07:14.860',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(182,jsonb('{"name":"episode.quiz","arg":{"episode_id":"vbmzethebqlj","number":2}}'),0,NULL,NULL,'2027-01-09 22:07:15.601',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"8f331c8aa65df07c"}'),1,'think','available','2027-01-09 22:07:15.601',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(188,jsonb('{"name":"episode.notes","arg":{"episode_id":"vsosdymvx4kj","number":3}}'),0,NULL,NULL,'2027-01-09 22:07:16.253',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"6c63ecd7af3a4254"}'),4,'think','available','2027-01-09 22:07:16.253',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(196,jsonb('{"name":"episode.stock","arg":{"episode_id":"vaxhwammiyb7","number":5}}'),0,NULL,NULL,'2027-01-09 22:07:16.586',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"bee921d2fa47a433"}'),4,'think','available','2027-01-09 22:07:16.586',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(200,jsonb('{"name":"episode.playback","arg":"65vc2n5b2mk4"}'),0,NULL,NULL,'2027-01-09 22:07:16.899',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"ebae138de3e9bc89"}'),1,'download','available','2027-01-09 22:07:16.899',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(214,jsonb('{"name":"episode.file","arg":{"episode_id":"6krf5q66gir3","number":4}}'),0,NULL,NULL,'2027-01-09 22:07:17.527',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"1ae95eb25ed14efe"}'),4,'quick','available','2027-01-09 22:07:17.527',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(216,jsonb('{"name":"episode.fetch","arg":{"episode_id":"dobfep7sfel6","number":1}}'),0,NULL,NULL,'2027-01-09 22:07:17.849',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"fbd48f6addec1a36"}'),1,'download','available','2027-01-09 22:07:17.849',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(217,jsonb('{"name":"episode.mark","arg":{"episode_id":"zbchwcd67tno","at_s":800}}'),0,NULL,NULL,'2027-01-09 22:07:17.863',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"fb0213d2a754f811"}'),1,'think','available','2027-01-09 22:07:17.863',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(219,jsonb('{"name":"episode.lookup","arg":"65a942577373fdaad6997d4b"}'),0,NULL,NULL,'2027-01-09 22:07:18.085',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"3f280e1c1de46211"}'),1,'slow','scheduled','2027-01-09 22:07:48.084',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(220,jsonb('{"name":"idea.search","arg":{"IdeaID":"pending-search","Query":"rain coats","Seq":2,"Until":"2027-01-09T22:07:48.098515879Z"}}'),0,NULL,NULL,'2027-01-09 22:07:18.100',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"503b1c0ee5388760"}'),1,'slow','available','2027-01-09 22:07:18.100',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(222,jsonb('{"name":"reminder.fire","arg":"idea:pending-reminder"}'),0,NULL,NULL,'2027-01-09 22:07:18.116',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"c3fa86d64b4a34e0"}'),1,'quick','scheduled','2025-06-19 17:00:00.000',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(224,jsonb('{"name":"idea.transcribe","arg":"pending-transcribe"}'),0,NULL,NULL,'2027-01-09 22:07:18.128',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"e357f59ce3f3f911"}'),1,'voice','available','2027-01-09 22:07:18.128',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(227,jsonb('{"name":"idea.erase","arg":"pending-erase"}'),0,NULL,NULL,'2027-01-09 22:07:18.161',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"dbaf4a33cc21d552"}'),1,'quick','scheduled','2027-01-10 22:07:18.159',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(228,jsonb('{"name":"listen.grade","arg":"pending-answer"}'),0,NULL,NULL,'2027-01-09 22:07:18.173',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"638ab812c1fa2343"}'),1,'voice','available','2027-01-09 22:07:18.173',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(230,jsonb('{"name":"telegram.transcribe","arg":12}'),0,NULL,NULL,'2027-01-09 22:07:18.246',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"1cdb4513f64269a3"}'),1,'voice','available','2027-01-09 22:07:18.246',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(231,jsonb('{"name":"telegram.handle","arg":13}'),0,NULL,NULL,'2027-01-09 22:07:18.352',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"d1d29494cd5cbd50"}'),1,'slow','available','2027-01-09 22:07:18.352',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(232,jsonb('{"name":"telegram.perform","arg":{"key":"quiz:15","aloud":false,"lines":[{"key":"quiz:15:0","text":"Not quite. It was A: Pavement asks.\n“Desire paths appear where the pavement asks for a longer journey than walkers will accept.” (2:00)","buttons":[[{"label":"Bad question","data":"turn:16:bad"}]],"spoken":"Not quite. It was A: Pavement asks."},{"key":"quiz:15:1","text":"From 2:00","stretch":{"episode_id":"n45hiwrmot6d","start_s":120,"end_s":180}},{"key":"quiz:15:2","text":"Question 2 of 5 · Paths (made without a model)\n\nFill the gap: “Soil compaction kills _____ because roots cannot push through dense earth.”\n\nA. Ground\nB. Grass\nC. Trail\nD. Scent","buttons":[[{"label":"A","data":"turn:17:A"},{"label":"B","data":"turn:17:B"},{"label":"C","data":"turn:17:C"},{"label":"D","data":"turn:17:D"}],[{"label":"Hint","data":"turn:17:hint"},{"label":"Skip","data":"turn:17:skip"},{"label":"Bad question","data":"turn:17:bad"}]],"subject":"turn:17","spoken":"Question 2. Fill the gap: “Soil compaction kills blank because roots cannot push through dense earth.”\nA: Ground.\nB: Grass.\nC: Trail.\nD: Scent."}]}}'),0,NULL,NULL,'2027-01-09 22:07:18.468',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"e7c97835c2e695cb"}'),1,'slow','available','2027-01-09 22:07:18.468',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(236,jsonb('{"name":"idea.publish","arg":"pending-publish"}'),0,NULL,NULL,'2027-01-09 22:07:21.073',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"f4a221e6f530b8ba"}'),1,'quick','available','2027-01-09 22:07:21.073',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(237,jsonb('{"name":"photo.publish","arg":"pending-publish"}'),0,NULL,NULL,'2027-01-09 22:07:21.103',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"9506915c5b932a97"}'),1,'quick','available','2027-01-09 22:07:21.103',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(238,jsonb('{"name":"episode.pages","arg":{"episode_id":"lvszbjeso2zk","former":["pheromone",""]}}'),0,NULL,NULL,'2027-01-09 22:07:21.115',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"87114a9aa71e2533"}'),1,'quick','available','2027-01-09 22:07:21.115',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(239,jsonb('{"name":"episode.mark","arg":{"episode_id":"utbdr72jltmg","at_s":0}}'),0,NULL,NULL,'2027-01-09 22:07:21.123',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"94598320bca99ce0"}'),1,'think','available','2027-01-09 22:07:21.123',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(240,jsonb('{"name":"episode.pages","arg":{"episode_id":"utbdr72jltmg"}}'),0,NULL,NULL,'2027-01-09 22:07:21.126',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"0dd47fb8e5136b56"}'),1,'quick','available','2027-01-09 22:07:21.126',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(241,jsonb('{"name":"recap.pages","arg":{}}'),0,NULL,NULL,'2027-01-09 22:07:21.134',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"2870f6a80d661d8d"}'),4,'quick','available','2027-01-09 22:07:21.134',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(242,jsonb('{"name":"recap.summarise","arg":"pending-walk"}'),0,NULL,NULL,'2027-01-09 22:07:21.137',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"bef24590fad4f398"}'),1,'quick','available','2027-01-09 22:07:21.137',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(243,jsonb('{"name":"recap.summarise","arg":"pending-walk"}'),0,NULL,NULL,'2027-01-09 22:07:21.138',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"f529037ff6dc8d5b"}'),1,'quick','scheduled','2027-01-09 22:12:21.136',jsonb('[]'),NULL,NULL);
INSERT INTO river_job VALUES(244,jsonb('{"name":"episode.listen","arg":{"episode_id":"ga7bixjdlnsk","number":1}}'),0,'2027-01-09 22:07:21.258',jsonb('["vm_2027_01_09T22_07_20_908154"]'),'2027-01-09 22:07:21.237',NULL,NULL,'task',1000,jsonb('{"river:unique_nonce":"bf69ba537f30a7c2","snoozes":1}'),1,'listen','available','2027-01-09 22:07:23.267',jsonb('[]'),NULL,NULL);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('goose_db_version',15);
INSERT INTO sqlite_sequence VALUES('river_job',244);
INSERT INTO sqlite_sequence VALUES('telegram_updates',15);
INSERT INTO sqlite_sequence VALUES('notices',53);
INSERT INTO sqlite_sequence VALUES('river_notification',212);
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
CREATE INDEX ideas_reminding ON ideas (remind_at) WHERE remind_at IS NOT NULL;
CREATE INDEX episodes_by_sending ON episodes (max(iif(unasked, 0, added_at), resent_at));
CREATE INDEX reaches_by_lead ON reaches (leads_at);
CREATE INDEX ideas_deleted ON ideas (seq) WHERE deleted_at IS NOT NULL;
CREATE INDEX ideas_waiting ON ideas (seq) WHERE state = 'waiting' AND deleted_at IS NULL;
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
