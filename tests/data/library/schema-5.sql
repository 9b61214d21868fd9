PRAGMA application_id = 1282818930;
PRAGMA user_version = 5;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE attempts (
            id INTEGER PRIMARY KEY,
            profile INTEGER NOT NULL REFERENCES profiles,
            revision TEXT NOT NULL,
            played_at INTEGER NOT NULL,
            play_test INTEGER NOT NULL,
            outcome TEXT NOT NULL,
            x INTEGER NOT NULL,
            y INTEGER NOT NULL, stamp TEXT);
INSERT INTO "attempts" VALUES(1,1,'a88aeeaa8398ab0739fd3269a11d06e8797ee58cfbf1d4c36f62a99f316ca17f',1798204368281,0,'won',7,7,NULL);
INSERT INTO "attempts" VALUES(2,1,'e00d50ce3cd513bbf471b7a8e5411db78f3490039dbdea5bf3b37dcb6e9a6f84',1798204368341,0,'won',9,20,NULL);
INSERT INTO "attempts" VALUES(3,1,'3b8a04e195c4a16eaf5148a170e6107dcbf41166f0dab1a251fcd9c5c876e8cd',1798204368444,0,'won',23,16,NULL);
CREATE TABLE badges (
            id INTEGER PRIMARY KEY,
            profile INTEGER NOT NULL REFERENCES profiles,
            revision TEXT NOT NULL,
            name TEXT NOT NULL,
            level_name TEXT NOT NULL,
            mode TEXT NOT NULL,
            earned_at INTEGER NOT NULL,
            UNIQUE (profile, revision, name));
INSERT INTO "badges" VALUES(1,1,'e00d50ce3cd513bbf471b7a8e5411db78f3490039dbdea5bf3b37dcb6e9a6f84','Badge 1','Kept “platformer” 迷路','platformer',1798204368343);
CREATE TABLE endless_times (
            profile INTEGER NOT NULL REFERENCES profiles,
            level INTEGER NOT NULL,
            milliseconds INTEGER,
            PRIMARY KEY (profile, level));
CREATE TABLE kept_runs (
            id INTEGER PRIMARY KEY,
            profile INTEGER NOT NULL REFERENCES profiles,
            revision TEXT NOT NULL REFERENCES revisions,
            level_id TEXT NOT NULL,
            level_name TEXT NOT NULL,
            played_at INTEGER NOT NULL,
            turns INTEGER NOT NULL,
            used_hint INTEGER NOT NULL,
            replay TEXT NOT NULL,
            UNIQUE (revision, profile));
INSERT INTO "kept_runs" VALUES(1,1,'3b8a04e195c4a16eaf5148a170e6107dcbf41166f0dab1a251fcd9c5c876e8cd','','Kept “dungeon” 迷路',1798204368563,12,0,'{
  "format": "levelcrafter-replay",
  "version": 1,
  "mode": "dungeon",
  "rules": 1,
  "inputs": [[1, "D"], [2, "D"], [3, "D"], [4, "D"], [5, "D"], [6, "L"], [7, "L"], [8, "L"], [9, "L"], [10, "D"], [11, "D"], [12, "D"]]
}
');
CREATE TABLE levels (
            position INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            version INTEGER NOT NULL DEFAULT 1,
            origin INTEGER NOT NULL,
            author INTEGER REFERENCES profiles,
            revision TEXT NOT NULL REFERENCES revisions,
            changed_at INTEGER NOT NULL,
            deleted INTEGER NOT NULL DEFAULT 0,
            name TEXT NOT NULL,
            description TEXT NOT NULL,
            extras TEXT NOT NULL);
INSERT INTO "levels" VALUES(21,'9b308456-8068-439d-90dc-3437c3426305',1,0,1,'a88aeeaa8398ab0739fd3269a11d06e8797ee58cfbf1d4c36f62a99f316ca17f',1798204368245,0,'Kept “puzzle” 迷路','Dangers turn round when they meet, so where lanes cross, the rhythm changes.','{}');
INSERT INTO "levels" VALUES(22,'ac658ae2-876b-4d46-a62e-45bc2c967435',1,0,1,'e00d50ce3cd513bbf471b7a8e5411db78f3490039dbdea5bf3b37dcb6e9a6f84',1798204368315,0,'Kept “platformer” 迷路','','{}');
INSERT INTO "levels" VALUES(23,'131382e7-3207-4557-8cab-9f314ae2d41b',1,0,1,'3b8a04e195c4a16eaf5148a170e6107dcbf41166f0dab1a251fcd9c5c876e8cd',1798204368412,0,'Kept “dungeon” 迷路','','{}');
INSERT INTO "levels" VALUES(100,'845c7a1d-b39c-4167-a429-a5effd311481',1,0,1,'a9d82229e559b4e6f84afb88dd2f9aed7e3a7de1fb1ebe84a93508a2eb69fb56',1798632361194,0,'One','','{"theme":"cave"}');
INSERT INTO "levels" VALUES(101,'fb1849b2-bca2-433a-9b9f-2d1622c453dc',1,0,1,'6d1aa5326c0c825aa2562d8064ee130085e9e4060de88fe37630b2f91d713fb8',1798632361194,0,'Two','','{}');
CREATE TABLE links (
            level TEXT NOT NULL REFERENCES levels (id),
            kind INTEGER NOT NULL,
            server TEXT NOT NULL,
            account TEXT NOT NULL,
            author_name TEXT NOT NULL,
            online_id TEXT NOT NULL,
            revision INTEGER NOT NULL,
            visibility INTEGER NOT NULL,
            mark TEXT NOT NULL,
            PRIMARY KEY (level, kind, server, account),
            UNIQUE (server, online_id, kind));
CREATE TABLE online_boards (
            server TEXT NOT NULL,
            online_id TEXT NOT NULL,
            revision INTEGER NOT NULL,
            hash TEXT NOT NULL,
            PRIMARY KEY (server, online_id, revision));
CREATE TABLE open_requests (
            level TEXT NOT NULL REFERENCES levels (id),
            kind INTEGER NOT NULL,
            server TEXT NOT NULL,
            account TEXT NOT NULL,
            id TEXT NOT NULL,
            PRIMARY KEY (level, kind, server, account));
CREATE TABLE outbox (
            position INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            server TEXT NOT NULL,
            account TEXT NOT NULL,
            online_id TEXT NOT NULL,
            revision INTEGER NOT NULL,
            state INTEGER NOT NULL,
            run INTEGER REFERENCES runs,
            refusal TEXT NOT NULL DEFAULT '',
            replay TEXT NOT NULL,
            UNIQUE (run, server));
CREATE TABLE pack_levels (
            pack INTEGER NOT NULL REFERENCES packs,
            level TEXT NOT NULL REFERENCES levels (id),
            position INTEGER NOT NULL,
            PRIMARY KEY (pack, level));
INSERT INTO "pack_levels" VALUES(1,'845c7a1d-b39c-4167-a429-a5effd311481',0);
INSERT INTO "pack_levels" VALUES(1,'fb1849b2-bca2-433a-9b9f-2d1622c453dc',1);
CREATE TABLE packs (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL,
            deleted INTEGER NOT NULL DEFAULT 0, details TEXT NOT NULL DEFAULT '{}');
INSERT INTO "packs" VALUES(1,'Old pack',0,'{}');
CREATE TABLE profiles (
            id INTEGER PRIMARY KEY,
            username TEXT NOT NULL,
            avatar TEXT NOT NULL,
            chosen INTEGER NOT NULL DEFAULT 0,
            deleted INTEGER NOT NULL DEFAULT 0, uuid TEXT, guest INTEGER NOT NULL DEFAULT 0);
INSERT INTO "profiles" VALUES(1,'Player','',0,0,'f288e7f0e639e51bb97021276a1f4325',0);
CREATE TABLE revisions (
            hash TEXT PRIMARY KEY NOT NULL,
            mode TEXT NOT NULL,
            difficulty TEXT NOT NULL,
            width INTEGER NOT NULL,
            height INTEGER NOT NULL,
            standing INTEGER NOT NULL,
            par TEXT,
            proof TEXT,
            level TEXT NOT NULL);
INSERT INTO "revisions" VALUES('a88aeeaa8398ab0739fd3269a11d06e8797ee58cfbf1d4c36f62a99f316ca17f','puzzle','medium',8,8,1,NULL,'{
  "format": "levelcrafter-replay",
  "version": 1,
  "mode": "puzzle",
  "rules": 1,
  "inputs": [[20, "D"], [21, "R"], [22, "R"], [27, "D"], [28, "R"], [29, "R"], [30, "R"], [31, "D"], [32, "D"], [33, "L"], [34, "D"], [36, "R"], [37, "D"], [38, "D"], [39, "R"], [40, "R"]]
}
','{
  "version": 1,
  "mode": "puzzle",
  "rules": 1,
  "name": "Board",
  "difficulty": "medium",
  "bombPreviewSeconds": 1,
  "width": 8,
  "height": 8,
  "grid": [
    ["player", "empty", "movingFireVertical", "wall", "wall", "empty", "empty", "coin"],
    ["empty", "empty", "empty", "wall", "wall", "empty", "empty", "empty"],
    ["movingFireHorizontal", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["wall", "wall", "empty", "coin", "wall", "empty", "wall", "wall"],
    ["wall", "wall", "empty", "wall", "coin", "empty", "wall", "wall"],
    ["empty", "empty", "empty", "empty", "movingFireHorizontal", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "wall", "wall", "movingFireVertical", "empty", "empty"],
    ["coin", "empty", "empty", "wall", "wall", "empty", "empty", "exit"]
  ]
}
');
INSERT INTO "revisions" VALUES('e00d50ce3cd513bbf471b7a8e5411db78f3490039dbdea5bf3b37dcb6e9a6f84','platformer','custom',32,24,1,NULL,'{
  "format": "levelcrafter-replay",
  "version": 1,
  "mode": "platformer",
  "rules": 1,
  "inputs": [[1, "R"]],
  "endTick": 51
}
','{
  "version": 1,
  "mode": "platformer",
  "rules": 1,
  "name": "Board",
  "difficulty": "custom",
  "collectibles": [{"type":"badge","value":50,"x":200,"y":650}],
  "completionTrigger": {"height":100,"requireAllCollectibles":false,"width":60,"x":340,"y":640},
  "ground": {"color":5938763,"height":50,"width":1024,"y":700},
  "physics": "athletic",
  "playerStart": {"x":100,"y":640},
  "width": 32,
  "height": 24,
  "grid": [
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"]
  ]
}
');
INSERT INTO "revisions" VALUES('3b8a04e195c4a16eaf5148a170e6107dcbf41166f0dab1a251fcd9c5c876e8cd','dungeon','easy',48,48,1,NULL,'{
  "format": "levelcrafter-replay",
  "version": 1,
  "mode": "dungeon",
  "rules": 1,
  "inputs": [[1, "D"], [2, "D"], [3, "D"], [4, "D"], [5, "D"], [6, "L"], [7, "L"], [8, "L"], [9, "L"], [10, "D"], [11, "D"], [12, "D"], [13, "D"], [14, "D"], [15, "D"], [16, "D"], [17, "D"], [18, "D"], [19, "D"], [20, "D"], [21, "D"], [22, "D"], [23, "R"], [24, "D"], [25, "D"], [26, "D"], [27, "D"], [28, "D"], [29, "D"], [30, "R"], [31, "R"], [32, "D"], [33, "D"], [34, "D"], [35, "D"], [36, "D"], [37, "D"], [38, "D"], [39, "D"], [40, "D"], [41, "D"], [42, "R"], [43, "R"], [44, "R"], [45, "L"], [46, "D"], [47, "D"], [48, "D"], [49, "D"], [50, "D"], [51, "D"], [52, "D"], [53, "R"], [54, "R"], [55, "R"], [56, "R"], [57, "R"], [58, "R"], [59, "R"], [60, "U"], [61, "U"], [62, "L"], [63, "L"], [64, "L"], [65, "L"], [66, "D"], [67, "D"], [68, "D"], [69, "D"], [70, "D"], [71, "D"], [72, "D"], [73, "U"], [74, "U"], [75, "U"], [76, "U"], [77, "L"], [78, "L"], [79, "L"], [80, "L"], [81, "U"], [82, "U"], [83, "U"], [84, "U"], [85, "U"], [86, "U"], [87, "U"], [88, "U"], [89, "L"], [90, "L"], [91, "U"], [92, "U"], [93, "U"], [94, "U"], [95, "U"], [96, "U"], [97, "L"], [98, "L"], [99, "L"], [100, "L"], [101, "U"], [102, "U"], [103, "U"], [104, "U"], [105, "U"], [106, "R"], [107, "R"], [108, "U"], [109, "U"], [110, "U"], [111, "L"], [112, "U"], [113, "U"], [114, "U"], [115, "U"], [116, "U"], [117, "U"], [118, "U"], [119, "U"], [120, "R"], [121, "R"], [122, "R"], [123, "R"], [124, "R"], [125, "R"], [126, "R"], [127, "R"], [128, "R"], [129, "R"], [130, "R"], [131, "R"], [132, "R"], [133, "U"], [134, "R"], [135, "R"], [136, "R"], [137, "R"], [138, "R"], [139, "R"], [140, "R"], [141, "R"], [142, "R"], [143, "R"], [144, "R"], [145, "R"], [146, "R"], [147, "R"], [148, "D"], [149, "D"], [150, "D"], [151, "R"], [152, "R"], [153, "R"], [154, "U"], [155, "U"], [156, "U"], [157, "L"], [158, "L"], [159, "L"], [160, "L"], [161, "L"], [162, "L"], [163, "L"], [164, "D"], [165, "L"], [166, "L"], [167, "L"], [168, "L"], [169, "L"], [170, "L"], [171, "L"], [172, "L"], [173, "L"], [174, "L"], [175, "L"], [176, "L"], [177, "L"], [178, "L"], [179, "D"], [180, "D"], [181, "D"], [182, "D"], [183, "D"], [184, "L"], [185, "L"], [186, "L"], [187, "L"], [188, "L"], [189, "L"], [190, "L"], [191, "D"], [192, "D"], [193, "D"], [194, "L"], [195, "L"], [196, "D"], [197, "D"], [198, "D"], [199, "D"], [200, "D"], [201, "D"], [202, "D"], [203, "D"], [204, "D"], [205, "D"], [206, "D"], [207, "R"], [208, "R"], [209, "R"], [210, "R"], [211, "R"], [212, "D"], [213, "D"], [214, "D"], [215, "D"], [216, "D"], [217, "D"], [218, "D"], [219, "D"], [220, "R"], [221, "R"], [222, "D"], [223, "D"], [224, "D"], [225, "D"], [226, "D"], [227, "R"], [228, "R"], [229, "R"], [230, "R"], [231, "R"], [232, "R"], [233, "R"], [234, "D"], [235, "R"], [236, "R"], [237, "R"], [238, "R"], [239, "R"], [240, "R"], [241, "R"], [242, "R"], [243, "R"], [244, "R"], [245, "R"], [246, "R"], [247, "R"], [248, "R"], [249, "R"], [250, "R"], [251, "R"], [252, "R"], [253, "R"], [254, "R"], [255, "L"], [256, "L"], [257, "L"], [258, "L"], [259, "U"], [260, "L"], [261, "L"], [262, "L"], [263, "L"], [264, "L"], [265, "L"], [266, "L"], [267, "L"], [268, "L"], [269, "L"], [270, "L"], [271, "L"], [272, "L"], [273, "L"], [274, "U"], [275, "U"], [276, "L"], [277, "L"], [278, "L"], [279, "L"], [280, "U"], [281, "U"], [282, "U"], [283, "U"], [284, "U"], [285, "U"], [286, "U"], [287, "U"], [288, "L"], [289, "L"], [290, "U"], [291, "U"], [292, "U"], [293, "U"], [294, "U"], [295, "U"], [296, "U"], [297, "U"], [298, "U"], [299, "U"], [300, "L"], [301, "L"], [302, "U"], [303, "U"], [304, "U"], [305, "U"], [306, "L"], [307, "L"], [308, "U"], [309, "U"], [310, "U"], [311, "U"], [312, "U"], [313, "U"], [314, "U"], [315, "U"], [316, "R"], [317, "R"], [318, "R"], [319, "R"], [320, "R"], [321, "R"], [322, "R"], [323, "R"], [324, "R"], [325, "R"], [326, "R"], [327, "U"], [328, "R"], [329, "R"], [330, "R"], [331, "R"], [332, "R"], [333, "R"], [334, "R"], [335, "R"], [336, "R"], [337, "R"], [338, "R"], [339, "R"], [340, "R"], [341, "R"], [342, "U"], [343, "U"], [344, "D"], [345, "D"], [346, "D"], [347, "R"], [348, "R"], [349, "R"], [350, "R"], [351, "R"], [352, "R"], [353, "D"], [354, "D"], [355, "D"], [356, "D"], [357, "D"], [358, "D"], [359, "D"], [360, "D"], [361, "D"], [362, "D"], [363, "D"], [364, "D"], [365, "L"], [366, "L"], [367, "L"], [368, "D"], [369, "D"], [370, "D"], [371, "R"], [372, "R"], [373, "R"], [374, "R"], [375, "R"], [376, "D"], [377, "D"], [378, "D"], [379, "D"], [380, "D"], [381, "D"], [382, "D"], [383, "D"], [384, "D"], [385, "D"], [386, "L"], [387, "L"], [388, "L"], [389, "L"], [390, "L"], [391, "L"], [392, "L"], [393, "L"], [394, "L"], [395, "L"], [396, "L"], [397, "L"], [398, "L"], [399, "L"], [400, "U"], [401, "U"], [402, "U"], [403, "U"], [404, "U"], [405, "U"], [406, "U"], [407, "U"], [408, "U"], [409, "U"], [410, "L"], [411, "L"], [412, "U"], [413, "U"], [414, "U"], [415, "U"], [416, "U"], [417, "U"], [418, "U"], [419, "R"], [420, "R"], [421, "R"], [422, "R"], [423, "D"], [424, "D"], [425, "D"], [426, "D"], [427, "L"], [428, "D"], [429, "D"], [430, "D"], [431, "R"], [432, "R"], [433, "D"], [434, "D"], [435, "D"], [436, "D"], [437, "D"], [438, "D"], [439, "D"], [440, "D"], [441, "D"], [442, "D"], [443, "R"], [444, "R"], [445, "R"], [446, "R"], [447, "R"], [448, "R"], [449, "R"], [450, "R"], [451, "R"], [452, "R"], [453, "U"], [454, "U"], [455, "U"], [456, "U"], [457, "U"], [458, "U"], [459, "U"], [460, "U"], [461, "R"], [462, "R"], [463, "R"], [464, "D"], [465, "R"], [466, "R"], [467, "R"], [468, "R"], [469, "D"], [470, "D"], [471, "D"], [472, "D"], [473, "D"], [474, "L"], [475, "L"], [476, "L"], [477, "L"], [478, "L"], [479, "L"], [480, "L"], [481, "L"], [482, "L"], [483, "L"], [484, "L"], [485, "L"], [486, "L"], [487, "L"], [488, "L"], [489, "U"], [490, "U"], [491, "U"], [492, "U"], [493, "U"], [494, "L"], [495, "L"], [496, "L"], [497, "L"], [498, "L"], [499, "L"], [500, "L"], [501, "L"], [502, "U"], [503, "L"], [504, "L"], [505, "L"], [506, "L"], [507, "L"], [508, "L"], [509, "L"], [510, "L"], [511, "L"], [512, "D"], [513, "L"], [514, "D"], [515, "D"], [516, "D"], [517, "D"], [518, "D"], [519, "D"], [520, "D"], [521, "D"], [522, "R"], [523, "R"], [524, "D"], [525, "D"], [526, "D"], [527, "D"], [528, "D"], [529, "L"], [530, "L"], [531, "L"], [532, "L"], [533, "L"], [534, "U"], [535, "U"], [536, "R"], [537, "R"], [538, "R"], [539, "U"], [540, "U"], [541, "U"], [542, "U"], [543, "U"], [544, "U"], [545, "U"], [546, "U"], [547, "L"], [548, "L"], [549, "U"], [550, "U"], [551, "U"], [552, "U"], [553, "R"], [554, "R"], [555, "R"], [556, "R"], [557, "R"], [558, "R"], [559, "U"], [560, "U"], [561, "U"], [562, "R"], [563, "R"], [564, "R"], [565, "R"], [566, "R"], [567, "R"], [568, "R"], [569, "R"], [570, "R"], [571, "R"], [572, "D"], [573, "D"], [574, "D"], [575, "D"], [576, "D"], [577, "D"], [578, "D"], [579, "D"], [580, "D"], [581, "R"], [582, "R"], [583, "R"], [584, "R"], [585, "R"], [586, "R"], [587, "R"], [588, "R"], [589, "R"], [590, "R"], [591, "R"], [592, "U"], [593, "U"], [594, "U"], [595, "U"], [596, "U"], [597, "U"], [598, "U"], [599, "R"], [600, "R"], [601, "R"], [602, "R"], [603, "U"], [604, "U"], [605, "U"], [606, "U"], [607, "U"], [608, "U"], [609, "U"], [610, "U"], [611, "U"], [612, "L"], [613, "U"], [614, "L"], [615, "D"], [616, "D"], [617, "D"], [618, "D"], [619, "D"], [620, "D"], [621, "D"], [622, "D"], [623, "D"], [624, "D"], [625, "D"], [626, "D"], [627, "D"], [628, "D"], [629, "D"], [630, "L"], [631, "L"], [632, "L"], [633, "L"], [634, "L"], [635, "L"], [636, "L"], [637, "L"], [638, "L"], [639, "L"], [640, "L"], [641, "L"], [642, "L"], [643, "L"], [644, "U"], [645, "U"], [646, "U"], [647, "U"], [648, "U"], [649, "U"], [650, "U"], [651, "U"], [652, "U"], [653, "U"], [654, "L"], [655, "L"], [656, "U"], [657, "U"], [658, "U"], [659, "U"], [660, "U"], [661, "U"], [662, "U"], [663, "R"], [664, "R"], [665, "R"], [666, "R"], [667, "R"], [668, "R"], [669, "D"], [670, "D"], [671, "D"], [672, "D"], [673, "L"], [674, "D"], [675, "D"], [676, "D"], [677, "D"], [678, "R"], [679, "D"], [680, "D"], [681, "D"], [682, "D"], [683, "D"], [684, "D"], [685, "D"], [686, "D"], [687, "D"], [688, "R"], [689, "R"], [690, "R"], [691, "R"], [692, "R"], [693, "R"], [694, "R"], [695, "R"], [696, "R"], [697, "R"], [698, "R"], [699, "U"], [700, "U"], [701, "U"], [702, "U"], [703, "U"], [704, "U"], [705, "U"], [706, "R"], [707, "R"], [708, "R"], [709, "R"], [710, "U"], [711, "U"], [712, "U"], [713, "U"], [714, "U"], [715, "U"], [716, "U"], [717, "L"], [718, "L"], [719, "L"], [720, "L"], [721, "L"], [722, "D"], [723, "D"], [724, "D"], [725, "D"], [726, "R"], [727, "R"], [728, "R"], [729, "R"], [730, "D"], [731, "D"], [732, "D"], [733, "D"], [734, "D"], [735, "D"], [736, "D"], [737, "D"], [738, "D"], [739, "D"], [740, "L"], [741, "L"], [742, "L"], [743, "L"], [744, "L"], [745, "L"], [746, "L"], [747, "L"], [748, "L"], [749, "L"], [750, "L"], [751, "L"], [752, "L"], [753, "L"], [754, "U"], [755, "U"], [756, "U"], [757, "U"], [758, "U"], [759, "U"], [760, "U"], [761, "U"], [762, "U"], [763, "U"], [764, "L"], [765, "L"], [766, "U"], [767, "U"], [768, "U"], [769, "U"], [770, "U"], [771, "U"], [772, "U"], [773, "R"], [774, "R"], [775, "R"], [776, "R"]]
}
','{
  "version": 1,
  "mode": "dungeon",
  "rules": 1,
  "name": "Board",
  "difficulty": "easy",
  "seed": 5,
  "width": 48,
  "height": 48,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "monster1", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "door", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "player", "empty", "empty", "empty", "door", "empty", "monster1", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "armour", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "door", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "monster2", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "monster1", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "monster1", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "door", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "boss", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "health", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "monster1", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "empty", "monster1", "empty", "empty", "empty", "monster1", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "monster1", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "empty", "weapon", "empty", "empty", "empty", "empty", "monster1", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "monster1", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "door", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "weapon", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "monster1", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "health", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "monster2", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "health", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "monster1", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "door", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "monster1", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "weapon", "empty", "empty", "empty", "door", "empty", "empty", "monster2", "empty", "empty", "empty", "health", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "monster2", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "wall", "empty", "empty", "empty", "monster2", "wall", "empty", "empty", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "monster1", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "door", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "armour", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "monster1", "empty", "empty", "empty", "empty", "empty", "door", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "monster3", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "door", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "weapon", "empty", "wall", "wall", "wall", "wall", "wall", "monster2", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "door", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "door", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "monster2", "empty", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "monster3", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "monster3", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "empty", "monster2", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "monster2", "door", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "monster1", "empty", "empty", "empty", "empty", "wall", "wall", "health", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "door", "empty", "empty", "empty", "monster3", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "health", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "monster2", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]
}
');
INSERT INTO "revisions" VALUES('a9d82229e559b4e6f84afb88dd2f9aed7e3a7de1fb1ebe84a93508a2eb69fb56','puzzle','custom',3,3,0,NULL,NULL,'{
  "version": 1,
  "mode": "puzzle",
  "rules": 1,
  "name": "Board",
  "difficulty": "custom",
  "bombPreviewSeconds": 3,
  "width": 3,
  "height": 3,
  "grid": [
    ["player", "empty", "exit"],
    ["empty", "empty", "empty"],
    ["empty", "empty", "empty"]
  ]
}
');
INSERT INTO "revisions" VALUES('6d1aa5326c0c825aa2562d8064ee130085e9e4060de88fe37630b2f91d713fb8','puzzle','custom',3,3,0,NULL,NULL,'{
  "version": 1,
  "mode": "puzzle",
  "rules": 1,
  "name": "Board",
  "difficulty": "custom",
  "bombPreviewSeconds": 3,
  "width": 3,
  "height": 3,
  "grid": [
    ["player", "coin", "exit"],
    ["empty", "empty", "empty"],
    ["empty", "empty", "empty"]
  ]
}
');
CREATE TABLE runs (
            id INTEGER PRIMARY KEY,
            profile INTEGER NOT NULL REFERENCES profiles,
            revision TEXT NOT NULL REFERENCES revisions,
            level_id TEXT NOT NULL,
            level_name TEXT NOT NULL,
            played_at INTEGER NOT NULL,
            kind INTEGER NOT NULL,
            score INTEGER NOT NULL,
            elapsed_ticks INTEGER NOT NULL,
            medal INTEGER NOT NULL,
            result TEXT NOT NULL,
            replay TEXT NOT NULL);
INSERT INTO "runs" VALUES(1,1,'a88aeeaa8398ab0739fd3269a11d06e8797ee58cfbf1d4c36f62a99f316ca17f','9b308456-8068-439d-90dc-3437c3426305','Kept “puzzle” 迷路',1798204368282,0,2545,20,0,'{"elapsedTicks":20,"figures":{"coins":1,"moves":16,"seconds":1},"merit":1018,"score":2545,"tick":40,"x":7,"y":7}','{
  "format": "levelcrafter-replay",
  "version": 1,
  "mode": "puzzle",
  "rules": 1,
  "inputs": [[20, "D"], [21, "R"], [22, "R"], [27, "D"], [28, "R"], [29, "R"], [30, "R"], [31, "D"], [32, "D"], [33, "L"], [34, "D"], [36, "R"], [37, "D"], [38, "D"], [39, "R"], [40, "R"]]
}
');
INSERT INTO "runs" VALUES(2,1,'e00d50ce3cd513bbf471b7a8e5411db78f3490039dbdea5bf3b37dcb6e9a6f84','ac658ae2-876b-4d46-a62e-45bc2c967435','Kept “platformer” 迷路',1798204368342,0,1050,51,0,'{"elapsedTicks":51,"figures":{"collected":1,"seconds":0,"total":1,"x":9.365625,"y":19.59375},"merit":1050,"score":1050,"tick":51,"x":9,"y":20}','{
  "format": "levelcrafter-replay",
  "version": 1,
  "mode": "platformer",
  "rules": 1,
  "inputs": [[1, "R"]],
  "endTick": 51
}
');
INSERT INTO "runs" VALUES(3,1,'3b8a04e195c4a16eaf5148a170e6107dcbf41166f0dab1a251fcd9c5c876e8cd','131382e7-3207-4557-8cab-9f314ae2d41b','Kept “dungeon” 迷路',1798204368448,0,9488,776,0,'{"elapsedTicks":776,"figures":{"health":52,"heroLevel":6,"kills":24},"merit":9488,"score":9488,"tick":776,"x":23,"y":16}','{
  "format": "levelcrafter-replay",
  "version": 1,
  "mode": "dungeon",
  "rules": 1,
  "inputs": [[1, "D"], [2, "D"], [3, "D"], [4, "D"], [5, "D"], [6, "L"], [7, "L"], [8, "L"], [9, "L"], [10, "D"], [11, "D"], [12, "D"], [13, "D"], [14, "D"], [15, "D"], [16, "D"], [17, "D"], [18, "D"], [19, "D"], [20, "D"], [21, "D"], [22, "D"], [23, "R"], [24, "D"], [25, "D"], [26, "D"], [27, "D"], [28, "D"], [29, "D"], [30, "R"], [31, "R"], [32, "D"], [33, "D"], [34, "D"], [35, "D"], [36, "D"], [37, "D"], [38, "D"], [39, "D"], [40, "D"], [41, "D"], [42, "R"], [43, "R"], [44, "R"], [45, "L"], [46, "D"], [47, "D"], [48, "D"], [49, "D"], [50, "D"], [51, "D"], [52, "D"], [53, "R"], [54, "R"], [55, "R"], [56, "R"], [57, "R"], [58, "R"], [59, "R"], [60, "U"], [61, "U"], [62, "L"], [63, "L"], [64, "L"], [65, "L"], [66, "D"], [67, "D"], [68, "D"], [69, "D"], [70, "D"], [71, "D"], [72, "D"], [73, "U"], [74, "U"], [75, "U"], [76, "U"], [77, "L"], [78, "L"], [79, "L"], [80, "L"], [81, "U"], [82, "U"], [83, "U"], [84, "U"], [85, "U"], [86, "U"], [87, "U"], [88, "U"], [89, "L"], [90, "L"], [91, "U"], [92, "U"], [93, "U"], [94, "U"], [95, "U"], [96, "U"], [97, "L"], [98, "L"], [99, "L"], [100, "L"], [101, "U"], [102, "U"], [103, "U"], [104, "U"], [105, "U"], [106, "R"], [107, "R"], [108, "U"], [109, "U"], [110, "U"], [111, "L"], [112, "U"], [113, "U"], [114, "U"], [115, "U"], [116, "U"], [117, "U"], [118, "U"], [119, "U"], [120, "R"], [121, "R"], [122, "R"], [123, "R"], [124, "R"], [125, "R"], [126, "R"], [127, "R"], [128, "R"], [129, "R"], [130, "R"], [131, "R"], [132, "R"], [133, "U"], [134, "R"], [135, "R"], [136, "R"], [137, "R"], [138, "R"], [139, "R"], [140, "R"], [141, "R"], [142, "R"], [143, "R"], [144, "R"], [145, "R"], [146, "R"], [147, "R"], [148, "D"], [149, "D"], [150, "D"], [151, "R"], [152, "R"], [153, "R"], [154, "U"], [155, "U"], [156, "U"], [157, "L"], [158, "L"], [159, "L"], [160, "L"], [161, "L"], [162, "L"], [163, "L"], [164, "D"], [165, "L"], [166, "L"], [167, "L"], [168, "L"], [169, "L"], [170, "L"], [171, "L"], [172, "L"], [173, "L"], [174, "L"], [175, "L"], [176, "L"], [177, "L"], [178, "L"], [179, "D"], [180, "D"], [181, "D"], [182, "D"], [183, "D"], [184, "L"], [185, "L"], [186, "L"], [187, "L"], [188, "L"], [189, "L"], [190, "L"], [191, "D"], [192, "D"], [193, "D"], [194, "L"], [195, "L"], [196, "D"], [197, "D"], [198, "D"], [199, "D"], [200, "D"], [201, "D"], [202, "D"], [203, "D"], [204, "D"], [205, "D"], [206, "D"], [207, "R"], [208, "R"], [209, "R"], [210, "R"], [211, "R"], [212, "D"], [213, "D"], [214, "D"], [215, "D"], [216, "D"], [217, "D"], [218, "D"], [219, "D"], [220, "R"], [221, "R"], [222, "D"], [223, "D"], [224, "D"], [225, "D"], [226, "D"], [227, "R"], [228, "R"], [229, "R"], [230, "R"], [231, "R"], [232, "R"], [233, "R"], [234, "D"], [235, "R"], [236, "R"], [237, "R"], [238, "R"], [239, "R"], [240, "R"], [241, "R"], [242, "R"], [243, "R"], [244, "R"], [245, "R"], [246, "R"], [247, "R"], [248, "R"], [249, "R"], [250, "R"], [251, "R"], [252, "R"], [253, "R"], [254, "R"], [255, "L"], [256, "L"], [257, "L"], [258, "L"], [259, "U"], [260, "L"], [261, "L"], [262, "L"], [263, "L"], [264, "L"], [265, "L"], [266, "L"], [267, "L"], [268, "L"], [269, "L"], [270, "L"], [271, "L"], [272, "L"], [273, "L"], [274, "U"], [275, "U"], [276, "L"], [277, "L"], [278, "L"], [279, "L"], [280, "U"], [281, "U"], [282, "U"], [283, "U"], [284, "U"], [285, "U"], [286, "U"], [287, "U"], [288, "L"], [289, "L"], [290, "U"], [291, "U"], [292, "U"], [293, "U"], [294, "U"], [295, "U"], [296, "U"], [297, "U"], [298, "U"], [299, "U"], [300, "L"], [301, "L"], [302, "U"], [303, "U"], [304, "U"], [305, "U"], [306, "L"], [307, "L"], [308, "U"], [309, "U"], [310, "U"], [311, "U"], [312, "U"], [313, "U"], [314, "U"], [315, "U"], [316, "R"], [317, "R"], [318, "R"], [319, "R"], [320, "R"], [321, "R"], [322, "R"], [323, "R"], [324, "R"], [325, "R"], [326, "R"], [327, "U"], [328, "R"], [329, "R"], [330, "R"], [331, "R"], [332, "R"], [333, "R"], [334, "R"], [335, "R"], [336, "R"], [337, "R"], [338, "R"], [339, "R"], [340, "R"], [341, "R"], [342, "U"], [343, "U"], [344, "D"], [345, "D"], [346, "D"], [347, "R"], [348, "R"], [349, "R"], [350, "R"], [351, "R"], [352, "R"], [353, "D"], [354, "D"], [355, "D"], [356, "D"], [357, "D"], [358, "D"], [359, "D"], [360, "D"], [361, "D"], [362, "D"], [363, "D"], [364, "D"], [365, "L"], [366, "L"], [367, "L"], [368, "D"], [369, "D"], [370, "D"], [371, "R"], [372, "R"], [373, "R"], [374, "R"], [375, "R"], [376, "D"], [377, "D"], [378, "D"], [379, "D"], [380, "D"], [381, "D"], [382, "D"], [383, "D"], [384, "D"], [385, "D"], [386, "L"], [387, "L"], [388, "L"], [389, "L"], [390, "L"], [391, "L"], [392, "L"], [393, "L"], [394, "L"], [395, "L"], [396, "L"], [397, "L"], [398, "L"], [399, "L"], [400, "U"], [401, "U"], [402, "U"], [403, "U"], [404, "U"], [405, "U"], [406, "U"], [407, "U"], [408, "U"], [409, "U"], [410, "L"], [411, "L"], [412, "U"], [413, "U"], [414, "U"], [415, "U"], [416, "U"], [417, "U"], [418, "U"], [419, "R"], [420, "R"], [421, "R"], [422, "R"], [423, "D"], [424, "D"], [425, "D"], [426, "D"], [427, "L"], [428, "D"], [429, "D"], [430, "D"], [431, "R"], [432, "R"], [433, "D"], [434, "D"], [435, "D"], [436, "D"], [437, "D"], [438, "D"], [439, "D"], [440, "D"], [441, "D"], [442, "D"], [443, "R"], [444, "R"], [445, "R"], [446, "R"], [447, "R"], [448, "R"], [449, "R"], [450, "R"], [451, "R"], [452, "R"], [453, "U"], [454, "U"], [455, "U"], [456, "U"], [457, "U"], [458, "U"], [459, "U"], [460, "U"], [461, "R"], [462, "R"], [463, "R"], [464, "D"], [465, "R"], [466, "R"], [467, "R"], [468, "R"], [469, "D"], [470, "D"], [471, "D"], [472, "D"], [473, "D"], [474, "L"], [475, "L"], [476, "L"], [477, "L"], [478, "L"], [479, "L"], [480, "L"], [481, "L"], [482, "L"], [483, "L"], [484, "L"], [485, "L"], [486, "L"], [487, "L"], [488, "L"], [489, "U"], [490, "U"], [491, "U"], [492, "U"], [493, "U"], [494, "L"], [495, "L"], [496, "L"], [497, "L"], [498, "L"], [499, "L"], [500, "L"], [501, "L"], [502, "U"], [503, "L"], [504, "L"], [505, "L"], [506, "L"], [507, "L"], [508, "L"], [509, "L"], [510, "L"], [511, "L"], [512, "D"], [513, "L"], [514, "D"], [515, "D"], [516, "D"], [517, "D"], [518, "D"], [519, "D"], [520, "D"], [521, "D"], [522, "R"], [523, "R"], [524, "D"], [525, "D"], [526, "D"], [527, "D"], [528, "D"], [529, "L"], [530, "L"], [531, "L"], [532, "L"], [533, "L"], [534, "U"], [535, "U"], [536, "R"], [537, "R"], [538, "R"], [539, "U"], [540, "U"], [541, "U"], [542, "U"], [543, "U"], [544, "U"], [545, "U"], [546, "U"], [547, "L"], [548, "L"], [549, "U"], [550, "U"], [551, "U"], [552, "U"], [553, "R"], [554, "R"], [555, "R"], [556, "R"], [557, "R"], [558, "R"], [559, "U"], [560, "U"], [561, "U"], [562, "R"], [563, "R"], [564, "R"], [565, "R"], [566, "R"], [567, "R"], [568, "R"], [569, "R"], [570, "R"], [571, "R"], [572, "D"], [573, "D"], [574, "D"], [575, "D"], [576, "D"], [577, "D"], [578, "D"], [579, "D"], [580, "D"], [581, "R"], [582, "R"], [583, "R"], [584, "R"], [585, "R"], [586, "R"], [587, "R"], [588, "R"], [589, "R"], [590, "R"], [591, "R"], [592, "U"], [593, "U"], [594, "U"], [595, "U"], [596, "U"], [597, "U"], [598, "U"], [599, "R"], [600, "R"], [601, "R"], [602, "R"], [603, "U"], [604, "U"], [605, "U"], [606, "U"], [607, "U"], [608, "U"], [609, "U"], [610, "U"], [611, "U"], [612, "L"], [613, "U"], [614, "L"], [615, "D"], [616, "D"], [617, "D"], [618, "D"], [619, "D"], [620, "D"], [621, "D"], [622, "D"], [623, "D"], [624, "D"], [625, "D"], [626, "D"], [627, "D"], [628, "D"], [629, "D"], [630, "L"], [631, "L"], [632, "L"], [633, "L"], [634, "L"], [635, "L"], [636, "L"], [637, "L"], [638, "L"], [639, "L"], [640, "L"], [641, "L"], [642, "L"], [643, "L"], [644, "U"], [645, "U"], [646, "U"], [647, "U"], [648, "U"], [649, "U"], [650, "U"], [651, "U"], [652, "U"], [653, "U"], [654, "L"], [655, "L"], [656, "U"], [657, "U"], [658, "U"], [659, "U"], [660, "U"], [661, "U"], [662, "U"], [663, "R"], [664, "R"], [665, "R"], [666, "R"], [667, "R"], [668, "R"], [669, "D"], [670, "D"], [671, "D"], [672, "D"], [673, "L"], [674, "D"], [675, "D"], [676, "D"], [677, "D"], [678, "R"], [679, "D"], [680, "D"], [681, "D"], [682, "D"], [683, "D"], [684, "D"], [685, "D"], [686, "D"], [687, "D"], [688, "R"], [689, "R"], [690, "R"], [691, "R"], [692, "R"], [693, "R"], [694, "R"], [695, "R"], [696, "R"], [697, "R"], [698, "R"], [699, "U"], [700, "U"], [701, "U"], [702, "U"], [703, "U"], [704, "U"], [705, "U"], [706, "R"], [707, "R"], [708, "R"], [709, "R"], [710, "U"], [711, "U"], [712, "U"], [713, "U"], [714, "U"], [715, "U"], [716, "U"], [717, "L"], [718, "L"], [719, "L"], [720, "L"], [721, "L"], [722, "D"], [723, "D"], [724, "D"], [725, "D"], [726, "R"], [727, "R"], [728, "R"], [729, "R"], [730, "D"], [731, "D"], [732, "D"], [733, "D"], [734, "D"], [735, "D"], [736, "D"], [737, "D"], [738, "D"], [739, "D"], [740, "L"], [741, "L"], [742, "L"], [743, "L"], [744, "L"], [745, "L"], [746, "L"], [747, "L"], [748, "L"], [749, "L"], [750, "L"], [751, "L"], [752, "L"], [753, "L"], [754, "U"], [755, "U"], [756, "U"], [757, "U"], [758, "U"], [759, "U"], [760, "U"], [761, "U"], [762, "U"], [763, "U"], [764, "L"], [765, "L"], [766, "U"], [767, "U"], [768, "U"], [769, "U"], [770, "U"], [771, "U"], [772, "U"], [773, "R"], [774, "R"], [775, "R"], [776, "R"]]
}
');
CREATE TABLE ties (
            profile INTEGER PRIMARY KEY REFERENCES profiles,
            server TEXT NOT NULL,
            account TEXT NOT NULL,
            username TEXT NOT NULL,
            email TEXT NOT NULL,
            login TEXT NOT NULL);
CREATE INDEX levels_by_revision ON levels (revision);
CREATE INDEX runs_by_revision ON runs (revision);
CREATE INDEX runs_by_level ON runs (level_id);
CREATE INDEX runs_by_profile ON runs (profile);
CREATE INDEX attempts_by_revision ON attempts (revision);
CREATE INDEX online_boards_by_hash ON online_boards (hash);
CREATE INDEX outbox_by_state ON outbox (state);
CREATE UNIQUE INDEX attempts_by_stamp ON attempts (stamp) WHERE stamp IS NOT NULL;
CREATE TRIGGER profiles_get_uuid AFTER INSERT ON profiles WHEN new.uuid IS NULL BEGIN UPDATE profiles SET uuid = lower(hex(randomblob(16))) WHERE id = new.id; END;
COMMIT;
