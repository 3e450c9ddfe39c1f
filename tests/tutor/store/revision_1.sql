-- The rows that the first release stored: two profiles, five visitors who did one thing each, and
-- one who did nothing. Their tokens are the letters a to f, 43 times.
INSERT INTO "learners" VALUES(1,'','{}','2026-03-06 19:30:00.000000',NULL);
INSERT INTO "learners" VALUES(2,'Me','{}','2026-03-06 19:30:00.000000',NULL);
INSERT INTO "learners" VALUES(3,'','{}','2026-03-06 19:30:00.000000','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0');
INSERT INTO "learners" VALUES(4,'','{}','2026-03-06 19:30:00.000000','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964');
INSERT INTO "learners" VALUES(5,'','{"language": "de"}','2026-03-06 19:30:00.000000','0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21');
INSERT INTO "learners" VALUES(6,'','{}','2026-03-06 19:30:00.000000','9fb93e93b2f42ab1d60660300c454df7c90a2e61647223c1a725f39390cccdae');
INSERT INTO "learners" VALUES(7,'','{}','2026-03-06 19:30:00.000000','5897a79fcebd49b75b58eae21707ca996ca8f36d74ed5cdf7901a60862412c57');
INSERT INTO "learners" VALUES(8,'','{}','2026-03-06 19:30:00.000000','7589a715fd5b0642c8f17686630e2d9a02f5568d212049a00c7364c165964429');
INSERT INTO "attempts" VALUES(1,1,'puzzle','a','','EO',TRUE,0,NULL,'2026-03-06 19:30:00.000000','2026-03-06');
INSERT INTO "attempts" VALUES(2,3,'puzzle','a','','EO',TRUE,0,NULL,'2026-03-06 19:30:00.000000','2026-03-06');
INSERT INTO "bookmarks" VALUES(4,'route','{"version": 1, "id": "pub"}');
INSERT INTO "own_tables" VALUES(6,'Löwe','kurz','{}');
INSERT INTO "sittings" VALUES(1,7,'{"version": 1, "mode": "match", "preset": "schafkopf", "options": {}, "table_name": "", "seat": 0, "bots": "normal", "open_hands": false, "watch": false}',0,'2026-03-06 19:30:00.000000');
INSERT INTO "deals" VALUES(1,0,'{"version": 1, "record": {"version": 1, "rules": "schafkopf", "seed": 0, "hands": ["SZ G7 EO GU E7 HU E9 EK", "SK SA GA S8 GO EU GZ SO", "G8 H7 H9 G9 EZ E8 HK EA", "S7 H8 HO GK HA SU S9 HZ"], "auction": "", "play": ""}, "reasons": [], "set_up": 0, "help": []}','2026-03-06 19:30:00.000000');
